"""What the reader of each format returns."""

from dataclasses import dataclass, field
from datetime import date

from travel.messages import Text


@dataclass
class File:
    name: str
    data: bytes
    charset: str | None = None


@dataclass
class Content:
    text: str = ""
    subject: str = ""
    sender: str = ""
    """As in a From header."""
    sent: date | None = None
    message_id: str = ""
    attachments: list["File | Content"] = field(default_factory=list)
    """A mail inside a mail is already parsed."""
    gaps: list[Text] = field(default_factory=list)
    """Why a part of it gave no text, worded like the refusals."""

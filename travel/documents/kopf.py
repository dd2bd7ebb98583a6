"""What a document shows that the draft does not hold."""

from dataclasses import dataclass, field
from datetime import date

from travel.model.cancellation import Nachtrag


@dataclass(frozen=True)
class Kopf:
    lauf: str
    revision: int
    datum: date
    gueltig_bis: date
    freigegeben: bool
    logo: bytes | None = field(default=None, repr=False)
    formblatt: bytes | None = field(default=None, repr=False)
    """The operator's standard form, a PDF."""
    nachtrag: Nachtrag | None = None
    """Set if the revision amends an offer that was accepted."""

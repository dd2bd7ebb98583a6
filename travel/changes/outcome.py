"""What a change starts from, and how it can end."""

from dataclasses import dataclass, field
from datetime import date

from travel.marking import PlainReader, Reader
from travel.messages import Text
from travel.model.directives import Vorgaben
from travel.model.draft import Entwurf
from travel.model.request import Lesung
from travel.model.values import Rolle


@dataclass(frozen=True)
class Stand:
    lesung: Lesung
    vorgaben: Vorgaben
    entwurf: Entwurf | None
    heute: date
    dokument: int = 0
    """The number that the change's text gets among the run's documents."""
    haeuser: tuple[str, ...] = ()
    busse: tuple[str, ...] = ()
    """The catalogue's houses and coach companies for this trip, which may be named."""
    reader: Reader = field(default_factory=PlainReader)


@dataclass(frozen=True)
class Aenderung:
    lesung: Lesung
    vorgaben: Vorgaben
    hinweise: tuple[Text, ...] = ()
    """A notice for each clause that changed nothing: background, or a wording left open."""


@dataclass(frozen=True)
class Unverstanden:
    """Nothing of the request was applied."""

    text: Text
    zustaendig: Rolle | None = None
    """Another agent, which understands all of it."""

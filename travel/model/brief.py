"""The planer's brief: all that the other agents need to know about the trip."""

from datetime import date, timedelta

from travel.messages import Sprache, Text
from travel.model.binding import Zusage
from travel.model.directives import Vorgaben
from travel.model.options import Hindernis
from travel.model.party import Klasse
from travel.model.request import Anforderung, Anfrage
from travel.model.tour_operator import Veranstalter
from travel.model.values import Clock, Value, Verkehrsmittel, Verpflegung
from travel.places.place import Ort


class Quartier(Value):
    """A stay for which a house is sought."""

    ort: Ort
    anreise: date
    naechte: int
    verpflegung: Verpflegung | None = None
    """Set only if this stay has a board of its own."""
    einzelzimmer: int = 0
    ohne_haus: bool = False
    """The planner took the beds out of the price."""

    @property
    def abreise(self) -> date:
        return self.anreise + timedelta(self.naechte)


class Auftrag(Value):
    """For one variant. A further variant's brief holds the request as that variant changes it."""

    anfrage: Anfrage
    vorgaben: Vorgaben
    veranstalter: Veranstalter
    heute: date

    start: Ort
    ziel: Ort
    anreise: date
    abreise: date
    personen: int
    """Capacity is checked for this many."""
    personen_preis: int
    """The headline price is for this many: the lower end of a range."""

    quartiere: tuple[Quartier, ...]
    klassen: tuple[Klasse, ...]
    """At least one. They add up to `personen`, and hold all free places."""
    abfahrt: Clock | None = None
    rueckfahrt: Clock | None = None
    """The planner's times, or else the request's."""
    zustiege: tuple[str, ...] = ()
    """The request's, then the planner's."""
    variante: str | None = None
    """None for the leading one."""
    hindernisse: tuple[Hindernis, ...] = ()
    """Where the request contradicts itself. Nothing is searched then."""

    verkehrsmittel: tuple[Verkehrsmittel, ...]
    """The admissible means. Each is searched by an agent of its own."""
    anforderungen: tuple[Anforderung, ...]
    """The request's musts and wishes, assumed wishes, and the preferences that apply."""
    ausgesetzt: tuple[Anforderung, ...] = ()
    """Preferences on a topic that this request speaks of itself."""
    annahmen: tuple[Text, ...] = ()

    @property
    def naechte(self) -> int:
        return (self.abreise - self.anreise).days

    @property
    def freiplaetze(self) -> int:
        return sum(klasse.frei for klasse in self.klassen)

    @property
    def zusage(self) -> Zusage | None:
        """What was sent for this variant."""
        return next((z for z in self.vorgaben.zusagen if z.variante == self.variante), None)

    @property
    def ueberstimmt(self) -> tuple[Anforderung, ...]:
        """The suspended preferences, but for those that the request agrees with."""
        asked = {(a.kennung, a.verneint) for a in self.anforderungen}
        return tuple(
            a
            for a in self.ausgesetzt
            if (a.kennung, not a.verneint) in asked
            or not (a.verneint or (a.kennung, False) in asked)
        )

    @property
    def sprache(self) -> Sprache:
        return self.vorgaben.sprache or self.anfrage.sprache

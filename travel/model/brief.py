"""The planer's brief: all that the other agents need to know about the trip."""

from datetime import date

from travel.messages import Sprache, Text
from travel.model.directives import Vorgaben
from travel.model.request import Anforderung, Anfrage
from travel.model.tour_operator import Veranstalter
from travel.model.values import Value, Verkehrsmittel
from travel.places.place import Ort


class Auftrag(Value):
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

"""Distances and times between two places."""

from datetime import date
from typing import Literal

from travel.model.values import Moment, Value, Verkehrsmittel
from travel.places.place import Ort


class Ueberfahrt(Value):
    """A crossing of the sea on the way between two places."""

    name: str
    """The same in both directions: the island, or the strait."""
    von: str
    nach: str
    km: int
    minuten: int
    """With the wait for boarding."""
    nach_minuten: int = 0
    """The driving before it."""
    mit_bus: bool = True
    """False if coaches stay at the port."""
    mit_bahn: bool = False
    """True if trains run across, so that a journey by rail needs no ferry."""


class Strecke(Value):
    """One way by road. Its crossings count in neither `km` nor `minuten`."""

    km: int
    minuten: int
    """A coach's driving time, without breaks."""
    geschaetzt: bool
    km_ausserhalb_eu: int | None = None
    """None if the source cannot tell: then all of a way that has both ends outside."""
    ueberfahrten: tuple[Ueberfahrt, ...] = ()


class Zug(Value):
    name: str
    von: str
    nach: str
    ab: Moment
    an: Moment


class Fahrt(Value):
    """The way there or back, with all its stops. Times are local."""

    von: str
    nach: str
    ab: Moment
    an: Moment
    vorlaeufig: bool
    """True unless a timetable that covers the day, or a quote, states these times."""
    zuege: tuple[Zug, ...] = ()


class Halt(Value):
    """Where some of the group get on or off."""

    ort: str
    zeit: Moment | None = None
    """None if the words name no town."""


class Etappe(Value):
    """One leg. A way with a crossing is several, so that a ferry is a leg of its own."""

    art: Literal["hinfahrt", "weiterfahrt", "ausflug", "rueckfahrt", "transfer"]
    mittel: Verkehrsmittel | Literal["faehre"]
    """`eigen` is a way that the price does not include."""
    datum: date
    """The day of the trip that it belongs to, even if it starts after midnight."""
    von: str
    nach: str
    von_punkt: Ort | None = None
    nach_punkt: Ort | None = None
    """None for a port, a station or an airport."""
    ab: Moment
    an: Moment
    zeiten: Literal["fest", "vorlaeufig", "offen"] = "vorlaeufig"
    """`offen`: nobody has named times. They only put the day in order, and are not shown."""
    km: int = 0
    minuten: int = 0
    """A coach's driving time, without breaks."""
    km_ausserhalb_eu: int = 0
    halte: tuple[Halt, ...] = ()
    zuege: tuple[Zug, ...] = ()
    anschluss: str | None = None
    """The id of the ferry or transfer that serves it."""
    tarif: int | None = None
    """For rail from the catalogue: the index of its fare in `Transport.bahntarife`."""


class Fahrtag(Value):
    """One coach's day, with its empty runs from and to the depot. Times are in minutes."""

    datum: date
    km: int
    lenkzeit: int
    schicht: int


class Termin(Value):
    """When a service takes place, if the group travels by this means."""

    leistung: str
    datum: date
    bis: date | None = None
    beginn: Moment | None = None
    ende: Moment | None = None

"""Distances and times between two places."""

from datetime import datetime
from typing import Annotated

from travel.model.values import LOCAL_TIME, Value


class Strecke(Value):
    """One way by road."""

    km: int
    minuten: int
    """A coach's driving time, without breaks."""
    geschaetzt: bool


class Zug(Value):
    name: str
    von: str
    nach: str
    ab: Annotated[datetime, LOCAL_TIME]
    an: Annotated[datetime, LOCAL_TIME]


class Fahrt(Value):
    """The way there or back. Times are local."""

    von: str
    nach: str
    ab: Annotated[datetime, LOCAL_TIME]
    an: Annotated[datetime, LOCAL_TIME]
    vorlaeufig: bool
    """True unless a timetable that covers the day states these times."""
    zuege: tuple[Zug, ...] = ()

"""When the group leaves and arrives, as long as no timetable says otherwise."""

from datetime import date, datetime, time, timedelta

from travel.model.brief import Auftrag
from travel.model.journey import Fahrt

LEAVE = time(8)
START_BACK = time(10)
START_BACK_SAME_DAY = time(17)
ARRIVE_BY = time(22)
MOST_EARLIER = timedelta(hours=3)
SHORTEST_VISIT = timedelta(hours=3)


def way_there(auftrag: Auftrag, duration: timedelta) -> Fahrt:
    ab = _departure(auftrag.anreise, auftrag.vorgaben.abfahrt_ab, LEAVE, duration)
    return Fahrt(
        von=auftrag.start.name, nach=auftrag.ziel.name, ab=ab, an=ab + duration, vorlaeufig=True
    )


def way_back(auftrag: Auftrag, duration: timedelta, arrived: datetime) -> Fahrt:
    directed = auftrag.vorgaben.rueckfahrt_ab
    if auftrag.naechte:
        ab = _departure(auftrag.abreise, directed, START_BACK, duration)
    else:
        ab = datetime.combine(auftrag.abreise, directed or START_BACK_SAME_DAY)
    ab = max(ab, arrived if directed else arrived + SHORTEST_VISIT)
    return Fahrt(
        von=auftrag.ziel.name, nach=auftrag.start.name, ab=ab, an=ab + duration, vorlaeufig=True
    )


def _departure(day: date, directed: time | None, usual: time, duration: timedelta) -> datetime:
    if directed:
        return datetime.combine(day, directed)
    ab = datetime.combine(day, usual)
    in_time = datetime.combine(day, ARRIVE_BY) - duration
    return max(min(ab, in_time), ab - MOST_EARLIER)

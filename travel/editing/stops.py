"""The stops of a trip. Their nights always add up to its length, and items follow their stop."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from travel.editing.edits import AddStop, ChangeStop, RemoveStop
from travel.editing.trip import Trip, days_of_trip, position_of, town
from travel.messages import Refused, say
from travel.messages.bad_fields import BadFields
from travel.model.asked import Programmwunsch, Station
from travel.model.binding import Hauswahl
from travel.model.labels import nights

StopEdit = AddStop | ChangeStop | RemoveStop


def add_stop(trip: Trip, edit: AddStop) -> Trip:
    stops, place = list(trip.request(edit.variante).stationen), town(edit.ort)
    own = edit.given("verpflegung", "einzelzimmer")
    stop = Station(ort=place.name, punkt=place, naechte=edit.naechte, **own)
    stops.insert(_index(edit.position, len(stops), len(stops)), stop)
    trip = _with_house(_with_stops(trip, edit, stops, stop), edit, stop)
    said = say("Added a stop in {town}, {nights}.", town=place, nights=nights(stop.naechte))
    return trip.noting(said, edit.variante)


def change_stop(trip: Trip, edit: ChangeStop) -> Trip:
    stops, index = _found(trip, edit)
    old, fields = stops.pop(index), edit.given("verpflegung", "einzelzimmer")
    if edit.ort and edit.ort != old.ort:
        place = town(edit.ort)
        fields |= {"ort": place.name, "punkt": place}
    stop = old.model_copy(update={**fields, "naechte": edit.naechte or old.naechte})
    stops.insert(_index(edit.position, len(stops), index), stop)
    trip = _with_house(_with_stops(trip, edit, stops, stop), edit, stop)
    return trip.noting(say("Changed the stop in {town}.", town=old.ort), edit.variante)


def remove_stop(trip: Trip, edit: RemoveStop) -> Trip:
    stops, index = _found(trip, edit)
    gone = stops.pop(index)
    if not stops:
        raise Refused(say("This is the only stop. For a day trip, set the last day to the first."))
    trip = _with_stops(trip, edit, stops, None, heir=max(index - 1, 0))
    return trip.noting(say("Removed the stop in {town}.", town=gone.ort), edit.variante)


def _found(trip: Trip, edit: ChangeStop | RemoveStop) -> tuple[list[Station], int]:
    stops = list(trip.request(edit.variante).stationen)
    return stops, position_of(edit.stop, [one.ort for one in stops], "stop")


def _index(position: int | None, others: int, default: int) -> int:
    if position and position > others + 1:
        why = say("The last position is {last}.", last=others + 1)
        raise BadFields({"position": why})
    return position - 1 if position else default


def _with_stops(
    trip: Trip,
    edit: StopEdit,
    stops: list[Station],
    edited: Station | None,
    heir: int | None = None,
) -> Trip:
    request = trip.request(edit.variante)
    first, last = days_of_trip(request)
    if edit.move_end or (edited and len(stops) == 1):
        last = first + timedelta(_nights(stops))
    elif _nights(request.stationen) == (last - first).days:
        stops = _balanced(stops, (last - first).days, edited, heir)
    items, left_behind = _following(trip, edit.variante, stops, first)
    # A variant's last day follows from its stops.
    end = None if edit.variante else last
    trip = trip.asking(edit.variante, stationen=tuple(stops), abreise=end)
    if items != request.programm:
        trip = trip.asking(edit.variante, programm=items)
    for item in left_behind:
        trip = trip.noting(say("Removed “{name}”.", name=item.name), edit.variante)
    return trip


def _nights(stops: Sequence[Station]) -> int:
    return sum(stop.naechte for stop in stops)


def _balanced(
    stops: list[Station], length: int, edited: Station | None, heir: int | None
) -> list[Station]:
    """Nights that are missing come from the longest stops. Those left over go to a neighbour."""
    counts = [stop.naechte for stop in stops]
    others = [n for n, stop in enumerate(stops) if stop is not edited]
    for _ in range(sum(counts) - length):
        longest = max(others, key=counts.__getitem__)
        if counts[longest] == 1:
            why = say(
                "The trip has {nights}, and each other stop needs one. "
                "Take fewer, or let the end of the trip move.",
                nights=nights(length),
            )
            raise BadFields({"naechte": why})
        counts[longest] -= 1
    if heir is None:
        at = next(n for n in range(len(stops)) if n not in others)
        heir = at + 1 if at + 1 < len(stops) else at - 1
    counts[heir] += length - sum(counts)
    return [stop.model_copy(update={"naechte": n}) for stop, n in zip(stops, counts, strict=True)]


def _spans(stops: Sequence[Station], first: date) -> Iterator[tuple[str, date, date]]:
    for stop in stops:
        yield stop.ort, first, (first := first + timedelta(stop.naechte))


def _following(
    trip: Trip, variante: str | None, stops: Sequence[Station], first: date
) -> tuple[tuple[Programmwunsch, ...], list[Programmwunsch]]:
    """The items on their new days, and those whose town is no stop any more."""
    request = trip.request(variante)
    towns = {one.name: one.ort for one in trip.planned(variante)}
    before, after = list(_spans(request.stationen, first)), list(_spans(stops, first))
    kept, left_behind = [], []
    for item in request.programm:
        place = item.ort or towns.get(item.name)
        was, now = ([(a, b) for ort, a, b in spans if ort == place] for spans in (before, after))
        if was and not now:
            left_behind.append(item)
        else:
            kept.append(item.model_copy(update={"datum": _moved(item.datum, was, now)}))
    return tuple(kept), left_behind


def _moved(
    day: date | None, was: list[tuple[date, date]], now: list[tuple[date, date]]
) -> date | None:
    for (old_first, old_last), (new_first, new_last) in zip(was, now, strict=False):
        if day and old_first <= day <= old_last:
            as_long = new_last - new_first == old_last - old_first
            shifted = day + (new_first - old_first) if as_long else day
            return min(max(shifted, new_first), new_last)
    return day


def _with_house(trip: Trip, edit: AddStop | ChangeStop, stop: Station) -> Trip:
    if not edit.given("haus"):
        return trip
    if edit.variante:
        return trip.asking(edit.variante, haus=edit.haus)
    houses = [one for one in trip.vorgaben.haeuser if one.ort != stop.ort]
    houses += [Hauswahl(ort=stop.ort, name=edit.haus)] if edit.haus else []
    is_first = trip.anfrage.ziel == stop.ort
    return trip.directing(haeuser=tuple(houses), haus=None if is_first else trip.vorgaben.haus)

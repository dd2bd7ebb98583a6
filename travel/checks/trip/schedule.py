"""The group can be at each item: it is open, the group is there, and the day has room for it."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import combinations, groupby

from travel.checks.finding import Rule
from travel.checks.trip.legs import is_at
from travel.messages import Text, say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.model.journey import Etappe
from travel.model.trip import Leistung

_FULL_DAY = timedelta(hours=10)
_FULL = Rule("tagesplan", "planer")


def schedule(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    for item in auswahl.programm:
        for why in (_closed(item), _absent(item, auswahl.transport.etappen)):
            kennung = f"termin:{item.name[:80]}:{item.datum}"
            if why and not auftrag.vorgaben.has_settled(kennung):
                text = say("{why} Move it, or confirm it.", why=why)
                yield Rule("programmzeit", "planer", kennung=kennung).blocks(text)
    timed = (item for item in auswahl.programm if item.beginn and not item.optional)
    for _, items in groupby(sorted(timed, key=_span), lambda item: item.datum):
        yield from _crowded(list(items), auftrag.personen_preis)


def _span(item: Leistung) -> tuple[datetime, datetime]:
    begins = item.beginn or datetime.combine(item.datum, item.uhrzeit or time())
    return begins, item.ende or begins


def _closed(item: Leistung) -> Text | None:
    open_on = item.tarif.oeffnungstage if item.tarif else ()
    if open_on and item.datum.weekday() not in open_on:
        return say("{name} is closed on {day}.", name=item.name, day=item.datum)
    return None


def _absent(item: Leistung, legs: tuple[Etappe, ...]) -> Text | None:
    """Times that nobody has named prove nothing."""
    today = [leg for leg in legs if leg.datum == item.datum or leg.an.date() == item.datum]
    if not (item.beginn or item.uhrzeit) or any(leg.zeiten == "offen" for leg in today):
        return None
    begins, ends = _span(item)
    for leg in today:
        # Those who stay behind miss nothing while the others are on an excursion.
        is_missed = leg.art != "ausflug" or (item.fuer_alle and not item.optional)
        if is_missed and leg.ab < ends and begins < leg.an:
            return _elsewhere(item, leg)
    before = [leg for leg in today if leg.an <= begins]
    nearest = before[-1] if before else today[0] if today else None
    here = nearest and (nearest.nach_punkt if before else nearest.von_punkt)
    if (
        nearest
        and here
        and not is_at(here, item.punkt)
        and (nearest.art != "ausflug" or item.fuer_alle)
    ):
        ends_there = (end for leg in today for end in (leg.von_punkt, leg.nach_punkt) if end)
        if any(is_at(end, item.punkt) for end in ends_there):
            return _elsewhere(item, nearest)
    return None


def _elsewhere(item: Leistung, leg: Etappe) -> Text:
    return say(
        "{name} in {town} begins on {begins}, but the group travels from {von} at {ab} to {nach} "
        "at {an}.",
        name=item.name,
        town=item.punkt,
        begins=_span(item)[0],
        von=leg.von,
        ab=leg.ab.time(),
        nach=leg.nach,
        an=leg.an.time(),
    )


def _crowded(items: list[Leistung], heads: int) -> Iterator[Befund]:
    """Parts of the group may do different things at one time."""
    for first, second in combinations(items, 2):
        are_apart = first.personen + second.personen <= heads
        if _span(second)[0] < _span(first)[1] and not are_apart:
            yield _FULL.informs(
                say("On {day}, {a} and {b} overlap.", day=first.datum, a=first.name, b=second.name)
            )
            return
    spans = [_span(item) for item in items if item.fuer_alle]
    busy = sum((ends - begins for begins, ends in spans), timedelta())
    if busy > _FULL_DAY or any(ends.date() > items[0].datum for _, ends in spans):
        yield _FULL.informs(
            say(
                "{day} is very full: {busy} of programme, until {last}.",
                day=items[0].datum,
                busy=busy,
                last=max(ends for _, ends in spans).time(),
            )
        )

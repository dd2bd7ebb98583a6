"""When, where and for whom a programme item or an outing is."""

import re
from collections.abc import Iterator

from travel import places
from travel.language.clocks import clock, part_of_day
from travel.language.days import days_in, spelled_out
from travel.language.folding import fold, says
from travel.language.numbers import plain
from travel.marking.marks import Mark
from travel.model.asked import FARTHEST_OUTING_KM, Ausflug
from travel.model.request import Gesucht
from travel.places import Ort
from travel.reading.trip_days import day_of_the_trip, is_elsewhere
from travel.reading.values.message import Found, Message, found
from travel.reading.values.people import people
from travel.reading.values.sorts import size_of
from travel.reading.values.towns import town


def sought(message: Message, demand: Mark, item: Mark) -> Gesucht:
    day, ort = _day(message, demand, item), _town(message, demand, item)
    if day and day.start < message.sentence(item)[0]:
        day = None if is_elsewhere(message.typed(day), ort, message.known) else day
    when = " ".join(message.words(m) for m in _beside(message, demand, "time"))
    own_day = " ".join(message.words(m) for m in _beside(message, demand, "day"))
    who = next(iter(_beside(message, demand, "who")), None)
    wer, personen = _takers(message, who) if who else (None, None)
    personen = personen or (_size_given(message, who, demand) if who and wer else None)
    return Gesucht(
        worte=message.typed(item)[:200],
        ort=ort and ort.name,
        punkt=ort,
        tag=day and message.typed(day)[:100],
        datum=day and day_of_the_trip(message.typed(day), message.known),
        uhrzeit=clock(when) if re.search(r"uhr|\d[:.]\d\d|\d ?[ap]\.?m", when) else None,
        tageszeit=part_of_day(f"{when} {own_day}"),
        personen=personen,
        wer=wer,
        optional=demand.tag == "option",
        vorschlag=item.proposal,
    )


def _beside(message: Message, demand: Mark, tag: str) -> list[Mark]:
    return [mark for mark in message.marked.within(demand) if mark.tag == tag and not mark.sign]


def _takers(message: Message, who: Mark) -> tuple[str | None, int | None]:
    words, known = message.words(who), message.known
    if says(
        (
            r"^(?:für |for )?(?:uns |wir )?(?:alle|all|every\w+|jede[rn]?|"
            r"die ganze gruppe)(?: zusammen| of us)?$"
        ),
        words,
    ):
        return None, None
    if parts := [people(plain(one)).most or 0 for one in who.counted]:
        is_sound = all(parts) and sum(parts) <= (known.personen or 10_000)
        return message.typed(who), sum(parts) if is_sound else None
    if says(r"\d\d?[a-f] .*(?:mit|und|samt|plus)", words):  # A class, whose size is not given here.
        return message.typed(who), None
    count = people(words).most if re.search(r"\d|beide|\bein", words) else None
    if not count and says(r"rest|übrigen|anderen|others", words):
        before = [m for m in message.holding("who") if m.start < who.start][-1:]
        others = before and _takers(message, before[0])[1]
        count = known.personen - others if others and known.personen else None
    count = count or size_of(message, words, known.kinder, known.begleiter)
    return message.typed(who), count if count and 0 < count <= (known.personen or 10_000) else None


def _size_given(message: Message, who: Mark, demand: Mark) -> int | None:
    """As in "die 7a geht mit 26 Personen"."""
    after = message.between(who.end, demand.end)
    size = says(r"(?:mit|with) (\d+) (?:personen|leuten|people)(?! (?:der|aus|von|from|of))", after)
    return int(size[1]) if size and int(size[1]) <= (message.known.personen or 0) else None


def _names_a_day(message: Message, mark: Mark) -> bool:
    words = spelled_out(message.typed(mark))
    is_an_end = re.search(
        "anreise|ankunft|abreise|rueck|hin(?:fahrt|weg)|heim|letzt|last|arriv", words
    )
    return bool(
        is_an_end
        or day_of_the_trip(words, message.known)
        or any((day.is_a_day and day.later != 0) or "1." in words for day in days_in(words))
    )


def _day(message: Message, demand: Mark, item: Mark) -> Mark | None:
    """Its own day, or the one that its sentence or line is about. "Danach" looks further back."""
    own = _beside(message, demand, "day")
    if named := [mark for mark in own if _names_a_day(message, mark)]:
        return min(named, key=lambda mark: abs(mark.start - item.start))
    days = [
        m
        for m in message.holding("day", "first", "last")
        if m.end <= item.start and _names_a_day(message, m)
    ]
    if not days or any(
        says(r"jede[nm]?|alle[n]?|täglich|every|each|daily", message.words(m)) for m in own
    ):
        return None
    last, line = days[-1], message.line_start(item)
    if last.start >= message.sentence(item)[0]:
        is_about_it = message.clause(last) == message.clause(item) or message.text[last.end] == ":"
        return last if last.tag == "day" or is_about_it else None
    gap = message.text[last.end : item.start]
    heads_its_line = last.start - message.line_start(last) < 4 and re.match(
        r"[^\n]{0,14}(?::|\n)", gap
    )
    is_listed = heads_its_line and (last.start >= line or not re.search(r"\n\s*\n", gap))
    goes_on = (own or _beside(message, demand, "time")) and not re.search(r"\n\s*\n", gap)
    return last if last.tag == "day" and (is_listed or goes_on) else None


def _town(message: Message, demand: Mark, item: Mark) -> Ort | None:
    start = message.sentence(item)[0]
    start = max(
        [start, *(m.start for m in _beside(message, demand, "day") if _names_a_day(message, m))]
    )
    tags = ("visit", "to") if message.known.stationen[1:] else ("visit",)
    near = [m for m in message.holding(*tags) if m.overlaps(demand.start, demand.end)]
    if not near and (stay := _stay_named(message, message.sentence(item)[0], item.start)):
        return stay
    near = near or [m for m in message.holding(*tags) if start <= m.start < item.start][-1:]
    towns = [town(message, mark, message.known.ziel_punkt) for mark in near]
    return next((ort for ort in towns if isinstance(ort, Ort)), None)


def _stay_named(message: Message, start: int, end: int) -> Ort | None:
    """On a tour, "in Lübeck" places an item even if no town is marked in its sentence."""
    if any(mark.overlaps(start, end) for mark in message.holding("visit", "to")):
        return None
    words = message.between(start, end)
    named = {
        stay.punkt
        for stay in message.known.stationen
        if says(f"in {re.escape(fold(stay.ort))}", words)
    }
    return named.pop() if len(named) == 1 else None


def outing(message: Message, demand: Mark) -> Iterator[Found]:
    known = message.known
    stays = [known.ziel_punkt, *(stay.punkt for stay in known.stationen)]
    for mark in _beside(message, demand, "visit") if demand.tag in ("must", "wish") else ():
        ort, day = town(message, mark, known.ziel_punkt), _day(message, demand, mark)
        if not isinstance(ort, Ort) or ort in stays or demand.certainty < 0.5:
            continue
        is_near = any(stay and places.straight_km(ort, stay) < FARTHEST_OUTING_KM for stay in stays)
        if is_near and (demand.tag == "must" or not _beside(message, demand, "item")):
            datum = day and day_of_the_trip(message.typed(day), known)
            name = places.written_name(ort, message.typed(mark))
            drive = Ausflug(ort=name, punkt=ort, datum=datum, wortlaut=message.typed(demand)[:600])
            yield found("ausfluege", drive, mark)

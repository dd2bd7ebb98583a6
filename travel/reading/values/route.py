"""Where the trip starts, picks people up, and stays."""

import re
from collections.abc import Iterator

from travel import places
from travel.language.folding import says
from travel.marking.marks import Mark
from travel.messages import say
from travel.model.request import Anfrage
from travel.places import Ort
from travel.reading import questions
from travel.reading.values.message import Doubt, Found, Message, doubt, found
from travel.reading.values.stays import holds, tour
from travel.reading.values.towns import named, town, town_in

_SAME_KM = 8
_LIKELY = 0.05
"""Few names get such odds unless they are the place that is sought."""
_A_TOWN = 3000
_A_FIRM = r"firma|fa|\w*haus|praxis|kanzlei|\w*büro|\w+ei|familie|dr"
"""Its name ends in its owner's, which may be a town's too."""


def start(message: Message) -> Iterator[Found]:
    marks = message.holding("from")
    if not (
        marks
        or message.choices("from")
        or (message.known.start_ort and not message.holding("here"))
    ):
        homes = message.holding("home")
        if any(re.match(r" (?:und|and) [A-ZÄÖÜ]\w+$", message.text[x.end :]) for x in homes):
            return
        is_pointed_at = bool(message.holding("here"))
        marks = [one for one in homes if not message.in_signature(one)]
        marks = sorted(marks, key=lambda one: not named(message.typed(one)))[:1]
        marks = marks or (homes[-1:] if is_pointed_at else [])
        for org in message.holding("org") if is_pointed_at and not marks else ():
            if ort := town_in(message.typed(org)):
                yield found("start_ort", ort, org)
                return
        if not marks and (implied := _implied_start(message)):
            yield implied
            return
    elif len(marks) == 1 and not (message.marked.tagged("to") or message.known.ziel):
        # The only place on the way may be the destination, taken for the start.
        homes = message.holding("home") if marks[0].certainty < 1 else []
        marks += [one for one in homes if not message.in_signature(one)][:1]
    yield from _one_place(message, "start_ort", "from", marks)


def _implied_start(message: Message) -> Found | None:
    """The town that ends a group's name is its home, as if it were marked so."""
    hinted = _hinted(message, "start_ort", "from", "home")
    if hinted and isinstance(hinted.wert, Ort):
        return hinted
    if hinted and len(hinted.marks) == 1 and isinstance(hinted.wert, Doubt):
        # "From our office" points at the one town that was named before.
        ort, mark = hinted.wert.options[0]
        if mark.tag == "home" and any(mark.end < one.start for one in message.holding("here")):
            return found("start_ort", ort, mark)
    goals = {one.ort for mark in message.marked.tagged("to") for one in named(message.typed(mark))}
    first = min((mark.start for mark in message.marked.tagged("to")), default=0)
    for org in message.holding("org"):
        *kind, name = message.typed(org).split()
        ort = town_in(name) if kind and not says(_A_FIRM, message.words(org)) else None
        if ort and ort not in goals and message.subject_end <= org.start < first:
            return found("start_ort", ort, org)
    return hinted


def _hinted(message: Message, feld: str, *tags: str) -> Found | None:
    """No place is marked, so the likeliest town of the text is taken or proposed."""
    known = message.known
    if _known(known, feld):
        return None
    odds: dict[Ort, tuple[float, Mark]] = {}
    for mark in message.hints(*tags):
        is_sizeable = any(one.gewicht > _A_TOWN for one in places.candidates(message.typed(mark)))
        ort = town(message, mark) if is_sizeable and not message.in_signature(mark) else None
        if isinstance(ort, Ort) and ort.art == "ort" and ort != known.start_punkt:
            before, first = odds.get(ort, (0.0, mark))
            odds[ort] = (before + mark.certainty, first)
    ranked = sorted(odds, key=lambda ort: -odds[ort][0])[:3]
    best, second, *_ = [odds[ort][0] for ort in ranked] + [0.0, 0.0]
    if best > max(_LIKELY, 3 * second) and not odds[ranked[0]][1].sign:
        return found(feld, ranked[0], odds[ranked[0]][1])
    return doubt(feld, *((ort, odds[ort][1]) for ort in ranked)) if ranked else None


def destination(message: Message) -> Iterator[Found]:
    marks = [mark for mark in message.holding("to") if not _is_a_sight(message, mark)]
    if stays := tour(message, message.body_first(marks)):
        yield stays
        return
    if not (marks or message.choices("to")) and (hinted := _hinted(message, "ziel", "to")):
        yield hinted
        return
    towns = _distinct(message, message.body_first(marks))
    between = message.between(towns[0][1].end, towns[-1][1].start) if towns[1:] else ""
    is_a_tour = says(r"dann|danach|weiter|anschließend|und|then|and|-", between) and not says(
        "oder|or|andere|other", between
    )
    if is_a_tour and len({message.sentence(mark) for _, mark in towns}) == 1:
        yield found("ziel", *towns[0])
        for ort, mark in towns[1:]:
            yield found("weitere_ziele", places.written_name(ort, message.typed(mark)), mark)
    else:
        yield from _one_place(message, "ziel", "to", marks)


def _is_a_sight(message: Message, mark: Mark) -> bool:
    """An unknown name replaces a known destination only if the group is to travel there."""
    is_a_goal = says(r"(?:nach|to|ziel\W*(?: ist)?)$", message.lead(mark))
    is_bare = message.typed(mark) == message.text.strip()
    return bool(message.known.ziel) and not (is_a_goal or is_bare or named(message.typed(mark)))


def _one_place(message: Message, feld: str, tag: str, marks: list[Mark]) -> Iterator[Found]:
    choices = message.choices(tag)
    if not marks and len(choices) == 1 and message.is_variant(choices[0]):
        marks = choices
    if not marks:
        yield from _undecided(message, feld, choices, message.signed("-", tag))
        return
    towns, last = _distinct(message, marks), message.body_first(marks)[-1]
    is_a_spot = " " in message.typed(last) and not (towns or named(message.typed(last)))
    if is_a_spot and (ort := town_in(message.typed(last))):
        yield found(feld, ort, last)
    elif len(towns) == 1 and not _has_an_unknown(message, marks, towns[0][0]):
        yield found(feld, towns[0][0], towns[0][1], *marks)
    elif towns:
        yield doubt(feld, *towns)
    elif namesakes := named(message.typed(last)):
        yield found(feld, questions.ambiguous(feld, [one.ort for one in namesakes]), last)
    else:
        why = say("We do not know the place “{words}”.", words=message.typed(last)[:80])
        yield found(feld, questions.implausible(feld, why), last)


def _has_an_unknown(message: Message, marks: list[Mark], ort: Ort) -> bool:
    """A region must not silently stand in for a village that the gazetteer lacks."""
    body = message.body_first(marks)
    unclear = [mark for mark in body if not isinstance(town(message, mark), Ort)]
    return bool(unclear) and (ort.art != "ort" or len(unclear) == len(body))


def _undecided(
    message: Message, feld: str, choices: list[Mark], refused: list[Mark]
) -> Iterator[Found]:
    towns = [ort for mark in choices if isinstance(ort := town(message, mark), Ort)]
    if len(set(towns)) > 1:
        yield found(feld, questions.ambiguous(feld, towns), *choices)
    elif choices:
        yield found(feld, questions.missing(feld), *choices)
    elif (known := _known(message.known, feld)) and not message.asked:
        for mark in refused:
            if any(one.ort == known for one in named(message.typed(mark))):
                yield found(feld, questions.missing(feld), mark)


def _known(anfrage: Anfrage, feld: str) -> Ort | None:
    return anfrage.ziel_punkt if feld == "ziel" else anfrage.start_punkt


def _distinct(message: Message, marks: list[Mark]) -> list[tuple[Ort, Mark]]:
    """A region gives way to a town, since people say "to the Moselle, staying in Cochem"."""
    ordered = sorted(marks, key=lambda mark: mark.start < message.subject_end)
    towns: list[tuple[Ort, Mark]] = []
    for mark in ordered[:40]:
        ort = town(message, mark)
        if isinstance(ort, Ort) and not any(_is_same(ort, other) for other, _ in towns):
            towns.append((ort, mark))
    return [
        (ort, mark)
        for ort, mark in towns
        if not any(other is not ort and holds(ort, other) for other, _ in towns)
    ]


def _is_same(one: Ort, other: Ort) -> bool:
    return one == other or (one.art == other.art and places.straight_km(one, other) < _SAME_KM)


def pick_ups(message: Message) -> Iterator[Found]:
    stops, used = list(message.known.zustiege), []
    for mark in message.marked.tagged("pickup")[:10]:
        ort = town(message, mark, message.known.start_punkt)
        if isinstance(ort, Ort) and mark.sign != "?":
            name = places.written_name(ort, message.typed(mark))
            stops = [stop for stop in stops if stop != name]
            stops += [name] * (not mark.sign and ort != message.known.start_punkt)
            used.append(mark)
    if used:
        yield found("zustiege", tuple(stops), *used)

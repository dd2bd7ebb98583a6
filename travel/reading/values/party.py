"""How many travel, and how many of them are children or escorts."""

import re
from collections.abc import Iterator
from dataclasses import replace

from travel.language.folding import says
from travel.language.numbers import counts
from travel.language.polarity import WITHOUT
from travel.marking.marks import Mark
from travel.reading import questions
from travel.reading.values.addends import (
    lack_their_group,
    less_drop_outs,
    with_escorts,
    without_repeats,
)
from travel.reading.values.message import Found, Message, doubt, found
from travel.reading.values.people import UNITS, people
from travel.reading.values.sorts import Counted, age, classes, counted_in, sorts

_ON_TOP = r"""plus|zzgl\.?|zuzüglich|dazu|hinzu|zusätzlich|außerdem|sowie|und|and|\+|on top|
    nicht (?:\w+ ){0,2}enthalten|not included"""
_A_CLASS = r"^(?:d(?:ie|er) )?(?:klasse )?\d\d?[a-f]$|^(?:pro|je|jede) klasse$"
_CORRECTED = r"(?:doch|jetzt|inzwischen|actually|now)(?: nur| noch| schon)*$"
_A_YEAR = r"^(?:19|20)\d\d(?: gegründet)?$"
_OFF = "absagen?|abgesagt|abgesprungen|abziehen|weniger|fewer|dropped out"
_THEREFORE = "also|demnach|somit|folglich|mit mir|including me"
_WIDEST_RANGE = 3


def party(message: Message) -> Iterator[Found]:
    counted = counted_in(message, message.holding("part", "total", "heads", "join"))
    if {one.feld for one in message.asked} & {"kinder", "personen"} == {"kinder"}:
        for one, mark in counted if len(counted) == 1 else ():
            if one.most is not None and (one.sort == "child" or mark.tag == "part"):
                yield found("kinder", one.most, mark)
                return
    totals = counted_in(message, message.holding("total"))
    for beside in (_A_YEAR, "^(?:mindestens|at least)"):
        totals = [x for x in totals if not says(beside, message.words(x[1]))] or totals
    if totals and says(_CORRECTED, message.lead(totals[-1][1])):
        totals = totals[-1:]
    superseded = {one.most for one, _ in counted_in(message, message.signed("-", "total"))}
    totals = [one for one in totals if one[0].most not in superseded] or totals
    totals, addends = with_escorts(message, totals, without_repeats(message, _addends(message)))
    heads = less_drop_outs(message, _heads(message, totals, addends))
    if heads:
        yield heads
    least = _least(totals, addends)
    if heads and isinstance(heads.wert, int) and least and least < heads.wert:
        yield found("personen_min", least, *heads.marks)
    yield from sorts(message, addends)
    yield from age(message)
    if heads and isinstance(heads.wert, int):
        yield from classes(message, addends, heads.wert)


def _addends(message: Message) -> Counted:
    marks = message.body_first(message.holding("heads"))
    marks = [mark for mark in marks if not says(_A_YEAR, message.words(mark))]
    addends = counted_in(message, [m for m in marks if not says(_A_CLASS, message.words(m))])
    units = [one.units for one, _ in addends if one.units]
    if not units and (
        named := says(
            rf"(\d|beiden?) (?:\S+ )?(?:{UNITS})",
            message.between(0, addends[-1][1].end if addends else 0),
        )
    ):
        units = counts(named[1])
    sized: Counted = []
    for one, mark in addends:
        if one.is_per_unit or (one.most and _is_per_class(message, mark)):
            times = next(iter(units), None) or _units_before(message, mark, sized)
            most = one.most * times if one.most and times else None
            sized.append((replace(one, most=most), mark))
        elif not (one.most is None and one.units and _is_sized(addends, message.words(mark))):
            sized.append((one, mark))
    return sized


def _is_per_class(message: Message, mark: Mark) -> bool:
    words = message.between(message.clause(mark)[0], mark.end)
    each = r"(?:pro|je|jede[r]?|per|each) (?:klasse|class|gruppe|mannschaft)"
    is_for_all = says(r"insg\w*|zusammen|total", message.words(mark))
    is_carried_on = not is_for_all and says(rf"{each} [^,;]* und$", message.lead(mark))
    return bool(says(each, words) or is_carried_on)


def _units_before(message: Message, mark: Mark, before: Counted) -> int | None:
    """ "Pro Klasse" counts the addends before it, and "je eine Begleitung" their people."""
    if says(UNITS, message.words(mark)) or _is_per_class(message, mark):
        classes = set(re.findall(r"\b\d\d?[a-f]\b", message.between(0, mark.start)))
        named = sum(not _is_per_class(message, one) for _, one in before)
        return count if (count := max(named, len(classes))) > 1 else None
    return before[-1][0].most if before and people(message.words(mark)).most == 1 else None


def _is_sized(addends: Counted, words: str) -> bool:
    """ "Zwei Klassen" adds nobody to the pupils who are counted."""
    is_each = any(one.is_per_unit for one, _ in addends)
    return is_each or (any(one.most for one, _ in addends) and not says(r"\w*famil\w+", words))


def _heads(message: Message, totals: Counted, addends: Counted) -> Found | None:
    totals = [one for one in totals if one[0].most is not None]
    changes = _steps(message)
    marks = [mark for _, mark in (*reversed(totals), *addends)] + message.holding("join", "leave")
    if not marks:
        return _without_a_count(message)
    if totals:
        last = totals[-1][1]
        changes = [one for one in changes if one[1].start > last.start]
        addends = [
            one for one in addends if one[0].most is not None or _is_on_top(message, one[1], last)
        ]
    for one, mark in (*addends, *changes, *totals):
        if one.most is None or (one.least and one.most > _WIDEST_RANGE * one.least > 15):
            return found("personen", questions.unsure("personen", message.typed(mark)), *marks)
    if not totals and lack_their_group(message, addends):
        return found("personen", questions.missing("personen"), *marks)
    change = sum((one.most or 0) * (1 if mark.tag == "join" else -1) for one, mark in changes)
    options = _options(message, totals, addends)
    if not options:
        known = message.known.personen
        return found("personen", known + change, *marks) if known else None
    if len(options) == 1:
        return found("personen", options.popitem()[0] + change, *marks)
    return doubt("personen", *((count + change, mark) for count, mark in options.items()))


def _steps(message: Message) -> Counted:
    """ "Frau Kern ist abgesprungen, also einer weniger" counts her once."""
    steps: list[Mark] = []
    for mark in message.holding("join", "leave"):
        sums_up = says("(?:(?<!and )also|so|das sind|macht|that's)$", message.lead(mark))
        if sums_up and says("mehr|weniger|more|fewer|less", message.between(*message.clause(mark))):
            start = message.sentence(mark)[0]
            steps = [one for one in steps if one.start < start]
        is_off = says(_OFF, clause := message.between(*message.clause(mark)))
        is_turned = says(r"doch|wieder|zurück\w*|trotz|für|statt|ersatz|again|instead", clause)
        steps.append(replace(mark, tag="leave") if is_off and not is_turned else mark)
    return counted_in(message, steps)


def _options(message: Message, totals: Counted, addends: Counted) -> dict[int, Mark]:
    summed = sum(one.most or 0 for one, _ in addends)
    if not totals:
        if not addends:
            return {}
        heads, more = _of_the_party(message, addends, summed), _overlooked(message, addends)
        return {heads: addends[0][1], **{heads + (x.most or 0): m for x, m in more}}
    total, last = totals[-1]
    on_top = [one.most or 0 for one, mark in addends if _is_on_top(message, mark, last)]
    if on_top and len(on_top) == len(addends) and summed != total.most:
        return {(total.most or 0) + summed: last}
    steps = _steps(message)
    change = sum((one.most or 0) * (1 if mark.tag == "join" else -1) for one, mark in steps)
    explained = {
        (total.most or 0) - change,
        *range(total.least or 0, (total.most or 0) * bool(total.least)),
    }
    options = {
        one.most or 0: mark
        for one, mark in reversed(totals)
        if one is total or one.most not in explained
    }
    # "Ich begleite elf Damen, wir sind also zwölf": the writer is the one who is not marked.
    is_summed_up = summed + 1 == total.most and says(_THEREFORE, message.lead(last)[-30:])
    if not is_summed_up and summed not in explained and summed > (total.most or 0) * 0.75:
        options.setdefault(summed, addends[0][1])
    return options


def _overlooked(message: Message, addends: Counted) -> Counted:
    """Escorts whom the reader has not marked, while it has marked none."""
    if message.known.personen or any(one.sort == "escort" for one, _ in addends):
        return []
    hints = [mark for mark in message.hints("heads") if not message.demand_of(mark)]
    around = (replace(m, start=a, end=b) for m in hints for a, b in [message.clause(m)])
    counted = [(people(message.words(mark)), mark) for mark in around]
    return [
        (one, mark)
        for one, mark in counted
        if one.sort == "escort" and one.most and counts(message.words(mark))
    ][:1]


def _is_on_top(message: Message, mark: Mark, total: Mark) -> bool:
    between = message.between(total.end, mark.start) if mark.start > total.start else ""
    is_listed = says(r"davon|darunter|nämlich|also|of (?:whom|which)", between) or re.search(
        "[:(]", between[:3]
    )
    is_beside = between and says("(?:neben|außer|besides)(?: den| the)?$", message.lead(total))
    is_more = between and says("weitere", message.words(mark))
    return bool(says(_ON_TOP, between) or is_beside or is_more) and not is_listed


def _of_the_party(message: Message, addends: Counted, summed: int) -> int:
    """A later message may count the children or the escorts alone."""
    known, kinds = message.known, {one.sort for one, _ in addends}
    was = (
        {"child": known.kinder, "escort": known.begleiter}.get(kinds.pop())
        if len(kinds) == 1
        else None
    )
    if known.personen and was:
        return known.personen - was + summed
    if known.kinder and all(one.sort == "escort" for one, _ in addends):
        return known.kinder + summed
    return summed


def _without_a_count(message: Message) -> Found | None:
    if choices := counted_in(message, message.choices("total", "heads")):
        named = sorted({one.most for one, mark in choices if one.most and mark.tag == "total"})
        if len(choices) == 1 and named and message.is_variant(choices[0][1]):
            return found("personen", named[0], choices[0][1])
        asked = (
            questions.ambiguous("personen", named) if named[1:] else questions.missing("personen")
        )
        return found("personen", asked, *(mark for _, mark in choices))
    rooms = message.holding("rooms", "singles")
    rooms = [mark for mark in rooms if not says(f"^{WITHOUT}", message.words(mark))]
    beds = [_beds(message.words(mark), mark.tag) for mark in rooms]
    if message.holding("rooms") and all(beds) and not message.known.personen:
        return found("personen", sum(beds), *rooms)
    return None


def _beds(words: str, tag: str) -> int:
    sizes = {"doppel|zweibett|dz|double|twin": 2, "dreibett|triple": 3, "vierbett": 4}
    size = next((beds for name, beds in sizes.items() if re.search(name, words)), tag == "singles")
    return size * numbers[0] if len(numbers := counts(words)) == 1 else 0


def _least(totals: Counted, addends: Counted) -> int | None:
    counted = totals[-1:] or addends
    if not any(one.least for one, _ in counted):
        return None
    return sum(one.least or one.most or 0 for one, _ in counted)

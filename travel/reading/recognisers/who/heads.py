"""How many travel: a total that is stated, or the sum of the party's parts."""

from collections.abc import Iterator

from travel.reading import questions
from travel.reading.candidate import Candidate, Weight
from travel.reading.message import Message, Span, span_of
from travel.reading.recognisers.who.counts import WHOLE, Count
from travel.reading.recognisers.who.head_changes import (
    bare_numbers,
    changed,
    with_new_part,
)
from travel.reading.recognisers.who.loose_ends import about, doubt, who_is_open
from travel.reading.recognisers.who.steps import Step
from travel.reading.recognisers.who.sums import Sum, is_total, people, span_over, sums
from travel.reading.recognisers.who.unread_people import unread_people
from travel.reading.stance import corrects


def heads(message: Message, counts: list[Count], steps: list[Step]) -> Iterator[Candidate]:
    found = _without_drivers(message, sums(message, counts))
    firm = [one for one in found if not message.before(one[0].span, r"<so_far>(?: \w+){0,3}")]
    firm = [
        one for one in firm if not message.has("<looks_back>", message.phrase(one[0].span))
    ] or firm
    totals = [one for parts in firm or found for one in _total(message, parts, firm or found)]
    if after_steps := changed(message, steps, totals):
        yield from after_steps
    elif totals:
        yield from totals
        yield from _against_subject(message, found, totals)
        yield from _children_and_escorts(message, max(found, key=len), counts)
    else:
        yield from (totals := list(bare_numbers(message)))
        if message.known.personen and not totals:
            for span in who_is_open(message):
                yield Candidate("personen", questions.missing("personen"), span)
    if totals or message.known.personen:
        used = [one.span for parts in found for one in parts if _is_in(parts, totals)]
        used += [one.span for one in steps] + [one.span for one in totals]
        for span in unread_people(message, counts, used):
            yield Candidate("personen", about(message, span), span, Weight.DECISIVE)
    for age in message.find("<age>"):
        if int(age[1] or age[2]) < 18 and any(one.kind == "child" for one in counts):
            yield Candidate("kinder_alter", int(age[1] or age[2]), span_of(age))


def _against_subject(
    message: Message, found: list[Sum], totals: list[Candidate]
) -> Iterator[Candidate]:
    """A new mail whose subject has a head count that its body does not."""
    named = [one for one in found if message.is_subject(one[0].span) and one[0].kind in WHOLE]
    stated = [one for one in totals if not message.is_subject(one.span)]
    is_reply = message.known.personen or message.has_reply_subject
    if is_reply or not (named and stated):
        return
    number, first = people(named[0]), stated[0]
    body = Span(message.body_at, len(message.text))
    is_explained = message.has("<correction>|betreff|subject", body) or str(number) in message[body]
    is_explained = is_explained or bool(message.before(named[0][0].span, "<roughly>"))
    if isinstance(first.wert, int) and abs(first.wert - number) > 2 and not is_explained:
        frage = questions.ambiguous("personen", [number, first.wert])
        yield Candidate("personen", frage, first.span, Weight.DECISIVE)


def _is_in(parts: Sum, totals: list[Candidate]) -> bool:
    return any(one.span == span_over(parts) for one in totals)


def _without_drivers(message: Message, found: list[Sum]) -> list[Sum]:
    """ "Macht mit dem Fahrer 23" confirms a sum of 22."""
    sizes = set(map(people, found))
    return [
        parts
        for parts in found
        if parts[1:]
        or sizes.isdisjoint((people(parts) - 1, people(parts) - 2))
        or not message.has("<head.driver>", message.sentence(parts[0].span))
    ]


def _total(message: Message, parts: Sum, rivals: list[Sum]) -> Iterator[Candidate]:
    total, span = with_new_part(message, parts), span_over(parts)
    if total is None and not _is_party(message, parts, rivals):
        return
    is_firm = is_total(message, parts[0])
    is_decisive = is_firm and not any(_is_at_odds(people(parts), one) for one in rivals)
    weight = Weight.DECISIVE if is_decisive else Weight.STATED
    if frage := doubt(message, parts, rivals):
        yield Candidate("personen", frage, span, weight)
    yield Candidate("personen", total or people(parts), span, weight)
    least = sum(one.least for one in parts)
    is_choice = 3 * least < 2 * people(parts) and message.has(r"\d+ (?:oder|or) \d+", span)
    if is_choice or 3 * least < people(parts):
        yield Candidate("personen", least, span, weight)
    elif least < people(parts):
        yield Candidate("personen_min", least, span, weight)


def _is_party(message: Message, parts: Sum, rivals: list[Sum]) -> bool:
    """A few escorts are none. Nor is a sum far below another, unless it is called the party."""
    first = parts[0]
    is_few = people(parts) < 8 or (len(parts) == 1 and first.kind not in WHOLE)
    most = max(
        people(one)
        for one in rivals
        if is_few or one[1:] or one[0].span <= first.span or _is_called_party(message, one[0])
    )
    if people(parts) < 10 and all(one.kind == "escort" or one.is_extra for one in parts):
        return False
    is_inferred = message.has("also|somit|damit", Span(max(first.span.von - 12, 0), first.span.bis))
    is_answer = first.kind in WHOLE and message.is_alone(first.span)
    known = 0 if is_answer else message.known.personen or 0
    is_new = message.has("<total_lead>|<total_label>|<in_all>|nur|only", message.clause(first.span))
    is_of_things = not first.noun and message.has("<rooms_or_things>", message.sentence(first.span))
    if 2 * people(parts) < known and (is_of_things or not is_new):
        return False
    if _is_called_party(message, first) and not (is_inferred and 2 * people(parts) < most):
        return True
    if first.kind not in WHOLE and len(parts) == 1 and first.number < most:
        return False
    return 2 * people(parts) > max(most, known)


def _is_called_party(message: Message, count: Count) -> bool:
    is_introduced = message.has("<total_lead>", message.clause(count.span))
    return bool(is_introduced) or is_total(message, count) or corrects(message, count.span)


def _is_at_odds(total: int, parts: Sum) -> bool:
    """Children and escorts that do not add up to the stated total."""
    is_breakdown = len({one.kind for one in parts} - {*WHOLE}) > 1
    return is_breakdown and total != people(parts) > total / 2


def _children_and_escorts(message: Message, parts: Sum, counts: list[Count]) -> Iterator[Candidate]:
    """A few adults among many children are their escorts."""
    among = [one for one in counts if one.is_some and message.before(one.span, "<of_these>")]
    children = people([one for one in parts if one.kind == "child"])
    adults = people([one for one in parts if one.kind == "adult"])
    escorts = ("escort", "adult") if 3 * adults <= children else ("escort",)
    for feld, kinds in (("kinder", ("child",)), ("begleiter", escorts)):
        some = [one for one in parts if one.kind in kinds]
        if some := some or [one for one in among if one.kind in kinds]:
            yield Candidate(feld, people(some), span_over(some))


def kind_of_group(message: Message) -> Iterator[Candidate]:
    """The order decides, since a school has a choir more often than a choir has pupils."""
    for art in ("schule", "jugend", "senioren", "firma", "verein", "kindergarten"):
        if found := next(message.find_all(f"<gruppenart.{art}>"), None):
            yield Candidate("gruppenart", art, span_of(found), Weight.GUESS)
            return

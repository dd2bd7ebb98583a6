"""What the trip may cost, for each or for all: the amount with the best evidence."""

from collections.abc import Iterator
from decimal import Decimal

from travel.reading.candidate import Candidate, Weight
from travel.reading.message import Message, Span
from travel.reading.recognisers.what.amounts import LEAST_A_HEAD, Amount
from travel.reading.recognisers.what.limits import limit
from travel.reading.recognisers.what.purposes import (
    has_strange_noun,
    is_about_a_thing,
    is_for_a_part,
    is_other_money,
)
from travel.reading.stance import corrects, is_bygone, is_denied

MOST_A_HEAD = 1800
"""A greater sum that is not said to be for each is the group's."""


def budget(message: Message, amounts: list[Amount]) -> Iterator[Candidate]:
    rivals: list[tuple[int, Span, Decimal]] = []
    for span, figure, is_foreign in amounts:
        if not figure or _is_void(message, span):
            continue
        if changed := _changed(message, span, figure):
            yield changed
        elif is_other_money(message, span):
            continue
        elif is_foreign or is_for_a_part(message, span):
            for_all = _is_for_all(message, span, figure)
            yield limit(message, span, figure, is_foreign=is_foreign, is_for_all=for_all)
        elif (evidence := _evidence(message, span, figure)) > 0:
            if evidence > 1 and corrects(message, span) and not _is_for_all(message, span, figure):
                rivals.clear()
            rivals.append((evidence, span, figure))
    if rivals:
        _, span, figure = max(rivals, key=lambda one: one[0])
        yield from _budget(message, span, figure)


def _is_void(message: Message, span: Span) -> bool:
    """ "Mehr als 300 Euro wollen wir nicht zahlen" refuses only what is above."""
    is_limit = message.stands(span, "<above> @", "@ <not_above>")
    if is_limit and not message.has("<money_spent>", message.clause(span)):
        return False
    if is_bygone(message, span) or message.stands(span, r"(?:von|from) @ (?:auf|to) \W?\d+"):
        return True
    return is_denied(message, span) or bool(message.after(span, "<too_dear>"))


def _changed(message: Message, span: Span, euros: Decimal) -> Candidate | None:
    """ "50 € mehr" moves the budget that is known."""
    known, clause = message.known.budget_pro_person, message.clause(span)
    step = message.after(span, "(?:<per_head> )?(?:(?P<less><price_down>)|<price_up>|drauf)")
    is_step = step or (
        message.before(span, "um|by") and message.has("<cut_by>|<raised_by>", clause)
    )
    if not (known and is_step and euros < known):
        return None
    is_less = step["less"] if step else message.has("<cut_by>", clause)
    return Candidate("budget_pro_person", known - euros if is_less else known + euros, clause)


def _is_each(message: Message, span: Span) -> bool:
    return message[span].endswith("pp") or bool(
        message.has("<per_head>|<per_couple>", message.clause(span))
    )


def _is_for_all(message: Message, span: Span, euros: Decimal) -> bool:
    most = MOST_A_HEAD / 2 if message.has("<for_all>", message.clause(span)) else MOST_A_HEAD
    return (
        euros > most
        and not message.after(span, r"(?:\w+ )?<per_head>")
        and not (_is_each(message, span) and euros < 3 * MOST_A_HEAD)
    )


def _evidence(message: Message, span: Span, euros: Decimal) -> int:
    """An amount without any cue counts only where its clause is about nothing else."""
    clause = message.clause(span)
    cues = (
        3 * _is_each(message, span)
        + 2 * bool(message.has("<budget>", clause))
        + 3 * bool(message.has("<hard_limit>", clause))
        + 2 * bool(message.has("<for_all>", clause) or euros > MOST_A_HEAD)
        + 3 * bool(message.after(span, r"[^.;\d]{0,40}<pays_for_all>"))
        + 4 * bool(message.has("<all_covered>", clause) or message.before(span, "<in_all>"))
    )
    is_about_now = cues or message.has("<present>", clause)
    is_spent = message.has("<money_spent>", clause if is_about_now else message.sentence(span))
    is_plausible = euros >= 100 or message.is_alone(span)
    doubts = 3 * bool(is_spent) + 3 * is_about_a_thing(message, span) + 6 * (euros < LEAST_A_HEAD)
    doubts += not cues and has_strange_noun(message, span)
    return cues + is_plausible - doubts


def _budget(message: Message, span: Span, euros: Decimal) -> Iterator[Candidate]:
    clause = message.clause(span)
    weight = Weight.STATED if euros >= LEAST_A_HEAD else Weight.GUESS
    if message.has("<per_couple>", clause):
        euros = round(euros / 2, 2)
    feld = "budget_gruppe" if _is_for_all(message, span, euros) else "budget_pro_person"
    yield Candidate(feld, euros, span, weight)
    is_rough = message.has("<rough>", clause) and not message.has("<hard_limit>", clause)
    yield Candidate("budget_ist_grenze", not is_rough, clause, weight)

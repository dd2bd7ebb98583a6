"""The budget, and limits for a part of the trip or in another currency."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Literal

from travel.language.folding import says
from travel.language.numbers import amounts, currency
from travel.marking.marks import Mark
from travel.model.asked import Grenze, Teil
from travel.reading.values.message import Found, Message, found

MOST_A_HEAD = 1800
"""With no basis named, more is the group's."""
_LARGEST = 1_000_000_000
_CENT = Decimal("0.01")
Basis = Literal["person", "gruppe", "person_nacht", "paar", "other"]
_BASES: dict[Basis, str] = {
    "person_nacht": (
        r"(?:person|kopf|p\.?) ?(?:und|and|/|pro|per) ?(?:nacht|night)|pppn|" r"nacht und person"
    ),
    "other": r"(?:pro|je|per|die|a) (?:nacht|tag|zimmer|familie|night|day|room|family)",
    "paar": r"(?:pro|je|per|a) (?:\w*paar|couple)",
    "person": r"""(?:pro|je|per|für jede[n]?|a) (?!gruppe|group|klasse|total|budget|max|
    limit)[a-z]+|p\.? ?p\.?|
        each|jede[rn]?|apiece|(?:€|eur|euro|\d) ?/ ?[a-z]+|pro-kopf\S*""",
    "gruppe": r"""insg\w*|gesamt\w*|zusammen|für alle|(?:die|ganze|gesamte|pro) (?:gruppe|truppe|
    klasse)|
        total|overall|altogether|(?:whole|the|per) group|for (?:all|everyone)""",
}
_ROUGH = (
    r"ca\.?|circa|etwa|rund|ungefähr|um die|grob|richtwert|so um|about|around|roughly|approx\w*"
)
_LIMIT = (
    r"\w*grenze|\w*limit|höchst\w+|max\w*|mehr als|bis|unter|\w*deckel\w*|cap|up to|"
    r"more than|at most"
)
_OF_A_PART = r"^\w+ (?:bus|hotel|unterkunft|coach|flug) (?:darf|soll\w*|must|should)"
_PARTS: dict[Teil, str] = {
    "unterkunft": "hotel|unterk|uebernacht|zimmer|quartier|accommodation|lodging|room|nacht|night",
    "transport": "bus|bahn|zug|flug|flue|anreise|transport|flight|fare|coach|train",
    "programm": "programm|activit",
}


def budget(message: Message) -> Iterator[Found]:
    stated = []
    for mark in message.body_first(message.holding("budget")) + message.holding("cap"):
        words = re.sub(r"(?<=[a-z]\.)(?=\d)", " ", message.words(mark))
        is_for_a_part = says(_OF_A_PART, message.between(message.clause(mark)[0], mark.start))
        priced = re.sub(
            r"\b\d+ (?:personen|leute|people|tage|naechte|days|nights|teilnehmer)", "", words
        )
        if not 0 < (amount := max(amounts(priced), default=Decimal(0))) < _LARGEST:
            continue
        basis, clause = _basis(message, mark, amount), message.between(*message.clause(mark))
        amount = (amount / 2 if basis == "paar" else amount).quantize(_CENT)
        money = currency(f"{message.lead(mark)[-4:]} {words} {message.tail(mark)[:8]}")
        if is_for_a_part:
            yield from _limit(message, replace(mark, tag="cap"), amount, basis, money)
        elif mark.tag == "cap" or money != "EUR" or basis in ("person_nacht", "other"):
            yield from _limit(message, mark, amount, basis, money)
        else:
            is_limit = bool(says(_LIMIT, clause)) or not says(_ROUGH, clause)
            stated.append(
                (
                    (basis != "gruppe", bool(says(_LIMIT, clause)), mark.start),
                    amount,
                    is_limit,
                    mark,
                )
            )
    if stated:
        (is_each, *_), amount, is_limit, mark = max(stated, key=lambda one: one[0])
        feld = "budget_pro_person" if is_each else "budget_gruppe"
        yield found(feld, amount, mark, *(one[3] for one in stated))
        yield found("budget_ist_grenze", is_limit, mark)


def _basis(message: Message, mark: Mark, amount: Decimal) -> Basis:
    for words in (message.words(mark), message.between(*message.clause(mark))):
        named = next((basis for basis, name in _BASES.items() if says(name, words)), None)
        if named and not (
            named == "gruppe" and amount < 600 and (message.known.personen or 0) > 12
        ):
            return named
    return "gruppe" if amount > MOST_A_HEAD else "person"


def _limit(
    message: Message, mark: Mark, amount: Decimal, basis: Basis, money: str
) -> Iterator[Found]:
    """One that cannot be computed is left to become a point."""
    start, end = message.clause(mark)
    clause = message.between(start, end)
    parts = [part for part, name in _PARTS.items() if re.search(name, clause)]
    if mark.tag == "budget" and basis != "person_nacht":
        parts = ["reise"]
    if len(parts) == 1 and basis != "other" and amount > 0 and not says(_ROUGH, clause):
        je = "person" if basis == "paar" else basis
        words = " ".join(message.text[start:end].split())
        yield found(
            "grenzen",
            Grenze(betrag=amount, waehrung=money, teil=parts[0], je=je, wortlaut=words),
            mark,
        )

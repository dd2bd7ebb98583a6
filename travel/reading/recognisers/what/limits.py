"""An amount that is no budget in euros for the whole trip."""

import re
from decimal import Decimal
from typing import Literal

from travel.model.asked import Grenze, Teil
from travel.reading.candidate import Candidate
from travel.reading.message import Message, Span
from travel.reading.recognisers.what.purposes import is_for_a_part
from travel.reading.recognisers.what.wishes import in_own_words

_CURRENCIES = {
    "CHF": "chf|sfr|franken|francs",
    "GBP": "£|gbp|pfund|pounds",
    "USD": r"\$|usd|dollar",
    "PLN": "złoty|pln",
    "CZK": "czk",
    "DKK": "dkk",
}
_LARGEST = 1_000_000_000


def limit(
    message: Message, span: Span, figure: Decimal, *, is_foreign: bool, is_for_all: bool
) -> Candidate:
    """An upper limit that cannot be computed is a must in its own words, and so blocks."""
    clause = message.clause(span)
    is_limit = message.has("<hard_limit>", clause) or (
        message.has("<budget>", clause) and not message.has("<rough>", clause)
    )
    codes = (code for code, names in _CURRENCIES.items() if re.search(names, message[span]))
    currency = next(codes, None) if is_foreign else "EUR"
    part, basis = _part(message, span), _basis(message, clause, is_for_all)
    if not (is_limit and currency and part and basis and figure <= _LARGEST):
        return in_own_words(message, clause, muss=bool(is_limit))
    message.take(clause)
    words = " ".join(message.wording(clause).split())
    grenze = Grenze(betrag=figure, waehrung=currency, teil=part, je=basis, wortlaut=words)
    return Candidate("grenzen", grenze, clause)


def _part(message: Message, span: Span) -> Teil | None:
    if not is_for_a_part(message, span):
        return "reise"
    about = Span(message.phrase(span).von, message.clause(span).bis)
    beds, coach = message.has(r"<a_room>\w*", about), message.has(r"(?:bus|coach)\w*", about)
    if bool(beds) == bool(coach):
        return None
    return "unterkunft" if beds else "transport"


def _basis(
    message: Message, clause: Span, is_for_all: bool
) -> Literal["person", "gruppe", "person_nacht"] | None:
    each = message.has("<per_head>", clause)
    if message.has("<per_couple>", clause):
        return None
    if unit := message.has("<per_night>", clause):
        return "person_nacht" if each and re.search("nacht|night", unit[0]) else None
    return "gruppe" if is_for_all else "person" if each else None

"""Numbers with their units, in the patterns for a change."""

from decimal import Decimal

from travel.language import numbers

_WORDS = rf"(?!\d){numbers.COUNT}|ein|eine[nm]?|beiden?|both"
NUMBER = rf"(?:<digits>|{_WORDS}|eins|null|zero|fünfer|zehner|hundred)"
PERCENT = rf"(?P<n>{NUMBER}) ?<per_cent>"
EUROS = (
    rf"(?:(?:€|eur) ?(?=<digits>)|(?={NUMBER}(?:,-)? ?(?:€|euros?\b|eur\b)))"
    rf"(?P<n>{NUMBER})(?:,-)?(?: ?(?:€|euros?|eur))?"
)


def number(written: str) -> Decimal:
    if written[-1].isdecimal():
        return numbers.number(written)
    spelled = {"hundred": "hundert"}.get(written, written.removesuffix("er"))
    return Decimal(
        next(
            iter(numbers.counts(numbers.plain(written)) or numbers.counts(numbers.plain(spelled))),
            0,
        )
    )

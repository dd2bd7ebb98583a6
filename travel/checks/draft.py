"""Every check of a new draft."""

from collections.abc import Iterable

from travel.checks import (
    beds,
    calendar,
    coach,
    drivers,
    journeys,
    musts,
    prices,
    promises,
    quotes,
    sums,
    terms,
)
from travel.checks.wording.information import completeness, information
from travel.checks.wording.statements import statements
from travel.model.brief import Auftrag
from travel.model.draft import Angebotstext, Auswahl, Befund

_OF_THE_TRIP = (
    musts.request,
    musts.requirements,
    musts.suppliers,
    musts.budget,
    beds.lodging,
    coach.seats,
    journeys.journeys,
    journeys.fare,
    drivers.hours,
    quotes.quotes,
    promises.promises,
    sums.lines,
    prices.price,
    prices.tiers,
    terms.payment,
    terms.withdrawal,
    terms.validity,
    terms.package,
    terms.letterhead,
    calendar.school_holidays,
    calendar.public_holidays,
)
_OF_THE_TEXT = (statements, information, completeness)


def check(auftrag: Auftrag, auswahl: Auswahl, text: Angebotstext) -> tuple[Befund, ...]:
    found = [befund for rule in _OF_THE_TRIP for befund in rule(auftrag, auswahl)]
    found += [befund for rule in _OF_THE_TEXT for befund in rule(auftrag, auswahl, text)]
    return in_order(found)


def in_order(found: Iterable[Befund]) -> tuple[Befund, ...]:
    """Each finding once, those that block first."""
    return tuple(sorted(dict.fromkeys(found), key=lambda befund: not befund.blockiert))

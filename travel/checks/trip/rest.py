"""The rest of drivers who stay with the group."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise

from travel.checks.finding import Rule
from travel.checks.trip.coach_days import MINUTE
from travel.messages import say
from travel.model.draft import Befund
from travel.model.journey import Etappe
from travel.model.law import DRIVERS
from travel.model.options import Transport

_LEAST_REST = timedelta(days=1) - DRIVERS.duty_reduced_rest * MINUTE


def daily_rest(transport: Transport, days: list[list[Etappe]]) -> Iterator[Befund]:
    for before, after in pairwise(days):
        if (rest := after[0].ab - before[-1].an) < _LEAST_REST:
            yield Rule("ruhezeit", "transport", transport.name).blocks(
                say(
                    "The driver rests {has} before {day}, but needs {need} ({law}).",
                    has=rest,
                    day=after[0].ab,
                    need=_LEAST_REST,
                    law=DRIVERS.source,
                )
            )


def weekly_rest(transport: Transport, days: list[date]) -> Iterator[Befund]:
    # Successive days share the difference between their date and their place in the list.
    in_a_row = max(Counter(day.toordinal() - at for at, day in enumerate(days)).values())
    usual, most = DRIVERS.weekly_rest_after_days, DRIVERS.weekly_rest_after_days_single_tour
    if in_a_row > usual:
        rule = Rule("ruhezeit", "transport", transport.name)
        yield (rule.blocks if in_a_row > most else rule.informs)(
            say(
                "The coach drives on {days} days in a row. The weekly rest is due after {usual} "
                "days, or {most} at most on a single tour ({law}).",
                days=in_a_row,
                usual=usual,
                most=most,
                law=DRIVERS.source,
            )
        )

"""The geometry of the chart of price against group size."""

from dataclasses import dataclass
from decimal import Decimal

from travel.model.prices import Kalkulation, Staffel

WIDTH, BASELINE, _TALLEST = 480, 140, 112


@dataclass(frozen=True)
class Bar:
    staffel: Staffel
    middle: float
    width: float
    height: float
    own: bool
    """The tier that the group is priced in."""


def bars(kalkulation: Kalkulation) -> list[Bar]:
    """They start at zero, so their heights compare as the prices do."""
    staffeln = kalkulation.staffeln
    dearest = max((staffel.preis_pro_person for staffel in staffeln), default=Decimal(0))
    if dearest <= 0:
        return []
    step = WIDTH / len(staffeln)
    return [
        Bar(
            staffel,
            middle=round(step * (n + 0.5), 1),
            width=round(min(step * 0.7, 56), 1),
            height=round(float(staffel.preis_pro_person / dearest) * _TALLEST, 1),
            own=staffel.von <= kalkulation.personen <= staffel.bis,
        )
        for n, staffel in enumerate(staffeln)
    ]

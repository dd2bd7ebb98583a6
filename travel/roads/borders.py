"""How much of a way lies outside the EU."""

from decimal import Decimal

from travel.places import Ort, in_eu


def share_outside_eu(von: Ort, nach: Ort) -> Decimal:
    """In percent of the straight line."""
    return Decimal(0 if in_eu(von) or in_eu(nach) else 100)

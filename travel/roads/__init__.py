"""Distances and driving times by road, and the sea and the borders on the way."""

from travel.places.land import crosses_sea, share_outside_eu

__all__ = ["crosses_sea", "share_outside_eu"]

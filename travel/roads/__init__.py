"""Distances and driving times by road."""

from travel.roads.borders import share_outside_eu

__all__ = ["share_outside_eu"]

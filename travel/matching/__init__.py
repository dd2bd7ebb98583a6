"""Finds the catalogue's item for what a customer describes, or else the three likeliest."""

from travel.matching.matcher import Matcher
from travel.matching.taking import take

__all__ = ["Matcher", "take"]

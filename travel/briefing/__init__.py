"""Turns a request, the planner's directives and the stored preferences into the agents' brief."""

from travel.briefing.auftrag import brief, variant_briefs
from travel.briefing.classes import classes_of
from travel.briefing.contradictions import contradictions
from travel.briefing.in_step import in_step
from travel.briefing.variants import as_only_variant, as_request

__all__ = [
    "as_only_variant",
    "as_request",
    "brief",
    "classes_of",
    "contradictions",
    "in_step",
    "variant_briefs",
]

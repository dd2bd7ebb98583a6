"""Turns a request, the planner's directives and the stored preferences into the agents' brief."""

from travel.briefing.auftrag import brief

__all__ = ["brief"]

"""The planner's desk in a browser. See docs/reference/desk.md."""

from nordlicht.web.pages.routes import install

__all__ = ["install"]

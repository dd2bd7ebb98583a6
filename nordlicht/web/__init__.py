"""The pages and the HTTP API. See docs/reference/server.md."""

from nordlicht.web.application import create_app

__all__ = ["create_app"]

"""Nordlicht turns a group's request into a checked, priced offer. See docs/reference/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nordlicht.application.app import Nordlicht
    from nordlicht.settings.sections import Settings
    from travel.messages import BadInput, Refused
    from workflows.run.deliveries import Delivery

__all__ = ["BadInput", "Delivery", "Nordlicht", "Refused", "Settings"]

_HOMES = {
    "BadInput": "travel.messages",
    "Delivery": "workflows.run.deliveries",
    "Nordlicht": "nordlicht.application.app",
    "Refused": "travel.messages",
    "Settings": "nordlicht.settings.sections",
}


def __getattr__(name: str) -> object:
    """Imports on first use, so that a command loads only what it needs."""
    if name not in _HOMES:
        raise AttributeError(f"module 'nordlicht' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)

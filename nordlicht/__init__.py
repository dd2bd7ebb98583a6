"""Nordlicht turns a group's request into a checked, priced offer. See docs/reference/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from agents.own.agent import OwnAgent
    from memory.erasure import ErasureReport
    from memory.long_term.index import Found
    from memory.stores.records import StoreError
    from memory.team.entries import Entry
    from memory.team.history import Ereignis
    from nordlicht.access.reports import AccountReport, NewLink, NewToken, TokenReport
    from nordlicht.application.app import Nordlicht
    from nordlicht.application.backups import restore
    from nordlicht.application.customer import Customer
    from nordlicht.application.desk import Desk
    from nordlicht.application.inbox import Inbox
    from nordlicht.application.store_copies import Copied
    from nordlicht.application.users import Users
    from nordlicht.catalog import Catalog, Imported, Removed, Summary, SupplierPage
    from nordlicht.doctor import Finding, examine
    from nordlicht.settings.sections import Settings
    from nordlicht.web.server import serve
    from routing import Decision, Profile, Refusal
    from travel.catalog.rates import Programmpunkt
    from travel.editing import (
        AddExcursion,
        AddItem,
        AddPoint,
        AddQuote,
        AddStop,
        AddVariant,
        ChangeItem,
        ChangeQuote,
        ChangeStop,
        ChangeVariant,
        RemoveExcursion,
        RemoveItem,
        RemoveQuote,
        RemoveStop,
        RemoveVariant,
        SetJourney,
        SetParty,
        SetRate,
        TakeItem,
        WriteDay,
    )
    from travel.mail.document import Sendung
    from travel.messages import BadInput, Refused, Text
    from travel.model.directives import Zusatzposten
    from travel.model.draft import Entwurf
    from travel.model.quotes import Lieferantenangebot
    from travel.model.request import Anfrage, Lesung
    from travel.places import Ort
    from workflows.queries.run_view import RunView
    from workflows.run.deliveries import Delivery, Upload
    from workflows.run.state import Lauf, Status, Versand

__all__ = [
    "AccountReport",
    "AddExcursion",
    "AddItem",
    "AddPoint",
    "AddQuote",
    "AddStop",
    "AddVariant",
    "Anfrage",
    "BadInput",
    "Catalog",
    "ChangeItem",
    "ChangeQuote",
    "ChangeStop",
    "ChangeVariant",
    "Copied",
    "Customer",
    "Decision",
    "Delivery",
    "Desk",
    "Entry",
    "Entwurf",
    "ErasureReport",
    "Ereignis",
    "Finding",
    "Found",
    "Imported",
    "Inbox",
    "Lauf",
    "Lesung",
    "Lieferantenangebot",
    "NewLink",
    "NewToken",
    "Nordlicht",
    "Ort",
    "OwnAgent",
    "Profile",
    "Programmpunkt",
    "Refusal",
    "Refused",
    "RemoveExcursion",
    "RemoveItem",
    "RemoveQuote",
    "RemoveStop",
    "RemoveVariant",
    "Removed",
    "RunView",
    "Sendung",
    "SetJourney",
    "SetParty",
    "SetRate",
    "Settings",
    "Status",
    "StoreError",
    "Summary",
    "SupplierPage",
    "TakeItem",
    "Text",
    "TokenReport",
    "Upload",
    "Users",
    "Versand",
    "WriteDay",
    "Zusatzposten",
    "examine",
    "restore",
    "serve",
]

_HOMES = {
    "agents.own.agent": ("OwnAgent",),
    "memory.erasure": ("ErasureReport",),
    "memory.long_term.index": ("Found",),
    "memory.stores.records": ("StoreError",),
    "memory.team.entries": ("Entry",),
    "memory.team.history": ("Ereignis",),
    "nordlicht.access.reports": ("AccountReport", "NewLink", "NewToken", "TokenReport"),
    "nordlicht.application.app": ("Nordlicht",),
    "nordlicht.application.backups": ("restore",),
    "nordlicht.application.inbox": ("Inbox",),
    "nordlicht.application.customer": ("Customer",),
    "nordlicht.application.desk": ("Desk",),
    "nordlicht.application.store_copies": ("Copied",),
    "nordlicht.application.users": ("Users",),
    "nordlicht.catalog": ("Catalog", "Imported", "Removed", "Summary", "SupplierPage"),
    "nordlicht.doctor": ("Finding", "examine"),
    "nordlicht.settings.sections": ("Settings",),
    "nordlicht.web.server": ("serve",),
    "routing": ("Decision", "Profile", "Refusal"),
    "travel.catalog.rates": ("Programmpunkt",),
    "travel.places": ("Ort",),
    "travel.editing": (
        *("AddExcursion", "AddItem", "AddPoint", "AddQuote"),
        *("AddStop", "AddVariant", "ChangeItem", "ChangeQuote"),
        *("ChangeStop", "ChangeVariant", "RemoveExcursion", "RemoveItem"),
        *("RemoveQuote", "RemoveStop", "RemoveVariant", "SetJourney"),
        *("SetParty", "SetRate", "TakeItem", "WriteDay"),
    ),
    "travel.mail.document": ("Sendung",),
    "travel.messages": ("BadInput", "Refused", "Text"),
    "travel.model.directives": ("Zusatzposten",),
    "travel.model.quotes": ("Lieferantenangebot",),
    "travel.model.draft": ("Entwurf",),
    "travel.model.request": ("Anfrage", "Lesung"),
    "workflows.queries.run_view": ("RunView",),
    "workflows.run.deliveries": ("Delivery", "Upload"),
    "workflows.run.state": ("Lauf", "Status", "Versand"),
}


def __getattr__(name: str) -> object:
    """Imports on first use, so that a command loads only what it needs."""
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(home), name)
    raise AttributeError(f"module 'nordlicht' has no attribute {name!r}")

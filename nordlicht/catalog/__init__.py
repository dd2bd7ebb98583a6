"""The operator's catalogue in the store."""

from nordlicht.catalog.catalog import Catalog
from nordlicht.catalog.directory import UnknownSupplier
from nordlicht.catalog.reports import (
    CatalogChange,
    Imported,
    Removed,
    Summary,
    SupplierPage,
    SupplierRecord,
)
from nordlicht.catalog.trial import Booking, Trial
from travel.catalog.template import template

__all__ = [
    "Booking",
    "Catalog",
    "CatalogChange",
    "Imported",
    "Removed",
    "Summary",
    "SupplierPage",
    "SupplierRecord",
    "Trial",
    "UnknownSupplier",
    "template",
]

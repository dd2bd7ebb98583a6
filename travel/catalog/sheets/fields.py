"""A row of prices as the fields of its rate."""

from typing import Any

from travel.catalog.sheets.amounts import Amount
from travel.catalog.sheets.entries import Entry
from travel.catalog.sheets.side_charges import is_rule


def fields_of(entry: Entry) -> dict[str, Any]:
    fields = {
        name: value.value if isinstance(value, Amount) else value
        for name, value in entry.values.items()
        if not is_rule(name, value)
    }
    fields.update(mwst=fields.get("mwst") or None, fundstelle=entry.table.fundstelle(entry.row))
    return fields

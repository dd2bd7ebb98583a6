"""Rows that a model has read in a supplier's price list, for a person to confirm."""

from pydantic import Field

from travel.messages import Text
from travel.model.values import Value


class ProposedCell(Value):
    wert: str
    beleg: str = ""
    """The passage, as the document has it."""
    abgelehnt: Text | None = None
    """Why the value is not taken."""


class ProposedRow(Value):
    blatt: str
    zellen: dict[str, ProposedCell]

    def taken(self) -> dict[str, str]:
        return {column: cell.wert for column, cell in self.zellen.items() if not cell.abgelehnt}


class Proposal(Value):
    datei: str
    text: str
    vorschlag: tuple[ProposedRow, ...] = ()
    offen: tuple[str, ...] = ()
    """The document's lines with an amount, a currency or a net price that no row has taken."""
    hinweise: tuple[Text, ...] = ()
    """What could not be read, and why there are no rows."""
    zeilen: dict[str, list[dict[str, str]]] = Field(default_factory=dict)
    """The proposed rows without the refused cells, as `Catalog.set_rows` takes them."""

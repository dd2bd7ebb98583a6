"""A row of the workbook below its lines."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

Unit = Literal["count", "euros", "share"]


@dataclass(frozen=True)
class PriceClass:
    index: int
    name: str
    payers: int
    free: int
    price: Decimal

    @property
    def heads(self) -> int:
        return self.payers + self.free

    def cell(self, figure: str) -> str:
        """How a formula refers to this class's figure."""
        return f"{{{figure}_{self.index}}}"


@dataclass(frozen=True)
class Figure:
    name: str
    unit: Unit
    value: Decimal | int
    """As in the draft. It is stored with a formula, for viewers that do not calculate."""
    formula: str | None = None
    editable: bool = False
    klasse: PriceClass | None = None

    @property
    def key(self) -> str:
        return f"{self.name}_{self.klasse.index}" if self.klasse else self.name

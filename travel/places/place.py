"""A place that a group can start from or travel to."""

from typing import Literal

from travel.model.values import Value


class Ort(Value):
    id: str
    name: str
    """The German name, such as "Prag"."""
    name_en: str
    land: str
    """ISO 3166-1, such as "DE"."""
    bundesland: str | None = None
    """ISO 3166-2 without the country, such as "HE"; known for Germany."""
    breite: float
    laenge: float
    art: Literal["ort", "region", "insel"] = "ort"
    radius_km: float = 0
    """How far a region or an island reaches from its centre."""

"""The small values that every part of the trade speaks in."""

from datetime import datetime, time
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, PlainSerializer, WithJsonSchema

Verpflegung = Literal["ohne", "fruehstueck", "halbpension", "vollpension"]
Verkehrsmittel = Literal["bahn", "bus", "flug", "eigen"]
Je = Literal["person", "gruppe"]
Rolle = Literal["planer", "unterkunft", "transport", "kalkulation", "texter", "pruefer"]

Money = Annotated[
    Decimal, PlainSerializer(lambda euros: f"{euros:.2f}", return_type=str, when_used="json")
]
"""Euros, in whole cents. JSON carries them as a decimal string."""

LOCAL_TIME = WithJsonSchema({"type": "string", "description": "Local time, without an offset."})
"""JSON Schema's own formats for times demand an offset."""
Clock = Annotated[time, LOCAL_TIME]
Moment = Annotated[datetime, LOCAL_TIME]


class Value(BaseModel):
    """An immutable value that is stored as JSON."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

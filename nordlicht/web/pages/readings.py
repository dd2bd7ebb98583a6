"""The values that were read from a request, each with its passage and a way to correct it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from travel.messages import Text, euros, say, say_as
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG
from travel.model.request import Anfrage, Beleg

FIELDS = {
    "start_ort": say("From"),
    "ziel": say("To"),
    "anreise": say("First day"),
    "abreise": say("Last day"),
    "naechte": say("Nights"),
    "personen": say("People"),
    "budget_pro_person": say("Budget each"),
    "budget_gruppe": say("Group budget"),
    "budget_ist_grenze": say("The budget is"),
    "verpflegung": say("Board"),
    "verkehrsmittel": say_as("field", "Travel by"),
    "einzelzimmer": say("Single rooms"),
    "barrierefrei": say("Accessible"),
    "rollstuehle": say("Wheelchairs"),
    "gruppenart": say("Kind of group"),
    "kinder": say("Children"),
    "kinder_alter": say("Oldest child"),
    "begleiter": say("Escorts"),
    "gueltig_bis": say("To hold until"),
}
ORIGINS = {
    "kundenmail": say("The customer's mail"),
    "anhang": say("Attachment"),
    "reiseplanerin": say("From the planner"),
}
_CHOICES: dict[str, Mapping[Any, Text]] = {
    "verpflegung": VERPFLEGUNG,
    "verkehrsmittel": VERKEHRSMITTEL,
    "gruppenart": {
        "schule": say("school"),
        "jugend": say("youth"),
        "senioren": say("seniors"),
        "firma": say("company"),
        "verein": say("club"),
    },
    "budget_ist_grenze": {"ja": say("an upper limit"), "nein": say("a rough figure")},
    "barrierefrei": {"ja": say("yes"), "nein": say("no")},
}
_ALWAYS_SHOWN = (
    *("start_ort", "ziel", "anreise", "abreise", "personen"),
    *("verpflegung", "verkehrsmittel", "einzelzimmer"),
)
_DAYS = ("anreise", "abreise", "gueltig_bis")


@dataclass(frozen=True)
class Reading:
    field: str
    shown: object
    typed: object
    """As the field for correcting it begins."""
    passage: Beleg | None
    choices: Mapping[str, Text]
    is_day: bool
    prominent: bool


def readings(anfrage: Anfrage) -> list[Reading]:
    passages = {beleg.feld: beleg for beleg in anfrage.belege}
    found = []
    for field in FIELDS:
        value, among = getattr(anfrage, field), _CHOICES.get(field, {})
        shown, typed = value, value
        match value:
            case bool():
                typed = "ja" if value else "nein"
                shown = among[typed]
            case str() if among:
                shown = among[value]
            case Decimal():
                shown, typed = euros(value), f"{value:.2f}".removesuffix(".00")
            case date():
                typed = value.isoformat()
            case int() if field == "personen" and anfrage.personen_min:
                shown, typed = f"{anfrage.personen_min}–{value}", f"{anfrage.personen_min}-{value}"
        prominent = field in _ALWAYS_SHOWN or value != Anfrage.model_fields[field].default
        found.append(
            Reading(field, shown, typed, passages.get(field), among, field in _DAYS, prominent)
        )
    return found

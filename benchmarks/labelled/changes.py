"""Asks for changes to one and the same draft, and judges what comes of them.

A label is `none`, or the agent's role and the effects: `field` or `field=value` of the request or
the directives, `+wanted`, `-avoided` and `words` (a wish in the planner's words). `asks` stands for
a change that is too vague or beyond the rules, of which the planner must be told. An effect that
ends in `?` may come about or not.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal
from typing import Literal

from nordlicht.application.desk import Desk
from travel.model.directives import Vorgaben
from travel.model.request import Anfrage
from travel.vocabulary import find_terms
from workflows.commands.revise import NotUnderstood

RECEIVED = date(2026, 12, 15)
REQUEST = (
    "Unser Verein möchte mit 42 Personen vom 13.05.2027 bis 16.05.2027 mit dem Bus von Kassel "
    "nach Dresden fahren. Wir wünschen Halbpension und 4 Einzelzimmer."
)
_FACTS = (
    "start_ort", "ziel", "anreise", "abreise", "personen", "budget_pro_person", "verpflegung",
    "verkehrsmittel", "einzelzimmer", "barrierefrei", "bus_bleibt", "varianten",
)  # fmt: skip

Verdict = Literal["right", "refused", "wrong"]


@dataclass(frozen=True)
class Revised:
    rolle: str | None
    """Of the agent that had the last word."""
    effects: dict[str, str]
    """Empty if the planner was told that nothing changes."""
    told: str = ""


async def revised(desk: Desk, text: str) -> Revised:
    before = await desk.plan(REQUEST, received=RECEIVED)
    found, told = {}, ""
    try:
        after = await desk.revise(before.lauf, text)
        found = effects(before.anfrage, after.anfrage, after.vorgaben)
    except NotUnderstood as refusal:
        told = str(refusal)
    routed = [e.details for e in await desk.history(before.lauf) if e.was == "geroutet"]
    target = [each.get("target") for each in routed if each["fuer"] == "aenderung"][-1]
    return Revised(target and target.partition("-")[0], found, told)


def effects(before: Anfrage, after: Anfrage, vorgaben: Vorgaben) -> dict[str, str]:
    facts = ((f, getattr(after, f)) for f in _FACTS if getattr(after, f) != getattr(before, f))
    directed = vorgaben.model_dump(exclude_defaults=True).items()
    changed = {feld: _written(wert) for feld, wert in (*facts, *directed)}
    if after.zustiege != before.zustiege:
        changed["zustiege"] = _written(after.zustiege)
    if after.ausfluege != before.ausfluege:
        changed["+ausflug"] = ""
    return changed | dict.fromkeys(_wishes(before, after), "")


def verdict(found: dict[str, str], label: str) -> Verdict:
    parts = [part for part in label.split()[1:] if part != "asks"]
    needed = {part.partition("=")[0] for part in parts if not part.endswith("?")}
    allowed = dict(part.removesuffix("?").partition("=")[::2] for part in parts)
    if not found:
        return "refused" if needed else "right"
    fits = all(feld in allowed and allowed[feld] in ("", wert) for feld, wert in found.items())
    return "right" if fits and needed <= found.keys() else "wrong"


def _wishes(before: Anfrage, after: Anfrage) -> Iterator[str]:
    for item in after.programm:
        if item not in before.programm:
            named = find_terms(item.wortlaut or item.name)
            yield f"+{named[0].wert}" if named else "words"
    for wish in after.anforderungen:
        if wish not in before.anforderungen:
            named = find_terms(wish.gesucht.worte) if wish.gesucht else []
            wert = wish.wert or next((term.wert for term in named), None)
            yield f"{'-' if wish.verneint else '+'}{wert}" if wert else "words"


def _written(wert: object) -> str:
    match wert:
        case Decimal():
            return f"{wert.normalize():f}"
        case time():
            return f"{wert:%H:%M}"
        case _:
            return str(wert).replace(" ", "_")

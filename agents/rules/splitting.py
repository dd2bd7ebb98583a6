"""Which parts of the work must be done anew: only those whose inputs have changed.

A part rests on the whole brief except what is listed here as none of its business. So a field that
is added later makes too much run again, and never too little.
"""

import hashlib
import json
from collections.abc import Set

from agents.contract.results import Plan, Schritt
from agents.contract.work import Aufgabe
from memory.stores.records import Body
from travel.model.values import Rolle

_WORDING = {"anrede", "sprache", "kurz", "einleitung", "schluss", "zusatzsaetze"}
_PRICING = {"aufschlag", "marge", "zielpreis", "rundung", "puffer", "anzahlung", "restzahlung_tage"}
_LINES = {"zusatzposten", "freiplaetze"}
_LODGING = {"haus", "ohne_haeuser", "verpflegung", "einzelzimmer", "art", "kategorie"}
_JOURNEY = {
    *("verkehrsmittel", "befoerderer", "ohne_befoerderer", "abfahrt_ab", "rueckfahrt_ab"),
    *("zweiter_fahrer", "abholung", "zustiege"),
}
_NOT_FOR_SEARCH = _WORDING | _PRICING | _LINES | {"annahmen", "ausgesetzt", "belege"}


def split(task: Aufgabe, plan: Plan, before: Plan, *, sample: bool) -> Plan:
    auftrag = plan.brief()
    brief = auftrag.model_dump(mode="json", exclude={"heute"})

    def step(name: str, rolle: Rolle, *inputs: object) -> Schritt:
        findings = [befund.model_dump(mode="json") for befund in plan.against(rolle)]
        abdruck = hashlib.sha256(json.dumps([sample, findings, *inputs]).encode()).hexdigest()[:24]
        earlier = before.schritte.get(name)
        if earlier and earlier.abdruck == abdruck:
            return earlier
        return Schritt(revision=task.revision, runde=task.runde, abdruck=abdruck)

    steps = {
        "unterkunft": step("unterkunft", "unterkunft", _without(brief, _JOURNEY | _NOT_FOR_SEARCH))
    }
    for_transport = _without(brief, _LODGING | _NOT_FOR_SEARCH)
    for mittel in auftrag.verkehrsmittel:
        steps[f"transport-{mittel}"] = step(f"transport-{mittel}", "transport", for_transport)
    later: tuple[tuple[Rolle, Set[str]], ...] = (
        ("kalkulation", _WORDING),
        ("texter", set()),
        ("pruefer", set()),
    )
    for rolle, ignored in later:
        upstream = [schritt.model_dump() for schritt in steps.values()]
        steps[rolle] = step(rolle, rolle, _without(brief, ignored), upstream)
    if before.auftrag and steps["kalkulation"] == before.schritte["kalkulation"]:
        # The deadlines that are kept count from the day on which they were worked out.
        auftrag = auftrag.model_copy(update={"heute": before.auftrag.heute})
    return plan.model_copy(update={"auftrag": auftrag, "schritte": steps})


def _without(brief: Body, ignored: Set[str]) -> Body:
    """`ignored` names fields of the brief, its request and its directives, and wishes' topics."""
    kept = {name: value for name, value in brief.items() if name not in ignored}
    if "anforderungen" in kept:
        kept["anforderungen"] = [a for a in kept["anforderungen"] if a["thema"] not in ignored]
    parts = (part for part in ("anfrage", "vorgaben") if part in kept)
    return kept | {part: _without(kept[part], ignored) for part in parts}

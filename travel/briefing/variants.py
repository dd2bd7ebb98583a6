"""A further variant as a request of its own."""

from datetime import timedelta

from travel.briefing.in_step import in_step
from travel.model.asked import Abwandlung
from travel.model.directives import Vorgaben
from travel.model.request import Anfrage


def as_request(anfrage: Anfrage, variant: Abwandlung) -> Anfrage:
    """The request as the variant changes it, without further variants."""
    changes: dict[str, object] = {
        name: value
        for name in ("anreise", "abreise", "verkehrsmittel", "verpflegung")
        if (value := getattr(variant, name))
    }
    if variant.stationen:
        changes["stationen"] = variant.stationen
    elif variant.ziel:
        changes |= {"ziel": variant.ziel, "ziel_punkt": variant.ziel_punkt, "stationen": ()}
    if anfrage.anreise and anfrage.abreise and not variant.abreise:
        first, length = variant.anreise or anfrage.anreise, anfrage.abreise - anfrage.anreise
        nights = sum(stay.naechte for stay in variant.stationen) or length.days
        changes["abreise"] = first + timedelta(nights)
    said = {name for name in ("verkehrsmittel", "verpflegung") if name in changes}
    changes["anforderungen"] = tuple(d for d in anfrage.anforderungen if d.thema not in said)
    changes["belege"] = tuple(beleg for beleg in anfrage.belege if beleg.feld not in changes)
    changed = in_step(anfrage, anfrage.model_copy(update={**changes, "varianten": ()}))
    if _towns(changed) != _towns(anfrage):
        changed = changed.model_copy(update={"programm": (), "ausfluege": ()})
    if variant.programm is None:
        return changed
    return changed.model_copy(update={"programm": variant.programm})


def as_directives(anfrage: Anfrage, vorgaben: Vorgaben, variant: Abwandlung) -> Vorgaben:
    """The letter's own wording, and a house that was named, are the leading variant's."""
    changes: dict[str, object] = {"einleitung": None, "schluss": None}
    if variant.haus or _towns(as_request(anfrage, variant)) != _towns(anfrage):
        changes["haus"] = variant.haus
    if variant.haus:
        changes["haeuser"] = ()
    return vorgaben.model_copy(update=changes)


def as_only_variant(
    anfrage: Anfrage, vorgaben: Vorgaben, name: str | None
) -> tuple[Anfrage, Vorgaben]:
    """Request and directives once the customer has chosen; None is the leading variant."""
    if variant := next((one for one in anfrage.varianten if one.name == name), None):
        anfrage, vorgaben = as_request(anfrage, variant), as_directives(anfrage, vorgaben, variant)
    kept = {
        field: tuple(
            one.model_copy(update={"variante": None})
            for one in getattr(vorgaben, field)
            if one.variante == name
        )
        for field in ("zusagen", "tagestexte")
    }
    return anfrage.model_copy(update={"varianten": ()}), vorgaben.model_copy(update=kept)


def _towns(anfrage: Anfrage) -> set[str | None]:
    return {anfrage.ziel, *(stay.ort for stay in anfrage.stationen)}

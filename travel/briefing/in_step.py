"""Keeps the parts of a request in step when one of them changes."""

from datetime import date, timedelta
from typing import TypeVar

from travel.model.asked import Ausflug, Programmwunsch, Station
from travel.model.party import Klasse
from travel.model.request import Anfrage

Dated = TypeVar("Dated", Programmwunsch, Ausflug)


def in_step(before: Anfrage, after: Anfrage) -> Anfrage:
    """What was not changed itself follows what was. `contradictions` names what cannot."""
    for follow in (_stays, _days, _heads):
        after = after.model_copy(update=follow(before, after))
    return after


def _stays(before: Anfrage, after: Anfrage) -> dict[str, object]:
    stays = after.stationen
    if stays and stays != before.stationen:
        return {"ziel": stays[0].ort, "ziel_punkt": stays[0].punkt}
    trip = ("ziel", "ziel_punkt", "anreise", "abreise")
    if not after.ziel or (stays and all(getattr(after, f) == getattr(before, f) for f in trip)):
        return {}
    town = {"ort": after.ziel, "punkt": after.ziel_punkt}
    if len(stays) > 1:
        return {"stationen": (stays[0].model_copy(update=town), *stays[1:])}
    nights = (after.abreise - after.anreise).days if after.anreise and after.abreise else 0
    if not 0 < nights <= 365:
        return {"stationen": ()} if after.anreise and after.abreise else {}
    only = stays[0] if stays else Station(ort=after.ziel, naechte=nights)
    return {"stationen": (only.model_copy(update={**town, "naechte": nights}),)}


def _days(before: Anfrage, after: Anfrage) -> dict[str, object]:
    """A trip that moves takes its items along. One that only starts earlier or later does not."""
    if not (before.anreise and after.anreise) or after.abreise == before.abreise:
        return {}
    shift = after.anreise - before.anreise
    if before.abreise and after.abreise and _overlap(before, after):
        shift *= after.abreise - before.abreise == shift

    def moved(now: tuple[Dated, ...], earlier: tuple[Dated, ...]) -> tuple[Dated, ...]:
        return tuple(_later(one, shift) for one in now) if now == earlier else now

    return {
        "programm": moved(after.programm, before.programm),
        "ausfluege": moved(after.ausfluege, before.ausfluege),
        "varianten": tuple(
            one.model_copy(update={"programm": moved(one.programm, one.programm)})
            if one.programm and not one.anreise and one in before.varianten
            else one
            for one in after.varianten
        ),
    }


def _overlap(before: Anfrage, after: Anfrage) -> bool:
    starts = (one.anreise or date.min for one in (before, after))
    return max(starts) <= min(one.abreise or date.max for one in (before, after))


def _later(entry: Dated, shift: timedelta) -> Dated:
    return entry.model_copy(update={"datum": entry.datum + shift}) if entry.datum else entry


def _heads(before: Anfrage, after: Anfrage) -> dict[str, object]:
    old, new = before.personen, after.personen
    if after.klassen and after.klassen != before.klassen and new in (old, None):
        new = sum(klasse.personen for klasse in after.klassen)
    changed: dict[str, object] = {"personen": new}
    if not (old and new) or old == new:
        return changed
    sizes: dict[int, int | None] = {old: None}
    if after.klassen == before.klassen:
        changed["klassen"] = classes = _regrouped(after.klassen, new)
        pairs = zip(before.klassen, classes, strict=True)
        sizes = {then.personen: now.personen for then, now in pairs} | sizes
    if before.kinder and not after.klassen and _has_only_escorts(before):
        escorts = (after.begleiter or 0) - (before.begleiter or after.begleiter or 0)
        children = before.kinder + new - old - escorts * bool(after.begleiter)
        if after.kinder in (before.kinder, None) and children > 0:
            changed["kinder"] = children
            sizes.setdefault(before.kinder, children)
    changed["programm"] = tuple(
        item.model_copy(update={"personen": sizes[item.personen]})
        if item.personen is not None and item.personen in sizes and item in before.programm
        else item
        for item in after.programm
    )
    return changed


def _has_only_escorts(anfrage: Anfrage) -> bool:
    adults = (anfrage.personen or 0) - (anfrage.kinder or 0)
    return adults in (0, anfrage.begleiter) or anfrage.gruppenart in ("schule", "jugend")


def _regrouped(classes: tuple[Klasse, ...], heads: int) -> tuple[Klasse, ...]:
    """Escorts stay, so with one other class it is clear who joins or leaves."""
    open_ = [one for one in classes if not one.begleitung and one.zahlende]
    if len(open_) != 1:
        return classes
    count = open_[0].personen + heads - sum(one.personen for one in classes)
    changed = open_[0].model_copy(update={"personen": count})
    return tuple(changed if one is open_[0] and count > one.frei else one for one in classes)

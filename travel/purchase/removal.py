"""Taking a line out of the price, and with it the service that it pays for."""

import re

from travel.model.directives import Vorgaben
from travel.model.draft import Variante
from travel.model.request import Anfrage
from travel.model.trip import Leistung
from travel.purchase.extras import confirmed_id, planner_lines
from travel.vocabulary.lexicon import fold


def without_line(
    anfrage: Anfrage, vorgaben: Vorgaben, variante: Variante | None, line_id: str
) -> tuple[Anfrage, Vorgaben]:
    """What the planner added is taken back, so that it can be added again.

    A charge of a house goes for every night: an offer cannot both include and exclude it.
    """
    kind = line_id.partition(":")[0]
    items = variante.programm if variante else ()
    if item := next((one for one in items if one.id == line_id), None):
        return without_item(anfrage, vorgaben, item)
    change: dict[str, object]
    if line_id == "puffer":
        change = {"puffer": None}
    elif kind == "zusatz":
        added = zip(vorgaben.zusatzposten, planner_lines(vorgaben, 1), strict=True)
        change = {"zusatzposten": tuple(e for e, line in added if line_id not in (line.id, kind))}
    elif kind == "zusage":
        words = vorgaben.klaerungen
        gone = [w for w in words if w.preis is not None and line_id in (confirmed_id(w), kind)]
        change = {"klaerungen": tuple(word for word in words if word not in gone)}
    else:
        change = {"ohne_posten": (*vorgaben.ohne_posten, _as_a_whole(line_id, anfrage))}
    return anfrage, vorgaben.model_copy(update=change)


def _as_a_whole(line_id: str, anfrage: Anfrage) -> str:
    kind = line_id.partition(":")[0]
    if kind in ("bahn", "bus"):
        return re.sub(r":\d+$", "", line_id)
    if kind in ("unterkunft", "kinder") and len(anfrage.stationen) > 1:
        return line_id
    return re.sub(r":\d{4}-\d\d-\d\d(?::weitere)?$", "", line_id)


def without_item(anfrage: Anfrage, vorgaben: Vorgaben, item: Leistung) -> tuple[Anfrage, Vorgaben]:
    left = tuple(one for number, one in enumerate(anfrage.programm, 1) if number != item.nummer)
    name = fold(item.name)
    is_last = all(fold(one.name) != name for one in left)
    quotes = tuple(
        entry
        for entry in vorgaben.angebote
        if not (is_last and entry.angebot.art == "programm" and fold(entry.angebot.service) == name)
    )
    # A wish would otherwise bring back the item, or a rival quote.
    wished = any(demand.thema in ("programm", "sonstiges") for demand in anfrage.anforderungen)
    elsewhere = (fold(one.name) for other in anfrage.varianten for one in other.programm or ())
    struck = (wished or (item.nummer, item.art) == (None, "katalog")) and is_last
    struck = struck and name not in elsewhere
    removed = (*vorgaben.ohne_posten, *[item.id] * struck)
    return (
        anfrage.model_copy(update={"programm": left}),
        vorgaben.model_copy(update={"angebote": quotes, "ohne_posten": removed}),
    )

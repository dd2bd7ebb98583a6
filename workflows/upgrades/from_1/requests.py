"""A request gets its one stay, and a brief its stay, its classes and its resolved directives."""

from datetime import date

from memory.stores.records import Body


def nights(trip: Body) -> int:
    return (date.fromisoformat(trip["abreise"]) - date.fromisoformat(trip["anreise"])).days


def reading(lesung: Body) -> None:
    request(lesung["anfrage"])


def request(anfrage: Body) -> None:
    if anfrage["ziel"] and anfrage["anreise"] and anfrage["abreise"] and nights(anfrage) > 0:
        stay = {"ort": anfrage["ziel"], "naechte": nights(anfrage), "punkt": anfrage["ziel_punkt"]}
        anfrage["stationen"] = [stay]


def directives(vorgaben: Body) -> None:
    vorgaben["freiplaetze"] = vorgaben["freiplaetze"] or None
    for quote in (one["angebot"] for one in vorgaben["angebote"]):
        # A line was named by its supplier. One that the planner removed must keep that name.
        if f"programm:{quote['anbieter']}" in vorgaben["ohne_posten"]:
            quote["leistung"] = quote["anbieter"]


def brief(auftrag: Body) -> None:
    anfrage, vorgaben = auftrag["anfrage"], auftrag["vorgaben"]
    stay = {
        "ort": auftrag["ziel"],
        "anreise": auftrag["anreise"],
        "naechte": nights(auftrag),
        "einzelzimmer": anfrage["einzelzimmer"] or 0,
    }
    auftrag |= {
        "quartiere": [stay] if nights(auftrag) else [],
        "klassen": _classes(anfrage, auftrag["personen"], vorgaben["freiplaetze"]),
        "abfahrt": vorgaben["abfahrt_ab"],
        "rueckfahrt": vorgaben["rueckfahrt_ab"],
        "zustiege": vorgaben["zustiege"],
    }
    request(anfrage)
    directives(vorgaben)


def _classes(anfrage: Body, heads: int, free: int) -> list[Body]:
    """Children are a class only where their age could change a house's price."""
    children, age = anfrage["kinder"] or 0, anfrage["kinder_alter"]
    if age is None or not 0 < children < heads:
        all_ = {"name": "teilnehmende", "personen": heads, "frei": free}
        return [all_ | {"alter": age if children else None}]
    adults = heads - children
    return [
        {"name": "kinder", "personen": children, "alter": age, "frei": max(free - adults, 0)},
        {"name": "erwachsene", "personen": adults, "frei": min(free, adults)},
    ]

"""One house, one ride and a list of visits become a trip. No figure and no word changes."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from memory.stores.records import Body
from workflows.upgrades.from_1 import journeys, requests

_LATE = time(15)


def draft(stand: Body) -> None:
    requests.brief(auftrag := stand["auftrag"])
    for other in stand["alternativen"]:
        if other["unterkunft"] and other["unterkunft"]["name"] != stand["unterkunft"]["name"]:
            other["haeuser"] = [
                {"ort": auftrag["ziel"]["name"], "name": other["unterkunft"]["name"]}
            ]
        if other["transport"]["name"] != stand["transport"]["name"]:
            other["befoerderer"] = other["transport"]["name"]
    for variante in (stand, *stand["alternativen"]):
        _trip(variante, auftrag)


def no_offer(stand: Body) -> None:
    for way in stand["auswege"]:
        requests.request(way["anfrage"])
        requests.directives(way["vorgaben"])


def _trip(variante: Body, auftrag: Body) -> None:
    costing, transport = variante["kalkulation"], variante["transport"]
    journeys.transport(transport, auftrag)
    variante["aufenthalte"] = [
        {
            "ort": stay["ort"]["name"],
            "punkt": stay["ort"],
            "anreise": stay["anreise"],
            "naechte": stay["naechte"],
            "unterkunft": variante["unterkunft"],
            "einzelzimmer": costing["einzelzimmer"],
            "fahrerzimmer": transport["fahrzeuge"] * transport["fahrer"] * transport["bleibt"],
        }
        for stay in auftrag["quartiere"]
    ]
    days = _days_for_visits(auftrag, transport)
    services = [
        {"datum": days[turn % len(days)], "personen": costing["personen"], **service}
        for turn, service in enumerate(_services(variante, auftrag))
    ]
    variante["programm"] = sorted(services, key=lambda service: service["datum"])
    price = {"personen": costing["zahlende"], "preis": costing["preis_pro_person"]}
    costing["preise"] = [{"klasse": "teilnehmende", **price}]


def _services(variante: Body, auftrag: Body) -> Iterator[Body]:
    def service(name: str, art: str, rate: Body, town: Body) -> Body:
        named = {"id": f"programm:{name}", "name": name, "art": art}
        return named | {
            "ort": town["name"],
            "punkt": town,
            "preis": rate["preis"],
            "je": rate["je"],
        }

    for item in variante["programm"]:
        yield service(item["name"], "katalog", item, item["ort"]) | {"tarif": item}
    lines = variante["kalkulation"]["posten"]
    quoted = {line["id"] for line in lines if line["fundstelle"]["art"] == "angebot"}
    quotes = (one["angebot"] for one in auftrag["vorgaben"]["angebote"])
    for name, quote in {q["anbieter"]: q for q in quotes if q["art"] == "programm"}.items():
        if f"programm:{name}" in quoted:
            yield service(name, "angebot", quote, auftrag["ziel"]) | {"angebot": quote}


def _days_for_visits(auftrag: Body, transport: Body) -> list[str]:
    """As the offer's text spread them: over the full days, or else where there was more time."""
    first, last = date.fromisoformat(auftrag["anreise"]), requests.nights(auftrag)
    ride = transport["hinfahrt"]
    is_late = ride and datetime.fromisoformat(ride["an"]) >= datetime.combine(first, _LATE)
    return [str(first + timedelta(n)) for n in range(1, last) or [last if is_late else 0]]

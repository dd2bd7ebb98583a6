"""The records that hold a request, a brief or a draft."""

from memory.stores.records import Body
from workflows.upgrades.from_1 import drafts, requests


def anfrage(body: Body) -> Body:
    requests.reading(body["inhalt"])
    return body


def anlass(body: Body) -> Body:
    requests.directives(body["inhalt"]["vorgaben"])
    if lesung := body["inhalt"]["lesung"]:
        requests.reading(lesung)
    return body


def entwurfstand(body: Body) -> Body:
    stand = body["inhalt"]["stand"]
    if stand["ergebnis"] == "angebot":
        drafts.draft(stand)
    else:
        drafts.no_offer(stand)
    return body


def ergebnis(body: Body) -> Body:
    """Searches and choices lack the brief that lifting them would take, so they are made anew.

    A plan finds them by revision and round. With a round that never was, it finds none.
    """
    result = body["inhalt"]
    if "fragen" in result:
        requests.reading(result)
    elif "schritte" in result:
        if result["auftrag"]:
            requests.brief(result["auftrag"])
        for step in result["schritte"].values():
            step["runde"] = -step["runde"]
    return body

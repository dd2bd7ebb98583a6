"""Itinerary, services and exclusions are views of the priced trip, and do not contradict it."""

from collections.abc import Iterator
from datetime import timedelta

from travel.checks.finding import Rule
from travel.checks.party import housed
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.draft import Angebotstext, Auswahl, Befund
from travel.model.labels import named
from travel.model.remarks import FOR_THE_PLANNER

_RULE = Rule("pflichtangaben", "texter")


def itinerary(auftrag: Auftrag, auswahl: Auswahl, text: Angebotstext) -> Iterator[Befund]:
    days = [auftrag.anreise + timedelta(days=n) for n in range(auftrag.naechte + 1)]
    if [tag.datum for tag in text.tage] != days:
        yield _RULE.blocks(
            say(
                "The itinerary does not give each day from {first} to {last} once.",
                first=auftrag.anreise,
                last=auftrag.abreise,
            )
        )
        return
    words = {tag.datum: tag.text for tag in text.tage}
    due = [(item.datum, item.name) for item in auswahl.programm]
    due += [(stay.anreise, house.name) for stay, house in housed(auswahl)]
    for day, name in due:
        if name not in words.get(day, name):
            yield _RULE.blocks(say("The itinerary lacks {name} on {day}.", name=name, day=day))


def services(auftrag: Auftrag, auswahl: Auswahl, text: Angebotstext) -> Iterator[Befund]:
    listed, priced = "\n".join(text.leistungen), _priced(auftrag, auswahl)
    for name in (name for name in priced if name not in listed):
        yield _RULE.blocks(say("The services do not list {name}.", name=name))
    for name in (item.name for item in auswahl.programm if item.optional):
        is_listed = any(line == name or line.startswith(f"{name} (") for line in text.leistungen)
        if is_listed and not any(name in other for other in priced):
            yield Rule("leistung", "texter").blocks(
                say("{name} is promised, but is not in the price.", name=name)
            )


def exclusions(auftrag: Auftrag, auswahl: Auswahl, text: Angebotstext) -> Iterator[Befund]:
    sprache, shown = auftrag.sprache, {*text.nicht_enthalten, *text.annahmen}
    for note in (*auswahl.nicht_enthalten, *auswahl.annahmen):
        if note(sprache) not in shown and note not in FOR_THE_PLANNER:
            yield _RULE.blocks(
                say("The text lacks an exclusion or an assumption: {note}", note=note)
            )
    # A confirmed item is promised by its line.
    verdicts = (one for one in auswahl.abgleich if one.stand in ("erfuellt", "bestaetigt"))
    met = (
        v.anforderung
        for v in verdicts
        if (v.stand, v.anforderung.thema) != ("bestaetigt", "programm")
    )
    promised = (*text.leistungen, *_priced(auftrag, auswahl), *(named(one)(sprache) for one in met))
    included = {_plain(words) for words in promised}
    noted = {note(sprache) for note in auswahl.nicht_enthalten}
    for line in (line for line in text.nicht_enthalten if _plain(line) in included):
        yield Rule("leistung", "kalkulation" if line in noted else "texter").blocks(
            say("“{name}” stands under both included and not included.", name=line)
        )


def _priced(auftrag: Auftrag, auswahl: Auswahl) -> list[str]:
    """The services that the customer knows by name. A rebate and the buffer are none."""
    own = (p for p in auswahl.kalkulation.posten if p.art == "zusatz" and p.id != "puffer")
    # A point that has only the mail's words is listed in others.
    unnamed = {f"zusage:{one.kennung}" for one in auftrag.anforderungen if one.wert is None}
    own = (p for p in own if not p.id.startswith(tuple(unnamed)))
    return [
        *(house.name for _, house in housed(auswahl)),
        *(item.name for item in auswahl.programm if not item.optional),
        *(posten.text(auftrag.sprache) for posten in own if posten.betrag > 0),
    ]


def _plain(words: str) -> str:
    return " ".join(words.casefold().split()).rstrip(".")

"""A supplier's quote holds for one trip and until its option runs out."""

from collections.abc import Iterator
from datetime import date

from travel.checks.finding import Rule
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund, Variante
from travel.model.quotes import Eingeholt, Lieferantenangebot
from travel.model.values import Rolle

_AGENT: dict[str, Rolle] = {
    "unterkunft": "unterkunft",
    "transport": "transport",
    "programm": "kalkulation",
}


def programme_quotes(auftrag: Auftrag, variante: Variante) -> list[Lieferantenangebot]:
    """The draft names them only in its lines. Of a supplier's quotes, the last to fit counts."""
    lines = {p.id for p in variante.kalkulation.posten if p.fundstelle.art == "angebot"}
    entered = sorted(
        auftrag.vorgaben.angebote,
        key=lambda one: (_is_for(auftrag, one), one.angebot.option_bis >= auftrag.heute),
    )
    latest = {one.angebot.anbieter: one.angebot for one in entered if one.angebot.art == "programm"}
    return [quote for name, quote in latest.items() if f"programm:{name}" in lines]


def used_quotes(auftrag: Auftrag, variante: Variante) -> list[Lieferantenangebot]:
    main = [
        part.angebot for part in (variante.unterkunft, variante.transport) if part and part.angebot
    ]
    return main + programme_quotes(auftrag, variante)


def quotes(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    for quote in used_quotes(auftrag, auswahl):
        if not any(e.angebot == quote and _is_for(auftrag, e) for e in auftrag.vorgaben.angebote):
            yield Rule("angebot", _AGENT[quote.art], quote.anbieter).blocks(
                say(
                    "{name} has given no quote for these places, dates and {heads} people.",
                    name=quote.anbieter,
                    heads=auftrag.personen,
                )
            )
    yield from lapsed(auftrag, auswahl, auftrag.heute)


def lapsed(auftrag: Auftrag, auswahl: Auswahl, heute: date) -> Iterator[Befund]:
    for quote in used_quotes(auftrag, auswahl):
        if quote.option_bis < heute:
            yield Rule("option", _AGENT[quote.art], quote.anbieter).blocks(
                say(
                    "The option of {name} ended on {day}. Enter a new quote.",
                    name=quote.anbieter,
                    day=quote.option_bis,
                )
            )


def _is_for(auftrag: Auftrag, one: Eingeholt) -> bool:
    starts = (auftrag.anfrage.start_ort, auftrag.start.name)
    return (
        (one.anreise, one.abreise, one.personen)
        == (auftrag.anreise, auftrag.abreise, auftrag.personen)
        and one.ziel in (auftrag.anfrage.ziel, auftrag.ziel.name)
        and (one.angebot.art != "transport" or one.start_ort in starts)
    )

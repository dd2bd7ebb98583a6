"""The planner's word on suppliers: whom to take, whom to leave out, and their quotes."""

from collections.abc import Iterable

from travel.messages import Text, say
from travel.model.brief import Auftrag
from travel.model.quotes import Eingeholt, Lieferantenangebot
from travel.vocabulary.lexicon import fold


def meant(words: Iterable[str], names: Iterable[str]) -> set[str]:
    """The names that the planner's words stand for. "Elbblick" is "Haus Elbblick"."""
    words = list(words)
    folded = {name: fold(name) for name in names} if words else {}
    found: set[str] = set()
    for word in words:
        part = fold(word)
        found |= (
            ({word} & folded.keys())
            or {name for name, key in folded.items() if key == part}
            or {name for name, key in folded.items() if part and part in key}
        )
    return found


def vouched_for(auftrag: Auftrag) -> set[str]:
    """Suppliers that a confirmation names. No cheaper one may crowd them out of a search."""
    return {word.anbieter for word in auftrag.vorgaben.klaerungen if word.anbieter}


def quotes(auftrag: Auftrag, art: str) -> list[Lieferantenangebot]:
    """The quotes of one kind that hold for this trip today; of each supplier the latest."""
    holding = {
        entry.angebot.anbieter: entry.angebot
        for entry in auftrag.vorgaben.angebote
        if entry.angebot.art == art and _lapse(auftrag, entry) is None
    }
    return list(holding.values())


def lapsed_quotes(auftrag: Auftrag, art: str) -> list[Text]:
    renewed = {quote.anbieter for quote in quotes(auftrag, art)}
    return [
        why
        for entry in auftrag.vorgaben.angebote
        if entry.angebot.art == art and entry.angebot.anbieter not in renewed
        if (why := _lapse(auftrag, entry))
    ]


def _lapse(auftrag: Auftrag, entry: Eingeholt) -> Text | None:
    quote, anfrage = entry.angebot, auftrag.anfrage
    if quote.option_bis < auftrag.heute:
        return say(
            "The option from {name} ran out on {day}. Ask for a new one.",
            name=quote.anbieter,
            day=quote.option_bis,
        )
    if (
        (entry.anreise, entry.abreise) == (auftrag.anreise, auftrag.abreise)
        and entry.personen == auftrag.personen
        and entry.ziel in (anfrage.ziel, auftrag.ziel.name)
        and (quote.art != "transport" or entry.start_ort in (anfrage.start_ort, auftrag.start.name))
    ):
        return None
    return say(
        "The quote from {name} is for another trip ({start} – {ziel}, {von} to {bis}, {n} "
        "travellers). Ask for a new one.",
        name=quote.anbieter,
        start=entry.start_ort,
        ziel=entry.ziel,
        von=entry.anreise,
        bis=entry.abreise,
        n=entry.personen,
    )

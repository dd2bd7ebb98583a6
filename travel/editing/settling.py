"""Confirming or waiving what the data cannot tell. What is promised is priced."""

from travel.briefing.stays import unplanned_stops
from travel.messages import BadInput, Refused, say
from travel.messages.bad_fields import BadFields
from travel.model.directives import Klaerung, Vorgaben
from travel.model.draft import Entwurf, KeinAngebot
from travel.model.request import Anforderung, Anfrage

_SERVICES = ("programm:", "sonstiges:faehre:")
_LIMITS = "sonstiges:grenze:"


def costs_money(kennung: str) -> bool:
    return kennung.startswith(_SERVICES)


def is_an_item(point: Anforderung) -> bool:
    """In the customer's own words, which the catalogue has not named."""
    return bool(point.gesucht and point.thema == "sonstiges" and not point.verneint)


def settled(
    anfrage: Anfrage, vorgaben: Vorgaben, stand: Entwurf | KeinAngebot | None, word: Klaerung
) -> tuple[str, Vorgaben]:
    """`word.kennung` may be a part of one. A confirmation is for each supplier in doubt."""
    unsettled = _unsettled(anfrage, stand)
    kennung = meant(word.kennung, list(unsettled))
    suppliers: list[str | None] = [None]
    if word.stand == "bestaetigt":
        _require_confirmable(anfrage, kennung, word)
        suppliers = [*unsettled[kennung]] or suppliers
    words = [
        # The price is for all of it, so it stands once.
        word.model_copy(
            update={"kennung": kennung, "anbieter": name} | ({"preis": None} if n else {})
        )
        for n, name in enumerate(suppliers)
    ]
    kept = (
        one
        for one in vorgaben.klaerungen
        if one.kennung != kennung
        or (one.anbieter and all(suppliers) and one.anbieter not in suppliers)
    )
    return kennung, vorgaben.model_copy(update={"klaerungen": (*kept, *words)})


def _require_confirmable(anfrage: Anfrage, kennung: str, word: Klaerung) -> None:
    if kennung.removeprefix("sonstiges:") in unplanned_stops(anfrage):
        raise Refused(say("A stop cannot be confirmed. Add it to the trip, or waive it."))
    if kennung.startswith(_LIMITS):
        raise Refused(say("A limit cannot be confirmed. Give the exchange rate, or waive it."))
    if costs_money(kennung) and word.preis is None:
        why = say("This is a service, so give what it costs. Write 0 if it is free.")
        raise BadFields({"preis": why})
    point = next((one for one in anfrage.anforderungen if one.kennung == kennung), None)
    if point and not word.antwort:
        if point.frage:
            raise BadFields({"antwort": say("This is a question, so give the answer to it.")})
        if is_an_item(point) and word.preis is None:
            why = say("This is a service, so give what it costs, or an answer for the letter.")
            raise BadFields({"preis": why})


def _unsettled(anfrage: Anfrage, stand: Entwurf | KeinAngebot | None) -> dict[str, list[str]]:
    """Each with the suppliers whose word it needs."""
    if not isinstance(stand, Entwurf):
        in_the_way = [h.kennung for h in stand.hindernisse if ":" in h.kennung] if stand else []
        return {
            kennung: [] for kennung in (*in_the_way, *(a.kennung for a in anfrage.anforderungen))
        }
    found: dict[str, list[str]] = {b.kennung: [] for b in stand.befunde if b.kennung}
    for draft in (stand, *stand.varianten):
        for one in draft.abgleich:
            if one.stand in ("offen", "verfehlt") and one.anforderung.von in ("anfrage", "planung"):
                found.setdefault(one.anforderung.kennung, [])
        for part in (*(stay.unterkunft for stay in draft.aufenthalte), draft.transport):
            for one in part.abgleich if part else ():
                names = found.get(one.anforderung.kennung)
                if part and names is not None and one.stand in ("offen", "verfehlt"):
                    names += [part.name] * (part.name not in names)
    return found


def meant(words: str, known: list[str]) -> str:
    if words in known:
        return words
    part = words.strip().casefold()
    fitting = [kennung for kennung in known if part and part in kennung.casefold()]
    if len(fitting) != 1:
        listed = ", ".join(map(repr, known)) or "–"
        raise BadInput(
            say(
                "{words!r} does not name one open must or wish. Open are: {listed}.",
                words=words[:80],
                listed=listed,
            )
        )
    return fitting[0]

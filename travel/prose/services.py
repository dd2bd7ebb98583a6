"""What the price includes, and what it does not."""

from collections.abc import Iterator

from travel.prose.trip import Trip


def included(trip: Trip) -> tuple[str, ...]:
    return (*_transport(trip), *_lodging(trip), *trip.programme, *_extras(trip))


def excluded(trip: Trip) -> tuple[str, ...]:
    say = trip.say
    stated = (text(say.sprache) for text in trip.auswahl.nicht_enthalten)
    return tuple(
        dict.fromkeys(
            (
                *stated,
                say("Travel insurance, personal expenses and anything not listed as included"),
            )
        )
    )


def _removed(trip: Trip, *lines: str) -> bool:
    """Whether the planner took such a line out of the price, so that none of its kind is left."""
    left = [posten.id for posten in trip.auswahl.kalkulation.posten]
    struck = [entry.partition(":")[0] for entry in trip.auftrag.vorgaben.ohne_posten]
    return any(line.partition(":")[0] in struck for line in lines) and not any(
        name.startswith(lines) for name in left
    )


def _transport(trip: Trip) -> Iterator[str]:
    say, transport = trip.say, trip.auswahl.transport
    if transport.verkehrsmittel == "eigen" or _removed(trip, "bahn", "bus:tage", "transport"):
        return
    start, ziel = trip.start, trip.ziel
    if transport.verkehrsmittel == "bahn":
        yield say("Return rail journey {start} – {ziel}", start=start, ziel=ziel)
    elif transport.verkehrsmittel == "flug":
        yield say("Return flight")
    elif transport.fahrzeuge > 1:
        yield say(
            "Return journey in {n} coaches {start} – {ziel}",
            n=transport.fahrzeuge,
            start=start,
            ziel=ziel,
        )
    else:
        yield say("Return journey by coach {start} – {ziel}", start=start, ziel=ziel)
    if transport.bleibt and trip.auftrag.naechte:
        yield say("The coach stays with your group")
    if transport.fahrer > 1 and not _removed(trip, "bus:zweiter_fahrer"):
        yield say("Second driver")


def _lodging(trip: Trip) -> Iterator[str]:
    say, unterkunft, kalkulation = trip.say, trip.auswahl.unterkunft, trip.auswahl.kalkulation
    if unterkunft is None:
        return
    if not _removed(trip, "unterkunft"):
        yield say(
            "{stays} {board} at {house}",
            stays=say.stays(trip.auftrag.naechte),
            board=trip.board(unterkunft),
            house=trip.house(unterkunft),
        )
    if kalkulation.einzelzimmer and not _removed(trip, "einzelzimmer"):
        singles = say.plural("{n} single room", "{n} single rooms", kalkulation.einzelzimmer)
        if kalkulation.ez_zuschlag:
            yield say("{singles} (included in the total price)", singles=singles)
        else:
            yield say("{singles} at no supplement", singles=singles)
    if any(posten.art == "ortstaxe" and posten.betrag for posten in kalkulation.posten):
        yield say("City tax")


def _extras(trip: Trip) -> Iterator[str]:
    """Lines that the planner added are services. A rebate and the buffer are internal."""
    kalkulation = trip.auswahl.kalkulation
    priced = {posten.text.de for posten in kalkulation.posten if posten.art == "zusatz"}
    for extra in trip.auftrag.vorgaben.zusatzposten:
        if extra.preis >= 0 and extra.text in priced:
            yield extra.text
    if free := kalkulation.personen - kalkulation.zahlende:
        yield trip.say.plural("{n} free place", "{n} free places", free)

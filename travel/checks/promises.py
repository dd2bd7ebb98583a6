"""What the offer tells the customer although no line of the price stands behind it."""

from collections.abc import Iterator

from travel.checks.finding import Rule
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.places import straight_km
from travel.places.stops import town_of_stop

SAME_TOWN_KM = 20
_MAIN_LINES = {
    say("The lodging"): {"unterkunft"},
    say("The transport"): {"bus", "bus:tage", "bahn", "transport"},
}


def promises(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    settled = auftrag.vorgaben.has_settled
    for rule in (_pick_up, _stops, _singles, _removed):
        yield from (befund for befund in rule(auftrag, auswahl) if not settled(befund.kennung))


def _pick_up(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    words = auftrag.vorgaben.abholung or ""
    town = town_of_stop(words) if words else None
    if town and straight_km(town, auftrag.start) > SAME_TOWN_KM:
        yield Rule("abholung", "planer", kennung=f"abholung:{words[:80]}").blocks(
            say(
                "The pick-up “{words}” does not seem to be in {start}, from where the trip is "
                "priced. Change the start, or confirm it.",
                words=words,
                start=auftrag.start,
            )
        )


def _stops(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    for stop in auftrag.vorgaben.zustiege:
        rule = Rule("zustieg", "planer", kennung=f"zustieg:{stop[:80]}")
        if auswahl.transport.bus is None:
            yield rule.blocks(
                say(
                    "The stop “{stop}” is in neither the price nor the times, which takes a "
                    "coach from the catalogue. Confirm it or remove it.",
                    stop=stop,
                )
            )
        elif town_of_stop(stop) is None:
            yield rule.informs(
                say(
                    "No detour is priced for the stop “{stop}”, since it does not name one town.",
                    stop=stop,
                )
            )


def _singles(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    quote = auswahl.unterkunft.angebot if auswahl.unterkunft else None
    if quote and quote.ez_zuschlag is None and auswahl.kalkulation.einzelzimmer:
        yield Rule("einzelzimmer", "planer", kennung=f"ez_zuschlag:{quote.anbieter}").blocks(
            say(
                "The quote from {name} names no single supplement. Enter it, or confirm that "
                "there is none.",
                name=quote.anbieter,
            )
        )


def _removed(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    for part, lines in _MAIN_LINES.items():
        if not lines.isdisjoint(auftrag.vorgaben.ohne_posten):
            yield Rule("gestrichen", "planer").informs(
                say(
                    "{part} was taken out of the price, but letter and itinerary still "
                    "describe it.",
                    part=part,
                )
            )

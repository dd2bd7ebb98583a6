"""Where the group gets on: each place is on the coach's way, or the planner stands by it."""

from collections.abc import Iterator

from travel.checks.finding import Rule
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.places import straight_km
from travel.places.stops import town_of_stop

SAME_TOWN_KM = 20


def pick_ups(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    settled = auftrag.vorgaben.has_settled
    for rule in (_pick_up, _stops):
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
    for stop in auftrag.zustiege:
        rule = Rule("zustieg", "planer", kennung=f"zustieg:{stop[:80]}")
        if auswahl.transport.verkehrsmittel != "bus":
            yield rule.blocks(
                say(
                    "The stop “{stop}” is in neither the price nor the times, which takes a "
                    "coach. Confirm it or remove it.",
                    stop=stop,
                )
            )
        elif stop not in {halt.ort for leg in auswahl.transport.etappen for halt in leg.halte}:
            yield Rule("zustieg", "transport").blocks(say("No leg stops at “{stop}”.", stop=stop))
        elif town_of_stop(stop) is None:
            yield rule.informs(
                say(
                    "No detour is priced for the stop “{stop}”, since it does not name one town.",
                    stop=stop,
                )
            )

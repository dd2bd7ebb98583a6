"""What is promised is priced: each service has its line."""

from collections.abc import Iterator

from travel.checks.finding import Rule
from travel.checks.party import housed
from travel.checks.planners_word import is_removed
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund

_RULE = Rule("leistung", "kalkulation")


def services(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    """A line without a service is one that the sums find to be due at nothing."""
    for name in _unpriced(auftrag, auswahl):
        yield _RULE.blocks(say("{name} is promised, but is not in the price.", name=name))
    planned = {item.id for item in auswahl.programm if not item.optional}
    for posten in auswahl.kalkulation.posten:
        if posten.art == "programm" and posten.id not in planned:
            yield _RULE.blocks(
                say("{name} is in the price, but on no day of the trip.", name=posten.text)
            )


def quoted_singles(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    for stay, house in housed(auswahl):
        quote, kennung = house.angebot, f"ez_zuschlag:{house.name}"
        is_silent = quote and quote.ez_zuschlag is None
        if is_silent and stay.einzelzimmer and not auftrag.vorgaben.has_settled(kennung):
            yield Rule("einzelzimmer", "planer", kennung=kennung).blocks(
                say(
                    "The quote from {name} names no single supplement. Enter it, or confirm that "
                    "there is none.",
                    name=house.name,
                )
            )


def _unpriced(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[str]:
    vorgaben, transport = auftrag.vorgaben, auswahl.transport
    lines = {posten.id for posten in auswahl.kalkulation.posten}
    yield from (item.name for item in auswahl.programm if not (item.optional or item.id in lines))
    unhoused = {quartier.anreise for quartier in auftrag.quartiere if quartier.ohne_haus}
    for stay, house in housed(auswahl):
        if stay.anreise in unhoused or is_removed(vorgaben, f"unterkunft:{stay.anreise}"):
            yield house.name
    carriage = "transport:angebot" if transport.angebot else "bus:tage" if transport.bus else "bahn"
    if transport.verkehrsmittel != "eigen" and is_removed(vorgaben, carriage):
        yield transport.name
    for link in transport.anschluesse:
        has_own_line = link.tarif or link.angebot
        if link.posten not in {None, *lines} or (has_own_line and is_removed(vorgaben, link.id)):
            yield link.name
    served = {link.id for link in transport.anschluesse if link.im_preis}
    for leg in transport.etappen:
        if leg.mittel not in ("eigen", "faehre") and (
            leg.anschluss not in served if leg.anschluss else leg.mittel != transport.verkehrsmittel
        ):
            yield f"{leg.von} – {leg.nach}"

"""No coach crosses the sea, and each ferry is priced or expressly left out."""

from collections.abc import Iterator

from travel.checks.finding import Rule
from travel.checks.planners_word import is_removed, is_waived
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.roads import crosses_sea


def crossings(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    transport = auswahl.transport
    for leg in (leg for leg in transport.etappen if leg.mittel == "bus" and not leg.anschluss):
        if leg.von_punkt and leg.nach_punkt and crosses_sea(leg.von_punkt, leg.nach_punkt):
            yield Rule("faehre", "transport").blocks(
                say(
                    "The coach cannot drive from {von} to {nach}: the sea lies between them.",
                    von=leg.von,
                    nach=leg.nach,
                )
            )
    paid = {link.id for link in transport.anschluesse if link.im_preis}
    for name in _needed(auswahl):
        kennung = f"sonstiges:{name}"
        if not (name in paid or is_waived(auftrag, kennung) or is_removed(auftrag.vorgaben, name)):
            yield Rule("faehre", "planer", kennung=kennung).blocks(
                say(
                    "The ferry ({name}) is not in the price. Enter a quote, confirm it with its "
                    "price, or waive it so that the group pays for it.",
                    name=name.partition(":")[2],
                )
            )


def _needed(auswahl: Auswahl) -> Iterator[str]:
    """A ferry on a way that the group makes by itself is the group's matter."""
    ways = auswahl.transport.etappen
    carried = {(leg.datum, leg.art) for leg in ways if leg.mittel not in ("eigen", "faehre")}
    for leg in ways:
        if leg.mittel == "faehre" and (leg.datum, leg.art) in carried:
            yield leg.anschluss or f"faehre:{leg.nach}"
    musts = (one.anforderung.wert or "" for one in auswahl.abgleich if one.stand == "offen")
    yield from (name for name in musts if name.startswith("faehre:"))

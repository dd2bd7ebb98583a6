"""A seat for everyone."""

from collections.abc import Iterator

from travel.checks.finding import Rule
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund


def seats(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    transport = auswahl.transport
    if (bus := transport.bus) and bus.sitze * transport.fahrzeuge < auftrag.personen:
        yield Rule("sitze", "transport", transport.name).blocks(
            say(
                "{name} offers {coaches} × {seats} seats for {heads} people.",
                name=transport.name,
                coaches=transport.fahrzeuge,
                seats=bus.sitze,
                heads=auftrag.personen,
            )
        )

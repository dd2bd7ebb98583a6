"""Each leg by rail has a fare that holds for its distance and for the group."""

from collections.abc import Iterator

from travel.checks.finding import Rule
from travel.checks.party import Party
from travel.messages import Text, say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund


def fare(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    transport = auswahl.transport
    if not (fares := dict(enumerate(transport.bahntarife))):
        return
    rule = Rule("bahntarif", "transport", transport.name)
    for leg in (leg for leg in transport.etappen if leg.mittel == "bahn"):
        if leg.tarif is None or (tarif := fares.get(leg.tarif)) is None:
            yield rule.blocks(
                say("The way from {von} to {nach} has no fare.", von=leg.von, nach=leg.nach)
            )
        elif leg.km > tarif.bis_km:
            yield rule.blocks(
                say(
                    "{name} holds up to {limit} km, but the way is {km} km.",
                    name=tarif.name,
                    limit=tarif.bis_km,
                    km=leg.km,
                )
            )
    yield from map(rule.blocks, too_few_for_the_fare(Party.priced(auftrag, auswahl)))


def too_few_for_the_fare(party: Party) -> Iterator[Text]:
    for tarif in party.variante.transport.bahntarife:
        if party.heads < (tarif.mindestgruppe or 0):
            yield say(
                "{name} needs {least} people, but the group has {heads}.",
                name=tarif.name,
                least=tarif.mindestgruppe or 0,
                heads=party.heads,
            )

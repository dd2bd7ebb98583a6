"""Each night needs a season, and in it beds, singles and the board."""

from collections.abc import Iterator
from datetime import date

from travel.catalog.rates import Saison
from travel.checks.costs import board_price
from travel.checks.finding import Rule
from travel.checks.party import Party, seasons
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.model.labels import VERPFLEGUNG
from travel.model.options import Unterkunft
from travel.places import covers


def lodging(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    unterkunft = auswahl.unterkunft
    source = unterkunft and (unterkunft.haus or unterkunft.angebot)
    if bool(source) != bool(auftrag.naechte):
        yield Rule("unterkunft", "unterkunft").blocks(
            say(
                "Nights and lodging do not match: {nights} nights, rates from: {name}.",
                nights=auftrag.naechte,
                name=unterkunft.name if unterkunft and source else "–",
            )
        )
    if unterkunft is None or (haus := unterkunft.haus) is None:
        return
    if not covers(auftrag.ziel, haus.ort):
        yield Rule("unterkunft", "unterkunft", haus.name).blocks(
            say(
                "{name} is in {ort}, but the destination is {ziel}.",
                name=haus.name,
                ort=haus.ort.name,
                ziel=auftrag.ziel.name,
            )
        )
    yield from shortages(Party(auftrag, auswahl, auftrag.personen))


def shortages(party: Party) -> Iterator[Befund]:
    """For the first night of each season."""
    unterkunft = party.variante.unterkunft
    if unterkunft is None or unterkunft.haus is None:
        return
    rows = seasons(party.auftrag, unterkunft.haus)
    for saison in dict.fromkeys(rows.values()):
        night = next(night for night, row in rows.items() if row == saison)
        if saison:
            yield from _night(party, unterkunft, saison, night)
        else:
            yield Rule("saison", "unterkunft", unterkunft.name).blocks(
                say(
                    "{name} has no rate for the night of {night}.",
                    name=unterkunft.name,
                    night=night,
                )
            )


def _night(party: Party, unterkunft: Unterkunft, saison: Saison, night: date) -> Iterator[Befund]:
    name, drivers = unterkunft.name, party.lodged_drivers
    if party.heads + drivers > saison.betten:
        yield Rule("betten", "unterkunft", name).blocks(
            say(
                "On {night}, {name} has {has} beds, but {need} are needed.",
                name=name,
                night=night,
                has=saison.betten,
                need=party.heads + drivers,
            )
        )
    singles = 0 if saison.ez_zuschlag is None else saison.einzelzimmer
    if singles is not None and party.singles + drivers > singles:
        yield Rule("einzelzimmer", "unterkunft", name).blocks(
            say(
                "On {night}, {name} offers {has} single rooms, but {need} are needed.",
                name=name,
                night=night,
                has=singles,
                need=party.singles + drivers,
            )
        )
    if board_price(saison, unterkunft.verpflegung) is None:
        yield Rule("verpflegung", "unterkunft", name).blocks(
            say(
                "On {night}, {name} has no rate for {board}.",
                name=name,
                night=night,
                board=VERPFLEGUNG[unterkunft.verpflegung],
            )
        )

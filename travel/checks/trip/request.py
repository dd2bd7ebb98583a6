"""The trip is the one that was asked for, with the suppliers that the planner allows."""

from collections.abc import Iterator

from travel.checks.finding import Rule
from travel.checks.party import housed, seasons
from travel.messages import joined, say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG


def request(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    anfrage, rule = auftrag.anfrage, Rule("anfrage", "planer")
    start, ziel = anfrage.start_punkt or auftrag.start, anfrage.ziel_punkt or auftrag.ziel
    for what, stated, asked in (
        (say("Start"), auftrag.start.name, start.name),
        (say("Destination"), auftrag.ziel.name, ziel.name),
        (say("First day"), auftrag.anreise, anfrage.anreise),
        (say("Last day"), auftrag.abreise, anfrage.abreise),
        (say("People"), auftrag.personen, anfrage.personen),
    ):
        yield from rule.differs(what, stated, asked or stated)
    yield from _party(auftrag, rule)
    if anfrage.stationen:
        nights = (
            joined(stay.naechte for stay in stays)
            for stays in (auftrag.quartiere, anfrage.stationen)
        )
        yield from rule.differs(say("Nights"), *nights)
    means, asked_means = auswahl.transport.verkehrsmittel, anfrage.verkehrsmittel
    is_settled = auftrag.vorgaben.has_settled(f"verkehrsmittel:{asked_means}")
    if asked_means and not is_settled and means not in auftrag.verkehrsmittel:
        yield from Rule("verkehrsmittel", "transport").differs(
            say("Transport"), VERKEHRSMITTEL[means], VERKEHRSMITTEL[asked_means]
        )


def _party(auftrag: Auftrag, rule: Rule) -> Iterator[Befund]:
    anfrage, what = auftrag.anfrage, say("Price classes")
    yield from rule.differs(what, sum(one.personen for one in auftrag.klassen), auftrag.personen)
    if anfrage.klassen:
        has, due = (
            ", ".join(f"{one.personen} {one.name}" for one in classes)
            for classes in (auftrag.klassen, anfrage.klassen)
        )
        yield from rule.differs(what, has, due)
    granted = auftrag.vorgaben.freiplaetze
    asked = (anfrage.freiplaetze or 0) if granted is None else granted
    free = min(max(asked, sum(one.frei for one in anfrage.klassen)), auftrag.personen)
    yield from rule.differs(say("Free places"), auftrag.freiplaetze, free)


def board(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    own = {stay.anreise: stay.verpflegung for stay in auftrag.quartiere}
    musts = (m for m in auftrag.anforderungen if m.muss and not m.verneint)
    either = {must.wert for must in musts if must.thema == "verpflegung"}
    for stay, house in housed(auswahl):
        asked = own.get(stay.anreise) or auftrag.anfrage.verpflegung
        if asked is None or auftrag.vorgaben.has_settled(f"verpflegung:{asked}"):
            continue
        if house.verpflegung in either and not own.get(stay.anreise):
            continue
        rows = seasons(stay, house.haus).values() if house.haus else [None]
        room_only = all(row and row.preis_ohne is not None for row in rows)
        if (asked, house.verpflegung, room_only) != ("ohne", "fruehstueck", False):
            yield from Rule("verpflegung", "unterkunft", house.name).differs(
                say("Board"), VERPFLEGUNG[house.verpflegung], VERPFLEGUNG[asked]
            )


def suppliers(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    vorgaben, transport = auftrag.vorgaben, auswahl.transport
    houses = (house.name for _, house in housed(auswahl))
    carriers = (transport.name, *(bus.name for bus in transport.busse))
    for rule, names, excluded in (
        (Rule("vorgabe", "unterkunft"), houses, vorgaben.ohne_haeuser),
        (Rule("vorgabe", "transport"), carriers, vorgaben.ohne_befoerderer),
    ):
        for name in (name for name in names if name in excluded):
            yield rule.without(name).blocks(say("The planner has ruled out {name}.", name=name))

"""For the customer: what was assumed, and what is not in the price."""

from collections.abc import Iterator

from travel.costing.choice import Combination
from travel.messages import Text, pair, say
from travel.model.labels import VERPFLEGUNG, coaches_in_words, named
from travel.purchase.heads import groups_of
from travel.purchase.lines import is_removed
from travel.search.programme import is_excursion

_REMOVABLE = {
    "unterkunft": ("Unterkunft", "Lodging"),
    "kinder": ("Unterkunft der Kinder", "The children's lodging"),
    "einzelzimmer": ("Einzelzimmerzuschlag des Hauses", "The house's single supplement"),
    "ortstaxe": ("Ortstaxe", "City tax"),
    "fahrerzimmer": ("Unterkunft der Fahrer", "The drivers' rooms"),
    "bus:tage": ("Miete des Busses", "Hire of the coach"),
    "bus:km": ("Mehrkilometer des Busses", "The coach's extra kilometres"),
    "bahn": ("Bahnfahrkarten", "Rail tickets"),
    "transport": ("An- und Abreise", "Travel there and back"),
}


def assumptions(chosen: Combination) -> Iterator[Text]:
    bundle, auftrag = chosen.bundle, chosen.bundle.auftrag
    yield from auftrag.annahmen
    if bundle.unterkunft:
        yield from _about_the_stay(chosen)
    transport = bundle.transport
    if (
        transport.bus
        and groups_of(transport.bus.sitze, auftrag.personen_preis) < transport.fahrzeuge
    ):
        yield say(
            "The price includes {coaches}, to seat up to {most} travellers. If fewer "
            "coaches will do, we will quote again.",
            coaches=coaches_in_words(transport.fahrzeuge),
            most=auftrag.personen,
        )
    if transport.strecke and transport.strecke.geschaetzt:
        yield say("The distance is an estimate.")
    if any(way and way.vorlaeufig for way in (transport.hinfahrt, transport.rueckfahrt)):
        yield say("Travel times are provisional.")


def _about_the_stay(chosen: Combination) -> Iterator[Text]:
    anfrage, lodging = chosen.bundle.auftrag.anfrage, chosen.bundle.unterkunft
    if lodging and lodging.verpflegung == "fruehstueck" and anfrage.verpflegung == "ohne":
        yield say("The house has no room-only price; breakfast is included.")
    elif lodging and anfrage.verpflegung is None:
        yield say(
            "No board was specified, so the price is for {board}.",
            board=VERPFLEGUNG[lodging.verpflegung],
        )
    if any(v.anforderung.von == "annahme" and v.stand == "erfuellt" for v in chosen.verdicts):
        yield say("The kind of lodging was chosen to suit the group.")
    if chosen.price.singles > (anfrage.einzelzimmer or 0):
        yield say("The house has only double rooms; the traveller left over is given a single.")
    has_rate = any(spell.saison.kind_bis_alter is not None for spell in chosen.bundle.stay)
    if has_rate and anfrage.kinder and anfrage.kinder_alter is None:
        yield say("The children's ages are not known; adult prices apply.")


def not_included(chosen: Combination) -> Iterator[Text]:
    bundle, auftrag = chosen.bundle, chosen.bundle.auftrag
    yield from _about_the_journey(chosen)
    if not auftrag.naechte and auftrag.anfrage.verpflegung not in (None, "ohne"):
        yield say("Meals")
    for verdict in chosen.verdicts:
        demand = verdict.anforderung
        asked = demand.thema == "programm" and not demand.verneint and demand.von != "vorliebe"
        if asked and verdict.stand != "erfuellt":
            yield named(demand)
        elif is_excursion(demand) and bundle.transport.bleibt and verdict.stand == "erfuellt":
            yield from () if bundle.programm else _about_excursions(chosen)
    for stop in auftrag.anfrage.weitere_ziele:
        yield say("Further stop: {stop}", stop=stop)
    for line in bundle.lines_before_removal(auftrag.personen_preis):
        if line.art != "zusatz" and line.betrag and is_removed(line.id, auftrag.vorgaben):
            words = _REMOVABLE.get(line.id) or _REMOVABLE.get(line.id.partition(":")[0])
            yield pair(*words) if words else line.text()


def _about_the_journey(chosen: Combination) -> Iterator[Text]:
    transport, ziel = chosen.bundle.transport, chosen.bundle.auftrag.ziel
    overnight = chosen.bundle.unterkunft is not None
    if transport.verkehrsmittel == "eigen":
        yield say("Travel there and back")
    elif transport.verkehrsmittel == "bahn":
        if overnight:
            yield say("Transfers between station and lodging")
        else:
            yield say("Local travel from the station")
    elif transport.verkehrsmittel == "flug":
        yield say("Airport transfers, unless listed as a service")
    elif transport.bus and not transport.bleibt:
        yield say("Use of the coach during the stay")
    channel = (chosen.bundle.auftrag.start.land == "GB") != (ziel.land == "GB")
    if transport.strecke and (ziel.art == "insel" or channel):
        yield say("Ferries and crossings, where needed")


def _about_excursions(chosen: Combination) -> Iterator[Text]:
    yield say("Admissions and guides on excursions")
    if not chosen.bundle.transport.ausflug_km:
        yield say("Extra kilometres for excursions")

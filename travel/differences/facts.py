"""What a draft says about its trip and its price, each fact under a name that people read."""

from collections.abc import Iterator
from datetime import date

from travel.differences.trip_parts import described
from travel.messages import Spoken, Text, joined, plural, say, say_as
from travel.model.draft import Entwurf
from travel.model.journey import Etappe, Fahrt
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG, class_name, named, nights
from travel.model.trip import Leistung

Fact = tuple[Text, "Spoken | list[Spoken] | None"]
"""Of a list, only what went and what came is shown."""


def _yes_or_no(flag: bool) -> Text:
    return say("yes") if flag else say("no")


def party(entwurf: Entwurf) -> Iterator[Fact]:
    auftrag, anfrage = entwurf.auftrag, entwurf.auftrag.anfrage
    heads = sorted({auftrag.personen_preis, auftrag.personen})
    yield say("Start"), auftrag.start
    yield say("Destination"), auftrag.ziel
    yield say("Arrival"), auftrag.anreise
    yield say("Departure"), auftrag.abreise
    yield say("People"), "–".join(map(str, heads))
    yield say("Price classes"), [described(k) for k in auftrag.klassen if len(auftrag.klassen) > 1]
    yield say("Budget per person"), anfrage.budget_pro_person
    yield say("Limits"), list(map(described, anfrage.grenzen))
    yield say("Accessible"), _yes_or_no(anfrage.barrierefrei)
    yield say("Wheelchairs"), anfrage.rollstuehle
    yield say("Wishes"), list(map(named, auftrag.anforderungen))


def stays(entwurf: Entwurf, *, by_town: bool) -> Iterator[Fact]:
    """`by_town` if either of the two drafts has several stays."""
    towns = [joined((stay.punkt, nights(stay.naechte)), ": ") for stay in entwurf.aufenthalte]
    yield say("Stays"), joined(towns, "; ") if by_town and towns else None
    for stay in entwurf.aufenthalte:
        house = stay.unterkunft
        for name, value in (
            (say("Lodging"), house.name if house else None),
            (say("Board"), VERPFLEGUNG[house.verpflegung] if house else None),
            (say("Single rooms"), stay.einzelzimmer),
        ):
            yield joined((name, stay.punkt)) if by_town else name, value


def journey(entwurf: Entwurf) -> Iterator[Fact]:
    transport = entwurf.transport
    between = (leg for leg in transport.etappen if leg.art not in ("hinfahrt", "rueckfahrt"))
    links = (link for link in transport.anschluesse if link.im_preis)
    yield say("Transport"), VERKEHRSMITTEL[transport.verkehrsmittel]
    yield say("Carrier"), None if transport.verkehrsmittel == "eigen" else transport.name
    yield say("Coaches"), transport.fahrzeuge or None
    yield say("Seats"), " + ".join(str(bus.sitze) for bus in transport.busse) or None
    yield say("Drivers per coach"), transport.fahrer or None
    yield say("The coach stays"), _yes_or_no(transport.bleibt) if transport.fahrzeuge else None
    yield say("Way there"), _times(transport.hinfahrt)
    yield say("Way back"), _times(transport.rueckfahrt)
    yield say("Baggage"), transport.angebot.gepaeck if transport.angebot else None
    yield say("Further legs"), [_leg(entwurf, leg) for leg in between]
    yield say("Ferries and transfers"), [link.name for link in links]
    yield say("Programme"), [_item(entwurf, item) for item in entwurf.programm]


def price(entwurf: Entwurf) -> Iterator[Fact]:
    sums, terms = entwurf.kalkulation, entwurf.konditionen
    yield say("Price per person"), sums.preis_pro_person
    for one in sums.preise if len(sums.preise) > 1 else ():
        yield joined((say("Price per person"), class_name(one.klasse))), one.preis
    yield say("Single supplement"), sums.ez_zuschlag
    yield say("Total price"), sums.gesamtpreis
    yield say("Priced as sent"), _yes_or_no(sums.gebunden)
    yield say("Optional extras"), [joined((x.posten.text, x.preis), ": ") for x in sums.extras]
    yield say("Cost"), sums.einkauf
    yield say("Margin"), sums.marge
    yield say("Not included"), list(entwurf.nicht_enthalten)
    yield say("Package"), _yes_or_no(terms.pauschalreise)
    yield say("Balance due"), terms.restzahlung_am
    yield say_as("difference", "Minimum group"), terms.mindestgruppe
    yield say("Valid until"), terms.gueltig_bis


def _day(entwurf: Entwurf, datum: date) -> Text:
    """By its number, so that moving the whole trip does not list every item."""
    return say("Day {n}", n=(datum - entwurf.auftrag.anreise).days + 1)


def _leg(entwurf: Entwurf, leg: Etappe) -> Text:
    return joined((_day(entwurf, leg.datum), f"{leg.von} – {leg.nach}"), ": ")


def _item(entwurf: Entwurf, item: Leistung) -> Text:
    details = (
        _day(entwurf, item.datum),
        item.beginn.time() if item.beginn else item.uhrzeit,
        class_name(item.klasse) if item.klasse else None,
        None if item.fuer_alle else plural("{n} person", "{n} people", item.personen),
        say("optional") if item.optional else None,
        item.angebot.anbieter if item.angebot else None,
        item.preis if item.art != "katalog" else None,
    )
    return say("{name} ({details})", name=item.name, details=joined(filter(None, details)))


def _times(way: Fahrt | None) -> str | None:
    return f"{way.ab:%H:%M}–{way.an:%H:%M}" if way else None

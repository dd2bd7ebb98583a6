"""All that the customer's documents say, as printable strings.

PDF, Word and mail are made from this alone, so they agree, and none can reach a cost or a margin.
"""

from dataclasses import dataclass
from itertools import groupby

from travel.documents.kopf import Kopf
from travel.documents.palette import Palette
from travel.documents.price_table import Tier, price_rows, tiers
from travel.documents.printable import one_line, printable, split_paragraphs
from travel.messages import Sprache
from travel.model.draft import Entwurf, Reisetag
from travel.model.labels import VERKEHRSMITTEL
from travel.prose.trip import Trip
from travel.prose.voice import Voice, capital


@dataclass(frozen=True)
class Day:
    number: str
    date: str
    title: str
    text: str


@dataclass(frozen=True)
class Content:
    """A mark or a note that does not apply is empty."""

    language: Sprache
    labels: dict[str, str]
    colours: Palette
    firm: str
    contact: list[str]
    draft: str
    draft_note: str
    sample_note: str
    recipient: list[str]
    reference: list[tuple[str, str]]
    title: str
    period: str
    salutation: str
    opening: list[str]
    facts: list[tuple[str, str]]
    price: str
    price_basis: str
    price_notes: list[str]
    closing: list[str]
    regards: str
    enclosure: str
    days: list[Day]
    included: list[str]
    excluded: list[str]
    assumptions: list[str]
    price_rows: list[list[str]]
    tiers: list[Tier]
    terms: list[tuple[str, str]]


def content_of(entwurf: Entwurf, kopf: Kopf) -> Content:
    auftrag, text, sums = entwurf.auftrag, entwurf.text, entwurf.kalkulation
    say, firm, kontakt = Voice.of(auftrag), auftrag.veranstalter, auftrag.anfrage.kontakt
    trip = Trip(auftrag, entwurf)
    period = " – ".join(dict.fromkeys(map(say.day, (auftrag.anreise, auftrag.abreise))))
    number = say("{lauf}, version {revision}", lauf=one_line(kopf.lauf), revision=kopf.revision)
    enclosed = kopf.formblatt is not None and entwurf.konditionen.pauschalreise
    return Content(
        language=say.sprache,
        labels=_labels(say),
        colours=Palette.of(firm.farbe),
        firm=one_line(firm.name),
        contact=_lines(", ".join(_lines(*firm.anschrift.splitlines())), firm.telefon, firm.email),
        draft="" if kopf.freigegeben else say("DRAFT"),
        draft_note="" if kopf.freigegeben else say("DRAFT – not yet approved"),
        sample_note=say("Sample offer with invented suppliers and prices")
        if entwurf.muster
        else "",
        recipient=_lines(kontakt.organisation, kontakt.name, kontakt.email),
        reference=[
            (say("Offer"), number),
            (say("Date"), say.day(kopf.datum)),
            (say("Valid until"), say.day(kopf.gueltig_bis)),
        ],
        title=one_line(text.titel),
        period=period,
        salutation=one_line(text.anrede),
        opening=split_paragraphs(text.einleitung),
        facts=[(say("Dates"), period), *_facts(trip)],
        price=say.euros(sums.preis_pro_person),
        price_basis=trip.price_basis,
        price_notes=_price_notes(trip),
        closing=split_paragraphs(text.schluss),
        regards=one_line(text.gruss),
        enclosure=say("Enclosure: standard information form for package travel contracts")
        if enclosed
        else "",
        days=_days(text.tage, say),
        included=_lines(*text.leistungen),
        excluded=_lines(*text.nicht_enthalten),
        assumptions=_lines(*text.annahmen),
        price_rows=price_rows(entwurf, say),
        tiers=tiers(entwurf, say),
        terms=[(one_line(part.titel), printable(part.text)) for part in text.bedingungen],
    )


def _labels(say: Voice) -> dict[str, str]:
    return {
        "offer": say("Offer"),
        "page": say("Page"),
        "of": say.say_as("offer", "of"),
        "itinerary": say("Itinerary"),
        "included": say.say_as("offer", "Included"),
        "excluded": say("Not included"),
        "assumptions": say("What we have assumed"),
        "prices": say.say_as("offer", "Price"),
        "tiers": say("Price per person by group size"),
        "tier_note": say("If the size of your group changes, we will send you a revised offer."),
        "terms": say("Information before you book"),
    }


def _lines(*texts: str | None) -> list[str]:
    return [line for text in texts if (line := one_line(text or ""))]


def _facts(trip: Trip) -> list[tuple[str, str]]:
    say, unterkunft = trip.say, trip.auswahl.unterkunft
    means = VERKEHRSMITTEL[trip.auswahl.transport.verkehrsmittel](say.sprache)
    facts = [(say("Group"), trip.group), (say.say_as("offer", "Travel"), capital(means))]
    if unterkunft:
        stay = f"{say.nights(trip.auftrag.naechte)} {trip.board(unterkunft)}"
        facts.append((say.say_as("offer", "Stay"), f"{one_line(unterkunft.name)}\n{stay}"))
    return facts


def _price_notes(trip: Trip) -> list[str]:
    say, sums = trip.say, trip.auswahl.kalkulation
    people = say.people(sums.personen)
    return _lines(
        say("single room plus {price}", price=say.euros(sums.ez_zuschlag))
        if sums.ez_zuschlag
        else "",
        say("total {total} for {people}", total=say.euros(sums.gesamtpreis), people=people),
        say("non-binding, subject to availability"),
    )


def _days(tage: tuple[Reisetag, ...], say: Voice) -> list[Day]:
    """Days on end that read the same share one entry."""
    days = []
    for (title, text), same in groupby(enumerate(tage, 1), lambda it: (it[1].titel, it[1].text)):
        run = list(same)
        first, last = run[0][0], run[-1][0]
        dates = dict.fromkeys((run[0][1].datum, run[-1][1].datum))
        span = say("Days {first}–{last}", first=first, last=last)
        days.append(
            Day(
                number=span if last > first else say("Day {n}", n=first),
                date=" –\n".join(f"{say.weekday(day)}, {say.day(day)}" for day in dates),
                title=one_line(title),
                text=printable(text),
            )
        )
    return days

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

_LABELS = (
    "offer", "page", "of", "itinerary", "included", "excluded", "assumptions", "prices", "tiers",
    "tier_note", "terms",
)  # fmt: skip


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
    number = say("document.number", lauf=one_line(kopf.lauf), revision=kopf.revision)
    enclosed = kopf.formblatt is not None and entwurf.konditionen.pauschalreise
    return Content(
        language=say.sprache,
        labels={key: say(f"document.{key}") for key in _LABELS},
        colours=Palette.of(firm.farbe),
        firm=one_line(firm.name),
        contact=_lines(", ".join(_lines(*firm.anschrift.splitlines())), firm.telefon, firm.email),
        draft="" if kopf.freigegeben else say("document.draft"),
        draft_note="" if kopf.freigegeben else say("document.draft_note"),
        sample_note=say("document.sample_note") if entwurf.muster else "",
        recipient=_lines(kontakt.organisation, kontakt.name, kontakt.email),
        reference=[
            (say("document.offer"), number),
            (say("document.date"), say.day(kopf.datum)),
            (say("document.valid"), say.day(kopf.gueltig_bis)),
        ],
        title=one_line(text.titel),
        period=period,
        salutation=one_line(text.anrede),
        opening=split_paragraphs(text.einleitung),
        facts=[(say("document.period"), period), *_facts(trip)],
        price=say.euros(sums.preis_pro_person),
        price_basis=trip.price_basis,
        price_notes=_price_notes(trip),
        closing=split_paragraphs(text.schluss),
        regards=one_line(text.gruss),
        enclosure=say("document.enclosure") if enclosed else "",
        days=_days(text.tage, say),
        included=_lines(*text.leistungen),
        excluded=_lines(*text.nicht_enthalten),
        assumptions=_lines(*text.annahmen),
        price_rows=price_rows(entwurf, say),
        tiers=tiers(entwurf, say),
        terms=[(one_line(part.titel), printable(part.text)) for part in text.bedingungen],
    )


def _lines(*texts: str | None) -> list[str]:
    return [line for text in texts if (line := one_line(text or ""))]


def _facts(trip: Trip) -> list[tuple[str, str]]:
    say, unterkunft = trip.say, trip.auswahl.unterkunft
    means = VERKEHRSMITTEL[trip.auswahl.transport.verkehrsmittel](say.sprache)
    facts = [(say("document.group"), trip.group), (say("document.transport"), capital(means))]
    if unterkunft:
        stay = f"{say.count('nights', trip.auftrag.naechte)} {trip.board(unterkunft)}"
        facts.append((say("document.lodging"), f"{one_line(unterkunft.name)}\n{stay}"))
    return facts


def _price_notes(trip: Trip) -> list[str]:
    say, sums = trip.say, trip.auswahl.kalkulation
    people = say.count("people", sums.personen)
    return _lines(
        say("document.plus_single", price=say.euros(sums.ez_zuschlag)) if sums.ez_zuschlag else "",
        say("document.total_for", total=say.euros(sums.gesamtpreis), people=people),
        say("document.subject_to"),
    )


def _days(tage: tuple[Reisetag, ...], say: Voice) -> list[Day]:
    """Days on end that read the same share one entry."""
    weekdays = say("document.weekdays").split()
    days = []
    for (title, text), same in groupby(enumerate(tage, 1), lambda it: (it[1].titel, it[1].text)):
        run = list(same)
        first, last = run[0][0], run[-1][0]
        dates = dict.fromkeys((run[0][1].datum, run[-1][1].datum))
        key = "document.days" if last > first else "document.day"
        days.append(
            Day(
                number=say(key, n=first, first=first, last=last),
                date=" –\n".join(f"{weekdays[day.weekday()]}, {say.day(day)}" for day in dates),
                title=one_line(title),
                text=printable(text),
            )
        )
    return days

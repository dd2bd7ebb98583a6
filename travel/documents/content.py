"""All that the customer's documents say, as printable strings.

PDF, Word and mail are made from this alone, so they agree, and none can reach a cost or a margin.
"""

from dataclasses import dataclass

from travel.documents.chapter import Chapter, chapter_of, printed
from travel.documents.kopf import Kopf
from travel.documents.palette import Palette
from travel.documents.printable import filled_lines, one_line, split_paragraphs
from travel.messages import Sprache
from travel.model.draft import Entwurf
from travel.prose import variants
from travel.prose.amendment import notice
from travel.prose.voice import Voice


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
    amendment: list[str]
    salutation: str
    opening: list[str]
    closing: list[str]
    regards: str
    enclosure: str
    chapters: list[Chapter]
    terms: list[tuple[str, str]]
    """Those that hold for every variant."""


def content_of(entwurf: Entwurf, kopf: Kopf) -> Content:
    auftrag, text, drafts = entwurf.auftrag, entwurf.text, (entwurf, *entwurf.varianten)
    say, firm, kontakt = Voice.of(auftrag), auftrag.veranstalter, auftrag.anfrage.kontakt
    names = variants.variant_names(entwurf) if entwurf.varianten else [""]
    shared = [part for part in text.bedingungen if all(part in d.text.bedingungen for d in drafts)]
    kind = say("Amendment") if kopf.nachtrag else say("Offer")
    number = say("{lauf}, version {revision}", lauf=one_line(kopf.lauf), revision=kopf.revision)
    enclosed = kopf.formblatt is not None and any(d.konditionen.pauschalreise for d in drafts)
    return Content(
        language=say.sprache,
        labels=_labels(say) | {"offer": kind},
        colours=Palette.of(firm.farbe),
        firm=one_line(firm.name),
        contact=filled_lines(
            ", ".join(filled_lines(*firm.anschrift.splitlines())), firm.telefon, firm.email
        ),
        draft="" if kopf.freigegeben else say("DRAFT"),
        draft_note="" if kopf.freigegeben else say("DRAFT – not yet approved"),
        sample_note=say("Sample offer with invented suppliers and prices")
        if entwurf.muster
        else "",
        recipient=filled_lines(kontakt.organisation, kontakt.name, kontakt.email),
        reference=[
            (kind, number),
            (say("Date"), say.day(kopf.datum)),
            (say("Valid until"), say.day(kopf.gueltig_bis)),
        ],
        title=one_line(variants.title(entwurf)),
        period=" / ".join(dict.fromkeys(trip.dates for trip in variants.trips_of(entwurf))),
        amendment=filled_lines(*notice(say, kopf.nachtrag)) if kopf.nachtrag else [],
        salutation=one_line(text.anrede),
        opening=split_paragraphs(text.einleitung),
        closing=split_paragraphs(text.schluss),
        regards=one_line(text.gruss),
        enclosure=say("Enclosure: standard information form for package travel contracts")
        if enclosed
        else "",
        chapters=[chapter_of(one, name, shared) for one, name in zip(drafts, names, strict=True)],
        terms=printed(shared),
    )


def _labels(say: Voice) -> dict[str, str]:
    return {
        "page": say("Page"),
        "of": say.say_as("offer", "of"),
        "itinerary": say("Itinerary"),
        "included": say.say_as("offer", "Included"),
        "excluded": say("Not included"),
        "assumptions": say("What we have assumed"),
        "prices": say.say_as("offer", "Price"),
        "tiers": say("Price per person by group size"),
        "tier_note": say("If the size of your group changes, we will send you a revised offer."),
        "extras": say("Optional extras, not in the total"),
        "own_terms": say("Details of this variant"),
        "shared_terms": say("These apply to every variant, together with its own details."),
        "terms": say("Information before you book"),
    }

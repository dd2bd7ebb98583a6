"""Enquiries to suppliers, for what the catalogue cannot give. They name no customer or budget."""

from collections.abc import Iterator, Sequence
from typing import Literal

from travel.messages import Text, joined, say
from travel.model.brief import Auftrag
from travel.model.draft import Lieferantenanfrage
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG, named, nights
from travel.model.options import TransportSuche, UnterkunftSuche
from travel.search.verdicts import concern


def enquiries(
    auftrag: Auftrag, lodging: UnterkunftSuche, searches: Sequence[TransportSuche]
) -> Iterator[Lieferantenanfrage]:
    if lodging.hindernisse:
        what = say("lodging in {ziel}", ziel=auftrag.ziel)
        yield _enquiry(auftrag, "unterkunft", what, list(_about_the_stay(auftrag)))
    if not any(search.optionen for search in searches):
        what = say(
            "{means} {start} – {ziel} and back",
            means=joined((VERKEHRSMITTEL[means] for means in auftrag.verkehrsmittel), " / "),
            start=auftrag.start,
            ziel=auftrag.ziel,
        )
        yield _enquiry(auftrag, "transport", what, [])


def _about_the_stay(auftrag: Auftrag) -> Iterator[Text]:
    anfrage = auftrag.anfrage
    board = VERPFLEGUNG[anfrage.verpflegung or "fruehstueck"]
    yield joined([nights(auftrag.naechte), board])
    if anfrage.einzelzimmer:
        yield say(
            "Single rooms: {n} (please state the supplement separately)", n=anfrage.einzelzimmer
        )
    if "bus" in auftrag.verkehrsmittel:
        yield say("If we come by coach: a single room with half board for each driver")


def _enquiry(
    auftrag: Auftrag, art: Literal["unterkunft", "transport"], what: Text, details: list[Text]
) -> Lieferantenanfrage:
    anfrage, operator = auftrag.anfrage, auftrag.veranstalter
    heads = "–".join(map(str, dict.fromkeys((auftrag.personen_preis, auftrag.personen))))
    dates = say("{von} to {bis}", von=auftrag.anreise, bis=auftrag.abreise)
    points = [dates, say("{n} travellers", n=heads), *details]
    if anfrage.kinder:
        points.append(say("Of these, children: {n}", n=anfrage.kinder))
    if anfrage.rollstuehle:
        points.append(say("Wheelchairs: {n}", n=anfrage.rollstuehle))
    for demand in auftrag.anforderungen:
        if concern(demand) == art and demand.thema not in ("verkehrsmittel", "verpflegung"):
            rank = say("Required") if demand.muss else say("Preferred")
            points.append(joined([rank, named(demand)], ": "))
    return Lieferantenanfrage(
        art=art,
        betreff=say("Group enquiry: {what}, {dates}", what=what, dates=dates),
        text=say(
            "Dear Sir or Madam,\n\nPlease send us a quote for a group: {what}.\n\n- {points}\n\n"
            "Please state the gross price in euros, your terms of cancellation, and until "
            "when you can hold an option for us.\n\nKind regards\n{operator}",
            what=what,
            points=joined(points, "\n- "),
            operator="\n".join(filter(None, (operator.name, operator.email, operator.telefon))),
        ),
    )

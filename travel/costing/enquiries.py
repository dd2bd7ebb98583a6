"""Enquiries to suppliers, for what the catalogue cannot give. They name no customer or budget."""

from collections.abc import Iterator, Sequence

from travel.messages import Text, joined, say
from travel.model.brief import Auftrag, Quartier
from travel.model.draft import Lieferantenanfrage
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG, named, nights
from travel.model.options import TransportSuche, UnterkunftSuche
from travel.search.verdicts import concern


def enquiries(
    auftrag: Auftrag, lodging: UnterkunftSuche, searches: Sequence[TransportSuche]
) -> Iterator[Lieferantenanfrage]:
    for number in dict.fromkeys(obstacle.nummer or 1 for obstacle in lodging.hindernisse):
        stay = auftrag.quartiere[number - 1]
        what = say("lodging in {ziel}", ziel=stay.ort)
        yield _enquiry(auftrag, stay, what, list(_about_the_stay(auftrag, stay)))
    if not any(search.optionen for search in searches) and any(s.hindernisse for s in searches):
        what = say(
            "{means} {start} – {ziel} and back",
            means=joined((VERKEHRSMITTEL[means] for means in auftrag.verkehrsmittel), " / "),
            start=auftrag.start,
            ziel=joined([stay.ort for stay in auftrag.quartiere] or [auftrag.ziel], " – "),
        )
        yield _enquiry(auftrag, None, what, [])


def _about_the_stay(auftrag: Auftrag, stay: Quartier) -> Iterator[Text]:
    board = VERPFLEGUNG[stay.verpflegung or auftrag.anfrage.verpflegung or "fruehstueck"]
    yield joined([nights(stay.naechte), board])
    if stay.einzelzimmer:
        yield say("Single rooms: {n} (please state the supplement separately)", n=stay.einzelzimmer)
    if "bus" in auftrag.verkehrsmittel:
        yield say("If we come by coach: a single room with half board for each driver")


def _enquiry(
    auftrag: Auftrag, stay: Quartier | None, what: Text, details: list[Text]
) -> Lieferantenanfrage:
    anfrage, operator = auftrag.anfrage, auftrag.veranstalter
    heads = "–".join(map(str, dict.fromkeys((auftrag.personen_preis, auftrag.personen))))
    dates = say("{von} to {bis}", von=(stay or auftrag).anreise, bis=(stay or auftrag).abreise)
    points = [dates, say("{n} travellers", n=heads), *details]
    if anfrage.kinder:
        points.append(say("Of these, children: {n}", n=anfrage.kinder))
    if anfrage.rollstuehle:
        points.append(say("Wheelchairs: {n}", n=anfrage.rollstuehle))
    for demand in auftrag.anforderungen:
        if concern(demand) == ("unterkunft" if stay else "transport") and demand.thema not in (
            "verkehrsmittel",
            "verpflegung",
        ):
            rank = say("Required") if demand.muss else say("Preferred")
            points.append(joined([rank, named(demand)], ": "))
    return Lieferantenanfrage(
        art="unterkunft" if stay else "transport",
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

"""Each row spoils one part of a sound draft, and names the rule, the agent and a figure."""

from datetime import date, datetime, timedelta
from decimal import Decimal

import pytest

from tests.travel import trips
from tests.travel.checks.drafts import NAMES, blocking, changed, plus, sound, swap, without
from travel.model.journey import Zug

HOUSE = "aufenthalte.0.unterkunft"
SEASON = f"{HOUSE}.haus.saisons.1"
TERMS = "text.bedingungen"
TIGHT = tuple(
    Zug(
        name="ICE",
        von="A",
        nach="Fulda",
        ab=datetime.fromisoformat(f"2027-04-29 {ab}"),
        an=datetime.fromisoformat(f"2027-04-29 {an}"),
    )
    for ab, an in (("08:00", "09:00"), ("09:06", "12:00"))
)


# fmt: off
SPOILED = {
    ("anfrage", "planer"): [
        ("own", "auftrag.anfrage.personen", 45, "45"),
        ("own", "auftrag.anfrage.abreise", date(2027, 5, 3), "3 May 2027"),
    ],
    ("verkehrsmittel", "transport"): [("rail", "transport.verkehrsmittel", "bus", "rail")],
    ("verpflegung", "unterkunft"): [
        ("own", f"{HOUSE}.verpflegung", "fruehstueck", "half board"),
        ("own", f"{SEASON}.aufpreis_hp", None, "1 May 2027"),
    ],
    ("vorgabe", "unterkunft"): [
        ("own", "auftrag.vorgaben.ohne_haeuser", ("Haus Elbblick",), "Haus Elbblick"),
    ],
    ("muss", "unterkunft"): [
        ("musts", f"{HOUSE}.kategorie", "2 Sterne", "2 stars"),
        ("musts", f"{HOUSE}.art", "hostel", "hostel"),
        ("musts", f"{SEASON}.barrierefreie_zimmer", 1, "1 accessible rooms, 2 needed"),
    ],
    ("muss", "transport"): [
        ("musts", "transport.busse.0.hublift", False, "no lift"),
        ("musts", "transport.busse.0.rollstuhlplaetze", 1, "1 wheelchair places"),
    ],
    ("muss", "planer"): [
        ("musts", f"{HOUSE}.haus.merkmale", (), "sauna"),
        ("musts", "programm", (), "city tour"),
        ("own", "auftrag.anfrage.anforderungen", (trips.muss("merkmal", "wlan"),), "Wi-Fi"),
    ],
    ("budget", "kalkulation"): [
        ("own", "auftrag.anfrage.budget_pro_person", Decimal(235), "€236.00 per person"),
        ("own", "auftrag.anfrage.budget_gruppe", Decimal(10_000), "€10,128.00 for the group"),
    ],
    ("unterkunft", "unterkunft"): [
        ("own", HOUSE, None, "3 nights"),
        ("own", f"{HOUSE}.haus.ort", trips.KASSEL, "Kassel"),
    ],
    ("saison", "unterkunft"): [("own", f"{HOUSE}.haus.saisons", lambda s: s[:1], "1 May 2027")],
    ("betten", "unterkunft"): [
        ("own", f"{SEASON}.betten", 41, "41 beds, but 42"),
        ("coach", f"{SEASON}.betten", 42, "42 beds, but 43"),
    ],
    ("einzelzimmer", "unterkunft"): [
        ("own", f"{SEASON}.einzelzimmer", 3, "3 single rooms, but 4"),
        ("own", f"{SEASON}.ez_zuschlag", None, "0 single rooms"),
    ],
    ("sitze", "transport"): [("coach", "transport.busse.0.sitze", 41, "1 × 41")],
    ("fahrt", "transport"): [
        ("rail", "transport.bahntarife", (), "neither a rate"),
        ("rail", "transport.rueckfahrt.ab", plus(timedelta(days=1)), "3 May 2027"),
        ("day", "transport.rueckfahrt.ab", plus(timedelta(hours=-8)), "after the arrival"),
    ],
    ("umstieg", "transport"): [("rail", "transport.hinfahrt.zuege", TIGHT, "Fulda leaves 0:06 h")],
    ("bahntarif", "transport"): [
        ("rail", "transport.bahntarife.0.bis_km", 300, "360 km"),
        ("rail", "transport.bahntarife.0.mindestgruppe", 50, "50"),
    ],
    ("lenkzeit", "transport"): [
        ("coach", "transport.etappen.0.minuten", 601, "10:01 h"),
        ("coach", "transport.anfahrt.minuten", 316, "10:01 h"),
    ],
    ("schichtzeit", "transport"): [
        ("day", "transport.etappen.1.an", plus(timedelta(hours=8)), "The limit is"),
    ],
    ("lenkpause", "transport"): [
        ("coach", "transport.etappen.0.an", plus(timedelta(minutes=-45)), "5:30 h"),
    ],
    ("ruhezeit", "transport"): [
        ("coach", "transport.etappen.0.an", plus(timedelta(hours=62)), "9:00 h"),
    ],
    ("fahrer", "transport"): [("coach", "auftrag.vorgaben.zweiter_fahrer", True, "should be 2")],
    ("angebot", "transport"): [
        ("flight", "auftrag.vorgaben.angebote.0.personen", 30, "Luftlinie"),
        ("flight", "transport.angebot.preis", Decimal(200), "Luftlinie"),
    ],
    ("option", "transport"): [("flight", "auftrag.heute", date(2027, 2, 1), "31 Jan 2027")],
    ("einkauf", "kalkulation"): [
        ("own", "kalkulation.einkauf", plus(Decimal("0.01")), "€8,575.00"),
        ("own", "kalkulation.posten", without("ortstaxe"), "€210.00"),
        ("own", "kalkulation.posten", lambda lines: lines + lines[:1], "€10,400.00"),
        ("own", "kalkulation.posten.0.menge", plus(4), "84 × €65.00"),
        ("own", f"{SEASON}.preis", Decimal(56), "€2,920.00"),
        ("own", f"{SEASON}.freiplatz_ab", None, "€3,024.00"),
        ("coach", "kalkulation.posten", without("fahrerzimmer"), "€160.00"),
        ("coach", "transport.etappen.0.km", plus(100), "€30.00"),
        ("rail", "transport.bahntarife.0.preis", Decimal(50), "€4,200.00"),
    ],
    ("preis", "kalkulation"): [
        ("own", "kalkulation.preis_pro_person", Decimal(235), "€236.00"),
        ("own", "kalkulation.ez_zuschlag", Decimal(53), "€54.00"),
        ("own", "kalkulation.gesamtpreis", Decimal(9912), "€10,128.00"),
        ("own", "auftrag.klassen.0.frei", 2, "should be 40"),
        ("own", "auftrag.klassen.0.frei", 42, "nobody pays"),
        ("own", "auftrag.vorgaben.rundung", 5, "€240.00"),
    ],
    ("margensteuer", "kalkulation"): [
        ("own", "kalkulation.umsatzsteuer", Decimal("295.07"), "€247.96"),
        ("own", "kalkulation.marge", Decimal(1500), "€1,553.00"),
        ("flight", "kalkulation.marge_steuerfrei", Decimal(0), "Tax-free"),
    ],
    ("mindestmarge", "kalkulation"): [("own", "auftrag.vorgaben.zielpreis", Decimal(205), "5%")],
    ("staffel", "kalkulation"): [
        ("coach", "kalkulation.staffeln.0.preis_pro_person", plus(-1), "Tier 32–36"),
        ("coach", "kalkulation.staffeln.3.bis", 51, "1 × 49 seats for 51"),
        ("own", "kalkulation.staffeln.0.bis", 40, "overlaps"),
        ("own", f"{SEASON}.betten", 45, "45 beds"),
    ],
    ("anzahlung", "kalkulation"): [
        ("own", "konditionen.anzahlung_prozent", Decimal(25), "20%"),
        ("own", "konditionen.anzahlung", Decimal(3000), "€2,025.60"),
    ],
    ("restzahlung", "kalkulation"): [
        ("own", "konditionen.restzahlung_am", date(2027, 3, 29), "30 Mar 2027"),
    ],
    ("absagefrist", "kalkulation"): [
        ("own", "konditionen.absage_bis", date(2027, 4, 23), "7 days"),
    ],
    ("mindestgruppe", "kalkulation"): [("own", "konditionen.mindestgruppe", 30, "42")],
    ("storno", "kalkulation"): [("own", "konditionen.storno.0.prozent", Decimal(90), "scale")],
    ("gueltigkeit", "kalkulation"): [
        ("own", "auftrag.anfrage.gueltig_bis", date(2027, 2, 28), "28 Feb 2027"),
        ("flight", "konditionen.gueltig_bis", date(2027, 2, 1), "29 Dec 2026"),
    ],
    ("pauschalreise", "kalkulation"): [
        ("own", "konditionen.pauschalreise", True, "§ 651a"),
        ("coach", "konditionen.pauschalreise", False, "§ 651a"),
        ("day", "konditionen.pauschalreise", True, "§ 651a"),
    ],
    ("text_zahl", "texter"): [
        ("own", "text.einleitung", swap("236,00", "263,00"), "263,00 €"),
        ("own", "text.einleitung", swap("236,00", "10.128,00"), "10.128,00 €"),
        ("own", "text.einleitung", swap("236,00", "54,00"), "54,00 €"),
        ("own", "text.einleitung", swap("3 Nächte", "4 Nächte"), "4 Nächte"),
        ("own", "text.einleitung", swap("02.05.2027", "05.02.2027"), "05.02.2027"),
        ("own", "text.einleitung", swap("02.05.2027", "30.03.2027"), "30.03.2027"),
        ("own", "text.einleitung", swap("3 Nächte", "vier Nächte"), "4 Nächte"),
        ("own", "text.schluss", plus(" Nur 300 Meter zur Altstadt."), "300"),
        ("own", "text.schluss", plus(" Ein 4-Sterne-Haus."), "4-Sterne"),
        ("english", "text.einleitung", swap("42 people", "24 people"), "24 people"),
        ("coach", "text.tage.0.text", swap("08:00", "07:00"), "07:00"),
    ],
    ("text_name", "texter"): [
        ("own", "text.einleitung", swap("Haus Elbblick", "Elbterrassen"), "Elbterrassen"),
        ("own", "text.schluss", plus(" Oder doch Villa Abendrot?"), "Villa Abendrot"),
        ("own", "text.schluss", plus(" Sie wohnen im Hotel Adlon."), "Hotel Adlon"),
        ("own", "text.titel", swap("Dresden", "Leipzig"), "Leipzig"),
        ("own", "text.einleitung", swap("Halbpension", "Vollpension"), "Vollpension"),
        ("coach", "text.schluss", plus(" Gute Fahrt mit der Bahn!"), "mit der Bahn"),
    ],
    ("text_reservierung", "texter"): [
        ("own", "text.schluss", plus(" Ihre Zimmer sind reserviert."), "sind reserviert"),
        ("english", "text.schluss", plus(" We have secured your rooms."), "secured your rooms"),
    ],
    ("text_intern", "texter"): [
        ("own", "text.schluss", plus(" Uns kostet das 8.575 €."), "8.575,00 €"),
        ("english", "text.schluss", plus(" Our margin is small."), "margin"),
    ],
    ("pflichtangaben", "texter"): [
        ("own", f"{TERMS}.preis.text", swap("10.128,00", "110.128,00"), "10.128,00 €"),
        ("own", f"{TERMS}.zahlung.text", swap("30.03.2027", "bald"), "30.03.2027"),
        ("own", f"{TERMS}.verfuegbarkeit.text", "Wir freuen uns.", "freibleibend"),
        ("own", f"{TERMS}.veranstalter.text", "Ihr Reiseteam", "Musterkai 1"),
        ("own", f"{TERMS}.unterkunft.text", swap("3 Sterne", "gut"), "3"),
        ("own", "text.tage", lambda days: days[1:], "each day"),
        ("own", "text.leistungen", (), "Haus Elbblick"),
        ("own", "muster", True, "invented"),
        ("rail", f"{TERMS}.transport.text", swap("vorläufig", "fest"), "vorläufig"),
        ("rail", "text.nicht_enthalten", (), "station"),
    ],
}
# fmt: on
CASES = [(*blame, *case) for blame, cases in SPOILED.items() for case in cases]
DUE = (
    "reise transport unterkunft verpflegung programm gruppengroesse mobilitaet veranstalter preis "
    "zahlung mindestgruppe einreise ruecktritt versicherung"
)


@pytest.mark.parametrize("name", NAMES)
def test_unspoiled_each_draft_passes(name):
    assert blocking(sound(name)) == []


@pytest.mark.parametrize(("regel", "agent", "name", "path", "new", "figure"), CASES)
def test_a_fault_blocks_and_names_rule_agent_and_figure(regel, agent, name, path, new, figure):
    found = blocking(changed(sound(name), path, new))
    assert any((b.regel, b.agent) == (regel, agent) and figure in b.text.en for b in found), found


@pytest.mark.parametrize("section", DUE.split())
def test_each_piece_of_information_is_due_before_booking(section):
    [befund] = blocking(changed(sound("own"), TERMS, without(section)))
    assert (befund.regel, befund.agent) == ("pflichtangaben", "texter")


@pytest.mark.parametrize(
    ("path", "new", "regel", "anbieter"),
    [
        (f"{SEASON}.betten", 10, "betten", "Haus Elbblick"),
        ("transport.busse.0.sitze", 41, "sitze", "Fuldatal Reisen"),
        ("kalkulation.einkauf", Decimal(1), "einkauf", None),
    ],
)
def test_a_supplier_is_named_where_another_could_help(path, new, regel, anbieter):
    found = blocking(changed(sound("coach"), path, new))
    assert {befund.anbieter for befund in found if befund.regel == regel} == {anbieter}

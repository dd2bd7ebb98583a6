"""As `test_spoiled_drafts.py`, for stays, legs, fleets, programme, classes and binding."""

from datetime import date, time, timedelta
from decimal import Decimal

import pytest

from tests.travel import trips
from tests.travel.checks.drafts import blocking, changed, plus, swap, without
from tests.travel.checks.tours import HELGOLAND, NAMES, RATES, tour

LEGS, PRICE, TERMS = "transport.etappen", "kalkulation", "text.bedingungen"
LEIPZIG = "aufenthalte.1.unterkunft"
SENT = "auftrag.vorgaben.zusagen.0"
ZOO, OPERA = "programm.programm:Zoo", "programm.programm:Oper"
LARGE, SMALL = RATES.busse


def dropped(*positions):
    return lambda items: tuple(item for at, item in enumerate(items) if at not in positions)


def later(**span):
    return plus(timedelta(**span))


def for_more_heads(quote):
    return tour("flight").auftrag.vorgaben.angebote[1].angebot


def long_drives(legs):
    return tuple(leg.model_copy(update={"minuten": 280}) for leg in legs)


def twice_as_many_days(legs):
    ends = ("datum", "ab", "an")
    again = ({end: getattr(leg, end) + timedelta(8) for end in ends} for leg in legs[1:])
    return legs + tuple(
        leg.model_copy(update=new) for leg, new in zip(legs[1:], again, strict=True)
    )


# fmt: off
SPOILED = {
    ("anfrage", "planer"): [
        ("class", "auftrag.anfrage.stationen.1.naechte", 3, "2, 3, 2"),
        ("class", "auftrag.anfrage.klassen.1.personen", 5, "5 lehrkraefte"),
        ("class", "auftrag.anfrage.freiplaetze", 3, "should be 3"),
    ],
    ("aufenthalt", "unterkunft"): [
        ("class", "aufenthalte", dropped(1), "Leipzig, 2 nights from 1 May 2027"),
        ("class", "aufenthalte.0.naechte", 6, "Weimar, 6 nights"),
        ("class", "unterkunft.name", "Villa Ilm", "should be Hotel Weimar"),
    ],
    ("unterkunft", "unterkunft"): [
        ("class", LEIPZIG, None, "2 nights in Leipzig"),
        ("class", f"{LEIPZIG}.haus.ort", trips.WEIMAR, "Hotel Leipzig is in Weimar"),
    ],
    ("verpflegung", "unterkunft"): [
        ("class", "auftrag.quartiere.2.verpflegung", "vollpension", "should be full board"),
    ],
    ("muss", "planer"): [("class", f"{LEIPZIG}.haus.merkmale", (), "sauna at Hotel Leipzig")],
    ("betten", "unterkunft"): [("class", f"{LEIPZIG}.haus.saisons.0.betten", 61, "but 62")],
    ("einzelzimmer", "kalkulation"): [
        ("class", "aufenthalte.2.einzelzimmer", 3, "Hotel Dresden: the draft states 3"),
        ("class", "aufenthalte.2.fahrerzimmer", 1, "should be 2"),
    ],
    ("etappe", "transport"): [
        ("class", LEGS, dropped(1), "1 May 2027, no leg leads from Weimar to Leipzig"),
        ("rail", LEGS, dropped(3), "from Dresden to Kassel"),
        ("class", LEGS, dropped(3, 4), "from Dresden to Meißen"),
        ("class", LEGS, dropped(4), "from Meißen to Dresden"),
        ("class", f"{LEGS}.2.datum", date(2027, 5, 2), "On 2 May 2027"),
        ("class", f"{LEGS}.5.datum", date(2027, 5, 6), "not start on a day"),
        ("class", f"{LEGS}.4.ab", later(hours=-6), "before the arrival"),
        ("class", f"{LEGS}.5.km", 100, "the straight line is 297 km"),
        ("class", f"{LEGS}.5.minuten", 200, "no coach drives in 200 minutes"),
        ("class", f"{LEGS}.1.km_ausserhalb_eu", 103, "103 km outside the EU"),
    ],
    ("fahrt", "transport"): [("class", "transport.hinfahrt.an", later(hours=-1), "10:01")],
    ("uhrzeit", "planer"): [("class", "auftrag.abfahrt", time(9), "at 09:00, but leaves at 07:00")],
    ("zustieg", "transport"): [("class", "auftrag.zustiege", ("Göttingen", "Fulda"), "Fulda")],
    ("bahntarif", "transport"): [
        ("rail", f"{LEGS}.3.tarif", 0, "up to 200 km, but the way is 368"),
        ("rail", f"{LEGS}.1.tarif", None, "from Weimar to Leipzig has no fare"),
    ],
    ("fahrtag", "transport"): [
        ("class", "transport.fahrtage.3.km", 28, "4 May 2027: 56 km"),
        ("class", "transport.bleibt", False, "is needed on 1 May 2027"),
    ],
    ("lenkzeit", "transport"): [
        ("class", f"{LEGS}.3.minuten", 570, "4 May 2027: 10:01 h"),
        ("week", LEGS, long_drives, "2 May 2027: 9:20 h"),
    ],
    ("schichtzeit", "transport"): [("class", f"{LEGS}.4.an", later(hours=12), "is 15:00 h")],
    ("lenkpause", "transport"): [("class", f"{LEGS}.5.an", later(minutes=-30), "6:00 h")],
    ("ruhezeit", "transport"): [
        ("class", f"{LEGS}.4.an", later(hours=13), "h before 5 May 2027"),
        ("week", LEGS, twice_as_many_days, "17 days in a row"),
    ],
    ("sitze", "transport"): [
        ("class", "transport.busse", dropped(1), "1 × 49 seats for 60"),
        ("class", "transport.busse.1.standort", trips.LEIPZIG, "Kassel, Leipzig"),
    ],
    ("flotte", "kalkulation"): [
        ("class", "transport.busse", (LARGE, LARGE), "1 × 49 + 1 × 19 cost €1,750.00 less"),
        ("swiss", "transport.busse", (LARGE, SMALL), "but 1 × 49 cost"),
        ("singles", f"{PRICE}.staffeln.1.busse", (1,), "16 people are priced with 1 × 49"),
    ],
    ("faehre", "transport"): [("island", f"{LEGS}.0.nach_punkt", HELGOLAND, "the sea")],
    ("faehre", "planer"): [
        ("island", "transport.anschluesse.0.tarif", None, "Helgoland"),
        ("island", "transport.anschluesse", (), "Helgoland"),
    ],
    ("programm", "kalkulation"): [
        ("class", "programm", without("programm:Zoo"), "Zoo was asked for once, and is planned 0"),
        ("class", "programm", lambda items: items + items[:1], "planned 2 times"),
        ("class", f"{ZOO}.name", "Tierpark", "Tierpark, but it should be Zoo"),
        ("class", f"{ZOO}.tarif", RATES.programm[2], "Oper, but it should be Zoo"),
        ("class", f"{ZOO}.datum", date(2027, 5, 1), "should be 2 May 2027"),
        ("class", f"{ZOO}.bis", date(2027, 5, 6), "6 May 2027 lies outside"),
        ("class", f"{ZOO}.personen", 60, "should be 56"),
        ("class", "programm.0.beginn", later(hours=-1), "should be 10:00"),
        ("class", f"{OPERA}.optional", False, "should be yes"),
    ],
    ("programmzeit", "planer"): [
        ("class", f"{ZOO}.tarif.oeffnungstage", (0, 1), "closed on 2 May 2027"),
        ("class", "programm.3.beginn", later(minutes=-45), "Meißen at 09:31"),
        ("class", "programm.3.ende", later(hours=3), "travels from Meißen"),
    ],
    ("angebot", "transport"): [
        ("flight", "auftrag.vorgaben.angebote.2.angebot.personen_bis", 40, "Anbieter transfer"),
        ("flight", "transport.angebot", for_more_heads, "42"),
    ],
    ("leistung", "kalkulation"): [
        ("class", f"{PRICE}.posten", without("programm:Zoo"), "Zoo is promised"),
        ("class", "auftrag.vorgaben.ohne_posten", ("bus",), "Fuldatal Reisen is promised"),
        ("class", "auftrag.vorgaben.ohne_posten", ("unterkunft:2027-05-01",), "Hotel Leipzig is"),
        ("flight", "auftrag.vorgaben.ohne_posten", ("transport",), "Anbieter transport is"),
        ("flight", "transport.anschluesse.0.angebot", None, "Flughafen – Zürich"),
        ("class", f"{ZOO}.optional", True, "on no day of the trip"),
    ],
    ("leistung", "texter"): [
        ("class", "text.leistungen", plus(("Oper",)), "Oper is promised"),
        ("class", "text.nicht_enthalten", plus(("Reiseleitung",)), "both included and not"),
        ("class", "text.nicht_enthalten", plus(("zoo.",)), "both included and not"),
    ],
    ("einkauf", "kalkulation"): [
        ("class", f"{LEIPZIG}.haus.saisons.0.preis_kind", Decimal(31), "€5,376.00"),
        ("class", f"{PRICE}.posten", without("freiplatz:2027-05-03"), "€260.00"),
        ("class", f"{PRICE}.posten", without("bus:tage:2"), "€2,450.00"),
        ("class", "auftrag.quartiere.1.einzelzimmer", 6, "weitere"),
        ("class", "programm.0.tarif.max_personen", 15, "€600.00"),
        ("island", "transport.anschluesse.0.fahrten", 1, "€1,680.00"),
        ("swiss", f"{LEGS}.0.km", plus(10), "€468.00"),
    ],
    ("preis", "kalkulation"): [
        ("class", f"{PRICE}.preise.1.preis", Decimal(530), "Teachers, 2 × €658.00"),
        ("class", f"{PRICE}.preise.1.personen", 4, "Teachers, 2 ×"),
        ("class", f"{PRICE}.preise", dropped(1), "Teachers"),
        ("class", f"{PRICE}.preis_pro_person", Decimal(658), "€530.00"),
        ("class", f"{PRICE}.zahlende", 60, "should be 58"),
        ("class", f"{PRICE}.gesamtpreis", plus(20 * 48), "€31,424.00"),
        ("singles", f"{PRICE}.preis_pro_person", plus(-107), "€869.00"),
        ("singles", f"{PRICE}.ez_zuschlag", Decimal(107), "€0.00"),
        ("bound", f"{PRICE}.preis_pro_person", Decimal(605), "€611.00"),
    ],
    ("extra", "kalkulation"): [
        ("class", f"{PRICE}.extras", (), "Oper has no price"),
        ("class", f"{PRICE}.extras.0.preis", Decimal(40), "€48.00"),
        ("class", "programm", without("programm:Oper"), "is no optional item"),
    ],
    ("margensteuer", "kalkulation"): [
        ("swiss", f"{PRICE}.posten.bus:tage.ausserhalb_eu", Decimal(0), "11.07%"),
        ("swiss", f"{LEGS}.0.km_ausserhalb_eu", 0, "5.54%"),
    ],
    ("staffel", "kalkulation"): [
        ("class", f"{PRICE}.staffeln.0.preise.1.preis", plus(1), "Tier 50–54"),
        ("class", f"{PRICE}.staffeln.4.busse", (1, 0), "seats for 69"),
        ("flight", f"{PRICE}.staffeln.3.preis_pro_person", Decimal(486), "€461.00"),
        ("flight", f"{PRICE}.staffeln.4.bis", 51, "Anbieter transfer has given no quote"),
    ],
    ("budget", "kalkulation"): [
        ("class", "auftrag.anfrage.budget_pro_person", Decimal(600), "€658.00 per person"),
    ],
    ("grenze", "kalkulation"): [
        ("class", "auftrag.anfrage.grenzen.0.betrag", Decimal(600), "the limit is €630.00"),
        ("class", "auftrag.anfrage.grenzen.1.betrag", Decimal(56), "€56.29 per person and night"),
    ],
    ("grenze", "planer"): [("class", "auftrag.anfrage.grenzen.0.kurs", None, "900 CHF")],
    ("bindung", "kalkulation"): [
        ("bound", f"{PRICE}.staffeln.2.preis_pro_person", plus(1), "not those that were sent"),
        ("bound", f"{SENT}.gueltig_bis", date(2026, 12, 14), "no offer that still holds"),
        ("bound", "auftrag.vorgaben.rundung", 5, "no offer that still holds"),
        ("bound", f"{SENT}.haeuser.0.name", "Villa Ilm", "Villa Ilm, which still fits"),
        ("class", f"{PRICE}.gebunden", True, "for 60 people"),
    ],
    ("pauschalreise", "kalkulation"): [("rail", "konditionen.pauschalreise", False, "§ 651a")],
    ("text_zahl", "texter"): [
        ("class", "text.tage.2.text", swap("103 km", "130 km"), "130 km"),
        ("class", "text.einleitung", swap("658,00", "685,00"), "685,00 €"),
    ],
    ("pflichtangaben", "texter"): [
        ("class", f"{TERMS}.reise.text", swap("03.05.2027", ""), "03.05.2027"),
        ("class", f"{TERMS}.unterkunft.text", swap("Hotel Dresden", "Hotel"), "Hotel Dresden"),
        ("class", f"{TERMS}.transport.text", swap("11:15", "mittags"), "11:15"),
        ("class", f"{TERMS}.programm.text", "Stadtführung Weimar Zoo Albrechtsburg", "Deutsch"),
        ("class", f"{TERMS}.preis.text", swap("658,00 €", "mehr"), "658,00 €"),
        ("class", f"{TERMS}.preis.text", swap("48,00 €", "wenig"), "48,00 €"),
        ("flight", f"{TERMS}.transport.text", swap("23 kg", "ja"), "23 kg"),
        ("class", "text.tage.3.text", swap("Zoo", "Freizeit"), "Zoo on 2 May 2027"),
        ("class", "text.leistungen", (), "Reiseleitung"),
    ],
}
# fmt: on
CASES = [(*blame, *case) for blame, cases in SPOILED.items() for case in cases]


@pytest.mark.parametrize("name", NAMES)
def test_unspoiled_each_tour_passes(name):
    assert blocking(tour(name)) == []


@pytest.mark.parametrize(("regel", "agent", "name", "path", "new", "figure"), CASES)
def test_a_fault_blocks_and_names_rule_agent_and_figure(regel, agent, name, path, new, figure):
    found = blocking(changed(tour(name), path, new))
    assert any(figure in b.text.en for b in found if (b.regel, b.agent) == (regel, agent)), [
        (b.regel, b.text.en) for b in found if b.regel == regel
    ]

import io
from decimal import Decimal

import pytest
from openpyxl import load_workbook

from tests.travel.catalog.sheets import COACHES, LODGING, lines, rates, read, refusal, workbook
from travel.catalog import BadSheets, read_sheets, template
from travel.catalog.sheets.rows import read_rows, rows_of

TERMS = "name;ort;posten;wirkung;betrag;je"
HOUSE = (LODGING, "Haus;Dresden;1.1.;31.12.;50;48")
LINEN = "Haus;Dresden;Wäsche;zuschlag;8;person"
WHOLE = lines(
    f"{LODGING};preis_ohne;freiplatz_ab;art;kategorie;merkmale;waehrung;zzgl_mwst;Endreinigung",
    "=Haus;Luzern;1.11.;30.4.;50;;18;21;Hotel;3;Seminarraum, Sternwarte;CHF;3,8;200",
    "=Haus;Luzern;1.5.;31.10.;50;1.250,50;;;;;;CHF;0;200",
    "Post;Frankfurt (Oder);1.1.27;31.12.27;50;48;;;;;;;;",
    f"{COACHES};hublift",
    "Post;Frankfurt (Oder);49;600,00;200;1,855;nein",
    "Post;Frankfurt (Oder);30;500,00;200;1,5;ja",
    "name;bis_km;preis",
    "Gruppe;150;24",
    "name;ort;preis;je;dauer;oeffnungstage;merkmale",
    "Museum;Dresden;0;person;2;Di-So;Museum",
    f"{TERMS};anteil;bis_alter;wochentage;verpflegung;gruppenart;bei;zimmer;sparte",
    "=Haus;Luzern;Kind;preis;15;person_nacht;;13;Fr, Sa;Ü, VP;Schulen, Chor;;Mehrbettzimmer;",
    "=Haus;Luzern;Lang;zuschlag;-2,125 %;;;;;;;Sauna;;",
    "Post;Frankfurt (Oder);Minimum;mindestpersonen;20;;85;;;;;;;unterkunft",
    "Post;Frankfurt (Oder);Warten;zuschlag;2,50;Viertelstunde;;;;;;;;bus",
    "Gruppe;;Reservierung;zuschlag;4;person;;;;;;;;",
)


def terms(cells, more=""):
    return lines(*HOUSE, TERMS + more, f"Haus;Dresden;{cells}")


@pytest.mark.parametrize(
    ("cells", "more", "expected"),
    [
        ("X;Zuschlag;−5 %;", "", {"betrag": -5, "prozent": True}),
        ("X;zuschlag;-5;Prozent", "", {"betrag": -5, "prozent": True}),
        ("X;Rabatt;1;pro Person und Nacht", "", {"betrag": -1, "je": "person_nacht"}),
        ("X;zuschlag;- 1,00 €;p.P./N.", "", {"betrag": -1, "je": "person_nacht"}),
        ("X;zuschlag;(1,00);Person, einmalig", "", {"betrag": -1, "je": "person"}),
        ("X;zuschlag;8 CHF p.P.;", "", {"je": "person", "waehrung": "CHF"}),
        ("X;preis;82;Zimmer/Nacht;DZ", ";Zimmerart", {"je": "zimmer_nacht", "zimmer": 2}),
        ("X;mindestpersonen;20 Personen;;0,85", ";anteil", {"betrag": 20, "anteil": 85}),
        ("X;Mindestaufenthalt;2;Nächte", "", {"wirkung": "mindestnaechte", "betrag": 2}),
        ("X;preis;0;person_nacht;2 Jahre", ";Alter bis", {"betrag": 0, "bis_alter": 2}),
        ("X;zuschlag;5;nacht;Fr/Sa", ";wochentage", {"wochentage": (4, 5)}),
        ("X;zuschlag;5;nacht;alle", ";gruppenart", {"gruppenart": ()}),
        (
            "X;zuschlag;5;nacht;Übernachtung und Frühstück",
            ";verpflegung",
            {"verpflegung": ("fruehstueck",)},
        ),
        ("Wäsche;zuschlag;8;person;optional", ";bei", {"bei": "Wäsche"}),
    ],
)
def test_a_rule_is_read_as_people_write_it(cells, more, expected):
    (regel,) = read(terms(cells, more)).haeuser[0].regeln
    assert {name: getattr(regel, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("cells", "more", "column"),
    [
        ("X;billiger;5;person", "", "wirkung"),
        ("X;zuschlag;8;einmalig", "", "je"),
        ("X;zuschlag;8 pro Nacht;gruppe", "", "je"),
        ("X;zuschlag;-0,05;%", "", "betrag"),
        ("Rabatt;zuschlag;5 %;", "", "betrag"),
        ("X;zuschlag;2 Nächte;person", "", "betrag"),
        ("X;mindestpersonen;43;person_nacht;20", ";ab_personen", "betrag"),
        ("X;zuschlag;5;nacht;Wochenende", ";wochentage", "wochentage"),
        ("X;zuschlag;5;nacht;außer Schulen", ";gruppenart", "gruppenart"),
        ("X;zuschlag;5;nacht;Brunch", ";verpflegung", "verpflegung"),
        ("X;zuschlag;5;nacht;Winter", ";Saison", "Saison"),
    ],
)
def test_a_rule_that_could_be_misread_is_refused_at_its_cell(cells, more, column):
    assert [problem.spalte for problem in refusal(terms(cells, more)).problems] == [column]


def test_terms_that_lack_a_column_do_not_pass_for_programme_items():
    data = lines("name;ort;posten;preis;je", "Haus;Dresden;Wäsche;8;person")
    assert [problem.spalte for problem in refusal(data).problems] == ["wirkung"]


@pytest.mark.parametrize(("shown", "number"), [("0%", -0.05), ('0" %"', -5)])
def test_a_percentage_is_what_excel_shows(shown, number):
    def show(sheet):
        sheet["E2"].number_format = shown

    data = workbook(show, A=[TERMS, ["Haus", "Dresden", "X", "zuschlag", number]], B=HOUSE)
    (regel,) = read(data).haeuser[0].regeln
    assert (regel.betrag, regel.prozent, regel.fundstelle.name) == (-5, True, "tarife.csv, A")


def test_a_rule_goes_to_every_row_of_its_supplier_and_to_no_namesake():
    katalog = read(WHOLE)
    assert [[regel.betrag for regel in bus.regeln] for bus in katalog.busse] == [[10], [10]]
    assert [regel.posten for regel in katalog.haeuser[1].regeln] == ["Minimum"]
    assert katalog.bahntarife[0].regeln[0].betrag == 4
    assert "Several suppliers" in str(refusal(WHOLE.replace(b";bus", b";")))


def test_a_charge_is_not_paid_twice():
    assert "paid twice" in str(refusal(lines(*HOUSE, TERMS, LINEN, LINEN)))
    house = lines(f"{LODGING};Bettwäsche", f"{HOUSE[1]};8")
    assert "paid twice" in str(refusal(house, lines(TERMS, LINEN.replace("Wä", "Bettwä"))))


def test_terms_alone_need_a_supplier_that_is_known():
    data = lines(TERMS, LINEN)
    assert refusal(data).wanted == {"haus"}
    (haus,) = read_sheets([("a", data)], known=read(terms("Alt;zuschlag;1;tag"))).katalog.haeuser
    assert ([regel.posten for regel in haus.regeln], haus.saisons[0].preis) == (["Wäsche"], 48)
    assert "Is Haus, Dresden meant?" in str(refusal(lines(*HOUSE, TERMS, "H" + LINEN)))


def test_a_catalogue_downloads_as_the_workbook_that_imports_it_again():
    data = template.workbook(read(WHOLE))
    assert rates(data) == rates(WHOLE)
    assert load_workbook(io.BytesIO(data))["Unterkünfte"]["A2"].data_type == "s"


def test_a_catalogues_rows_are_read_back_and_a_fault_names_its_position():
    rows = rows_of(read(WHOLE))
    again = read_rows("Formular", rows)
    assert rows_of(again) == rows
    assert again.busse[0].km_preis == Decimal("1.855")
    rows["konditionen"][1]["betrag"] = "viel"
    with pytest.raises(BadSheets) as caught:
        read_rows("Formular", rows)
    (problem,) = caught.value.problems
    assert (problem.blatt, problem.zeile, problem.spalte) == ("konditionen", 2, "betrag")

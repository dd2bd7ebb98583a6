"""No charge of a price list is passed over."""

import io
from decimal import Decimal
from zipfile import ZipFile

import pytest

from tests.travel.catalog.sheets import (
    COACHES,
    LODGING,
    faulty_cells,
    lines,
    read,
    refusal,
    workbook,
)
from travel.catalog import read_sheets
from travel.catalog.sheets.hints import hint
from travel.catalog.sheets.problems import MOST_PROBLEMS

ROW = "Haus;Dresden;1.1.;31.12.;50;48"


def beside(heading, cell):
    return lines(f"{LODGING};{heading}", f"{ROW};{cell}")


def priced(heading, cell):
    return lines(LODGING.replace("preis", heading), ROW.replace("48", cell))


def charges(haus):
    return [(r.posten, r.wirkung, r.betrag, "%" if r.prozent else r.je) for r in haus.regeln]


def test_a_list_as_an_operator_really_holds_it_is_read():
    berlin, prag = read(
        lines(
            "Hotel;Ort;Saison von;Saison bis;Betten;DZ p.P.;EZ-Zuschlag;Wochenendzuschlag;"
            "Mindestaufenthalt;Freiplatz;Kurtaxe;Währung;Storno frei bis;E-Mail",
            "Spree;Berlin;1.1.27;31.12.27;120;52;28;12;2;jeder 21.;7,5 %;EUR;6 Wochen;a@b.net",
            "Moldau;Prag;1.1.27;31.12.27;140;1150;600;;;1 pro 20;50;CZK;4 Wochen;",
        )
    ).haeuser
    assert charges(berlin) == [
        ("Wochenendzuschlag", "zuschlag", 12, "person_nacht"),
        ("Mindestaufenthalt", "mindestnaechte", 2, "gruppe"),
        ("Ortstaxe", "zuschlag", Decimal("7.5"), "%"),
    ]
    assert (berlin.regeln[0].wochentage, berlin.regeln[0].fundstelle.zeile) == ((4, 5), 2)
    (saison,) = prag.saisons
    assert (saison.waehrung, saison.ortstaxe, saison.freiplatz_ab) == ("CZK", 50, 21)


@pytest.mark.parametrize(
    ("heading", "cell", "amount", "unit"),
    [
        ("Endreinigung", "80,00 €", 80, "gruppe"),
        ("Endreinigung", "8 p.P.", 8, "person"),
        ("Bettwäsche", "8 € einmalig", 8, "person"),
        ("Bettwäsche pro Nacht", "2,-", 2, "person_nacht"),
        ("Wochenendzuschlag pro Zimmer/Nacht", "10", 10, "zimmer_nacht"),
        ("Kurtaxe (%)", "5", 5, "%"),
        ("Mindestaufenthalt (Nächte)", "mind. 2", 2, "gruppe"),
        ("Mindestbelegung", "20 Pers.", 20, "gruppe"),
    ],
)
def test_a_common_column_becomes_a_rule_in_the_unit_that_it_names(heading, cell, amount, unit):
    [(_, _, betrag, je)] = charges(read(beside(heading, cell)).haeuser[0])
    assert (betrag, je) == (amount, unit)


@pytest.mark.parametrize(("second", "months"), [("80", [None]), ("90", [1, 5]), ("0", [1])])
def test_a_charge_that_all_seasons_share_is_one_rule(second, months):
    rows = ("H;Bonn;1.1.;30.4.;9;48;80", f"H;Bonn;1.5.;31.12.;9;50;{second}")
    (haus,) = read(lines(f"{LODGING};Endreinigung", *rows)).haeuser
    assert [regel.von and regel.von.monat for regel in haus.regeln] == months


@pytest.mark.parametrize("column", [("endreinigung", 80), ("waehrung", "CHF"), ("zzgl_mwst", 7)])
def test_what_only_a_houses_first_row_states_is_not_lost_in_its_second(column):
    rows = (f"H;Bonn;1.1.;30.4.;9;48;{column[1]}", "H;Bonn;1.5.;31.12.;9;50;")
    assert faulty_cells(lines(f"{LODGING};{column[0]}", *rows)) == [(3, column[0])]


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Parken", "5"),
        ("HP", "17,00"),
        ("Service", "10 %"),
        ("Devisen", "CHF"),
        ("Bemerkung", "Handtuch 2 € extra"),
        ("Bemerkung", "Preise netto"),
        ("Einheit", "Zimmer"),
        ("Bettwäsche (optional)", "8"),
        ("", "5"),
    ],
)
def test_an_unknown_column_with_amounts_stops_the_import_until_it_is_ignored(heading, cell):
    (problem,) = refusal(data := beside(heading, cell)).problems
    assert problem.wahl.beispiele == (cell,)
    assert all(hint("unterkunft", name) for name in problem.wahl.kandidaten)
    katalog, (note,) = read_sheets([("a", data)], ignored=[problem.wahl.ueberschrift.upper()])
    assert (katalog.haeuser[0].regeln, note.spalte) == ((), problem.spalte)


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("PLZ", "80331"), ("Telefon", "351123"), ("Geändert", "1.12.2026"), ("Info", "ab 15 Uhr")],
)
def test_a_column_of_other_figures_is_passed_over(heading, cell):
    assert [n.spalte for n in read_sheets([("a", beside(heading, cell))]).uebergangen] == [heading]


def test_a_column_can_be_mapped_to_a_known_one_or_to_a_charge_of_its_own():
    data = lines(LODGING.replace("preis", "Rate (CHF);Parken;Tuch"), f"{ROW};5;2")
    assert refusal(data).problems[1].wahl.kandidaten[0] == "preis"
    chosen = {"Rate (CHF)": "preis", "parken": "je_tag", "Tuch": "je_person", "betten": "preis"}
    (haus,) = read_sheets([("a", data)], columns=chosen).katalog.haeuser
    assert (haus.saisons[0].preis, haus.saisons[0].waehrung) == (48, "CHF")
    assert charges(haus) == [("Parken", "zuschlag", 5, "tag"), ("Tuch", "zuschlag", 2, "person")]


@pytest.mark.parametrize(
    ("data", "field", "value"),
    [
        (priced("Preis p.P./Nacht in €", "48"), "preis", 48),
        (priced("preis_ohne", "20"), "preis", None),
        (priced("Preis (CHF)", "48"), "waehrung", "CHF"),
        (priced("Preis", "Fr. 95.–"), "waehrung", "CHF"),
        (priced("Preis", "1 150 Kč"), "waehrung", "CZK"),
        (priced("Preis zzgl. 7 % MwSt.", "48"), "mwst", 7),
        (priced("Preis netto;MwSt", "48;0,19"), "mwst", 19),
        (beside("MwSt.", "inkl. 7 %"), "mwst", None),
        (beside("EZ-Zuschlag", " -   € "), "ez_zuschlag", 0),
        (beside("EZ p.P.", "70"), "ez_zuschlag", 22),
        (beside("Verpflegung", "VP"), "aufpreis_vp", 0),
        (beside("Freiplatz", "20+1"), "freiplatz_ab", 21),
    ],
)
def test_what_a_heading_or_a_cell_says_of_an_amount_is_read(data, field, value):
    assert getattr(read(data).haeuser[0].saisons[0], field) == value


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (priced("Preis netto", "48"), "rate of VAT"),
        (priced("Preis", "96 pro Zimmer"), "counted otherwise"),
        (priced("Preis", "480 kr"), "no one currency"),
        (priced("Preis", "-   €"), "price is 0"),
        (priced("preis_ohne", "0"), "price is 0"),
        (lines(COACHES, "Bus;Kassel;49;0;200;0"), "price is 0"),
        (beside("preis_kind;kind_bis_alter", "0;14"), "for nothing"),
        (beside("MwSt", "7 %"), "whether this VAT"),
        (beside("EZ-Zuschlag CHF", "15"), "in CHF, but the row is in EUR"),
        (beside("Einzelzimmer", "65,00"), "looks like a price"),
        (beside("Kurtaxe in %", "0,05"), "% sign"),
        (beside("Freiplatz", "2"), "which guest"),
        (lines("Alle Preise in CHF", LODGING, ROW), "names CHF"),
        (lines(LODGING, ROW, "Alle Preise zzgl. MwSt."), "are net"),
        (lines(LODGING, ROW, "Alle Preise pro Zimmer"), "per person"),
        (lines(LODGING, ROW, "Hinweis: Endreinigung 80 €"), "holds an amount"),
    ],
)
def test_a_price_that_could_be_misread_is_refused_with_its_cause(data, cause):
    (problem,) = refusal(data).problems
    assert cause in problem.text.en


@pytest.mark.parametrize(
    ("shown", "number", "field", "value"),
    [
        ("[$CHF-807] #,##0.00", 95.125, "preis", Decimal("95.13")),
        ('"Fr." #,##0.00', 95, "waehrung", "CHF"),
        ("#,##0\\ [$Ft-40E]", 9500, "waehrung", "HUF"),
        ('_-* #,##0.00\\ [$€-407]_-;_-* "-"??\\ [$€-407]_-', 95, "waehrung", "EUR"),
    ],
)
def test_a_number_is_in_the_currency_in_which_excel_shows_it(shown, number, field, value):
    def show(sheet):
        sheet["F2"].number_format = shown

    data = workbook(show, A=[LODGING, [*ROW.split(";")[:5], number]])
    assert getattr(read(data).haeuser[0].saisons[0], field) == value


def test_hidden_rows_are_imported_or_left_out_only_when_asked():
    def hide(sheet):
        sheet.row_dimensions[3].hidden = True

    data = workbook(hide, A=[LODGING, ROW, ROW.replace("Haus", "Alt")])
    (problem,) = refusal(data).problems
    assert (problem.zeile, problem.verborgen) == (3, True)
    for wanted, names in ((True, ["Haus", "Alt"]), (False, ["Haus"])):
        katalog = read_sheets([("a", data)], hidden_rows=wanted).katalog
        assert [haus.name for haus in katalog.haeuser] == names


def test_strict_open_xml_is_refused_by_its_name():
    usual = b"schemas.openxmlformats.org/officeDocument/2006"
    source, strict = ZipFile(io.BytesIO(workbook(A=[LODGING, ROW]))), io.BytesIO()
    with ZipFile(strict, "w") as copy:
        for name in source.namelist():
            copy.writestr(
                name, source.read(name).replace(usual, b"purl.oclc.org/ooxml/officeDocument")
            )
    assert "Strict Open XML" in str(refusal(strict.getvalue()))


def test_a_list_of_what_was_passed_over_says_that_it_was_cut_off():
    notes = read_sheets([("a", lines(LODGING, ROW, *["Sommer"] * 250))]).uebergangen
    assert len(notes) == MOST_PROBLEMS + 1
    assert "ends here" in notes[-1].text.en

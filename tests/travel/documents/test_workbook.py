from io import BytesIO

import ironcalc
import openpyxl
import pytest

from tests.travel.documents.files import DRAFT, named
from tests.travel.prose.drafts import draft, ski_rates, ski_request, three_towns
from tests.travel.trips import (
    TUNIS,
    anfrage,
    eingeholt,
    haus,
    katalog,
    round_trip,
    round_trip_rates,
)
from travel.costing import bind
from travel.documents import render
from travel.model.directives import Zusatzposten

LIVE = 5
"""The column of the amounts."""
FLIGHT = anfrage(nach=TUNIS, verkehrsmittel="flug")
SKI = {"request": ski_request(), "rates": ski_rates()}
TRIPS = {
    "own": {},
    "coaches": {"request": anfrage(verkehrsmittel="bus", personen=75), "freiplaetze": 3},
    "no singles": {"request": anfrage(einzelzimmer=0), "sprache": "en"},
    "margin": {"marge": "17.5", "rundung": 5},
    "target price": {"zielpreis": "229.50"},
    "buffer": {"puffer": "2.5", "zusatzposten": (Zusatzposten(text="Nachlass", preis="-99.99"),)},
    "round trip": {"request": round_trip(), "rates": round_trip_rates()},
    "singles for all": {"request": anfrage(einzelzimmer=42), "freiplaetze": 2},
    "classes": SKI,
    "classes with a margin and a buffer": SKI | {"marge": 20, "puffer": 3, "rundung": 5},
    "classes with a target price": SKI | {"zielpreis": 449},
    "classes in singles": SKI | {"request": ski_request(einzelzimmer=42)},
    "classes in singles at a target price": SKI
    | {"request": ski_request(einzelzimmer=42), "zielpreis": 499},
    "classes of a range": SKI | {"request": ski_request(personen_min=37)},
    "classes abroad": {
        "request": ski_request(nach=TUNIS, verkehrsmittel="eigen", programm=()),
        "rates": ski_rates(ort=TUNIS),
    },
    "outside the EU": {
        "request": FLIGHT,
        "rates": katalog(haeuser=(haus(ort=TUNIS),)),
        "angebote": (eingeholt(FLIGHT, "transport", 250, verkehrsmittel="flug", ausserhalb_eu=40),),
    },
}


def evaluated(entwurf, folder, change=None):
    """The formulas' results by row. Saving with openpyxl drops the stored results."""
    book = openpyxl.load_workbook(BytesIO(render(entwurf, ".xlsx", DRAFT)))
    rows = {row[0].value: row for row in book.active.iter_rows()}
    if change:
        change(rows)
    book.save(folder / "costing.xlsx")
    model = ironcalc.load_from_xlsx(str(folder / "costing.xlsx"), "en", "UTC", "en")
    model.evaluate()
    return {
        label: model.get_cell_value(0, row[0].row, LIVE)
        for label, row in rows.items()
        if label and row[LIVE - 1].data_type == "f"
    }


def test_the_formulas_give_the_worked_example(tmp_path):
    figures = evaluated(draft(), tmp_path)
    names = ("Einkauf", "Preis pro Person", "Einzelzimmerzuschlag", "Gesamtpreis", "Marge")
    assert [figures[name] for name in names] == [8575, 236, 54, 10128, 1553]
    assert figures["Umsatzsteuer auf die Marge (§ 25 UStG)"] == 247.96


def assert_all_formulas_give_their_stored_figures(entwurf, folder):
    file = render(entwurf, ".xlsx", DRAFT)
    book, stored = (openpyxl.load_workbook(BytesIO(file), data_only=v) for v in (False, True))
    book.save(folder / "costing.xlsx")
    model = ironcalc.load_from_xlsx(str(folder / "costing.xlsx"), "en", "UTC", "en")
    model.evaluate()
    for index, (sheet, variant) in enumerate(zip(book, (entwurf, *entwurf.varianten), strict=True)):
        live = [cell for row in sheet.iter_rows() for cell in row if cell.data_type == "f"]
        figures = {c.coordinate: model.get_cell_value(index, c.row, c.column) for c in live}
        drafted = {at: stored[sheet.title][at].value for at in figures}
        assert len(figures) >= 2 * len(variant.kalkulation.posten) + 13
        assert figures == pytest.approx(drafted, abs=1e-6)
        assert float(variant.kalkulation.gesamtpreis) in drafted.values()


@pytest.mark.parametrize("trip", TRIPS)
def test_every_formula_gives_the_drafts_figure(trip, tmp_path):
    assert_all_formulas_give_their_stored_figures(draft(**TRIPS[trip]), tmp_path)


def test_each_variant_has_a_sheet(tmp_path):
    assert_all_formulas_give_their_stored_figures(
        draft(three_towns(), round_trip_rates()), tmp_path
    )


def test_a_price_that_was_sent_stays_although_the_cost_changes(tmp_path):
    sent = draft(anfrage(verkehrsmittel="bus"))
    bound = draft(anfrage(verkehrsmittel="bus", personen=45), zusagen=bind(sent, None))
    assert bound.kalkulation.gebunden
    assert_all_formulas_give_their_stored_figures(bound, tmp_path)


def test_a_further_free_place_for_a_class_gives_what_the_costing_would(tmp_path):
    def three(rows):
        rows["Freiplätze des Veranstalters: Lehrkräfte"][LIVE - 1].value = 3

    figures, expected = evaluated(draft(**SKI), tmp_path, three), draft(**SKI, freiplaetze=3)
    assert figures["Gesamtpreis"] == expected.kalkulation.gesamtpreis
    assert (
        figures["Preis pro Person: Schülerinnen und Schüler"]
        == expected.kalkulation.preis_pro_person
    )


def test_a_changed_markup_gives_what_the_costing_would(tmp_path):
    def twenty(rows):
        rows["Aufschlag"][LIVE - 1].value = 0.2

    expected = draft(aufschlag=20).kalkulation.gesamtpreis
    assert evaluated(draft(), tmp_path, twenty)["Gesamtpreis"] == expected != 10128


def test_each_line_names_its_source():
    entwurf = draft(anfrage(verkehrsmittel="bus"))
    sheet = openpyxl.load_workbook(BytesIO(render(entwurf, ".xlsx", DRAFT))).active
    sources = {row[0]: row[7] for row in sheet.iter_rows(values_only=True)}
    assert {sources[posten.text.de] for posten in entwurf.kalkulation.posten} == {
        "Tarifblatt haeuser.csv, Zeile 2",
        "Tarifblatt haeuser.csv, Zeile 3",
        "Tarifblatt busse.csv, Zeile 2",
    }


@pytest.mark.parametrize("name", ["=1+1", "{=1+1}", "@SUM(1)", "<r><t>a</t></r>", "\x00=1+1"])
def test_a_name_stays_text_in_its_cell(name):
    entwurf = draft(named(name).auftrag.anfrage, zusatzposten=(Zusatzposten(text=name, preis=1),))
    sheet = openpyxl.load_workbook(BytesIO(render(entwurf, ".xlsx", DRAFT))).active
    assert {cell.data_type for cell in sheet["A"] if cell.value} == {"s"}
    assert name.lstrip("\x00") in [cell.value.strip() for cell in sheet["A"] if cell.value]

"""A small town's name is read beside the sheet's other towns."""

import pytest

from travel.catalog import read_sheets
from travel.catalog.template import workbook


def states(*towns):
    rows = "".join(f"Führung {n};{town};5;person\n" for n, town in enumerate(towns))
    katalog, _ = read_sheets([("programm.csv", f"name;ort;preis;je\n{rows}".encode())])
    again, _ = read_sheets([("katalog.xlsx", workbook(katalog))])
    assert [one.ort for one in again.programm] == [one.ort for one in katalog.programm]
    return [item.ort.bundesland for item in katalog.programm]


@pytest.mark.parametrize(
    ("towns", "expected"),
    [
        (("Königstein", "Dresden"), ["SN", "SN"]),
        (("Beilstein", "Cochem"), ["RP", "RP"]),
        (("Königstein",), ["HE"]),
        (("Königstein", "Dresden", "Frankfurt"), ["HE", "SN", "HE"]),
        (("Königstein im Taunus", "Dresden"), ["HE", "SN"]),
        (("Eisenach", "Trier"), ["TH", "RP"]),
        (("Frankfurt", "Eisenhüttenstadt"), ["HE", "BB"]),
    ],
)
def test_a_namesake_near_the_other_rows_is_meant_unless_the_larger_is_near_too(towns, expected):
    assert states(*towns) == expected


def test_a_download_keeps_the_larger_namesake_where_the_other_would_be_guessed():
    assert states("71717 Beilstein", "Cochem") == ["BW", "RP"]


def test_the_import_says_which_namesake_it_took():
    sheet = "name;ort;preis;je\nFestung;Königstein;5;person\nOper;Dresden;9;person\n"
    _, [note] = read_sheets([("programm.csv", sheet.encode())])
    assert (note.zeile, "Sächsische Schweiz" in note.text.en) == (2, True)

import pytest

from nordlicht.catalog import Catalog
from tests.nordlicht.catalog.conftest import extract, houses, prices
from tests.nordlicht.catalog.test_catalog import RAIL, feed, train
from tests.travel.catalog.sheets import LODGING, lines
from travel.catalog import BadSheets
from travel.messages import Refused
from workflows.errors import NotFound, Stale

THIS_YEAR = "Elbe;Dresden;48;1.1.2027;31.12.2027"
NEXT_YEAR = "Elbe;Dresden;52;1.1.2028;31.12.2028"
TERMS = [
    ("k.csv", lines("name;ort;posten;wirkung;betrag;je", "Elbe;Dresden;Wäsche;zuschlag;8;person"))
]
ODD_COLUMN = [("h.csv", lines(f"{LODGING};Hüttengeld", "Elbe;Dresden;1.1.;31.12.;50;48;3,50 €"))]


def fates(report):
    return [(one.name, [row.art for row in one.zeilen]) for one in report.unterschiede]


@pytest.mark.parametrize(
    ("row", "remove", "left", "told"),
    [
        (NEXT_YEAR, "nothing", [48, 52], ["bleibt", "neu"]),
        (NEXT_YEAR, "rows", [52], ["entfernt", "neu"]),
        ("Elbe;Dresden;52;1.6.2027;31.12.2028", "nothing", [48, 52], ["gekuerzt", "neu"]),
        ("Elbe;Dresden;52;1.1.2027;31.12.2027", "nothing", [52], ["geaendert"]),
        ("Elbe;Dresden;52", "nothing", [52], ["ersetzt", "neu"]),
    ],
)
async def test_a_file_of_the_same_name_removes_nothing_unless_told(
    catalog, row, remove, left, told
):
    await catalog.import_files(houses(THIS_YEAR))
    assert fates(await catalog.import_files(houses(row), remove=remove)) == [("Elbe", told)]
    assert await prices(catalog) == {"Elbe": left}


async def test_a_preview_stores_nothing_and_tells_what_the_import_then_does(catalog):
    await catalog.import_files([*houses("Elbe;Dresden;48", "Hof;Dresden;30"), RAIL])
    files = houses("Elbe;Dresden;52", "Neu;Dresden;9")
    preview = await catalog.import_files(files, preview=True, remove="suppliers")
    assert await prices(catalog) == {"Elbe": [48], "Hof": [30]}
    assert fates(preview) == [("Hof", ["entfernt"]), ("Elbe", ["geaendert"]), ("Neu", ["neu"])]
    assert preview.unterschiede[1].zeilen[0].werte == {"preis": ("48", "52")}
    done = await catalog.import_files(files, stand=preview.stand, remove="suppliers")
    assert done.unterschiede == preview.unterschiede
    assert await prices(catalog) == {"Elbe": [52], "Neu": [9]}
    assert len((await extract(catalog)).bahntarife) == 2


async def test_what_was_previewed_is_refused_once_the_catalogue_has_changed(catalog):
    preview = await catalog.import_files(houses(THIS_YEAR), preview=True)
    await catalog.import_files(houses(NEXT_YEAR))
    with pytest.raises(Stale):
        await catalog.import_files(houses(THIS_YEAR), stand=preview.stand)


async def test_changes_are_undone_from_the_last_back_to_the_sample(catalog, store, clock):
    first = await catalog.import_files([*houses(THIS_YEAR), feed("ICE 1")], person="berta")
    second = await catalog.import_files([*houses(NEXT_YEAR), feed("ICE 2")], remove="rows")
    other = Catalog(store, clock)
    with pytest.raises(Stale):
        await other.undo(first.aenderung)
    await other.undo(second.aenderung)
    assert (await prices(catalog), await train(catalog)) == ({"Elbe": [48]}, "ICE 1")
    assert (await other.undo()).person == "berta"
    assert (await extract(catalog)).muster
    with pytest.raises(Refused):
        await other.undo()


async def test_a_nightly_import_of_the_same_file_does_not_use_up_the_undoing(catalog):
    reports = [await catalog.import_files(houses(THIS_YEAR)) for _ in range(2)]
    assert (reports[1].aenderung, reports[1].aktualisiert, reports[1].geaendert) == (None, 1, 0)
    assert len((await catalog.summary()).aenderungen) == 1


async def test_terms_join_a_stored_house_and_outlast_its_new_rates(catalog):
    await catalog.import_files(houses(THIS_YEAR, "Hof;Dresden;30"))
    await catalog.import_files(TERMS, remove="suppliers")
    await catalog.import_files(houses(NEXT_YEAR))
    assert await prices(catalog) == {"Elbe": [48, 52], "Hof": [30]}
    assert [one.betrag for one in (await catalog.supplier("Elbe")).lieferant.regeln] == [8]


async def test_a_heading_is_remembered_only_when_asked_and_until_it_is_forgotten(catalog):
    await catalog.import_files(ODD_COLUMN, ignored=["Hüttengeld"])
    with pytest.raises(BadSheets):
        await catalog.import_files(ODD_COLUMN)
    await catalog.import_files(ODD_COLUMN, columns={"hüttengeld": "ortstaxe"}, remember=True)
    assert (await catalog.import_files(ODD_COLUMN)).geaendert == 0
    assert (await catalog.import_files(ODD_COLUMN, ignored=["HÜTTENGELD"])).geaendert == 1
    await catalog.forget_heading("Hüttengeld")
    with pytest.raises(BadSheets):
        await catalog.import_files(ODD_COLUMN)


async def test_an_upload_waits_for_any_replica_and_is_gone_after_a_day(catalog, store, clock):
    keys = [await catalog.staging.begin([*houses(THIS_YEAR), feed("ICE 1")]) for _ in range(2)]
    other = Catalog(store, clock).staging
    staged = await other.show(keys[0])
    await other.confirm(staged, (await other.preview(staged)).stand, "berta")
    assert (await prices(catalog), await train(catalog)) == ({"Elbe": [48]}, "ICE 1")
    clock.advance(days=2)
    with pytest.raises(NotFound):
        await other.show(keys[1])


async def test_an_import_warns_of_a_charge_that_it_empties_or_leaves_behind(catalog):
    header = f"{LODGING};ortstaxe;Endreinigung"
    first = [("h.csv", lines(header, "Elbe;Dresden;1.1.2027;31.12.2027;50;48;2;200"))]
    assert (await catalog.import_files(first)).warnungen == ()
    for row, words in ((THIS_YEAR, "1 stored value"), (NEXT_YEAR, "before: Endreinigung")):
        (warning,) = (await catalog.import_files(houses(row), preview=True)).warnungen
        assert words in warning.en

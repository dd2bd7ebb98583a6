from datetime import datetime

import pytest

from nordlicht.catalog import Catalog, UnknownSupplier
from tests.nordlicht.catalog.conftest import extract, houses, prices
from tests.travel.catalog.sheets import COACHES, lines
from tests.travel.timetable.feeds import TOWNS, tables, zipped
from travel.catalog import BadSheets
from travel.messages import BadInput

RAIL = ("bahn.csv", lines("name;bis_km;preis", "Gruppe;100;17", "Gruppe;400;47"))


def feed(train, name="fahrplan.zip"):
    return name, zipped(tables(f"{train}: A 08:30, C 10:00"))


async def train(catalog, year=2027):
    ab = datetime.fromisoformat(f"{year}-04-29 08:00")
    fahrt = await catalog.connection(TOWNS["A"], TOWNS["C"], ab)
    return fahrt and fahrt.zuege[0].name


async def test_the_first_rate_sheet_ends_the_sample_for_good(catalog):
    assert (await extract(catalog)).muster
    assert (await catalog.import_files([RAIL])).muster_beendet
    own = await extract(catalog)
    assert (own.muster, own.haeuser, own.busse, len(own.bahntarife)) == (False, (), (), 2)
    await catalog.remove("Gruppe")
    assert not (await extract(catalog)).muster
    assert (await catalog.suppliers()).gesamt == 0


async def test_a_timetable_serves_connections_and_leaves_the_sample_on(catalog, store, clock):
    assert await train(catalog) is None
    assert not (await catalog.import_files([feed("ICE 1")])).muster_beendet
    assert await train(Catalog(store, clock)) == "ICE 1"
    assert await train(catalog, 2028) is None
    assert (await extract(catalog)).muster


async def test_the_newest_timetable_answers_and_one_of_the_same_name_is_replaced(catalog):
    for one in (feed("ICE 1"), feed("ICE 2"), feed("RE 3", "regional.zip")):
        await catalog.import_files([one])
    assert await train(catalog) == "RE 3"
    await catalog.remove("regional.zip")
    assert await train(catalog) == "ICE 2"
    assert [umfang.name for umfang in (await catalog.summary()).fahrplaene] == ["fahrplan.zip"]


async def test_importing_again_updates_and_never_doubles(catalog):
    await catalog.import_files([*houses("Elbe;Dresden;48", "Hof;Dresden;30"), RAIL])
    report = await catalog.import_files([*houses("ELBE;01067 Dresden;52", file="neu.csv"), RAIL])
    assert (report.neu, report.aktualisiert) == (0, 2)
    assert await prices(catalog) == {"ELBE": [52], "Hof": [30]}
    summary = await catalog.summary()
    assert summary.zeilen == {"unterkunft": 2, "bus": 0, "bahn": 2, "programm": 0}


async def test_one_bad_file_keeps_all_from_being_imported(catalog, store):
    files = [RAIL, feed("ICE 1"), *houses("Elbe;Dresden;teuer"), ("kaputt.zip", b"PK")]
    with pytest.raises(BadSheets) as caught:
        await catalog.import_files(files)
    assert {problem.datei for problem in caught.value.problems} == {"haeuser.csv", "kaputt.zip"}
    assert await store.partitions() == []


async def test_a_rate_cites_its_file_without_the_folder(catalog):
    await catalog.import_files([("C:\\Privat\\bahn.csv", RAIL[1])])
    assert (await extract(catalog)).bahntarife[0].fundstelle.name == "bahn.csv"


async def test_a_region_has_the_houses_of_its_towns(catalog):
    await catalog.import_files(houses("A;Goslar;1", "B;Quedlinburg;2", "C;Hannover;3"))
    assert await prices(catalog, "Harz") == {"A": [1], "B": [2]}
    assert await prices(catalog, "Goslar") == {"A": [1]}


async def test_distant_depots_serve_only_where_near_ones_are_few(catalog):
    async def depots(*towns):
        rows = (f"Bus;{town};49;600;200;2" for town in towns)
        await catalog.import_files([("busse.csv", lines(COACHES, *rows))])
        return [bus.standort.name for bus in (await extract(catalog)).busse]

    assert await depots("Hamburg", "München") == ["Hamburg"]
    assert await depots("Fulda", "Kassel", "Göttingen") == ["Kassel", "Göttingen", "Fulda"]


async def test_suppliers_are_searched_by_name_and_town_and_paged_with_their_rates(catalog):
    assert (await catalog.suppliers("dresden hotel", sparte="unterkunft")).muster
    await catalog.import_files([*houses("Möwe;Lübeck;3", "Anker;Lübeck;1", "Elbe;Dresden;2"), RAIL])
    page = await catalog.suppliers(sparte="unterkunft", offset=1, limit=1)
    assert (page.gesamt, page.muster) == (3, False)
    assert [one.tarife.haeuser[0].saisons[0].preis for one in page.lieferanten] == [2]
    assert [one.name for one in (await catalog.suppliers("luebeck MÖW")).lieferanten] == ["Möwe"]


async def test_of_namesakes_only_the_one_that_is_named_is_removed(catalog):
    await catalog.import_files(houses("Post;Dresden;1", "Post;Bonn;2", "Post;Kiel;3"))
    with pytest.raises(BadInput, match="more than once"):
        await catalog.remove("post")
    assert (await catalog.remove("post", "Bonn")).lieferanten[0].ort.name == "Bonn"
    await catalog.remove((await catalog.suppliers("Kiel")).lieferanten[0].id)
    assert [one.ort.name for one in (await catalog.suppliers()).lieferanten] == ["Dresden"]
    assert await prices(catalog, "Bonn") == {}
    with pytest.raises(UnknownSupplier):
        await catalog.remove("Adler")


async def test_a_file_that_is_given_twice_counts_once(catalog):
    row = "Haus Elbblick;Dresden;48"
    imported = await catalog.import_files(houses(row) + houses(row, file="haeuser (1).csv"))
    assert (imported.neu, await prices(catalog)) == (1, {"Haus Elbblick": [48]})

import io
from datetime import date

import pytest
from PIL import Image

from memory.stores.in_memory import InMemoryStore
from nordlicht.catalog import Catalog
from tests.nordlicht.catalog.conftest import houses, photo, prices
from tests.nordlicht.catalog.test_catalog import RAIL
from tests.nordlicht.catalog.test_importing import NEXT_YEAR, TERMS, THIS_YEAR
from tests.travel.catalog.sheets import COACHES, lines
from travel.catalog import BadSheets
from travel.messages import BadInput, Refused
from travel.places import resolve_place
from workflows.errors import NotFound, Stale

COACH = ("busse.csv", lines(COACHES, "Leine;Kassel;49;600;200;2"))


@pytest.fixture
async def elbe(catalog):
    await catalog.import_files([*houses(THIS_YEAR, NEXT_YEAR, "Hof;Bonn;30"), *TERMS, RAIL, COACH])
    return await catalog.supplier("elbe")


async def test_an_edited_row_says_so_and_the_others_still_cite_their_file(catalog, elbe):
    elbe.zeilen["unterkunft"][1]["preis"] = "53,50"
    one = (await catalog.set_rows("Elbe", elbe.zeilen, stand=elbe.stand)).lieferant
    cited = [row.fundstelle.name for row in (*one.tarife.haeuser[0].saisons, *one.regeln)]
    assert (cited[0], cited[2]) == ("haeuser.csv", "k.csv")
    assert "15.12.2026" in cited[1]
    assert await prices(catalog) == {"Elbe": [48, 53.5]}
    with pytest.raises(Stale):
        await catalog.set_rows("Elbe", elbe.zeilen, stand=elbe.stand)


async def test_an_edit_is_checked_like_a_sheet(catalog, elbe):
    elbe.zeilen["unterkunft"][1]["preis"] = "0"
    with pytest.raises(BadSheets):
        await catalog.set_rows("Elbe", elbe.zeilen)


async def test_a_renamed_supplier_keeps_its_profile_and_takes_nobodys_place(catalog, elbe):
    def called(name, ort):
        return {k: [r | {"name": name, "ort": ort} for r in v] for k, v in elbe.zeilen.items()}

    await catalog.describe("Elbe", {"telefon": "0351 1"})
    with pytest.raises(Refused):
        await catalog.set_rows("Elbe", called("Hof", "Bonn"))
    assert (await catalog.set_rows("Elbe", called("Strom", "Dresden"))).profil.telefon == "0351 1"
    assert await prices(catalog) == {"Strom": [48, 52]}


async def test_a_profile_outlasts_imports_goes_with_its_supplier_and_returns_by_undo(catalog, elbe):
    await catalog.describe("Elbe", {"beschreibung": "Am Fluss", "storno_tage": 30})
    await catalog.describe("Elbe", {"kontakt": "Frau Roth"})
    await catalog.add_photos("Elbe", [photo()])
    await catalog.import_files(houses(NEXT_YEAR), remove="rows")
    sought = [("Elbe", resolve_place("Dresden")), ("Elbe", "Bonn")]
    await catalog.remove("Elbe")
    assert await catalog.profiles(sought) == {}
    await catalog.undo()
    ((profil, photos),) = (await catalog.profiles(sought)).values()
    assert (profil.beschreibung, profil.storno_tage, profil.kontakt) == (
        "Am Fluss",
        30,
        "Frau Roth",
    )
    assert Image.open(io.BytesIO(photos[0])).format == "JPEG"


async def test_a_town_has_a_profile_even_beside_the_sample(catalog):
    await catalog.describe("", {"beschreibung": "Barock"}, "01067 Dresden")
    (found,) = (await catalog.profiles([("Dresden", "Dresden")])).values()
    assert found.profil.beschreibung == "Barock"
    with pytest.raises(Refused):
        await catalog.describe((await catalog.suppliers(limit=1)).lieferanten[0].id, {"email": "a"})


async def test_photos_are_limited_and_belong_to_their_supplier(catalog, elbe):
    (key,) = (await catalog.add_photos("Elbe", [photo()])).fotos
    for files in ([photo()] * 6, [("x.jpg", b"no picture")]):
        with pytest.raises(BadInput):
            await catalog.add_photos("Elbe", files)
    with pytest.raises(NotFound):
        await catalog.photo("Hof", key)
    assert (await catalog.remove_photo("Elbe", key)).fotos == ()


@pytest.mark.parametrize(
    ("name", "more", "total"),
    [
        ("Elbe", {}, 20 * (2 * 48 + 8)),
        ("Leine", {"km": 700}, 3 * 600 + 200),
        ("Gruppe", {"km": 101}, 940),
    ],
)
async def test_a_trial_booking_prices_rates_and_terms(catalog, elbe, name, more, total):
    party = [{"name": "erwachsene", "personen": 20}]
    booking = {"tag": date(2027, 5, 3), "naechte": 2, "klassen": party, **more}
    assert [bill.summe for bill in (await catalog.trial(name, booking)).rechnungen] == [total]


async def test_the_workbook_imports_as_the_same_catalogue(catalog, elbe, clock):
    await catalog.describe("Elbe", {"beschreibung": "=Am Fluss\n\nRuhig", "telefon": "+49 351 1"})
    await catalog.describe("Gruppe", {"storno_tage": 0})
    await catalog.describe("", {"beschreibung": "Barock"}, "Dresden")
    files = [("katalog.xlsx", await catalog.export())]
    again = await catalog.import_files(files, preview=True, remove="suppliers")
    assert (again.unterschiede, again.uebergangen) == ((), ())
    empty = Catalog(InMemoryStore(clock), clock)
    await empty.import_files(files)
    for name in ("Elbe", "Hof", "Leine", "Gruppe"):
        assert (await empty.supplier(name)).zeilen == (await catalog.supplier(name)).zeilen
    sought = [("Elbe", "Dresden"), ("Gruppe", None), ("Dresden", "Dresden")]
    assert await empty.profiles(sought) == await catalog.profiles(sought)

from contextlib import nullcontext

import pytest

from agents.models.model import Model
from nordlicht.catalog import Catalog
from nordlicht.catalog.proposing import Reader
from nordlicht.testing import ScriptedModel, Step

LIST = """Landheim Moorwiese, Preise 2027
Gültig vom 6. Januar bis 31.10.
Übernachtung mit Frühstück 43,00 €
Bettwäsche einmalig 8,- €
Endreinigung 1.200 €
Ab drei Nächten 5 % Nachlass
Sauna 12 CHF
"""


def row(sheet, *cells):
    keys = ("spalte", "wert", "beleg")
    return {"blatt": sheet, "zellen": [dict(zip(keys, cell, strict=True)) for cell in cells]}


def reader(*steps):
    client = ScriptedModel(*steps).client
    return Reader(Model(lambda: nullcontext(client), attempts=1), 24_000)


async def proposed(store, *rows):
    catalog = Catalog(store, reader=reader(Step("planer", {"zeilen": rows})))
    return await catalog.propose("liste.txt", LIST.encode())


@pytest.mark.parametrize(
    ("cell", "taken"),
    [
        (("betrag", "43", "Frühstück 43,00 €"), True),
        (("betrag", "1200,00", "Endreinigung 1.200 €"), True),
        (("ab_naechte", "3", "Ab drei Nächten"), True),
        (("von", "06.01.2027", "vom 6. Januar"), True),
        (("betrag", "-5 %", "5 % Nachlass"), True),
        (("betrag", "45", "Frühstück 43,00 €"), False),
        (("betrag", "45", "Frühstück 45,00 €"), False),
        (("betrag", "8", "Frühstück 43,00 €"), False),
        (("betrag", "200", "200 €"), False),
        (("betrag", "1,20", "Endreinigung 1.200 €"), False),
        (("betrag", "43", ""), False),
        (("betrag", "inkl.", "Bettwäsche inklusive"), False),
        (("von", "06.01.2028", "vom 6. Januar"), False),
        (("bis", "31.12.", "bis 31.10."), False),
    ],
)
async def test_a_figure_is_taken_only_if_its_passage_in_the_document_holds_it(store, cell, taken):
    found = await proposed(store, row("konditionen", cell))
    assert found.zeilen["konditionen"] == [{cell[0]: cell[1]} if taken else {}]
    assert (found.vorschlag[0].zellen[cell[0]].abgelehnt is None) == taken


async def test_amounts_that_no_row_took_are_listed_and_nothing_is_stored(store):
    found = await proposed(
        store,
        row("unterkunft", ("preis", "43", "43,00 €"), ("erfunden", "8", "8,- €")),
        row("konditionen", ("betrag", "12", "Sauna 12 CHF"), ("betrag", "5", "5 %")),
    )
    assert [line.split()[0] for line in found.offen] == ["Bettwäsche", "Endreinigung", "Sauna"]
    assert await store.partitions() == []


@pytest.mark.parametrize("fails", [False, True])
async def test_without_a_working_model_the_document_is_still_shown(store, fails):
    catalog = Catalog(store, reader=reader(Step("planer", fails="timeout")) if fails else None)
    found = await catalog.propose("liste.txt", LIST.encode())
    assert (found.vorschlag, len(found.hinweise), found.text) == ((), 1, LIST.strip())


async def test_the_terms_of_a_dated_list_hold_only_as_long_as_its_rates(store):
    days = ("von", "06.01.2027", "vom 6. Januar"), ("bis", "31.10.2027", "bis 31.10.")
    found = await proposed(
        store, row("unterkunft", *days), row("konditionen", ("betrag", "8", "8,- €"))
    )
    assert found.zeilen["konditionen"] == [
        {"betrag": "8", "von": "06.01.2027", "bis": "31.10.2027"}
    ]

"""What format 1 could hold, and the kept store does not."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from travel.model.draft import Entwurf
from workflows.upgrades.from_1 import entries

QUOTE = {"art": "programm", "anbieter": "Elbtour", "preis": "12.00", "je": "person"}


@pytest.fixture
def body(tmp_path):
    """A stored draft with visits."""
    packed = Path(__file__).with_name("format-1") / "nordlicht.db.xz"
    (tmp_path / "old.db").write_bytes(lzma.decompress(packed.read_bytes()))
    with closing(sqlite3.connect(tmp_path / "old.db")) as store:
        rows = store.execute("select body from records where kind = 'entwurfstand'").fetchall()
    bodies = (json.loads(text) for (text,) in rows)
    return next(
        b for b in bodies if (s := b["inhalt"]["stand"]).get("programm") and s["unterkunft"]
    )


def lifted(body):
    return Entwurf.model_validate(entries.entwurfstand(body)["inhalt"]["stand"])


def with_quote(stand):
    auftrag = stand["auftrag"]
    trip = {key: auftrag["anfrage"][key] for key in ("start_ort", "ziel", "anreise", "abreise")}
    quote = QUOTE | {"option_bis": "2027-02-01", "beschreibung": "Dampferfahrt"}
    auftrag["vorgaben"]["angebote"] = [{"angebot": quote, "personen": 42, **trip}]


def test_a_visit_gets_the_day_that_the_offers_text_gave_it(body):
    draft = lifted(body)
    told = {
        (i.name, day.datum) for day in draft.text.tage for i in draft.programm if i.name in day.text
    }
    assert told
    assert {(item.name, item.datum) for item in draft.programm} == told


def test_a_quoted_line_becomes_a_service(body):
    stand = body["inhalt"]["stand"]
    with_quote(stand)
    lines = stand["kalkulation"]["posten"]
    source = {"art": "angebot", "name": "Elbtour"}
    lines.append(lines[-1] | {"id": "programm:Elbtour", "fundstelle": source})
    draft = lifted(body)
    priced = {line.id for line in draft.kalkulation.posten if line.art == "programm"}
    assert "programm:Elbtour" in priced
    assert {item.id for item in draft.programm} == priced


def test_a_removed_quote_keeps_the_name_that_it_was_removed_by(body):
    stand = body["inhalt"]["stand"]
    with_quote(stand)
    stand["auftrag"]["vorgaben"]["ohne_posten"] = ["programm:Elbtour"]
    assert lifted(body).auftrag.vorgaben.angebote[0].angebot.service == "Elbtour"


def test_children_of_a_known_age_become_a_class_and_adults_take_the_free_places(body):
    auftrag = body["inhalt"]["stand"]["auftrag"]
    auftrag["anfrage"] |= {"kinder": auftrag["personen"] - 3, "kinder_alter": 9}
    auftrag["vorgaben"]["freiplaetze"] = 2
    assert [(one.alter, one.frei) for one in lifted(body).auftrag.klassen] == [(9, 0), (None, 2)]

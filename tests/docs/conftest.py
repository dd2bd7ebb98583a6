import shutil

import pytest

from nordlicht import Nordlicht
from routing import LexicalEncoder
from tests.files import ROOT
from tests.travel.timetable.feeds import tables, zipped

STOPS = "stop_id,stop_name,stop_lat,stop_lon\nK,Kassel Hbf,51.318,9.49\nD,Dresden Hbf,51.04,13.73\n"
REPLY = "Subject: Re: Vereinsfahrt\nContent-Type: text/plain\n\nWir sind jetzt 40 Personen.\n"


@pytest.fixture(autouse=True)
def readers_folder(tmp_path, monkeypatch, clock):
    """The files that the pages speak of, on a day when their dates lie ahead."""
    folder = tmp_path / "reader"
    shutil.copytree(ROOT / "examples", folder / "examples")
    (folder / "bahn.zip").write_bytes(zipped(tables("IC 1: K 09:00, D 13:00", stops=STOPS)))
    (folder / "antwort.eml").write_text(REPLY)
    monkeypatch.chdir(folder)
    monkeypatch.setitem(Nordlicht.__init__.__kwdefaults__, "clock", clock)
    monkeypatch.setattr("routing.embedder.LocalEncoder", LexicalEncoder)

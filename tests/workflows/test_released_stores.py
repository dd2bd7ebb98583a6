"""Each released format has a store in `released/` that must open whole for ever.

Never write one again. A new format gets its own, by running this module with `python -m`.
"""

import asyncio
import gzip
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from memory.clock import FixedClock
from memory.stores.records import FORMAT
from nordlicht import Nordlicht, Settings
from tests.workflows.own_rates import MAIL, import_examples
from tests.workflows.runs import RAIL, preferences

RELEASED = Path(__file__).parent / "released"
WRITTEN = datetime(2026, 12, 15, 9, tzinfo=UTC)


async def write(home):
    async with Nordlicht(Settings(home=home), clock=FixedClock(WRITTEN)) as app:
        await import_examples(app)
        desk = app.desk("tsv", "anna")
        await desk.approve((await desk.plan(MAIL)).lauf, revision=1, statement=RAIL)
        await desk.plan(MAIL)
        await desk.plan(MAIL.replace("42 Personen", "ein Chor"))
    return (home / "nordlicht.db").read_bytes()


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
async def test_a_released_store_opens_whole_and_its_runs_go_on(version, tmp_path):
    stored = gzip.decompress((RELEASED / f"format-{version}.db.gz").read_bytes())
    (tmp_path / "nordlicht.db").write_bytes(stored)
    async with Nordlicht(Settings(home=tmp_path), clock=FixedClock(WRITTEN)) as app:
        desk = app.desk("tsv", "ben")
        runs = {run.status: run.lauf for run in await app.inbox().runs()}
        assert [entry.inhalt["bevorzugt"] for entry in await preferences(app)] == ["bahn"]
        assert await desk.export(runs["freigegeben"], ".xlsx")
        went_on = (
            await desk.approve(runs["wartet_auf_freigabe"], revision=1),
            await desk.answer(runs["rueckfrage"], "42 Personen"),
            await desk.direct(runs["freigegeben"], {"anrede": "du"}),
        )
    assert [run.entwurf.kalkulation.preis_pro_person for run in went_on] == [236] * 3
    assert [run.status for run in went_on] == ["freigegeben", *["wartet_auf_freigabe"] * 2]


if __name__ == "__main__":
    with TemporaryDirectory() as home, (RELEASED / f"format-{FORMAT}.db.gz").open("xb") as file:
        file.write(gzip.compress(asyncio.run(write(Path(home)))))

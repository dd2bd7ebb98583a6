"""Worker processes that share one store and one scheduler, and get killed."""

import json
import subprocess
import sys
from collections import Counter
from datetime import date
from pathlib import Path

import pytest

from nordlicht import Nordlicht
from tests.workflows.engines.durable.cluster import reaching, until
from tests.workflows.runs import RAIL, preferences, tasks_done

YEAR = date.today().year + 2  # noqa: DTZ011 (the workers go by the real clock)
MAIL = (
    f"Wir sind 42 Personen aus Kassel und möchten vom 29.04.{YEAR} bis 02.05.{YEAR} nach Dresden "
    "fahren. Bitte mit Halbpension.\n\nViele Grüße\nPetra Lindner"
)


class Fleet:
    def __init__(self, folder):
        self.hanging, self.log = folder / "hanging", folder / "workers.log"
        self.alive = {}

    def add(self):
        command = [
            sys.executable,
            "-m",
            "tests.workflows.engines.durable.hanging_worker",
            self.hanging,
        ]
        with self.log.open("a") as log:
            process = subprocess.Popen(command, stderr=log, cwd=Path(__file__).parents[4])
        self.alive[process.pid] = process

    def kill(self, pid):
        with self.alive.pop(pid) as process:
            process.kill()

    def lines(self):
        return [json.loads(line) for line in self.log.read_text().splitlines()]

    async def both_started(self):
        return self.log.read_text().count("has started") == 2

    async def one_hangs(self):
        return self.hanging.is_symlink()


@pytest.fixture
def fleet(backend, tmp_path, monkeypatch):
    monkeypatch.setenv("NORDLICHT_SCHEDULER__STALL_S", "3")
    started = Fleet(tmp_path)
    yield started
    for pid in list(started.alive):
        started.kill(pid)


async def test_every_run_ends_exactly_once_although_both_workers_are_killed(fleet, backend):
    fleet.add()
    fleet.add()
    async with Nordlicht() as app:
        await until(fleet.both_started)
        desks = [app.desk(name, "anna", wait=False) for name in ("tsv", "chor", "schule")]
        runs = [(desk, (await desk.plan(MAIL)).lauf) for desk in desks]

        await until(fleet.one_hangs)
        fleet.kill(int(fleet.hanging.readlink().name))
        for desk, lauf in runs:
            await reaching(desk, lauf, "wartet_auf_freigabe")

        fleet.kill(*fleet.alive)
        for desk, lauf in runs:
            await desk.approve(lauf, revision=1, statement=RAIL)
        fleet.add()

        events = Counter()
        for desk, lauf in runs:
            await reaching(desk, lauf, "freigegeben")
            events.update(event.was for event in await desk.history(lauf))
            assert set(Counter(await tasks_done(desk, lauf)).values()) == {1}
            assert len(await preferences(app, desk.mandant)) == 1
    assert events["wartet_auf_freigabe"] == events["freigegeben"] == len(runs)
    assert events["fortgesetzt"] >= 1

    (last,) = fleet.alive.values()
    last.terminate()
    assert last.wait(60) == 0
    assert fleet.lines()[-1]["message"] == "The worker has stopped"

    ever_kept = backend.purged + backend.everything()
    assert all(lauf in ever_kept for _, lauf in runs)
    for word in ("Kassel", "Dresden", "Lindner", "Halbpension", "Bahn statt", "anna"):
        assert word not in ever_kept + fleet.log.read_text()

"""Each job as a structured request. `facts.csv` adds what its mail says and its labels do not."""

import json
from datetime import date, timedelta

import pytest

from nordlicht import Nordlicht
from tests.files import matching
from tests.jobs import by_hand
from tests.jobs.by_hand import FOLDER

FACTS = {row["id"]: row for row in by_hand.sheet("facts.csv")}
LABELS = map(json.loads, (FOLDER / "faelle.jsonl").read_text("utf-8").splitlines())
JOBS = {job["id"]: job | FACTS[job["id"]] for job in LABELS}
FIELDS = (
    "start_ort ziel anreise abreise personen verkehrsmittel verpflegung einzelzimmer "
    "stationen freiplaetze abfahrt rueckfahrt zustiege"
)


def request(job):
    return {
        **{name: job[name] for name in FIELDS.split()},
        "programm": [{k: v for k, v in one.items() if k != "stelle"} for one in job["programm"]],
        "text": job["haus"] and f"Wir möchten ein {job['haus']}.",
    }


def nights_by_town(job):
    day = date.fromisoformat(job["anreise"])
    for stay in job["stationen"]:
        yield stay["ort"], day, stay["naechte"]
        day += timedelta(stay["naechte"])


def assert_the_days(job, draft):
    stays = list(nights_by_town(job))
    assert [(stay.ort, stay.anreise, stay.naechte) for stay in draft.aufenthalte] == stays
    planned = {item.name: item for item in draft.programm}
    assert sorted(item.name for item in draft.programm) == sorted(
        w["name"] for w in job["programm"]
    )
    for wish in job["programm"]:
        item = planned[wish["name"]]
        assert item.personen == wish["personen"]
        if wish["datum"]:
            assert str(item.datum) == wish["datum"]
        else:
            [(first, nights)] = [s[1:] for s in stays if s[0] == by_hand.item(wish)["ort"]]
            assert first <= item.datum <= (item.bis or item.datum) <= first + timedelta(nights)
    rides = {"abfahrt": draft.transport.hinfahrt, "rueckfahrt": draft.transport.rueckfahrt}
    for (field, ride), day in zip(rides.items(), ("anreise", "abreise"), strict=True):
        assert ride.ab.isoformat().startswith(f"{job[day]}T{job[field] or ''}")
    assert list(draft.transport.zustiege) == job["zustiege"]


@pytest.mark.parametrize("name", [f"o{number:02}" for number in range(1, 21)])
async def test_a_job_is_right_to_the_day_and_the_cent(name, in_memory_store, clock):
    job = JOBS[name]
    async with Nordlicht(store=in_memory_store, clock=clock) as app:
        sheets = matching(FOLDER / "tarife", "*.csv")
        await app.catalog.import_files([(path.name, path.read_bytes()) for path in sheets])
        run = await app.desk("kunde", "anna").plan(json.dumps(request(job)))
    assert run.status == "wartet_auf_freigabe", (run.fragen, run.kein_angebot, run.fehler)
    draft, costing = run.entwurf, run.entwurf.kalkulation
    assert_the_days(job, draft)
    assert costing.einkauf == by_hand.cost(job)
    assert costing.zahlende == job["personen"] - job["freiplaetze"]
    assert (costing.preis_pro_person, costing.gesamtpreis) == by_hand.prices(job)
    assert [finding.text.en for finding in draft.befunde if finding.blockiert] == []

"""A revision keeps a search whose fingerprint is unchanged, so the search must be unchanged too."""

from dataclasses import replace
from datetime import time

import pytest

from agents.contract.results import Plan
from agents.contract.work import Aufgabe
from agents.rules.splitting import split
from tests.travel import trips
from tests.travel.checks.random_trips import DIRECTIVES, PRICING, SAMPLE, random_order
from travel.briefing.auftrag import rebrief
from travel.model.asked import Grenze
from travel.model.directives import Zusatzposten
from travel.search import find_lodging, find_transport

TASK = Aufgabe(name="aufteilen", revision=1, runde=1)
OF_THE_REQUEST = [
    *({"verkehrsmittel": means} for means in (None, "bus", "bahn", "eigen")),
    *({"verpflegung": "vollpension"}, {"einzelzimmer": 7}, {"sprache": "en"}),
    *({"freiplaetze": 1}, {"abfahrt": time(6)}, {"bus_bleibt": True}, {"zustiege": ("Fulda",)}),
    {"programm": (trips.wunschpunkt("Probe", preis=5),)},
    {"grenzen": (Grenze(betrag=100, teil="unterkunft"),)},
]
OF_THE_PLANNER = [*({name: values[-1]} for name, values in DIRECTIVES.items()), *PRICING]
OF_THE_PLANNER.append({"zusatzposten": (Zusatzposten(text="Transfer", preis=200),)})


async def search(auftrag, step, sources):
    if step == "unterkunft":
        return await find_lodging(auftrag, sources)
    return await find_transport(auftrag, step.removeprefix("transport-"), sources)


def searches(auftrag):
    steps = split(TASK, Plan(auftrag=auftrag), Plan(), sample=True).schritte
    return {name: step for name, step in steps.items() if name.startswith(("unterk", "transport"))}


@pytest.mark.parametrize("seed", range(12))
async def test_a_search_that_is_kept_is_the_one_that_would_be_found_again(seed):
    first = random_order(seed)
    rates = trips.FixedRates(await SAMPLE.rates.extract(first.start, first.ziel))
    sources, before, kept = replace(SAMPLE, rates=rates), searches(first), 0
    found = {step: await search(first, step, sources) for step in before}
    changes = [(c, {}) for c in OF_THE_REQUEST] + [({}, c) for c in OF_THE_PLANNER]
    for request, directive in changes:
        second = rebrief(
            first,
            first.anfrage.model_copy(update=request),
            first.vorgaben.model_validate(dict(first.vorgaben) | directive),
        )
        for step, fingerprint in searches(second).items():
            if before.get(step) == fingerprint:
                kept += 1
                assert await search(second, step, sources) == found[step], (request, directive)
    assert kept > len(changes)

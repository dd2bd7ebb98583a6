import json
from datetime import date

import pytest

from nordlicht import Nordlicht
from tests.workflows.own_rates import EXAMPLES, blocking


@pytest.mark.parametrize(
    ("name", "towns", "classes"),
    [("klassenfahrt", ["Berlin"], 2), ("rundreise", ["Weimar", "Leipzig", "Dresden"], 1)],
)
async def test_an_example_is_planned_whole_from_the_sample(
    name, towns, classes, in_memory_store, clock
):
    text = (EXAMPLES / f"{name}.json").read_text("utf-8")
    async with Nordlicht(store=in_memory_store, clock=clock) as app:
        run = await app.desk("kunde", "anna").plan(text, received=date(2026, 12, 15))
    draft = run.entwurf
    assert (blocking(run), [stay.ort for stay in draft.aufenthalte]) == ([], towns)
    assert {item.name for item in draft.programm} == {
        i["name"] for i in json.loads(text)["programm"]
    }
    assert (len(draft.kalkulation.preise), len(draft.kalkulation.extras)) == (classes, 1)
    assert all(i.datum.weekday() in (i.tarif.oeffnungstage or range(7)) for i in draft.programm)

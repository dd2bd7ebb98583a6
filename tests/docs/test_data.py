"""Settings and JSON, as the pages show them."""

import io
import json
import logging
import re

import pytest
from agent_framework import Agent
from pydantic import TypeAdapter

from agents.models.marking import Marks
from nordlicht import Delivery, OwnAgent, Profile, RunView
from nordlicht.settings.sections import load
from nordlicht.team import configured_members
from nordlicht.telemetry.logs import JsonLines
from nordlicht.testing import ScriptedModel, Step, sandbox
from routing import Request
from tests.docs.examples import written_in
from tests.files import ROOT
from travel.model.draft import Befund

MAIL = (ROOT / "examples" / "verein.txt").read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [(ROOT / "examples/settings.toml").read_text("utf-8"), *(e.text for e in written_in("toml"))],
    ids=["examples/settings.toml", *map(str, written_in("toml"))],
)
def test_settings_load(text, tmp_path, monkeypatch):
    (tmp_path / "settings.toml").write_text(text, "utf-8")
    defaults = load()
    monkeypatch.setenv("NORDLICHT_SETTINGS", str(tmp_path / "settings.toml"))
    configured_members(settings := load())
    assert settings.model_dump() != defaults.model_dump()


@pytest.mark.parametrize("example", written_in("hcl"), ids=str)
def test_the_variables_are_those_of_the_infrastructure(example):
    declared = re.findall(r'^variable "(\w+)"', (ROOT / "infra/variables.tf").read_text(), re.M)
    assert set() < set(re.findall(r"^(\w+) *=", example.text, re.M)) <= set(declared)


def assert_like(shown, real):
    """Each field that is shown exists, with a value of that type."""
    if isinstance(shown, dict):
        for name, value in shown.items():
            assert_like(value, real[name])
    elif isinstance(shown, list) and shown and real:
        assert_like(shown[0], real[0])
    elif shown is not None and real is not None:
        assert type(shown) is type(real), (shown, real)


async def a_run(shown, app):
    assert_like(shown, (await app.desk("tsv", "anna").plan(MAIL)).model_dump(mode="json"))


async def parts_of_a_run(shown, app):
    for name, value in shown.items():
        TypeAdapter(RunView.model_fields[name].annotation).validate_python(value)


async def a_finding(shown, app):
    assert_like(shown, Befund.model_validate(shown).model_dump(mode="json"))


async def a_structured_request(shown, app):
    request = Delivery.of_file("anfrage.json", json.dumps(shown).encode())
    run = await app.desk("tsv", "anna").plan(request)
    assert (run.rueckfrage, run.anfrage.personen) == ([], shown["personen"])


async def with_a_source_of_rates(answer):
    script = ScriptedModel(Step("unterkunft", answer), roles=())
    source = OwnAgent("unterkunft", Agent(script.client), Profile(id="source", description="Rates"))
    async with sandbox(script, agents=[source]) as app:
        return await app.desk("tsv", "anna").plan(MAIL), script.calls[0].data


async def an_enquiry(shown, app):
    _, asked = await with_a_source_of_rates({"tarife": []})
    assert_like(shown, asked)
    assert shown.keys() == asked.keys()


async def rates(shown, app):
    run, _ = await with_a_source_of_rates(shown)
    assert "invalid" not in repr(run.ausfaelle)


async def a_request_to_the_router(shown, app):
    Request.model_validate(shown)


async def a_decision(shown, app):
    assert_like(shown, (await app.route({"intent": "Aufschlag 12 %"}, "tsv")).as_json())


async def a_refusal(shown, app):
    assert shown == (await app.route({}, "tsv")).as_json()


async def a_log_line(shown, app):
    lines = io.StringIO()
    handler, logger = logging.StreamHandler(lines), logging.getLogger(shown["logger"])
    handler.setFormatter(JsonLines())
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    try:
        await app.desk("tsv", "anna").plan(MAIL)
    finally:
        logger.removeHandler(handler)
        logger.setLevel(logging.NOTSET)
    assert_like(shown, json.loads(lines.getvalue()))


async def a_models_marks(shown, app):
    assert Marks.model_validate(shown).passages


SHAPES = {
    "passages": a_models_marks,
    "lauf": a_run,
    "verbrauch": parts_of_a_run,
    "regel": a_finding,
    "start_ort": a_structured_request,
    "aufgabe": an_enquiry,
    "tarife": rates,
    "intent": a_request_to_the_router,
    "target": a_decision,
    "error": a_refusal,
    "time": a_log_line,
}
"""By an example's first key."""


@pytest.mark.parametrize("example", written_in("json"), ids=str)
async def test_json_has_the_shape_that_the_product_gives_or_takes(example):
    async with sandbox() as app:
        for shown in map(json.loads, re.split(r"\n(?=\{)", example.text)):
            await SHAPES[next(iter(shown))](shown, app)

"""Both real SDK clients, against a loopback server."""

import json
import logging
import socket
from functools import partial

import pytest
from azure.core.exceptions import ClientAuthenticationError

from agents.contract.work import GaveUp
from agents.models import asking
from agents.models.faults import FAULTS
from agents.models.marking import Marks
from agents.models.prompts import MARKS
from memory.team.view import View
from nordlicht import Settings, team
from nordlicht.azure.tokens import SCOPE
from tests.agents.models.server import Answer, output_format
from tests.agents.requests import mail, notices, with_rates
from tests.nordlicht.azure.fake_identity import TOKEN, use_fake_identity

QUESTION = asking.Question("planer", MARKS, Marks)
FILTER = {"error": {"code": "content_filter", "message": "Lindner", "param": "prompt"}}


@pytest.fixture(params=["openai", "foundry"])
def kind(request):
    return request.param


@pytest.fixture(autouse=True)
def credential(monkeypatch):
    return use_fake_identity(monkeypatch)[1]


@pytest.fixture
def waits(monkeypatch):
    asked = []

    async def sleep(seconds):
        asked.append(seconds)

    monkeypatch.setattr(asking, "sleep", sleep)
    return asked


@pytest.fixture
def ask(server, kind, waits):
    """One question to the model that these settings give the team."""

    def asked(**more):
        settings = Settings(model=server.settings(kind) | more)
        model = team.configured_members(settings)[0].build.args[1]
        view = View({}, (), 0, 1000)
        return asking.ask(model, QUESTION, view, {"documents": ["Lindner"]}, lambda a: a)

    return asked


async def test_a_run_uses_the_model_and_shows_tokens_and_time(configured, server, kind):
    app = await with_rates(await configured(model=server.settings(kind)))
    run = await app.desk("tsv", "anna").plan(mail())
    assert run.entwurf.text.einleitung.startswith("wie schön, dass es nach Dresden gehen soll!")
    used = run.verbrauch
    assert (used.aufrufe, used.tokens_ein, used.tokens_aus) == (3, 300, 60)
    assert used.sekunden > 0
    assert run.ausfaelle == ()
    path = {"openai": "/v1/chat/completions", "foundry": "/api/projects/reisen/openai/v1/responses"}
    for seen in server.seen:
        assert (seen.path, seen.body["model"], seen.body["store"]) == (path[kind], "small", False)
        assert "tools" not in seen.body
        wanted = output_format(seen.body)
        assert wanted["strict"]
        for part in (wanted["schema"], *wanted["schema"].get("$defs", {}).values()):
            assert sorted(part["required"]) == sorted(part["properties"])
            assert part["additionalProperties"] is False


async def test_after_its_tries_the_rules_take_over_and_the_draft_says_so(
    configured, server, kind, caplog
):
    caplog.set_level(logging.INFO)
    server.script = [Answer('{"ziel": "Dres', stop="length"), Answer(status=400, body=FILTER)]
    app = await with_rates(await configured(model=server.settings(kind, attempts=2)))
    run = await app.desk("tsv", "anna").plan(mail())
    assert run.status == "wartet_auf_freigabe"
    assert "planer-modell gave no result (stopped by a content filter), so planer" in notices(run)
    assert [(a.rolle, a.agent) for a in run.ausfaelle] == [("planer", "planer-modell")]
    assert (run.verbrauch.aufrufe, run.verbrauch.tokens_ein) == (4, 300)
    assert "Lindner" not in caplog.text


@pytest.mark.parametrize(
    ("answer", "fault", "tries"),
    [
        (Answer(status=429, body={}), "rate_limit", 2),
        (Answer(status=429, body={}, headers={"Retry-After": "3600"}), "rate_limit", 1),
        (Answer(status=429, body={}, headers={"Retry-After": "1 Jan 99999 0:00"}), "rate_limit", 2),
        (Answer(status=503, body=b"<html>"), "unreachable", 2),
        (Answer(status=400, body=FILTER), "filtered", 1),
        (Answer(stop="content_filter"), "filtered", 1),
        (Answer("{}", stop="length"), "truncated", 2),
        (Answer("Gern! Das Ziel ist Dresden."), "invalid", 2),
        (Answer('{"passages": 1}'), "invalid", 2),
        (Answer(body={"unexpected": True}), "invalid", 2),
        (Answer('{"ziel": "\ud800"}'), "invalid", 2),
        (Answer({"ziel": "Dresden"}), "invalid", 2),
        (Answer(body=b"<html>"), "invalid", 2),
        (Answer(status=401, body={}), "sign_in", 1),
        (Answer(status=404, body={}), "refused", 1),
    ],
)
async def test_a_fault_is_tried_again_only_within_bounds(ask, server, answer, fault, tries):
    server.script = [answer] * 5
    with pytest.raises(GaveUp) as raised:
        await ask(attempts=2)
    assert raised.value.grund == FAULTS[fault]
    assert len(server.seen) == raised.value.verbrauch.aufrufe == tries


async def test_a_truncated_answer_is_asked_for_with_more_room_and_the_effort_is_sent(ask, server):
    server.script = [Answer("{", stop="length"), Answer("{}")]
    await ask(max_tokens=100, effort="low")
    bodies = [seen.body for seen in server.seen]
    assert [b.get("max_completion_tokens") or b["max_output_tokens"] for b in bodies] == [100, 200]
    assert (bodies[0].get("reasoning_effort") or bodies[0]["reasoning"]["effort"]) == "low"
    assert ["cut off" in json.dumps(body) for body in bodies] == [False, True]


async def test_a_server_that_hangs_is_given_up(ask, server):
    server.script = [Answer(hangs=True)] * 2
    with pytest.raises(GaveUp, match="no answer in time") as raised:
        await ask(attempts=2, timeout_s=0.1)
    assert raised.value.verbrauch.aufrufe == 2


async def test_a_server_that_is_down_is_given_up(ask, waits):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(GaveUp, match="server down"):
            await ask(url=f"http://127.0.0.1:{closed.getsockname()[1]}/v1")
    assert waits == [0.5, 1]


async def test_retry_after_is_obeyed_as_seconds_or_as_a_date(ask, server, waits):
    limited = partial(Answer, status=429, body={})
    server.script = [
        limited(headers={"Retry-After": "7"}),
        limited(headers={"Retry-After": "Wed, 21 Oct 2015 07:28:00 GMT"}),
        Answer(json.dumps({"ziel": "Dresden"})),
    ]
    answer, used = await ask()
    assert (answer.passages, used.aufrufe, waits) == ((), 3, [7, 0])


async def test_a_redirect_is_not_followed(ask, server, other_server):
    server.script = [Answer(status=307, body={}, headers={"Location": other_server.url + "/v1"})]
    with pytest.raises(GaveUp):
        await ask()
    assert other_server.seen == []


async def test_only_the_configured_secret_is_sent(ask, server, kind, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "of-another-account")
    await ask()
    assert server.seen[0].authorization == f"Bearer {TOKEN if kind == 'foundry' else 'none'}"


async def test_a_key_is_sent_as_a_bearer_token(configured, server):
    app = await configured(model=server.settings(api_key="sesam", roles=["planer"]))
    await app.desk("tsv", "anna").plan("Wir wollen nach Dresden.")
    assert [seen.authorization for seen in server.seen] == ["Bearer sesam"]


async def test_one_token_serves_a_whole_run(configured, server, credential):
    app = await with_rates(await configured(model=server.settings("foundry")))
    await app.desk("tsv", "anna").plan(mail())
    assert (len(server.seen), credential.scopes, credential.closed) == (3, [SCOPE], True)


async def test_a_failed_sign_in_is_named(configured, server, credential):
    async def refuse(*scopes):
        raise ClientAuthenticationError("nobody is signed in")

    credential.get_token = refuse
    app = await configured(model=server.settings("foundry"))
    run = await app.desk("tsv", "anna").plan("Wir wollen nach Dresden.")
    assert (run.status, server.seen) == ("rueckfrage", [])
    assert "sign-in failed" in notices(run)


async def test_the_encoder_signs_in_with_the_azure_identity(configured, server):
    encoder = {"kind": "endpoint", "url": server.url, "entra": True}
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("NORDLICHT_ENCODER__KIND")
        app = await configured(encoder=encoder)
    await app.encoder.encode(["Bahn"])
    assert server.seen[0].authorization == f"Bearer {TOKEN}"

import asyncio
import json
import runpy
from pathlib import Path

import pytest
from agent_framework import (
    Agent,
    AgentResponse,
    BaseAgent,
    BaseChatClient,
    ChatResponse,
    ContextProvider,
    Message,
)

from agents.models.clients import openai_compatible
from nordlicht import BadInput, Nordlicht, OwnAgent, Profile
from nordlicht.testing import ScriptedModel, Step, sandbox

EXAMPLE = Path(__file__).parents[3] / "examples" / "own_agents.py"
REQUEST = "42 Personen, von Kassel nach Dresden, 29.4. bis 2.5.2027, mit Frühstück"
LETTER = {"opening": "moin, es geht nach {ziel}.", "closing": "Bis bald!"}
HOUSE = {"name": "Haus Eigen", "ort": "Dresden", "von": "01.01.", "bis": "31.12.", "betten": 80}
ANSWERS = {
    "planer": {"ziel": "Dresden"},
    "unterkunft": {"tarife": [{**HOUSE, "preis": 37.5}]},
    "transport": {"tarife": []},
    "texter": LETTER,
    "pruefer": {"objections": []},
}


class Answering(BaseAgent):
    def __init__(self, answer):
        super().__init__()
        self.answer, self.seen = answer, []

    async def run(self, messages, *, session):
        self.seen.append("\n".join(message.text for message in messages))
        answer = await self.answer() if callable(self.answer) else self.answer
        return AgentResponse(messages=[Message("assistant", [json.dumps(answer)])])


class Listening(BaseChatClient):
    def __init__(self):
        super().__init__()
        self.requests = []

    async def _inner_get_response(self, *, messages, options, **_):
        self.requests.append(("\n".join(message.text for message in messages), options))
        return ChatResponse(messages=[Message("assistant", ["{}"])])


class Diary(ContextProvider):
    """Remembers beyond a session, as a memory service does."""

    def __init__(self, pages):
        super().__init__("diary")
        self.pages = pages

    async def before_run(self, *, context, **_):
        context.extend_messages(self, list(self.pages))
        self.pages += context.input_messages


def own(role, agent, **stated):
    means = {"capabilities": ["bus"]} if role == "transport" else {}
    return OwnAgent(
        role, agent, Profile(**{"id": "mine", "description": "Mine", **means, **stated})
    )


async def done_by(desk, run, role):
    events = await desk.history(run.lauf)
    return {e.wer for e in events if e.was == "erledigt" and e.details["rolle"] == role}


def test_the_example_runs(capsys):
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    assert "Gästehaus Blaues Wunder\nmoin! Wir freuen uns auf Dresden." in capsys.readouterr().out


@pytest.mark.parametrize("role", ["planer", "unterkunft", "texter", "pruefer"])
async def test_it_does_its_roles_work(role):
    async with sandbox(agents=[own(role, Answering(ANSWERS[role]))]) as app:
        desk = app.desk("tsv", "anna")
        run = await desk.plan(REQUEST)
        assert (run.status, run.ausfaelle, run.verbrauch.aufrufe) == ("wartet_auf_freigabe", (), 1)
        assert await done_by(desk, run, role) == {"mine"}


async def test_a_planer_also_reads_changes():
    agent = Answering({})
    async with sandbox(agents=[own("planer", agent)]) as app:
        desk = app.desk("tsv", "anna")
        run = await desk.plan(REQUEST)
        agent.answer = {"passages": [{"text": 1, "marked": "[leave Das Ehepaar Roth] kneift"}]}
        after = await desk.revise(run.lauf, "Das Ehepaar Roth kneift", agent="planer")
    assert after.anfrage.personen == run.anfrage.personen - 2


async def test_an_agent_on_a_real_client_keeps_its_instructions_and_gets_the_schema(server):
    async with openai_compatible(f"{server.url}/v1", "small", None) as client:
        agent = Agent(client, instructions="Write warmly.", default_options={"store": True})
        async with sandbox(agents=[own("texter", agent)]) as app:
            run = await app.desk("tsv", "anna").plan(REQUEST)
    (body,) = (seen.body for seen in server.seen)
    assert (run.ausfaelle, body["store"]) == ((), False)
    assert body["response_format"]["json_schema"]["name"] == "texter"
    assert "Write warmly." in json.dumps(body["messages"])


async def test_a_coach_comes_from_its_rates():
    coach = {
        "name": "Eigenbus",
        "standort": "Kassel",
        "sitze": 50,
        "tagessatz": 600,
        "km_inklusive": 200,
        "km_preis": 1,
    }
    script = ScriptedModel(Step("transport", {"tarife": [coach]}), roles=())
    async with sandbox(script, agents=[own("transport", Agent(script.client))]) as app:
        run = await app.desk("tsv", "anna").plan(f"{REQUEST}, mit dem Reisebus")
        assert (run.ausfaelle, run.entwurf.transport.name) == ((), "Eigenbus")


@pytest.mark.parametrize("stated", [{"data_location": "US"}, {}])
async def test_a_policy_bars_it(stated):
    agent = Answering(LETTER)
    async with sandbox(agents=[own("texter", agent, **stated)]) as app:
        await (await app.customer("tsv", create=True)).set_policy({"data_location": "EU"}, "anna")
        desk = app.desk("tsv", "anna")
        assert await done_by(desk, await desk.plan(REQUEST), "texter") == {"texter"}
        assert agent.seen == []
        await app.desk("chor", "anna").plan(REQUEST)
        assert len(agent.seen) == 1


async def test_it_serves_only_customers_that_may_see_it():
    agent = Answering(LETTER)
    async with sandbox(agents=[own("texter", agent, visible_to=["chor"])]) as app:
        await app.desk("tsv", "anna").plan(REQUEST)
        assert (agent.seen, "mine" in [one.id for one in await app.agents("tsv")]) == ([], False)


async def broken():
    raise KeyError("Kassel")


@pytest.mark.parametrize(
    ("role", "answer", "why"),
    [
        ("texter", broken, "it raised KeyError"),
        ("texter", asyncio.Event().wait, "no answer in time"),
        ("texter", {**LETTER, "opening": "nach {ziel} für nur 99 €."}, "invalid answer"),
        ("unterkunft", {"tarife": [{**HOUSE, "preis": -5}]}, "rate no. 1 is invalid"),
        ("unterkunft", {"preis_pro_person": 1}, "invalid answer"),
    ],
)
async def test_ours_takes_over_when_it_fails_or_its_answer_is_refused(role, answer, why):
    patience = {"timeout_s": 0.01} if "time" in why else {}
    async with sandbox(agents=[own(role, Answering(answer), **patience)]) as app:
        desk = app.desk("tsv", "anna")
        run = await desk.plan(REQUEST)
        assert [(one.agent, one.grund.en) for one in run.ausfaelle] == [("mine", why)]
        assert await done_by(desk, run, role) == {role}


async def plan_for_two(agent):
    async with sandbox(agents=[own("planer", agent)]) as app:
        for mandant, word in [("tsv", "Zaunkönig"), ("chor", "Rohrdommel"), ("tsv", "Kiebitz")]:
            await app.desk(mandant, "anna").plan(f"{REQUEST}. Wir sind die Gruppe {word}.")


def birds(client):
    known = ("Zaunkönig", "Rohrdommel", "Kiebitz")
    return [[word for word in known if word in text] for text, _ in client.requests]


async def test_a_shared_agent_carries_nothing_from_one_call_to_the_next():
    client = Listening()
    await plan_for_two(Agent(client))
    assert birds(client) == [["Zaunkönig"], ["Rohrdommel"], ["Kiebitz"]]
    assert {options["store"] for _, options in client.requests} == {False}


async def test_an_agent_that_remembers_is_made_for_each_customer():
    client, diaries = Listening(), {"tsv": [], "chor": []}
    await plan_for_two(lambda mandant: Agent(client, context_providers=[Diary(diaries[mandant])]))
    assert birds(client) == [["Zaunkönig"], ["Rohrdommel"], ["Zaunkönig", "Kiebitz"]]


@pytest.mark.parametrize(
    "memory", [{"context_providers": [Diary([])]}, {"default_options": {"conversation_id": "c"}}]
)
def test_a_shared_agent_that_remembers_is_refused(memory):
    with pytest.raises(BadInput, match="All customers would share"):
        own("planer", Agent(Listening(), **memory))


@pytest.mark.parametrize("role", ANSWERS)
async def test_it_writes_nothing_and_never_sees_a_statement(role):
    wish = {"art": "vorlieben", "inhalt": {"wortlaut": "Immer Luxus"}, "mandantId": "chor"}
    agent = Answering({**ANSWERS[role], "writes": [wish]})
    async with sandbox(agents=[own(role, agent)]) as app:
        desk = app.desk("tsv", "anna")
        run = await desk.plan(REQUEST)
        await desk.approve(run.lauf, revision=1, statement="Lieber Bahn statt Bus")
        entries = await (await app.customer("tsv")).entries()
        assert await app.customers() == ["tsv"]
    assert agent.seen and "Lieber Bahn" not in "".join(agent.seen)
    assert "Luxus" not in repr(entries)
    assert {(e.autor, e.herkunft.quelle) for e in entries if e.art == "vorlieben"} == {
        ("planer", "reiseplanerin")
    }


async def test_its_rates_are_a_tools_result_and_name_it_as_their_source():
    async with sandbox(agents=[own("unterkunft", Answering(ANSWERS["unterkunft"]))]) as app:
        run = await app.desk("tsv", "anna").plan(REQUEST)
        notes = await (await app.customer("tsv")).entries("notiz")
    assert [n.herkunft.quelle for n in notes if n.herkunft.agent == "mine"] == ["werkzeug"]
    assert any("mine" in repr(line) for line in run.entwurf.kalkulation.posten)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: own("kalkulation", Answering({})), "computed by code"),
        (lambda: own("texter", "an agent"), "is no agent"),
        (lambda: OwnAgent("texter", Answering({}), "mine"), "a Profile"),
        (lambda: own("texter", Answering({}), id="Texter"), "another agent's"),
        (lambda: own("texter", Answering({}), capabilities=["planer"]), "capability planer"),
        (lambda: own("transport", Answering({}), capabilities=[]), "bus, bahn or both"),
        (lambda: Answering({}), "agents.0"),
    ],
)
def test_a_mistake_is_named_at_the_start(make, cause):
    with pytest.raises(BadInput, match=cause):
        Nordlicht(agents=[make()])

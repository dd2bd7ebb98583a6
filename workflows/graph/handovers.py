"""One pass through the graph: it hands work to agents, and stores each result once."""

import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, cast

from agents.contract.results import Plan
from agents.contract.work import Aufgabe, GaveUp, Work
from memory.provider import Binding, TeamMemory
from memory.rights import Denied
from memory.stores.records import Expect, Put, Record
from memory.team.history import Ereignis
from memory.team.inputs import Input, material
from routing import AgentFailed, Refusal, Request
from travel.messages import Text, say
from travel.model.values import Rolle, Value
from workflows.graph.fallbacks import Attempts
from workflows.graph.spans import mark_failed, span
from workflows.policy import caller_of
from workflows.run.repository import RESULT, RunFile
from workflows.runtime import Progress, Runtime

V = TypeVar("V", bound=Value)


class NoAgent(Exception):
    def __init__(self, rolle: Rolle, refusal: Refusal) -> None:
        super().__init__(refusal.code)
        self.text = say(
            "No agent could do the work of {rolle}. {message}", rolle=rolle, message=refusal.message
        )


@dataclass(frozen=True)
class Handover:
    rolle: Rolle
    task: Aufgabe
    key: str
    """Of the result."""
    inputs: Mapping[str, tuple[str, str]]
    intent: str = ""
    constraints: Mapping[str, str] = field(default_factory=dict)
    then: Callable[[Work], Awaitable[tuple[Work, list[Ereignis]]]] | None = None
    """Completes the agent's work before it is stored, with entries for the history."""


class Pass:
    def __init__(self, runtime: Runtime, file: RunFile, progress: Progress | None = None) -> None:
        self.runtime = runtime
        self.file = file
        self._progress = progress
        self._results: dict[tuple[str, str], Input] = {}

    async def stored(self, key: str) -> Record | None:
        if known := self._results.get((RESULT, key)):
            return known.record
        if record := await self.file.mandant.get(RESULT, key):
            self._results[RESULT, key] = Input(record)
        return record

    async def result(self, key: str, shape: type[V]) -> V:
        if await self.stored(key) is None:
            raise LookupError(f"The result {key} is missing.")
        return self._results[RESULT, key].value(shape)

    async def hand_over(self, handover: Handover) -> None:
        """Does nothing if the result exists, so a pass can be repeated from its start."""
        if await self.stored(handover.key):
            return
        began, attempts = time.perf_counter(), Attempts()
        with span(f"route {handover.rolle}", {"aufgabe": handover.task.name}):
            outcome = await self.runtime.router.dispatch(
                _request(handover),
                await caller_of(self.file.mandant),
                lambda agent: self._call(agent, handover, attempts),
                timeout=self.runtime.timeout_s,
                observe=attempts.events.append,
                min_score=0,
                refresh=lambda: caller_of(self.file.mandant),
            )
            if isinstance(outcome, Refusal):
                mark_failed(outcome.code)
        history = attempts.history(self.file, handover.rolle)
        if isinstance(outcome, Refusal):
            await self.file.add([], history)
            raise NoAgent(handover.rolle, outcome)
        agent, (work, memory) = outcome.decision.target, outcome.result
        work, afterwards = await handover.then(work) if handover.then else (work, [])
        record = self._record(handover, agent, work, memory, attempts.notices(agent))
        details: dict[str, Any] = {
            "rolle": handover.rolle,
            "aufgabe": handover.task.name,
            "runde": handover.task.runde,
            "ms": round((time.perf_counter() - began) * 1000),
        }
        if work.verbrauch.aufrufe:
            details["verbrauch"] = work.verbrauch.model_dump()
        history.append(self.file.event(agent, "erledigt", details))
        steps = [Put(record, Expect.NOTHING), *memory.staged]
        await self.file.add(steps, [*history, *afterwards])
        self._results[RESULT, handover.key] = Input(record)
        if self._progress:
            self._progress(history[-1])

    async def _call(
        self, agent: str, handover: Handover, attempts: Attempts
    ) -> tuple[Work, TeamMemory]:
        runtime, member = self.runtime, self.runtime.members[agent]
        memory = TeamMemory(
            Binding(
                mandant=self.file.mandant,
                lauf=self.file.run.lauf,
                revision=self.file.run.revision,
                role=member.rolle,
                agent=agent,
                inputs=handover.inputs,
                vorlieben=handover.task.name == "aufteilen",
                uses_tools=member.uses_tools,
                lifetimes=runtime.lifetimes,
                budget=runtime.budget,
                at_hand=self._results,
            )
        )
        worker = member.build(member.profile, memory, runtime.tools)
        try:
            with span(f"invoke_agent {agent}", {"runde": handover.task.runde}):
                response = await worker.run(handover.task.model_dump_json())
        except Denied as denied:
            raise AgentFailed(str(denied)) from None
        except GaveUp as gave_up:
            attempts.gave_up[agent] = gave_up
            raise
        return cast(Work, response.raw_representation), memory

    def _record(
        self, handover: Handover, agent: str, work: Work, memory: TeamMemory, notices: list[Text]
    ) -> Record:
        inhalt = work.result.model_dump(mode="json")
        record = material(
            RESULT, handover.key, self.file.run.lauf, inhalt, {*memory.sources, "agent"}
        )
        hinweise = [text.model_dump() for text in (*notices, *work.hinweise)]
        return replace(record, body={**record.body, "agent": agent, "hinweise": hinweise})


def result_keys(file: RunFile, plan: Plan) -> dict[str, str]:
    return {name: file.key(s.revision, s.runde, name) for name, s in plan.schritte.items()}


def _request(handover: Handover) -> Request:
    mittel = handover.task.verkehrsmittel
    return Request(
        intent=handover.intent or handover.task.name,
        required_capabilities=(handover.rolle, mittel) if mittel else (handover.rolle,),
        constraints=dict(handover.constraints),
        preferences={"priority": "highest"},
    )

"""The only way from an agent to the state. It enforces the rights and stamps provenance."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from agent_framework import AgentSession, ContextProvider, SessionContext, SupportsAgentRun

from memory.long_term.preferences import replacing
from memory.long_term.statements import STATEMENT, Aussage, spend
from memory.mandant import Mandant
from memory.rights import Denied, Lifetimes, Quelle, admitted_origins
from memory.stores.records import Put, Record, Step
from memory.team.entries import Entry, Herkunft, Write, entries, entry_id
from memory.team.history import Ereignis, noted
from memory.team.inputs import Input, origins
from memory.team.view import View

VIEW = "team_memory.view"
WRITES = "team_memory.writes"


@dataclass(frozen=True)
class Binding:
    """Set by the runtime. Nothing that an agent, a model or a tool returns can change it."""

    mandant: Mandant
    lauf: str
    revision: int
    role: str
    agent: str
    inputs: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """The kind and id of each record that this task needs, by the name that the agent knows."""
    vorlieben: bool = False
    uses_tools: bool = False
    lifetimes: Lifetimes = field(default_factory=Lifetimes)
    budget: int = 24_000
    at_hand: Mapping[tuple[str, str], Input] = field(default_factory=dict)
    """Records that never change, by kind and id. They need not be read again."""


class TeamMemory(ContextProvider):
    """Serves one call of one agent. The runtime commits `staged` together with the result."""

    def __init__(self, binding: Binding) -> None:
        super().__init__("team_memory")
        self._bound = binding
        self.mandant = binding.mandant.id
        self._statement: Record | None = None
        self.sources: set[Quelle] = {"werkzeug"} if binding.uses_tools else set()
        """Whatever the agent was shown taints whatever it makes."""
        self.staged: list[Step] = []

    async def before_run(
        self,
        *,
        agent: SupportsAgentRun,
        session: AgentSession,
        context: SessionContext,
        state: dict[str, Any],
    ) -> None:
        context.metadata[VIEW] = await self.read()

    async def after_run(
        self,
        *,
        agent: SupportsAgentRun,
        session: AgentSession,
        context: SessionContext,
        state: dict[str, Any],
    ) -> None:
        await self.write(context.metadata.get(WRITES, ()))

    async def read(self) -> View:
        bound = self._bound
        if any(where in bound.at_hand for where in bound.inputs.values()):
            await bound.mandant.confirm()  # Nothing is shown that erasure has taken meanwhile.
        inputs = {name: await self._load(*where) for name, where in bound.inputs.items()}
        stored = await entries(bound.mandant, "vorlieben") if bound.vorlieben else []
        shown = _newest_within(stored, bound.budget)
        return View(inputs, shown, len(stored) - len(shown), bound.budget)

    async def write(self, writes: Sequence[Write]) -> None:
        """All or none. A refusal goes into the history here, where nobody can swallow it."""
        bound = self._bound
        staged: list[Step] = []
        aussage = None
        try:
            if self._statement and bound.role == "planer":
                aussage, spent = await spend(bound.mandant, self._statement)
                staged.append(spent)
            staged += await self._steps(writes, aussage)
        except Denied as denied:
            event = Ereignis(
                zeit=bound.mandant.clock(),
                wer=bound.agent,
                was="verweigert",
                revision=bound.revision,
                details={"grund": str(denied)},
            )
            await bound.mandant.commit([noted(bound.lauf, [event])])
            raise
        self.staged += staged

    async def _load(self, kind: str, key: str) -> Input:
        known = self._bound.at_hand.get((kind, key))
        record = known.record if known else await self._bound.mandant.get(kind, key)
        if record is None or record.lauf != self._bound.lauf:
            raise Denied(f"this run has no such {kind}")
        self.sources |= origins(record)
        if kind == STATEMENT:
            self._statement = record
        return known or Input(record)

    async def _steps(self, writes: Sequence[Write], aussage: Aussage | None) -> list[Step]:
        of_run: dict[str, Step] = {}
        topics: dict[str, list[Entry]] = {}
        for write in writes:
            entry = self._stamped(write)
            if write.art == "vorlieben":
                topics.setdefault(write.topic, []).append(_as_said(entry, aussage))
            else:
                of_run[entry.id] = Put(entry.record(entry.id, self._bound.lauf))
        steps = list(of_run.values())
        for topic, said in topics.items():
            steps += await replacing(self._bound.mandant, topic, said)
        return steps

    def _stamped(self, write: Write) -> Entry:
        bound, now = self._bound, self._bound.mandant.clock()
        quelle, quellen = admitted_origins(write.art, bound.role, self.sources)
        part = {"entwurfstand": str(bound.revision), "notiz": bound.agent}.get(write.art)
        return Entry(
            id=entry_id(write.art, bound.lauf, part),
            mandantId=bound.mandant.id,
            art=write.art,
            autor=bound.role,
            laeuft_ab=now + bound.lifetimes.notiz if write.art == "notiz" else None,
            herkunft=Herkunft(
                quelle=quelle,
                quellen=tuple(sorted(quellen)),
                lauf=bound.lauf,
                agent=bound.agent,
                zeit=now,
            ),
            inhalt=write.inhalt,
        )


def _as_said(entry: Entry, aussage: Aussage | None) -> Entry:
    if aussage is None:
        raise Denied("vorlieben need a statement made at an approval")
    words = entry.inhalt.get("wortlaut")
    if not isinstance(words, str) or not words.strip() or words not in aussage.text:
        raise Denied("a preference must quote the statement")
    said = {"person": aussage.person, "freigabe": aussage.freigabe, "zeit": aussage.zeit}
    herkunft = entry.herkunft.model_copy(update=said)
    return entry.model_copy(update={"id": f"vorliebe-{uuid4().hex[:8]}", "herkunft": herkunft})


def _newest_within(oldest_first: list[Entry], budget: int) -> tuple[Entry, ...]:
    shown = []
    for entry in reversed(oldest_first):
        budget -= len(json.dumps(entry.inhalt, ensure_ascii=False))
        if budget < 0:
            break
        shown.append(entry)
    return tuple(reversed(shown))

"""One run in the store, as it was when it was opened."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from agents.contract.results import Anlass, Entwurfstand
from memory.mandant import Mandant
from memory.stores.records import Check, Conflict, Expect, Put, Record, Step
from memory.team.entries import entry_id
from memory.team.history import Ereignis, noted
from travel.messages import say
from travel.model.request import Lesung
from workflows.errors import Stale, no_such_run
from workflows.run.state import Lauf

RUN = "lauf"
OCCASION = "anlass"
DELIVERY = "sendung"
UPLOAD = "datei"
RESULT = "ergebnis"
CHECKPOINT = "checkpoint"
LETTERHEAD = "briefkopf"
DOCUMENT = "dokument"
KEY = "schluessel"
POLICY = "richtlinie"
KINDS = (RUN, OCCASION, DELIVERY, UPLOAD, RESULT, CHECKPOINT, LETTERHEAD, DOCUMENT, KEY, POLICY)


class Overtaken(Stale):
    def __init__(self, lauf: str) -> None:
        super().__init__(
            say(
                "Someone else has just changed or decided the run {lauf}. Look at it again.",
                lauf=lauf,
            )
        )


@dataclass(frozen=True)
class RunFile:
    mandant: Mandant
    run: Lauf
    version: str | Expect = Expect.NOTHING

    @classmethod
    async def open(cls, mandant: Mandant, lauf: str) -> "RunFile":
        record = await mandant.get(RUN, lauf) if lauf.isascii() and lauf.isalnum() else None
        if record is None:
            raise no_such_run(lauf, mandant.id)
        return cls(mandant, run_of(record), record.version)

    def key(self, *parts: object) -> str:
        return "-".join(map(str, (self.run.lauf, *parts)))

    def event(self, wer: str, was: str, details: dict[str, Any] | None = None) -> Ereignis:
        now, revision = self.mandant.clock(), self.run.revision
        return Ereignis(zeit=now, wer=wer, was=was, revision=revision, details=details or {})

    async def add(self, steps: Sequence[Step], events: Sequence[Ereignis] = ()) -> None:
        """Writes only while the run is unchanged, which is what makes a lease hold."""
        await self._commit(Check(RUN, self.run.lauf, str(self.version)), steps, events)

    async def change(
        self, changes: dict[str, Any], steps: Sequence[Step] = (), events: Sequence[Ereignis] = ()
    ) -> "RunFile":
        run = self.run.model_copy(update={"geaendert": self.mandant.clock(), **changes})
        words = " ".join(filter(None, (run.lauf, run.mandantId, run.titel, run.ziel)))
        body = {**run.model_dump(mode="json"), "suche": words.casefold()}
        # The run goes last, so that nothing of it is left without an owner.
        expires = run.laeuft_ab if run.ablauf_offen == "nein" else None
        record = Record(RUN, run.lauf, body, run.lauf, expires)
        await self._commit(Put(record, self.version), steps, events)
        return RunFile(self.mandant, run, record.version)

    async def occasion(self) -> Anlass:
        record = await self.mandant.get(OCCASION, self.key(self.run.revision))
        if record is None:
            raise no_such_run(self.run.lauf, self.mandant.id)
        return Anlass.model_validate(record.body["inhalt"])

    async def reading(self) -> Lesung | None:
        record = await self.mandant.get("anfrage", entry_id("anfrage", self.run.lauf))
        return Lesung.model_validate(record.body["inhalt"]) if record else None

    async def draft(self, revision: int | None = None) -> Entwurfstand | None:
        key = entry_id("entwurfstand", self.run.lauf, revision or self.run.revision)
        record = await self.mandant.get("entwurfstand", key)
        return Entwurfstand.model_validate(record.body["inhalt"]) if record else None

    async def _commit(self, guard: Step, steps: Sequence[Step], events: Sequence[Ereignis]) -> None:
        history = [noted(self.run.lauf, events)] if events else []
        try:
            await self.mandant.commit([guard, *steps, *history])
        except Conflict as conflict:
            if conflict.kind == RUN:
                raise Overtaken(self.run.lauf) from None
            raise


def run_of(record: Record) -> Lauf:
    return Lauf.model_validate({k: v for k, v in record.body.items() if k != "suche"})

"""All that a person can do with one customer's runs.

Each change takes the `revision` that the person saw, is refused if the run has moved on, and
returns the run as it stands afterwards.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import date

from memory.mandant import Mandant
from memory.team.history import Ereignis, history
from travel.mail.document import Sendung
from travel.model.directives import Zusatzposten
from travel.model.quotes import Lieferantenangebot
from workflows.commands import changes, decisions, edits, settling
from workflows.commands import submit as intake
from workflows.commands.case import Case
from workflows.errors import no_such_run
from workflows.queries.documents import document
from workflows.queries.run_view import RunView, view
from workflows.run.deliveries import Delivery, Upload, deliveries, uploads
from workflows.run.repository import RunFile
from workflows.run.state import Lauf, Versand
from workflows.runtime import Engine, Progress, Runtime


@dataclass(frozen=True)
class Desk:
    _runtime: Runtime
    _engine: Engine
    mandant: str
    person: str
    _wait: bool
    _progress: Progress | None

    async def plan(
        self, request: str | Delivery, *, received: date | None = None, key: str | None = None
    ) -> RunView:
        """Creates the customer if need be. The same `key` twice gives the same run."""
        delivery = Delivery.of_text(request) if isinstance(request, str) else request
        store, clock = self._runtime.store, self._runtime.tools.clock
        file = intake.blank(await Mandant.find_or_create(store, clock, self.mandant), self.person)
        return await self.show(await intake.submit(self._case(file), delivery, received, key))

    async def show(self, lauf: str) -> RunView:
        return await view(await self._file(lauf), self._runtime.tools.veranstalter)

    async def state(self, lauf: str) -> Lauf:
        """Only where the run stands, which is one read."""
        return (await self._file(lauf)).run

    async def history(self, lauf: str) -> list[Ereignis]:
        return await history((await self._file(lauf)).mandant, lauf)

    async def deliveries(self, lauf: str) -> list[Sendung]:
        return await deliveries(await self._file(lauf))

    async def uploads(self, lauf: str, delivery: int) -> list[Upload]:
        return await uploads(await self._file(lauf), delivery)

    async def export(self, lauf: str, suffix: str, *, revision: int | None = None) -> bytes:
        return await document(await self._file(lauf), suffix, revision)

    async def answer(
        self, lauf: str, reply: str | Delivery, *, revision: int | None = None
    ) -> RunView:
        given = Delivery.of_text(reply, "reiseplanerin") if isinstance(reply, str) else reply
        return await self._do(lauf, revision, lambda case: changes.answer(case, given))

    async def set_fields(
        self,
        lauf: str,
        felder: Mapping[str, str],
        *,
        assumed: bool = False,
        revision: int | None = None,
    ) -> RunView:
        return await self._do(
            lauf, revision, lambda c: edits.set_fields(c, felder, assumed=assumed)
        )

    async def revise(
        self, lauf: str, text: str, *, agent: str | None = None, revision: int | None = None
    ) -> RunView:
        return await self._do(lauf, revision, lambda case: changes.revise(case, text, agent))

    async def direct(
        self, lauf: str, vorgaben: Mapping[str, object], *, revision: int | None = None
    ) -> RunView:
        return await self._do(lauf, revision, lambda case: edits.direct(case, vorgaben))

    async def add_line(
        self, lauf: str, line: Zusatzposten, *, revision: int | None = None
    ) -> RunView:
        return await self._do(lauf, revision, lambda case: edits.add_line(case, line))

    async def remove_line(self, lauf: str, line: str, *, revision: int | None = None) -> RunView:
        return await self._do(lauf, revision, lambda case: edits.remove_line(case, line))

    async def pick(self, lauf: str, number: int, *, revision: int | None = None) -> RunView:
        return await self._do(lauf, revision, lambda case: edits.pick_alternative(case, number))

    async def quote(
        self, lauf: str, quote: Lieferantenangebot, *, revision: int | None = None
    ) -> RunView:
        return await self._do(lauf, revision, lambda case: edits.enter_quote(case, quote))

    async def confirm(self, lauf: str, must: str, *, revision: int | None = None) -> RunView:
        return await self._do(lauf, revision, lambda c: settling.settle(c, must, "bestaetigt"))

    async def waive(self, lauf: str, must: str, *, revision: int | None = None) -> RunView:
        return await self._do(lauf, revision, lambda c: settling.settle(c, must, "verzichtet"))

    async def replan(self, lauf: str, *, revision: int | None = None) -> RunView:
        return await self._do(lauf, revision, edits.replan)

    async def approve(self, lauf: str, *, revision: int, statement: str | None = None) -> RunView:
        return await self._do(lauf, revision, lambda case: decisions.approve(case, statement))

    async def add_statement(self, lauf: str, statement: str) -> RunView:
        return await self._do(lauf, None, lambda case: decisions.add_statement(case, statement))

    async def reject(
        self, lauf: str, *, reason: str | None = None, revision: int | None = None
    ) -> RunView:
        return await self._do(lauf, revision, lambda case: decisions.reject(case, reason))

    async def mark(self, lauf: str, versand: Versand, *, revision: int | None = None) -> RunView:
        return await self._do(lauf, revision, lambda case: decisions.record_outcome(case, versand))

    async def _do(
        self, lauf: str, revision: int | None, action: Callable[[Case], Awaitable[None]]
    ) -> RunView:
        case = self._case(await self._file(lauf))
        case.seen(revision)
        await action(case)
        return await self.show(lauf)

    async def _file(self, lauf: str) -> RunFile:
        mandant = await Mandant.find(self._runtime.store, self._runtime.tools.clock, self.mandant)
        if mandant is None:
            raise no_such_run(lauf, self.mandant)
        return await RunFile.open(mandant, lauf)

    def _case(self, file: RunFile) -> Case:
        return Case(self._runtime, self._engine, file, self.person, self._wait, self._progress)

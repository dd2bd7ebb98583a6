"""All that a person can do with one customer's runs.

Each change takes the `version` or the `revision` that the person saw, is refused if the run has
moved on, and returns the run as it stands afterwards.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import partial

from memory.mandant import Mandant
from memory.team.history import Ereignis, history
from nordlicht.boundary import all_public
from travel.editing import Edit
from travel.mail.document import Sendung
from travel.messages import BadInput, say
from travel.model.directives import Zusatzposten
from travel.model.quotes import Lieferantenangebot
from travel.model.values import Je
from workflows.commands.answer import Answer
from workflows.commands.approve import Approve
from workflows.commands.clarify import Confirm, Waive
from workflows.commands.command import Command, Context, decide
from workflows.commands.copy import copy
from workflows.commands.direct import Direct
from workflows.commands.discard import Discard
from workflows.commands.edit_trip import EditTrip
from workflows.commands.lines import AddLine, RemoveLine
from workflows.commands.mark import Mark
from workflows.commands.pick import Pick
from workflows.commands.quote import Quote
from workflows.commands.reject import Reject
from workflows.commands.replan import Replan
from workflows.commands.revise import Revise
from workflows.commands.set_fields import SetFields
from workflows.commands.statement import AddStatement
from workflows.commands.submit import blank, submit
from workflows.engines.launch import Change, launch
from workflows.errors import no_such_run
from workflows.queries.documents import document
from workflows.queries.run_view import RunView, view
from workflows.run.deliveries import Delivery, Upload, deliveries, uploads
from workflows.run.repository import RunFile
from workflows.run.state import Lauf, Versand
from workflows.runtime import Engine, Progress, Runtime

Seen = int | None
UNCHANGED = say("That is how it stands already, so nothing was changed.")


@all_public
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
        file = blank(await Mandant.find_or_create(store, clock, self.mandant), self.person)
        lauf = await submit(file, delivery, received, key, partial(self._launch, file))
        return await self.show(lauf)

    async def show(self, lauf: str) -> RunView:
        return await view(await self._file(lauf), self._runtime.tools)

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

    async def do(
        self, lauf: str, command: Command, *, revision: Seen = None, version: Seen = None
    ) -> RunView:
        """What the methods below, the API and the forms all come down to."""
        at = Context(self._runtime, await self._file(lauf), self.person)
        if change := await decide(command, at, revision=revision, version=version):
            await self._launch(at.file, change)
            return await self.show(lauf)
        run = await view(at.file, self._runtime.tools)
        return run.model_copy(update={"hinweise": (*run.hinweise, UNCHANGED)})

    async def answer(
        self, lauf: str, reply: str | Delivery, *, revision: Seen = None, version: Seen = None
    ) -> RunView:
        given = Delivery.of_text(reply, "reiseplanerin") if isinstance(reply, str) else reply
        return await self.do(lauf, Answer(delivery=given), revision=revision, version=version)

    async def set_fields(
        self,
        lauf: str,
        felder: Mapping[str, str],
        *,
        assumed: bool = False,
        revision: Seen = None,
        version: Seen = None,
    ) -> RunView:
        command = SetFields(felder=dict(felder), assumed=assumed)
        return await self.do(lauf, command, revision=revision, version=version)

    async def revise(
        self,
        lauf: str,
        text: str,
        *,
        agent: str | None = None,
        revision: Seen = None,
        version: Seen = None,
    ) -> RunView:
        return await self.do(
            lauf, Revise(text=text, agent=agent), revision=revision, version=version
        )

    async def direct(
        self,
        lauf: str,
        vorgaben: Mapping[str, object],
        *,
        revision: Seen = None,
        version: Seen = None,
    ) -> RunView:
        return await self.do(lauf, Direct(vorgaben=vorgaben), revision=revision, version=version)

    async def edit_trip(
        self,
        lauf: str,
        edits: Edit | Sequence[Edit],
        *,
        revision: Seen = None,
        version: Seen = None,
    ) -> RunView:
        command = EditTrip(edits=tuple(edits) if isinstance(edits, Sequence) else (edits,))
        return await self.do(lauf, command, revision=revision, version=version)

    async def copy(self, lauf: str, *, anreise: date | None = None) -> RunView:
        """A new run. Without `anreise`, it starts on the same weekday a year later."""
        at = Context(self._runtime, await self._file(lauf), self.person)
        file = blank(at.file.mandant, self.person)
        await self._launch(file, await copy(at, file, anreise))
        return await self.show(file.run.lauf)

    async def add_line(
        self, lauf: str, line: Zusatzposten, *, revision: Seen = None, version: Seen = None
    ) -> RunView:
        return await self.do(lauf, AddLine(posten=line), revision=revision, version=version)

    async def remove_line(
        self,
        lauf: str,
        line: str,
        *,
        variante: str | None = None,
        revision: Seen = None,
        version: Seen = None,
    ) -> RunView:
        command = RemoveLine(posten=line, variante=variante)
        return await self.do(lauf, command, revision=revision, version=version)

    async def pick(
        self, lauf: str, number: int, *, revision: Seen = None, version: Seen = None
    ) -> RunView:
        return await self.do(lauf, Pick(nummer=number), revision=revision, version=version)

    async def quote(
        self,
        lauf: str,
        quote: Lieferantenangebot,
        *,
        variante: str | None = None,
        revision: Seen = None,
        version: Seen = None,
    ) -> RunView:
        command = Quote(angebot=quote, variante=variante)
        return await self.do(lauf, command, revision=revision, version=version)

    async def confirm(
        self,
        lauf: str,
        must: str,
        *,
        preis: Decimal | None = None,
        je: Je = "gruppe",
        antwort: str | None = None,
        revision: Seen = None,
        version: Seen = None,
    ) -> RunView:
        command = Confirm(kennung=must, preis=preis, je=je, antwort=antwort)
        return await self.do(lauf, command, revision=revision, version=version)

    async def waive(
        self,
        lauf: str,
        must: str,
        *,
        antwort: str | None = None,
        revision: Seen = None,
        version: Seen = None,
    ) -> RunView:
        command = Waive(kennung=must, antwort=antwort)
        return await self.do(lauf, command, revision=revision, version=version)

    async def replan(self, lauf: str, *, revision: Seen = None, version: Seen = None) -> RunView:
        return await self.do(lauf, Replan(), revision=revision, version=version)

    async def discard(self, lauf: str, *, revision: Seen = None, version: Seen = None) -> RunView:
        return await self.do(lauf, Discard(), revision=revision, version=version)

    async def approve(
        self,
        lauf: str,
        *,
        statement: str | None = None,
        revision: Seen = None,
        version: Seen = None,
    ) -> RunView:
        if revision is None and version is None:
            raise BadInput(say("An approval names the revision or the version that you have seen."))
        return await self.do(lauf, Approve(statement=statement), revision=revision, version=version)

    async def add_statement(
        self, lauf: str, statement: str, *, revision: Seen = None, version: Seen = None
    ) -> RunView:
        command = AddStatement(statement=statement)
        return await self.do(lauf, command, revision=revision, version=version)

    async def reject(
        self, lauf: str, *, reason: str | None = None, revision: Seen = None, version: Seen = None
    ) -> RunView:
        return await self.do(lauf, Reject(reason=reason), revision=revision, version=version)

    async def mark(
        self,
        lauf: str,
        versand: Versand,
        *,
        variante: int | str | None = None,
        revision: Seen = None,
        version: Seen = None,
    ) -> RunView:
        command = Mark(versand=versand, variante=variante)
        return await self.do(lauf, command, revision=revision, version=version)

    async def _file(self, lauf: str) -> RunFile:
        mandant = await Mandant.find(self._runtime.store, self._runtime.tools.clock, self.mandant)
        if mandant is None:
            raise no_such_run(lauf, self.mandant)
        return await RunFile.open(mandant, lauf)

    async def _launch(self, file: RunFile, change: Change) -> None:
        await launch(
            self._engine, file, self.person, change, wait=self._wait, progress=self._progress
        )

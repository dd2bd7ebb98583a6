"""Moves a run that was filed under the wrong customer. It keeps its id and its number."""

from contextlib import suppress
from dataclasses import replace

from memory.mandant import Erased, Mandant
from memory.stores.records import Record
from travel.messages import BadInput, Refused, say
from workflows.commands.command import Context, require_unchanged
from workflows.commands.revision import Revision
from workflows.engines.launch import launch
from workflows.engines.recovery import runs_with
from workflows.errors import NotFound, no_such_customer
from workflows.run import events, moving
from workflows.run.repository import ADDRESSEE, MOVING, RUN, Overtaken, RunFile
from workflows.run.state import Umzug
from workflows.run.transitions import Act, require
from workflows.runtime import Engine, Runtime


async def begin(at: Context, to: str, version: int | None) -> RunFile:
    """Marks the run, so that nobody changes it on the way."""
    file, run = at.file, at.file.run
    if run.umzug and run.umzug.nach == to:
        return file
    require_unchanged(run, None, version)
    require(run, Act.CHANGE)
    if to == run.mandantId:
        raise BadInput(say("The run is filed under {mandant} already.", mandant=to))
    if not await Mandant.find(at.runtime.store, file.mandant.clock, to):
        raise no_such_customer(to)
    if run.freigaben and any(map(_draws_on_the_customer, await moving.records_of(file))):
        raise Refused(
            say(
                "This run was approved with the record or the preferences of {mandant}, which no "
                "other customer may get. Submit the request anew under the right one.",
                mandant=run.mandantId,
            )
        )
    return await file.replace(run.model_copy(update={"umzug": Umzug(nach=to, person=at.person)}))


async def finish(runtime: Runtime, engine: Engine, file: RunFile, *, wait: bool) -> None:
    """If the new customer has been erased meanwhile, the run stays where it was."""
    if (umzug := file.run.umzug) is None:
        return
    records, target = await moving.records_of(file), None
    settled = file.run.model_copy(update={"umzug": None})
    with suppress(Erased):
        target = await Mandant.find(runtime.store, file.mandant.clock, umzug.nach)
    if target is None:
        await file.replace(settled)
        return
    if not await target.get(RUN, settled.lauf):
        await file.add([])  # Raises if another process has finished, and `records` are not whole.
        await moving.copy_to(target, file, records)
        arriving = RunFile(target, settled.model_copy(update={"mandantId": target.id}))
        await _arrive(Context(runtime, arriving, umzug.person), engine, wait=wait)
    await moving.remove(file, records)


async def finish_interrupted(runtime: Runtime, engine: Engine, *, wait: bool) -> None:
    async for file in runs_with(runtime, MOVING, "ja"):
        with suppress(Overtaken, Erased, NotFound):  # another process was quicker
            await finish(runtime, engine, file, wait=wait)


async def _arrive(at: Context, engine: Engine, *, wait: bool) -> None:
    """Unless it was approved, it is planned anew under the new customer's policy."""
    file, run = at.file, at.file.run
    moved = file.event(at.person, "verschoben")
    if run.freigaben:
        await file.replace(run.model_copy(update={"version": run.version + 1}), events=[moved])
        return
    now = await Revision.present(at)
    change = now.followed_by(events.Replanned(), afresh=True, routing=[moved])
    unplanned = replace(file, run=run.model_copy(update={"plan": None}))
    await launch(engine, unplanned, at.person, change, wait=wait)


def _draws_on_the_customer(record: Record) -> bool:
    if record.kind == ADDRESSEE:
        return bool(record.body["aus_stammdaten"])
    auftrag = record.body.get("inhalt", {}).get("auftrag") or {}
    wishes = (*auftrag.get("anforderungen", ()), *auftrag.get("ausgesetzt", ()))
    return any(wish["von"] == "vorliebe" for wish in wishes)

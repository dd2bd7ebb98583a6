"""How a pass ends: in a pause, an outcome or a failure. Each gives up the lease."""

import logging
import traceback
from collections.abc import Sequence
from typing import Any

from agents.contract.results import Plan
from memory.stores.records import Delete, Step
from travel.messages import Text, say
from travel.model.draft import Entwurf
from travel.model.validity import option_deadlines
from workflows.graph.handovers import NoAgent, Pass, result_keys
from workflows.graph.spans import mark_failed
from workflows.run.listing import listed
from workflows.run.repository import CHECKPOINT, RunFile
from workflows.run.retention import closing, settle
from workflows.run.state import Status

log = logging.getLogger(__name__)


async def end_with(this: Pass, status: Status, plan_key: str, steps: Sequence[Step] = ()) -> None:
    file, plan = this.file, await this.result(plan_key, Plan)
    keys = (file.key(file.run.revision, "lesen"), plan_key, *result_keys(file, plan).values())
    results = [record for key in keys if (record := await this.stored(key))]
    given = (Text(**text) for record in results for text in record.body["hinweise"])
    notices = (*file.run.hinweise, *given)
    changes = {"plan": plan_key, "hinweise": tuple(dict.fromkeys(notices)), **await _summary(file)}
    await _end(file, status, changes, steps)


async def end_approved(this: Pass) -> None:
    await _end(this.file, "freigegeben", {})


async def end_failed(this: Pass, error: Exception) -> None:
    """An error's message may quote the customer, so only its kind and place are kept."""
    file, kind = this.file, type(error).__name__
    frames = [f"{f.filename}:{f.lineno}" for f in traceback.extract_tb(error.__traceback__)]
    log.error("A pass failed", extra={"lauf": file.run.lauf, "error": kind, "frames": frames})
    mark_failed(kind)
    fehler = say("An internal error ({kind}) ended the run. Replan it.", kind=kind)
    changes = {"fehler": error.text if isinstance(error, NoAgent) else fehler}
    if file.run.freigabe:
        await _end(file, "freigegeben", changes)  # The approval stands; the statement failed.
    else:
        await _end(file, "fehlgeschlagen", changes | closing(file, this.runtime.lifetimes))


async def _end(
    file: RunFile, status: Status, changes: dict[str, Any], steps: Sequence[Step] = ()
) -> None:
    """`steps` hold the pause's checkpoint. Without them the run needs none any more."""
    ended = await file.change(
        {**changes, "status": status, "lease": None},
        steps or [Delete(CHECKPOINT, file.run.lauf)],
        [file.event("nordlicht", status)],
    )
    log.info("A pass ended", extra={"lauf": file.run.lauf, "status": status})
    await settle(ended)


async def _summary(file: RunFile) -> dict[str, Any]:
    lesung, draft = await file.reading(), await file.draft()
    if lesung is None:
        return {}
    anfrage, stand = lesung.anfrage, draft.stand if draft else None
    offer = stand if isinstance(stand, Entwurf) else None
    deadlines = [anfrage.anreise, *(option_deadlines(offer) if offer else ())]
    return {
        "titel": (anfrage.kontakt.organisation or anfrage.betreff or file.run.titel)[:200],
        **listed(anfrage, offer),
        "frist": min(filter(None, deadlines), default=None),
    }

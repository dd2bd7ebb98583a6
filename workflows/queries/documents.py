"""A run's documents. Those of an approved revision are frozen: they are made once, and kept."""

import asyncio
from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path

from memory.stores.records import Conflict, Expect, Put, Record
from travel.messages import BadInput, Refused, say
from travel.model.cancellation import Nachtrag
from travel.model.draft import Entwurf
from travel.model.tour_operator import Veranstalter
from travel.model.validity import valid_until
from workflows.queries.amendment import amendment_of
from workflows.run.repository import DOCUMENT, LETTERHEAD, RunFile


def letterhead(file: RunFile, veranstalter: Veranstalter) -> Put:
    """Logo and standard form as they are now, for the revision that is being approved."""
    files = {"logo": _encoded(veranstalter.logo), "formblatt": _encoded(veranstalter.formblatt)}
    return Put(Record(LETTERHEAD, file.key(file.run.revision), files, file.run.lauf))


async def document(file: RunFile, suffix: str, revision: int | None = None) -> bytes:
    revision = file.run.revision if revision is None else revision
    if not any(freigabe.revision == revision for freigabe in file.run.freigaben):
        return await _rendered(file, suffix, revision)
    key = file.key(revision, suffix.lower().removeprefix("."))
    while not (kept := await file.mandant.get(DOCUMENT, key)):
        body = {"base64": b64encode(await _rendered(file, suffix, revision)).decode()}
        with suppress(Conflict):  # someone else exported it first, and theirs is the one
            await file.mandant.commit(
                [Put(Record(DOCUMENT, key, body, file.run.lauf), Expect.NOTHING)]
            )
    return b64decode(kept.body["base64"])


async def _rendered(file: RunFile, suffix: str, revision: int) -> bytes:
    from travel.documents import Kopf, render

    draft = await file.draft(revision)
    if draft is None or not isinstance(entwurf := draft.stand, Entwurf):
        raise Refused(
            say(
                "Revision {revision} has no draft to export. Look at the run to see what it needs.",
                revision=revision,
            )
        )
    freigabe = next((f for f in file.run.freigaben if f.revision == revision), None)
    kept = await file.mandant.get(LETTERHEAD, file.key(revision))
    files = (kept or letterhead(file, entwurf.auftrag.veranstalter).record).body
    issued = (freigabe.zeit if freigabe else file.mandant.clock()).date()
    kopf = Kopf(
        lauf=file.run.lauf,
        revision=revision,
        datum=issued,
        gueltig_bis=freigabe.gueltig_bis if freigabe else valid_until(entwurf, issued),
        freigegeben=freigabe is not None,
        logo=files["logo"] and b64decode(files["logo"]),
        formblatt=files["formblatt"] and b64decode(files["formblatt"]),
        nachtrag=freigabe.nachtrag if freigabe else await _amendment(file, revision),
    )
    return await asyncio.to_thread(render, entwurf, suffix, kopf)


async def _amendment(file: RunFile, revision: int) -> Nachtrag | None:
    return await amendment_of(file) if revision == file.run.revision else None


def _encoded(path: Path | None) -> str | None:
    try:
        return b64encode(path.read_bytes()).decode() if path else None
    except OSError as error:
        raise BadInput(
            say(
                "The file {path} from the settings cannot be read: {why}. Put it there, "
                "or correct the path and replan the run.",
                path=str(path),
                why=str(error.strerror),
            )
        ) from None

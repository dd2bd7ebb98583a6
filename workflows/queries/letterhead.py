"""The operator's files in an offer. An approval keeps its own copy of them."""

from base64 import b64decode, b64encode

from memory.stores.records import Body, Put, Record
from travel.model.tour_operator import FILES, Datei, Veranstalter
from workflows.run.repository import LETTERHEAD, RunFile
from workflows.tour_operator.set_up import SetUp


async def letterhead(file: RunFile, firm: Veranstalter, set_up: SetUp) -> Put:
    """For the revision that is being approved."""
    files = {name: await set_up.file(firm, name) for name in FILES}
    body: Body = {name: b64encode(data).decode() if data else None for name, data in files.items()}
    return Put(Record(LETTERHEAD, file.key(file.run.revision), body, file.run.lauf))


async def files_of(
    file: RunFile, revision: int, firm: Veranstalter, set_up: SetUp
) -> dict[Datei, bytes | None]:
    if kept := await file.mandant.get(LETTERHEAD, file.key(revision)):
        return {name: b64decode(kept.body.get(name) or "") or None for name in FILES}
    return {name: await set_up.file(firm, name) for name in FILES}

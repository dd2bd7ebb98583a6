"""A new request. Once it is stored it is accepted, and no crash loses it."""

import hashlib
import secrets
from collections.abc import Awaitable, Callable
from datetime import date

from agents.contract.results import Anlass
from memory.mandant import Mandant
from memory.stores.records import Conflict, Expect, Put, Record
from memory.team.inputs import material
from travel.mail.received import received_on
from travel.messages import say
from workflows.engines.launch import Change
from workflows.errors import Stale
from workflows.run.deliveries import Delivery
from workflows.run.events import Submitted
from workflows.run.repository import KEY, OCCASION, RunFile
from workflows.run.state import Lauf, Status

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def blank(mandant: Mandant, person: str) -> RunFile:
    """A run that is not stored yet."""
    now = mandant.clock()
    run = Lauf(
        lauf="".join(secrets.choice(_ID_LETTERS) for _ in range(10)),
        mandantId=mandant.id,
        status=Status.RUNNING,
        revision=1,
        eingereicht_von=person,
        erstellt=now,
        geaendert=now,
    )
    return RunFile(mandant, run)


async def submit(
    file: RunFile,
    delivery: Delivery,
    received: date | None,
    key: str | None,
    launch: Callable[[Change], Awaitable[None]],
) -> str:
    """Returns the run's id. With a `key` that was used before, that is the earlier run's."""
    lauf, sendung, now = file.run.lauf, delivery.sendung, file.mandant.clock()
    anlass = Anlass(empfangen=received_on(sendung, received, now), tag=now.date(), sendungen=(1,))
    steps = [
        *delivery.steps(file, 1),
        Put(
            material(OCCASION, file.key(1), lauf, anlass.model_dump(mode="json"), delivery.origins)
        ),
    ]
    claim = Record(
        KEY, _digest(key or ""), {"lauf": lauf, "abdruck": _digest(sendung, received)}, lauf
    )
    if key is not None:
        steps.append(Put(claim, Expect.NOTHING))
    own = [
        one.name for one in sendung.dokumente[:1] if one.name in (u.name for u in delivery.uploads)
    ]
    title = sendung.absender_name or "".join(own)
    event = Submitted(titel=title[:200], dokumente=len(sendung.dokumente))
    try:
        await launch(Change(event, steps))
    except Conflict as conflict:
        earlier = await file.mandant.get(KEY, claim.id) if conflict.kind == KEY else None
        if earlier is None:
            raise
        return _same_request(earlier, claim)
    return lauf


def _same_request(earlier: Record, claim: Record) -> str:
    if earlier.body["abdruck"] != claim.body["abdruck"]:
        raise Stale(say("This idempotency key was used for another request. Use a new one."))
    return str(earlier.body["lauf"])


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()

"""A run's progress as server-sent events."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request
from fastapi.sse import EventSourceResponse, ServerSentEvent

from memory.mandant import Erased
from nordlicht.application.desk import Desk
from nordlicht.boundary import CustomerErased
from nordlicht.web.api.bodies import RUN
from nordlicht.web.authentication import identify
from nordlicht.web.guard import ReadDesk
from nordlicht.web.watching import states
from workflows.errors import NotFound

router = APIRouter(tags=["runs"])


async def _with_the_run(desk: ReadDesk, lauf: str) -> Desk:
    """Once a stream has begun, it is too late to answer 404."""
    await desk.state(lauf)
    return desk


@router.get(RUN + "/events", response_class=EventSourceResponse)
async def follow_run(
    request: Request,
    desk: Annotated[Desk, Depends(_with_the_run)],
    lauf: str,
    last_event_id: Annotated[int, Header(ge=0)] = 0,
) -> AsyncIterator[ServerSentEvent]:
    """Sends each entry of the history as `verlauf`, and ends with `ende` when the run pauses."""
    sent = last_event_id
    with suppress(NotFound, Erased, CustomerErased):
        async for run in states(desk, lauf):
            user = await identify(request)
            if user is None or not user.sees(desk.mandant):
                return
            for event in (await desk.history(lauf))[sent:]:
                sent += 1
                yield ServerSentEvent(event="verlauf", id=str(sent), data=event)
            if not run.is_running:
                stand = {"status": run.status, "revision": run.revision}
                yield ServerSentEvent(event="ende", data=stand)

"""Has a chat model read a reply or a change first, if the customer's policy allows one."""

import time
from collections.abc import Awaitable, Callable

from agents.contract.listening import Heard, Listener
from agents.contract.work import GaveUp, Verbrauch
from memory.team.history import Ereignis
from memory.team.view import View
from routing import Refusal, Request
from travel.messages import say
from travel.model.values import Rolle
from workflows.commands.command import Context
from workflows.policy import caller_of


async def heard(
    at: Context,
    rolle: Rolle,
    listen: Callable[[Listener, View], Awaitable[Heard]],
    history: list[Ereignis],
) -> Heard:
    """A role without a model borrows the planer's. Without any, the local reader is all."""
    runtime, began = at.runtime, time.perf_counter()
    found = await _listener(at, rolle) or await _listener(at, "planer")
    if found is None:
        return Heard(runtime.tools.reader)
    agent, listener = found
    try:
        result = await listen(listener, View({}, (), 0, runtime.budget))
    except GaveUp as gave_up:
        why = say(
            "{agent} gave no result ({why}), so the words were read without it.",
            agent=agent,
            why=gave_up.grund,
        )
        result = Heard(runtime.tools.reader, None, (why,), gave_up.verbrauch)
    if result.verbrauch != Verbrauch():
        details = {
            "ms": round((time.perf_counter() - began) * 1000),
            "verbrauch": result.verbrauch.model_dump(),
        }
        history.append(at.file.event(agent, "gelesen", details))
    return result


async def _listener(at: Context, rolle: Rolle) -> tuple[str, Listener] | None:
    members = at.runtime.members
    if not any(member.listener and member.rolle == rolle for member in members.values()):
        return None
    request = Request(
        intent="lesen", required_capabilities=(rolle,), preferences={"priority": "highest"}
    )
    outcome = await at.runtime.router.route(request, await caller_of(at.file.mandant), min_score=0)
    if isinstance(outcome, Refusal) or not (listener := members[outcome.target].listener):
        return None
    return outcome.target, listener(at.file.mandant.id)

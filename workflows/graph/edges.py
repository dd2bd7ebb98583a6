"""The graph. Its messages name a run and hold nothing of its content: the store is the truth.

planer ─┬─ unterkunft ─┬─ kalkulation ─ texter ─ pruefer ─ entwurf ─ [freigabe] ─ vorlieben
  ▲     └─ transport ──┘                            │
  └──────────────────────── findings ───────────────┘
"""

from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from agent_framework import (
    Executor,
    Workflow,
    WorkflowBuilder,
    WorkflowContext,
    handler,
    response_handler,
)

from workflows.graph.nodes import Next, Round
from workflows.run.state import Lauf

NAME = "nordlicht"
APPROVAL = "freigabe"
"""The id of the request at which a pass pauses."""

Ref = dict[str, Any]
Action = Callable[[Round], Awaitable[Next]]


class Host(Protocol):
    """What differs between the engines."""

    async def perform(self, ref: Ref, action: Action) -> Next:
        """Runs the action in the round that `ref` names. No error of it may quote a customer."""

    async def pause(self, this: Round) -> None:
        """Sees to it that the run is shown as waiting for approval."""


def reference(run: Lauf) -> Ref:
    token = run.lease.token if run.lease else None
    where = {"mandantId": run.mandantId, "lauf": run.lauf, "revision": run.revision}
    return {**where, "token": token, "runde": 1, "weiter": "weiter"}


class Node(Executor):
    def __init__(self, name: str, host: Host, action: Action) -> None:
        super().__init__(id=name)
        self._host, self._action = host, action

    @handler(input=dict | list, output=dict)  # Given the annotation, it would check each key.
    async def visit(self, message: Ref | list[Ref], ctx: WorkflowContext[Ref]) -> None:
        ref = message[0] if isinstance(message, list) else message
        step = await self._host.perform(ref, self._action)
        if step != "ende":
            await ctx.send_message(
                {**ref, "weiter": step, "runde": ref["runde"] + (step == "zurueck")}
            )


class Approval(Executor):
    def __init__(self, host: Host) -> None:
        super().__init__(id=APPROVAL)
        self._host = host

    @handler
    async def ask(self, ref: Ref, ctx: WorkflowContext[Ref]) -> None:
        async def unless_decided(this: Round) -> Next:
            if this.decided:
                await ctx.send_message(ref)
            else:
                await self._host.pause(this)
                await ctx.request_info(ref, dict, request_id=APPROVAL)
            return "weiter"

        await self._host.perform(ref, unless_decided)

    @response_handler
    async def approved(self, asked: Ref, answer: Ref, ctx: WorkflowContext[Ref]) -> None:
        """The answer names the pass that holds the lease now. The decision is in the store."""
        await ctx.send_message(answer)


def goes_back(ref: Ref) -> bool:
    return bool(ref["weiter"] == "zurueck")


def goes_on(ref: Ref) -> bool:
    return not goes_back(ref)


def build(host: Host) -> Workflow:
    planer, unterkunft, transport, kalkulation, texter, pruefer, entwurf, vorlieben = (
        Node(action.__name__, host, action)
        for action in (
            *(Round.planer, Round.unterkunft, Round.transport, Round.kalkulation),
            *(Round.texter, Round.pruefer, Round.entwurf, Round.vorlieben),
        )
    )
    freigabe = Approval(host)
    return (
        WorkflowBuilder(name=NAME, start_executor=planer)
        .add_fan_out_edges(planer, [unterkunft, transport])
        .add_fan_in_edges([unterkunft, transport], kalkulation)
        .add_edge(kalkulation, texter)
        .add_edge(texter, pruefer)
        .add_edge(pruefer, planer, condition=goes_back)
        .add_edge(pruefer, entwurf, condition=goes_on)
        .add_edge(entwurf, freigabe)
        .add_edge(freigabe, vorlieben)
        .build()
    )

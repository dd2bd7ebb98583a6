"""Gives each of a request's points to the agent that can act on it."""

from memory.team.history import Ereignis
from routing import Caller, Decision, Refusal, Request, Router
from travel.model.request import Anforderung, Anfrage, Lesung
from workflows.graph.routing_history import routed
from workflows.policy import caller_of
from workflows.run.repository import RunFile

_TAKES_DEMANDS = "aenderung"
_MOST_RANKED = 40
"""Further points in free words go to the planer, so that a very long mail makes nobody wait."""


async def with_agents(
    lesung: Lesung, router: Router, file: RunFile
) -> tuple[Lesung, list[Ereignis]]:
    """A point keeps its agent, so a revision routes only what is new."""
    anfrage = lesung.anfrage
    new = [point for point in anfrage.anforderungen if point.agent is None]
    if not new:
        return lesung, []
    caller, agents, history = await caller_of(file.mandant), {}, []
    for number, point in enumerate(new):
        needed = _capabilities(point, anfrage) or (("planer",) if number >= _MOST_RANKED else ())
        outcome = await route_point(point.wortlaut, needed, router, caller)
        agents[point] = outcome.target if isinstance(outcome, Decision) else None
        history.append(routed(file, "punkt", outcome))
    points = tuple(
        point.model_copy(update={"agent": point.agent or agents[point]})
        for point in anfrage.anforderungen
    )
    anfrage = anfrage.model_copy(update={"anforderungen": points})
    return lesung.model_copy(update={"anfrage": anfrage}), history


async def route_point(
    words: str, needed: tuple[str, ...], router: Router, caller: Caller
) -> Decision | Refusal:
    """By meaning, unless capabilities are `needed`. What fits no agent is the planer's."""
    request = Request(intent=words, required_capabilities=(_TAKES_DEMANDS, *needed))
    outcome = await router.route(request, caller, min_score=0 if needed else None)
    if isinstance(outcome, Refusal) and needed != ("planer",):
        return await route_point(words, ("planer",), router, caller)
    return outcome


def _capabilities(point: Anforderung, anfrage: Anfrage) -> tuple[str, ...]:
    """None for a point in free words."""
    if point.thema == "verkehrsmittel" or point.wert == "hublift":
        return "transport", anfrage.verkehrsmittel or "bus"
    if point.thema == "programm" or (point.thema == "sonstiges" and point.gesucht):
        return ("planer",)
    return () if point.thema == "sonstiges" else ("unterkunft",)

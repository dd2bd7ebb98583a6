"""Agents that compute nothing: each hands back what was recorded for its task."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from agents.contract.agent import TeamAgent
from agents.contract.member import Member
from agents.contract.tools import Tools
from agents.contract.work import Aufgabe, Work
from agents.rules.members import installed_members
from benchmarks.load.installation import draft, installation
from memory.provider import TeamMemory
from memory.team.view import View
from routing import Profile
from travel.model.values import Value

Script = dict[tuple[str, str], Work]
"""By agent and task."""


class Nothing(Value):
    pass


class AnOffer(Value):
    """All that the graph itself reads of kalkulation's result."""

    wahl: dict[str, str]


class Idle(TeamAgent):
    def __init__(self, script: Script, profile: Profile, memory: TeamMemory, tools: Tools) -> None:
        super().__init__(profile, memory, tools)
        self._script = script

    async def work(self, task: Aufgabe, view: View) -> Work:
        return self._script[self.id, task.name]


def idle_team(script: Script) -> list[Member]:
    return [replace(member, build=partial(Idle, script)) for member in installed_members()]


async def recorded() -> Script:
    """What the real agents make of the request."""
    script: Script = {}

    def recording(member: Member) -> Callable[[Profile, TeamMemory, Tools], TeamAgent]:
        class Recording(TeamAgent):
            async def work(self, task: Aufgabe, view: View) -> Work:
                (memory,) = (p for p in self.context_providers if isinstance(p, TeamMemory))
                real = member.build(self.profile, memory, self.tools)
                script[self.id, task.name] = work = await real.work(task, view)
                return work

        return Recording

    async with installation([replace(m, build=recording(m)) for m in installed_members()]) as app:
        await draft(app)
    return script


def emptied(script: Script) -> Script:
    """Keeps only what steers the graph: the request, the plan, and that the draft is sound."""
    empty = {
        "suchen": Work(Nothing()),
        "kalkulieren": Work(AnOffer(wahl={"ergebnis": "angebot"})),
        "schreiben": Work(Nothing()),
        "festhalten": Work(script["planer", "festhalten"].result),
    }
    return {(agent, task): empty.get(task, work) for (agent, task), work in script.items()}

"""Requests, and ways to look at a run and to put another agent on the team."""

from dataclasses import replace

from agents.contract.agent import TeamAgent
from agents.rules.members import installed_members

MAIL = (
    "Wir sind 42 Personen aus Kassel und möchten vom 29. April bis 2. Mai nach Dresden fahren. "
    "Bitte mit Halbpension."
)
RAIL = "Der Verein fährt lieber Bahn statt Bus"
COACH = "Der Verein fährt lieber Bus statt Bahn"


def means(run):
    return run.entwurf.transport.verkehrsmittel


async def remember(desk, statement):
    run = await desk.plan(MAIL)
    return await desk.approve(run.lauf, revision=1, statement=statement)


async def preferences(app, mandant="tsv"):
    return await (await app.customer(mandant)).entries("vorlieben")


async def tasks_done(desk, lauf, revision=None):
    """Who did which task, in order."""
    return [
        (event.wer, event.details["aufgabe"])
        for event in await desk.history(lauf)
        if event.was == "erledigt" and revision in (None, event.revision)
    ]


async def everything(store):
    return {part: await store.select(part) for part in await store.partitions()}


def team_with(rolle, around):
    """The installed team, where `around(work, task, view)` wraps the work of one role."""

    def wrapped(member):
        class Wrapper(TeamAgent):
            async def work(self, task, view):
                real = member.build(self.profile, self.context_providers[0], self.tools)
                return await around(real.work, task, view)

        return replace(member, build=Wrapper)

    return [wrapped(m) if m.rolle == rolle else m for m in installed_members()]

"""Plans again with today's rates and preferences, keeping what the planner has directed."""

from workflows.commands.command import Command, Context
from workflows.commands.revision import Revision
from workflows.engines.launch import Change
from workflows.run import events


class Replan(Command):
    async def decide(self, at: Context) -> Change:
        return (await Revision.present(at)).followed_by(events.Replanned(), afresh=True)

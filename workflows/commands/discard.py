"""Drops the revision in work, and returns to the one before."""

from memory.stores.records import Delete
from workflows.commands.command import Command, Context
from workflows.engines.launch import Change
from workflows.run import events
from workflows.run.repository import CHECKPOINT
from workflows.run.transitions import Act


class Discard(Command):
    act = Act.DISCARD

    async def decide(self, at: Context) -> Change:
        run, anlass = at.file.run, await at.file.occasion()
        event = events.Discarded(vorher=anlass.vorher or run.revision - 1)
        return Change(event, [Delete(CHECKPOINT, run.lauf)])

"""Closes a request unapproved. Where an offer stands, only the work since is dropped."""

from pydantic import Field

from memory.stores.records import Delete
from workflows.commands.command import Command, Context
from workflows.engines.launch import Change
from workflows.run import events
from workflows.run.repository import CHECKPOINT
from workflows.run.transitions import Act


class Reject(Command):
    act = Act.REJECT

    reason: str | None = Field(default=None, max_length=2000)

    async def decide(self, at: Context) -> Change:
        ends = at.file.mandant.clock() + at.runtime.lifetimes.closed_run
        event = events.Rejected(grund=self.reason or None, laeuft_ab=ends)
        return Change(event, [Delete(CHECKPOINT, at.file.run.lauf)])

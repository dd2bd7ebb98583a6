"""What the provider shows an agent."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from agent_framework import Message

from memory.team.entries import Entry
from memory.team.inputs import Input


class OverBudget(Exception):
    """More text than a model may be given."""


@dataclass(frozen=True)
class View:
    """All that one agent sees of the state, for one task."""

    inputs: Mapping[str, Input]
    vorlieben: tuple[Entry, ...]
    vorlieben_left_out: int
    """The oldest preferences, for which the budget had no room."""
    budget: int
    """In characters."""

    def as_data(self, fields: Mapping[str, object]) -> Message:
        """Text for a model, as one JSON value in the user's role and never as instructions."""
        data = json.dumps(fields, ensure_ascii=False)
        if len(data) > self.budget:
            raise OverBudget(f"{len(data)} characters, and {self.budget} are allowed")
        return Message("user", [data])

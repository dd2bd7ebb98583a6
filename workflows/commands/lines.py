"""Adds a line to the costing, or removes one."""

from travel.messages import BadInput, say
from travel.model.directives import (
    Zusatzposten,
)
from travel.model.draft import KeinAngebot
from workflows.commands.command import Command, Context
from workflows.commands.revision import Revision
from workflows.engines.launch import Change
from workflows.run import events


class AddLine(Command):
    posten: Zusatzposten

    async def decide(self, at: Context) -> Change | None:
        now = await Revision.present(at)
        added = {"zusatzposten": (*now.vorgaben.zusatzposten, self.posten)}
        event = events.Directed(felder=("zusatzposten",))
        return now.edited(event, vorgaben=now.vorgaben.model_copy(update=added))


class RemoveLine(Command):
    posten: str
    """Its id in the costing. The start of an id, such as `ortstaxe`, stands for all its lines."""

    async def decide(self, at: Context) -> Change | None:
        from travel.purchase.extras import planner_lines
        from travel.purchase.removal import without_line

        now = await Revision.present(at)
        if isinstance(now.stand, KeinAngebot) and now.vorgaben.zusatzposten:
            # An added line may be the very thing that stands in the way of an offer.
            lines = [line.id for line in planner_lines(now.vorgaben, 1)]
        else:
            lines = [posten.id for posten in now.entwurf.kalkulation.posten]
        if not any(f"{line}:".startswith(f"{self.posten}:") for line in lines):
            raise BadInput(
                say(
                    "The costing has no line {line_id!r}, only: {lines}.",
                    line_id=self.posten[:60],
                    lines=", ".join(lines),
                )
            )
        event = events.Directed(felder=("ohne_posten",))
        return now.edited(event, vorgaben=without_line(now.vorgaben, self.posten))

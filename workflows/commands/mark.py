"""Records what became of the standing offer."""

from travel.model.cancellation import cancellation
from workflows.commands.command import Command, Context
from workflows.engines.launch import Change
from workflows.run import events
from workflows.run.state import Versand
from workflows.run.transitions import Act


class Mark(Command):
    act = Act.MARK

    versand: Versand

    async def decide(self, at: Context) -> Change | None:
        standing, storno = at.file.run.standing, None
        if standing is None or standing.versand is self.versand:
            return None
        if self.versand is Versand.CANCELLED and (offer := await at.file.offer(standing.revision)):
            storno = cancellation(offer, offer.kalkulation.personen, at.file.mandant.clock().date())
        return Change(events.Marked(was=self.versand, angebot=standing.revision, storno=storno))

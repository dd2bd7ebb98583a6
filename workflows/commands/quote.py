"""Enters a supplier's quote."""

from travel.editing import AddQuote
from travel.editing.edits import VariantName
from travel.model.quotes import Lieferantenangebot
from workflows.commands.command import Command, Context
from workflows.commands.edit_trip import edited_trip
from workflows.commands.revision import Revision
from workflows.engines.launch import Change
from workflows.run import events


class Quote(Command):
    """It replaces an earlier quote of that supplier for the same service and heads."""

    angebot: Lieferantenangebot
    variante: VariantName | None = None

    async def decide(self, at: Context) -> Change | None:
        now, quote = await Revision.present(at), self.angebot
        trip = edited_trip(now, [AddQuote(angebot=quote, variante=self.variante)])
        event = events.Quoted(art=quote.art, anbieter=quote.anbieter)
        return now.edited(event, vorgaben=trip.vorgaben)

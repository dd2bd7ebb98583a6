"""Enters a supplier's quote."""

from travel.messages import BadInput, Refused, say
from travel.model.quotes import Eingeholt, Lieferantenangebot
from workflows.commands.command import Command, Context
from workflows.commands.revision import Revision
from workflows.engines.launch import Change
from workflows.run import events


class Quote(Command):
    """It replaces an earlier quote of that supplier for that part."""

    angebot: Lieferantenangebot

    async def decide(self, at: Context) -> Change | None:
        now, quote = await Revision.present(at), self.angebot
        if now.lesung.fragen:
            raise Refused(say("A quote holds for one trip. Answer the open questions first."))
        if quote.option_bis < now.today:
            raise BadInput(
                say(
                    "The option ran out on {option_bis}. Ask the supplier for a new one.",
                    option_bis=quote.option_bis,
                )
            )
        if quote.art == "transport" and quote.verkehrsmittel is None:
            quote = quote.model_copy(update={"verkehrsmittel": _only_means(now)})
        trip = now.lesung.anfrage.model_dump(include=Eingeholt.model_fields.keys() - {"angebot"})
        entered, same = Eingeholt(angebot=quote, **trip), (quote.art, quote.anbieter)
        if entered in now.vorgaben.angebote:
            return None
        others = (e for e in now.vorgaben.angebote if (e.angebot.art, e.angebot.anbieter) != same)
        vorgaben = now.vorgaben.model_copy(update={"angebote": (*others, entered)})
        return now.edited(events.Quoted(art=quote.art, anbieter=quote.anbieter), vorgaben=vorgaben)


def _only_means(now: Revision) -> str:
    if mittel := now.lesung.anfrage.verkehrsmittel:
        return mittel
    raise BadInput(say("Name the quote's means of transport: bahn, bus or flug."))

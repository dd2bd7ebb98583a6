"""A new run with another's trip on later dates, as for next year."""

from datetime import date

from agents.contract.results import Anlass
from memory.stores.records import Put
from memory.team.inputs import material
from travel.messages import say
from travel.model.request import Lesung
from workflows.commands.command import Context
from workflows.commands.revision import Revision
from workflows.engines.launch import Change
from workflows.run.deliveries import Delivery
from workflows.run.events import Submitted
from workflows.run.repository import OCCASION, RunFile


async def copy(at: Context, into: RunFile, anreise: date | None) -> Change:
    """`into` is a blank run. Of an offer with variants that was accepted, that one is copied."""
    from travel.editing.copying import copied, next_time
    from travel.reading import reconsidered

    now, today = await Revision.present(at), into.mandant.clock().date()
    request = now.lesung.anfrage
    anfrage, vorgaben = copied(request, now.vorgaben, anreise or next_time(request, today), today)
    lesung = reconsidered(Lesung(anfrage=anfrage), anfrage, today)
    anlass = Anlass(empfangen=today, tag=today, sendungen=(1,), lesung=lesung, vorgaben=vorgaben)
    note = say("A copy of the run {lauf}.", lauf=at.file.run.lauf)
    delivery = Delivery.of_text(note(anfrage.sprache), "reiseplanerin")
    inhalt, origins = anlass.model_dump(mode="json"), now.origins | delivery.origins
    occasion = Put(material(OCCASION, into.key(1), into.run.lauf, inhalt, origins))
    event = Submitted(titel=at.file.run.titel, dokumente=1, kopie_von=at.file.run.lauf)
    return Change(event, [*delivery.steps(into, 1), occasion])

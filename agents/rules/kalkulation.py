"""kalkulation prices the combinations and picks one."""

from agents.contract.agent import TeamAgent
from agents.contract.results import Plan, Wahl
from agents.contract.work import Aufgabe, Work
from agents.rules.notes import note
from memory.team.view import View
from travel.costing import choose
from travel.model.draft import KeinAngebot
from travel.model.options import TransportSuche, UnterkunftSuche


class KalkulationAgent(TeamAgent):
    async def work(self, task: Aufgabe, view: View) -> Work:
        auftrag = view.inputs["plan"].value(Plan).brief()
        houses = view.inputs["unterkunft"].value(UnterkunftSuche)
        journeys = tuple(
            view.inputs[f"transport-{mittel}"].value(TransportSuche)
            for mittel in auftrag.verkehrsmittel
        )
        wahl = await choose(auftrag, houses, journeys, self.tools.sources)
        if isinstance(wahl, KeinAngebot):
            return Work(Wahl(wahl=wahl), (note(task, (), wahl.hindernisse),))
        priced = (
            " + ".join(part.name for part in (variante.unterkunft, variante.transport) if part)
            for variante in (wahl, *wahl.alternativen)
        )
        return Work(Wahl(wahl=wahl), (note(task, priced, ()),))

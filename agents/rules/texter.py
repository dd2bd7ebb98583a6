"""texter writes what the customer reads. It writes no entry: the planer records its result."""

from agents.contract.agent import TeamAgent
from agents.contract.results import Plan, Wahl
from agents.contract.work import Aufgabe, Work
from memory.team.view import View
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl
from travel.prose import write


class TexterAgent(TeamAgent):
    async def work(self, task: Aufgabe, view: View) -> Work:
        return Work(write(*chosen(view)))


def chosen(view: View) -> tuple[Auftrag, Auswahl]:
    auftrag = view.inputs["plan"].value(Plan).brief()
    wahl = view.inputs["kalkulation"].value(Wahl).wahl
    if not isinstance(wahl, Auswahl):
        raise TypeError("Without an offer, no text is written or checked.")
    return auftrag, wahl

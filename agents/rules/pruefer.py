"""pruefer checks the draft with its own arithmetic. It writes no entry."""

from agents.contract.agent import TeamAgent
from agents.contract.results import Pruefung
from agents.contract.work import Aufgabe, Work
from agents.rules.texter import chosen
from memory.team.view import View
from travel.checks import check
from travel.model.draft import Angebotstext


class PrueferAgent(TeamAgent):
    async def work(self, task: Aufgabe, view: View) -> Work:
        return Work(findings(view))


def findings(view: View) -> Pruefung:
    text = view.inputs["texter"].value(Angebotstext)
    return Pruefung(befunde=check(*chosen(view), text))

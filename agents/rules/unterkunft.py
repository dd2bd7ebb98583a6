"""unterkunft finds the houses that can take the group."""

from agents.contract.agent import TeamAgent
from agents.contract.results import Plan
from agents.contract.work import Aufgabe, Work
from agents.rules.notes import as_found
from memory.team.view import View
from travel.model.brief import Auftrag
from travel.search import find_lodging


class UnterkunftAgent(TeamAgent):
    async def work(self, task: Aufgabe, view: View) -> Work:
        return as_found(task, await find_lodging(lodging_brief(view), self.tools.sources))


def lodging_brief(view: View) -> Auftrag:
    """Without the houses that the pruefer has sent back."""
    plan = view.inputs["plan"].value(Plan)
    vorgaben = plan.brief().vorgaben
    without = {"ohne_haeuser": vorgaben.ohne_haeuser + plan.to_do_without("unterkunft")}
    return plan.brief().model_copy(update={"vorgaben": vorgaben.model_copy(update=without)})

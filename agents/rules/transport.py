"""transport finds the ways to get there by one means. Each means has an agent of its own."""

from agents.contract.agent import TeamAgent
from agents.contract.results import Plan
from agents.contract.work import Aufgabe, Work
from agents.rules.notes import as_found
from memory.team.view import View
from travel.model.brief import Auftrag
from travel.search import find_transport


class TransportAgent(TeamAgent):
    async def work(self, task: Aufgabe, view: View) -> Work:
        if task.verkehrsmittel is None:
            raise ValueError("A search for transport names its means.")
        found = await find_transport(journey_brief(view), task.verkehrsmittel, self.tools.sources)
        return as_found(task, found)


def journey_brief(view: View) -> Auftrag:
    """Without the carriers that the pruefer has sent back."""
    plan = view.inputs["plan"].value(Plan)
    vorgaben = plan.brief().vorgaben
    without = {"ohne_befoerderer": vorgaben.ohne_befoerderer + plan.to_do_without("transport")}
    return plan.brief().model_copy(update={"vorgaben": vorgaben.model_copy(update=without)})

"""unterkunft and transport by a developer's agent: it names rates, as a partner would."""

from collections.abc import Mapping

from agents.contract.work import Verbrauch
from agents.models.agent import ModelAgent
from agents.models.asking import Question, ask
from agents.partners.rates import Rates
from agents.partners.search import RateSearch
from memory.team.view import View
from travel.model.values import Rolle

_TASK = (
    "The data describes a group's trip. List under `tarife` the rates that you know for its "
    "`aufgabe`, as rows of a Nordlicht rate sheet, all of one kind. Never estimate or invent a "
    "rate: if you have none, the list is empty."
)


class OwnSearch(ModelAgent, RateSearch):
    async def enquire(self, view: View, trip: Mapping[str, object]) -> tuple[object, Verbrauch]:
        rolle: Rolle = "transport" if "verkehrsmittel" in trip else "unterkunft"
        question = Question(rolle, _TASK, Rates, strict=False)
        return await ask(self.model, question, view, trip, lambda rates: rates)

"""planer with a model: after the rules, the model points at the passages of the request."""

from dataclasses import replace

from agents.contract.results import Anlass
from agents.contract.work import Work
from agents.models.agent import ModelAgent
from agents.models.asking import Question, ask
from agents.models.pointing import reconcile
from agents.rules.planer import PlanerAgent, as_read
from memory.team.view import View
from travel.mail.document import Sendung
from travel.model.values import Value
from travel.reading import read, without_signatures


class Passages(Value):
    start_ort: str | None = None
    ziel: str | None = None
    anreise: str | None = None
    abreise: str | None = None
    personen: str | None = None
    budget_pro_person: str | None = None
    verpflegung: str | None = None
    verkehrsmittel: str | None = None
    einzelzimmer: str | None = None


QUESTION = Question(
    "planer",
    "`documents` are a group's request for a trip. For each field, copy the few words that state "
    "it, exactly as written, or give null if it is not stated. Never compute, translate or guess. "
    "After a correction, the newest statement counts.\n"
    "start_ort: the name of the town where the group sets out. ziel: the name of the destination. "
    "anreise, abreise: the first and the last day; copy a range whole, for both. "
    "personen: everyone who travels, escorts included. "
    "budget_pro_person: the budget per person for the whole trip. verpflegung: the board. "
    "verkehrsmittel: the means of transport. einzelzimmer: the single rooms.",
    Passages,
)


class ModelPlaner(ModelAgent, PlanerAgent):
    """Its other tasks need no model. So no model ever sees a statement at approval."""

    async def read(self, view: View) -> Work:
        anlass = view.inputs["anlass"].value(Anlass)
        if anlass.lesung:
            return await super().read(view)
        sendung = view.inputs["sendung"].value(Sendung)
        lesung = read(sendung, anlass.empfangen)
        if sendung.felder:
            return as_read(lesung)
        shown = [without_signatures(dokument) for dokument in sendung.dokumente]
        data = {"documents": [dokument.text.rstrip() for dokument in shown]}
        passages, used = await ask(self.model, QUESTION, view, data, Passages.model_dump)
        lesung, hinweise = reconcile(lesung, passages, shown, anlass.empfangen)
        return replace(as_read(lesung), hinweise=hinweise, verbrauch=used)

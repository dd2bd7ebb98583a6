"""pruefer with a model: a second reading of the text, after the checks."""

from typing import Literal

from agents.contract.results import Pruefung, Texte
from agents.contract.work import Aufgabe, Work
from agents.models.agent import ModelAgent
from agents.models.asking import Question, ask
from agents.models.faults import Unusable
from agents.rules.pruefer import findings
from agents.rules.texter import chosen
from memory.team.view import View
from travel.language.quoting import locate
from travel.messages import Text, say
from travel.model.draft import Befund
from travel.model.values import Value
from travel.prose import placeholders

Kind = Literal["contradiction", "promise", "tone", "language"]

_KINDS: dict[Kind, Text] = {
    "contradiction": say("may contradict the draft"),
    "promise": say("may promise too much"),
    "tone": say("may strike the wrong tone"),
    "language": say("may be badly worded"),
}
_MOST, _LONGEST_QUOTE = 5, 200


class Objection(Value):
    quote: str
    kind: Kind


class Objections(Value):
    objections: tuple[Objection, ...]


QUESTION = Question(
    "pruefer",
    "You proofread a tour operator's offer. `facts` are right; `text` is what the customer reads. "
    f"List at most {_MOST} faulty passages, each copied exactly from `text`, with its kind: "
    "contradiction (it disagrees with the facts), promise (it promises what the facts do not "
    "hold), tone (rude or unfit for a customer), language (grammar, or the wrong language). "
    "Most offers are sound: then the list is empty.",
    Objections,
)


class ModelPruefer(ModelAgent):
    """The model can add a doubt. It can neither block a draft nor lift a finding of the checks."""

    async def work(self, task: Aufgabe, view: View) -> Work:
        text = view.inputs["texter"].value(Texte)
        days = (f"{tag.titel}: {tag.text}" for tag in text.tage)
        prose = "\n".join((text.einleitung, *days, *text.leistungen, text.schluss))
        data = {"facts": placeholders(*chosen(view)), "text": prose}
        doubts, used = await ask(self.model, QUESTION, view, data, lambda a: _doubts(a, prose))
        return Work(Pruefung(befunde=(*findings(view).befunde, *doubts)), verbrauch=used)


def _doubts(answer: Objections, prose: str) -> list[Befund]:
    """In the product's words and the offer's, so that a model cannot address the approver."""
    doubts = []
    for objection in answer.objections[:_MOST]:
        if (span := locate(objection.quote, prose)) is None:
            raise Unusable("Each quote must be copied exactly from `text`.")
        text = say(
            "Second reading (model): “{quote}” {doubt}.",
            quote=" ".join(prose[span].split())[:_LONGEST_QUOTE],
            doubt=_KINDS[objection.kind],
        )
        doubts.append(Befund(regel="zweite_lesung", agent="texter", blockiert=False, text=text))
    return list(dict.fromkeys(doubts))

"""texter with a model: it writes the letter's prose, and code puts in the facts."""

from agents.contract.work import Aufgabe, Work
from agents.models.agent import ModelAgent
from agents.models.asking import Question, ask
from agents.models.faults import Unusable
from agents.rules.letters import Letter, commission, needs_no_author, with_letter
from agents.rules.texter import chosen, with_variants
from memory.team.view import View
from travel.messages import BadInput
from travel.model.draft import Angebotstext
from travel.prose import write

QUESTION = Question(
    "texter",
    "You write a tour operator's covering letter for a group's offer, in the given `language` "
    "and `address` (formal: Sie, informal: du and ihr). `opening` thanks for the request and "
    "presents the trip in two to four sentences, or in one if `short`. `closing` invites a reply "
    "in one sentence. Write no salutation, signature or price: they are added for you. "
    "Name every fact only through one of the given `placeholders`, braces included, and use "
    "{ziel}. Write no digit, number word, month, name or link yourself. Promise nothing else, "
    "and never say that anything is reserved.",
    Letter,
)


class ModelTexter(ModelAgent):
    async def work(self, task: Aufgabe, view: View) -> Work:
        auftrag, auswahl = chosen(view)
        if needs_no_author(auftrag):
            return Work(with_variants(write(auftrag, auswahl), view))

        def accept(letter: Letter) -> Angebotstext:
            try:
                return with_letter(auftrag, auswahl, letter)
            except BadInput as refusal:
                raise Unusable(refusal.text.en) from None

        text, used = await ask(self.model, QUESTION, view, commission(auftrag, auswahl), accept)
        return Work(with_variants(text, view), verbrauch=used)

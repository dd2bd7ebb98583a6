"""A model reads a request, a reply or a change before anything else does."""

import asyncio
from dataclasses import dataclass

from agents.contract.listening import Heard
from agents.contract.tools import Tools
from agents.models.asking import Question, ask
from agents.models.marking import MARKS, Answer, Marks, as_reader, numbered
from agents.models.model import Model
from memory.team.view import View
from travel.changes import Instruction, Stand
from travel.changes.instructions import described
from travel.mail import typed
from travel.mail.document import Sendung
from travel.model.request import Anfrage
from travel.model.values import Rolle
from travel.reading import texts_to_mark

_MOST_ITEMS = 120
_CHANGES = """

The text is a planner's change to a `draft`. Mark what the tags above can say. For the rest, add \
entries to `directives`: the `name` of one below, its `value` (a number as digits, a supplier's name \
from `draft`, "ja" or "nein", or the planner's exact words for the letter), and the `quote` that asks \
for it. "Another hotel" is ohne_haeuser with the draft's house. Copy into `unclear` each demand that \
neither marks nor directives express exactly, such as one that needs arithmetic.
"""


class Directed(Answer):
    name: str
    value: str
    quote: str


class Changes(Marks):
    directives: tuple[Directed, ...] = ()
    unclear: tuple[str, ...] = ()


@dataclass(frozen=True)
class ModelListener:
    model: Model
    rolle: Rolle

    async def delivery(
        self, sendung: Sendung, known: Anfrage, is_reply: bool, view: View, tools: Tools
    ) -> Heard:
        texts, catalogue = texts_to_mark(sendung, is_reply), await _catalogue(known, tools)
        data = {"texts": numbered(texts), "catalogue": catalogue}
        question = Question(self.rolle, MARKS, Marks)
        answer, used = await ask(self.model, question, view, data, lambda answer: answer)
        reader, notices = await asyncio.to_thread(as_reader, answer, texts, list(catalogue), tools.reader)
        return Heard(reader, None, notices, used)

    async def change(self, text: str, stand: Stand, view: View, tools: Tools) -> Heard:
        texts = texts_to_mark(typed(text, "reiseplanerin"), is_reply=True)
        catalogue = await _catalogue(stand.lesung.anfrage, tools)
        data = {"texts": numbered(texts), "catalogue": catalogue, "draft": _draft(stand)}
        question = Question(self.rolle, MARKS + _CHANGES + described(), Changes)
        answer, used = await ask(self.model, question, view, data, lambda answer: answer)
        reader, notices = await asyncio.to_thread(as_reader, answer, texts, list(catalogue), tools.reader)
        is_whole = (answer.passages or answer.directives) and not (answer.unclear or notices)
        told = tuple(Instruction(one.name, one.value, one.quote) for one in answer.directives)
        return Heard(reader, told if is_whole else None, (), used)


async def _catalogue(anfrage: Anfrage, tools: Tools) -> dict[str, str]:
    """Names with their towns, and no price."""
    rows = (await tools.matcher.at_hand(anfrage))[:_MOST_ITEMS]
    return {row.name[:80]: row.ort.name for row in rows}


def _draft(stand: Stand) -> dict[str, object]:
    entwurf = stand.entwurf
    return {
        "house": entwurf.unterkunft.name if entwurf and entwurf.unterkunft else None,
        "carrier": entwurf.transport.name if entwurf else None,
        "programme": [item.name for item in stand.lesung.anfrage.programm],
        "houses": stand.haeuser[:40],
        "carriers": stand.busse[:40],
    }

"""One document of a delivery. Each of its messages changes the reading, from the oldest on."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial

from travel.mail.document import Dokument, Ungelesen
from travel.marking.marks import Kind, Mark, Marked, Reader
from travel.messages import Text, say
from travel.model.request import Beleg, Lesung
from travel.reading import questions
from travel.reading.notes import POINTS, Notes
from travel.reading.prose import LONGEST, Prose
from travel.reading.thread import MOST_MESSAGES, Part, messages
from travel.reading.values.answers import answered, without_numbers
from travel.reading.values.message import Message
from travel.reading.values.step import applied

_STALE_AFTER_DAYS = 90


@dataclass(frozen=True)
class Passage:
    """A message, ready to be marked."""

    part: Part
    prose: Prose
    kind: Kind
    text: str
    numbers: dict[int, int]


def passages(dokument: Dokument, is_reply: bool) -> Iterator[Passage]:
    """The oldest first. What a reply quotes has been read before, and so has its subject."""
    parts = [
        part for part in messages(dokument.text)[:MOST_MESSAGES] if not (is_reply and part.quoted)
    ]
    is_first = not is_reply
    for part in reversed(parts):
        is_answer = part.subject and part.subject.opens("<reply_prefix>")
        prose = Prose(replace(part, subject=None) if is_answer and not is_first else part)
        if prose.text:
            kind: Kind = "request" if is_first else "reply"
            kind = "change" if is_reply and dokument.quelle == "reiseplanerin" else kind
            text, numbers = without_numbers(prose.text) if is_reply else (prose.text, {})
            yield Passage(part, prose, kind, text, numbers)
            is_first = False


@dataclass(frozen=True)
class Source:
    dokument: Dokument
    number: int
    received: date
    reader: Reader
    read: list[tuple[Part, Marked]] = field(default_factory=list)
    """Its messages with their marks, once it has been read."""

    def on_top_of(self, lesung: Lesung, *, is_reply: bool = False) -> Lesung:
        """A quoted trip that is over is another one."""
        if len(messages(self.dokument.text)) > MOST_MESSAGES:
            why = say("Only the newest {n} messages were read.", n=MOST_MESSAGES)
            lesung = self.with_notice(lesung, why)
        for one in passages(self.dokument, is_reply):
            is_first = not (is_reply or lesung.anfrage.belege)
            passage = replace(one, kind="request") if is_first else one
            marked = self.reader.mark(passage.text, passage.kind)
            self.read.append((passage.part, marked))
            after = self._message(lesung, passage, marked)
            if not (passage.part.quoted and any(map(questions.is_about_past, after.fragen))):
                is_in_a_thread = passage.kind == "reply" and not is_reply
                lesung = self._doubted(after) if is_in_a_thread and marked.is_partial else after
            if passage.prose.is_cut:
                why = say("Only the first {n} characters of a message were read.", n=LONGEST)
                lesung = self.with_notice(lesung, why)
            lesung = self.with_notice(lesung, marked.notice) if marked.notice else lesung
        return lesung

    def _doubted(self, lesung: Lesung) -> Lesung:
        """A later message that was not understood may have changed anything."""
        notes = Notes(lesung)
        for beleg in (one for one in lesung.anfrage.belege if one.feld in questions.REQUIRED):
            wert = getattr(lesung.anfrage, POINTS.get(beleg.feld, beleg.feld))
            notes.ask(questions.doubt(beleg.feld, [(wert, beleg)]))
        return notes.lesung(self.received)

    def with_notice(self, lesung: Lesung, why: Text) -> Lesung:
        notes, notice = Notes(lesung), Ungelesen(name=self.dokument.name, grund=why)
        notes.put("ungelesen", tuple(dict.fromkeys((*lesung.anfrage.ungelesen, notice))))
        return lesung.model_copy(update={"anfrage": notes.anfrage})

    def _message(self, before: Lesung, passage: Passage, marked: Marked) -> Lesung:
        sent, prose = passage.part.sent, passage.prose
        is_old = sent and passage.part.quoted and (self.received - sent).days > _STALE_AFTER_DAYS
        asked = before.fragen if passage.kind != "request" else ()
        lists = (*before.fragelisten, questions.asked_of_the_customer(before))

        def message(marks: tuple[Mark, ...]) -> Message:
            own = Marked(marked.text, marks, hints=marked.hints)
            bare = Message(own, self.received, before.anfrage, asked, prose.subject_end)
            told = answered(bare, passage.numbers, prose.prompts, lists)
            return replace(bare, marked=told, written=sent if is_old else None)

        rivals = map(message, marked.rivals)
        return applied(before, message(marked.marks), rivals, partial(self._cited, prose))

    def _cited(self, prose: Prose, feld: str, mark: Mark) -> Beleg:
        return self.beleg(feld, *prose.in_document(mark.start, mark.end))

    def beleg(self, feld: str, von: int, bis: int) -> Beleg:
        wortlaut, quelle = self.dokument.text[von:bis], self.dokument.quelle
        return Beleg(
            feld=feld, dokument=self.number, von=von, bis=bis, wortlaut=wortlaut, quelle=quelle
        )

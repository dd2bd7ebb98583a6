"""One document of a delivery. Each of its messages changes the reading, from the oldest on."""

from dataclasses import dataclass
from datetime import date

from travel.mail.document import Dokument
from travel.model.request import Anfrage, Beleg, Lesung
from travel.reading import questions
from travel.reading.candidate import Weight
from travel.reading.message import Message, Span
from travel.reading.notes import Notes
from travel.reading.recognisers import candidates
from travel.reading.resolving import resolve
from travel.reading.terse import with_answers
from travel.reading.thread import Part, messages


@dataclass(frozen=True)
class Source:
    dokument: Dokument
    number: int
    received: date

    def on_top_of(self, lesung: Lesung, settled: Anfrage) -> Lesung:
        """What a reply quotes has been read before. A quoted trip that is over is another one."""
        is_reply = bool(lesung.fragen or lesung.anfrage.ziel)
        for part in reversed(messages(self.dokument.text)):
            if is_reply and part.quoted:
                continue
            after = self._message(lesung, part, settled, is_reply)
            if not (part.quoted and any(map(questions.is_about_past, after.fragen))):
                lesung = after
        return lesung

    def _message(self, before: Lesung, part: Part, settled: Anfrage, is_reply: bool) -> Lesung:
        """No guess stands against what is settled, as a letterhead's town would."""
        if not (part.subject or any(line.text for line in part.lines)):
            return before
        message, notes = Message(part, before, self.received), Notes(before)
        found = candidates(message)
        for one in resolve(message, with_answers(message, found) if is_reply else found):
            if one.weight > Weight.GUESS or not getattr(settled, one.feld):
                beleg = self.beleg(one.feld, message.in_document(one.span))
                notes.state(one.feld, one.wert, beleg)
        return notes.lesung(self.received)

    def beleg(self, feld: str, span: Span) -> Beleg:
        return Beleg(
            feld=feld,
            dokument=self.number,
            von=span.von,
            bis=span.bis,
            wortlaut=self.dokument.text[span.von : span.bis],
            quelle=self.dokument.quelle,
        )

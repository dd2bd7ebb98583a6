"""Which open question some words of a reply answer."""

from travel.model.request import Frage
from travel.reading.message import REACH, Message, Span
from travel.reading.patterns import fragment
from travel.reading.plain import Plain


def _wordings(frage: Frage) -> list[str]:
    return [Plain(words).text for words in (frage.text.de, frage.text.en)]


def take_repeated_questions(message: Message) -> None:
    """The choices that a copied question lists are not the customer's words."""
    for words in (words for frage in message.asked for words in _wordings(frage)):
        if (at := message.text.find(words)) >= 0:
            message.take(Span(at, at + len(words)))


def answered_field(message: Message, span: Span) -> str | None:
    """That of the question above the words, quoted or copied, or of the one with their number."""
    if not message.asked or not message.known.belege:
        return None
    line = message.text.rfind("\n", max(span.von - REACH, 0), span.von) + 1
    lead = message[Span(max(span.von - REACH, 0), span.von)].rstrip(" \n->:")
    lead = Plain(message.line(span).prompt).text or lead.rpartition("\n")[2]
    above = {
        at: frage.feld
        for frage in message.asked
        for words in _wordings(frage)
        if (at := lead.rfind(words.partition("?")[0])) >= 0
    }
    if above:
        return above[max(above)]
    numbered = fragment(r"(?:zu |re |ad )?([1-9])(?:[.):]+| -) ").match(
        message.text, line, span.von
    )
    at = int(numbered[1]) - 1 if line and numbered else len(message.asked)
    return message.asked[at].feld if at < len(message.asked) else None

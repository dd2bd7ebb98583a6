"""What a planner is told when a change is not applied."""

from travel.changes.outcome import Unverstanden
from travel.messages import Text, say
from travel.model.values import Rolle

_ABILITIES: dict[Rolle, Text] = {
    "planer": say(
        "changes destination, start, dates, length, head count, budget and programme, "
        "such as “now 38 people” or “one more night”"
    ),
    "unterkunft": say(
        "changes house, kind, stars, features, single rooms and board, such as “another "
        "hotel” or “half board”"
    ),
    "transport": say(
        "changes means, carrier, departure times, pick-up, stops and drivers, such as “by "
        "train” or “return after 4 pm”"
    ),
    "kalkulation": say(
        "changes markup, margin, price, discount, rounding, buffer, free places, payment "
        "and cost lines, such as “markup 12%” or “add €150 for tips”"
    ),
    "texter": say(
        "changes form of address, language, length and tone, and takes your own "
        "sentences, such as “in English” or “Add: We look forward to seeing you.”"
    ),
    "pruefer": say("only checks, and changes nothing"),
}


def refusal(rolle: Rolle, cause: Text, zustaendig: Rolle | None = None) -> Unverstanden:
    able = _ABILITIES[rolle]
    text = say("{cause} The agent “{rolle}” {able}.", cause=cause, rolle=rolle, able=able)
    return Unverstanden(text, zustaendig)


def not_understood(words: str) -> Text:
    return say("Not understood: “{words}”.", words=words)


def background(words: str) -> Text:
    return say("“{words}” was read as background, and changes nothing by itself.", words=words)


def left_open(words: str) -> Text:
    return say("“{words}” stays open: the letter was not reworded for it.", words=words)


def no_rewording(words: str) -> Text:
    return say(
        "“{words}” is about the wording. Dictate the sentence: “Add: …”, “Opening: …” or "
        "“Closing: …”.",
        words=words,
    )


def for_another(words: str, rolle: Rolle) -> Text:
    return say(
        "Not understood: “{words}”. If it is meant for “{rolle}”, name that agent.",
        words=words,
        rolle=rolle,
    )


def no_change() -> Text:
    return say("That already holds and would change nothing.")


def too_long(limit: int, clauses: int) -> Text:
    return say(
        "A change may have at most {limit} characters and {clauses} clauses.",
        limit=limit,
        clauses=clauses,
    )

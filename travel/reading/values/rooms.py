"""Single rooms, and step-free access."""

import re
from collections.abc import Iterator

from travel.language.clauses import Span
from travel.language.folding import says
from travel.language.numbers import ONE, counts
from travel.language.polarity import NO, REMOVAL, WITHOUT, is_negated
from travel.marking.marks import Mark
from travel.reading.candidate import Everyone
from travel.reading.values.message import Found, Message, found
from travel.reading.values.people import people
from travel.reading.values.sorts import size_of

_ALL = (
    r"alle[ns]?|jede[rmns]?|sämtlich\w*|ausschließlich|nur|durchweg|teilen|shar(?:e|"
    r"ing)|all|every\w*|each|throughout"
)
_SINGLE = r"einzel\w*|ez|singles?|einbett\w*|zimmer\w*|rooms?"


def singles(message: Message) -> Iterator[Found]:
    marks = message.body_first(message.holding("singles"))
    marks = [mark for mark in marks if not says("^an?$", message.words(mark))]
    counted = {message.sentence(m) for m in marks if re.search(r"\d", message.words(m))}
    marks = [
        m for m in marks if re.search(r"\d", message.words(m)) or not _repeats(message, m, counted)
    ]
    sized = ((_of_the_owners(message, m) or _singles(message, m), m) for m in marks)
    wanted = [(count, mark) for count, mark in sized if count is not None]
    numbers = [count for count, _ in wanted if isinstance(count, int)]
    if len(wanted) < len(marks) and not numbers:
        return
    if wanted and not numbers:
        yield found("einzelzimmer", Everyone(), *marks)
    elif numbers:
        is_repeated = (
            2 * max(numbers) == sum(numbers) and len({message.sentence(m) for _, m in wanted}) > 1
        )
        total = (
            max(numbers)
            if is_repeated or (len(numbers) > 2 and 2 * max(numbers) == sum(numbers))
            else sum(numbers)
        )
        yield found("einzelzimmer", total, *(mark for _, mark in wanted))
    elif refused := message.signed("-", "singles"):
        yield found("einzelzimmer", 0, *refused)


def _repeats(message: Message, mark: Mark, counted: set[Span]) -> bool:
    """In "4 Einzelzimmer für die Trainer", the second part adds no rooms."""
    is_theirs = says(
        rf"^(?:(?:die|who) )?(?:(?:je\w*|each) )?{ONE} (?:{_SINGLE})(?: \w+)?$", message.words(mark)
    )
    is_added = says("und|and|sowie|plus|dazu|auch", message.lead(mark)[-30:])
    is_bare = (is_theirs and not is_added) or not says(_SINGLE, message.words(mark))
    return message.sentence(mark) in counted and bool(is_bare)


def _of_the_owners(message: Message, mark: Mark) -> int | None:
    """In "3 Lehrer (EZ)", the rooms are for those who stand before the bracket."""
    for owners in message.holding("heads"):
        gap, words = message.text[owners.end : mark.start], message.words(mark)
        is_theirs = says(r"^(?:die (?:bitte|je\w*|alle)|who)\b\D*$", words)
        if gap == " (" and (is_theirs or says(rf"^(?:{_SINGLE})\W*$", words)):
            return people(message.words(owners)).most
    return None


def _singles(message: Message, mark: Mark) -> int | Everyone | None:
    words, known = message.words(mark), message.known
    words = re.sub(r"\d+ (?:dz|doppel\w*|zweibett\w*|doubles?|twins?)\b", "", words).strip(" ,+")
    words = re.sub("no (?:room )?sharing|(?:1|one) room per person", "all", words)
    if says(rf"^(?:{NO})$|(?:{_SINGLE}):? (?:{NO})$|{WITHOUT} (?:{_SINGLE})", words):
        return 0
    clause = message.between(*message.clause(mark))
    is_unwanted = is_negated(clause) or says(REMOVAL, clause)
    if says(rf"^(?:{_SINGLE})(?: (?!für|for|nur|only)[a-z]+)*$", words) and is_unwanted:
        return 0
    rest = re.sub(rf"\b(?:je|jeweils|each|pro \w+) (?:{ONE}|1)\b", "", words)
    whom = re.sub(rf"(?:\b{ONE} )?(?:eigene\w* |own )?\b(?:{_SINGLE})\b", "", rest)
    if step := says(
        r"(mehr|weitere\w*|zusätzlich\w*|more|extra|another)|weniger|fewer|less", words
    ):
        count = next(iter(counts(words)), 1)
        return max((known.einzelzimmer or 0) + count * (1 if step[1] else -1), 0)
    if re.search(r"\d", rest) or says("beiden?|both", rest):
        return people(re.sub(_SINGLE, "", rest)).most
    if says("paar|einige|mehrere|wenige|some|few|several", words):
        return None
    if says("(?:von denen|davon) jede[r]?", message.between(message.clause(mark)[0], mark.end)):
        whom = "letztere"
    if says(r"shar(?:es?|ed)|teilen sich|else|mehrbett\w*", words):
        return None
    size = size_of(message, whom, known.kinder, known.begleiter)
    if not size and says("^(?:each|niemand|für die wir|die (?:je\\w*|bitte)|who)", words):
        size = size_of(message, message.lead(mark)[-70:], known.kinder, known.begleiter)
    if size or (says(_ALL, words) and people(whom).sort == "other"):
        return size or Everyone()
    whom = re.sub(r"\b(?:fuer|for|im|in|bitte|je|jeweils|als|nur)\b", "", whom).strip()
    if named := whom and "unterbringung" not in whom and people(whom).most:
        return named
    if says(rf"{ONE} (?:\w+ )?(?:{_SINGLE})", rest) and rest == words:
        return 1
    size = size_of(message, message.between(*message.clause(mark)), known.kinder, known.begleiter)
    is_vague = says("die|the", whom) or known.kinder
    return size or (None if is_vague else Everyone())


def access(message: Message) -> Iterator[Found]:
    marks = [mark for mark in message.holding("access") if not says(rf"{NO}$", message.words(mark))]
    if marks:
        yield found("barrierefrei", True, *marks)
    elif refused := message.signed("-", "access"):
        yield found("barrierefrei", False, *refused)
    for mark in marks:
        words = message.words(mark)
        if re.search("roll(?:stuhl|stueh|i)|wheelchair", words) and not re.search(
            "gerecht|accessible|tauglich", words
        ):
            count = next(
                iter(counts(words) or counts(message.between(message.clause(mark)[0], mark.start))),
                1,
            )
            yield found("rollstuehle", count if 0 < count <= 15 else 1, mark)
            return

"""Means of travel, board, rooms, access, free places and times of leaving."""

import re
from collections.abc import Iterator

from travel.language.clauses import Span
from travel.language.clocks import clock
from travel.language.folding import says
from travel.language.numbers import ONE, counts
from travel.language.polarity import NO, WITHOUT
from travel.marking.marks import Mark
from travel.model.request import Anforderung
from travel.reading.candidate import Everyone, Withdrawn
from travel.reading.values.message import Found, Message, found
from travel.reading.values.party import size_of
from travel.reading.values.people import people
from travel.vocabulary import find_terms

_MEANS = {
    "eigen": r"selbs?t|selber|eigen|privat|individuell|\bown\b|ourselves|auto(?!bus)|pkw|\bcars\b|by car|driv(?:e|ing)\b|fahrgem|bulli|wagen|raeder|fahrrad|vereinsbus",
    "flug": "fl(?:ug|ieg|y|ight)|plane|\\bair\\b",
    "bahn": r"bahn|zug|\b(?:ice|ic|re|tgv|oebb|sbb|db)\b|train|rail|schiene|deutschlandticket",
    "bus": r"bus|coach|car\b",
}
_MEALS = {
    "breakfast": r"fr[a-z]{1,3}h? ?st[ue]{1,2}c?k|morgen|breakfast|b ?& ?b|\bue?/?f\b|zmorge",
    "lunch": r"mittag|lunch(?!paket|box)(?<!packed lunch)",
    "dinner": "abend|dinner|supper|evening meal|nachtessen|znacht",
}
_ALL = r"alle[ns]?|jede[rmns]?|sämtlich\w*|ausschließlich|nur|durchweg|teilen|shar(?:e|ing)|all|every\w*|each|throughout"
_SINGLE = r"einzel\w*|ez|singles?|einbett\w*|zimmer\w*|rooms?"


def means_of(words: str) -> str | None:
    terms = [term.wert for term in find_terms(words) if term.thema == "verkehrsmittel"]
    guessed = [key for key, name in _MEANS.items() if re.search(name, words)]
    return (
        "eigen"
        if "eigen" in guessed[:1] and "reisecar" not in words
        else next(iter(terms + guessed), None)
    )


def means(message: Message) -> Iterator[Found]:
    marks = message.body_first(message.holding("by"))
    marks = marks or [one for one in message.choices("by") if message.is_variant(one)]
    wanted = {key: mark for mark in reversed(marks) if (key := means_of(message.words(mark)))}
    if wanted:
        key = "flug" if "flug" in wanted else min(wanted, key=lambda key: wanted[key].start)
        yield found(
            "verkehrsmittel",
            key,
            wanted[key],
            *(m for m in marks if means_of(message.words(m)) == key),
        )
        yield found("anforderungen", Withdrawn(f"verkehrsmittel:{key}"))
        return
    for mark in message.signed("-", "by"):
        if key := means_of(message.words(mark)):
            words = message.text[slice(*message.clause(mark))]
            refusal = Anforderung(
                thema="verkehrsmittel", wert=key, muss=True, verneint=True, wortlaut=words
            )
            yield found("anforderungen", refusal, mark)
            if key == message.known.verkehrsmittel:
                yield found("verkehrsmittel", None, mark)


def board_of(*passages: str) -> str | None:
    """By its name, or by the meals that are listed."""
    words = " , ".join(passages)
    named = [term.wert for term in find_terms(words) if term.thema == "verpflegung"]
    wanted = re.sub(rf"{WITHOUT} \w+", "", words)
    named = [key for key in named if key != "fruehstueck" or re.search(_MEALS["breakfast"], wanted)]
    meals = {meal for meal, name in _MEALS.items() if re.search(name, wanted)}
    if says(
        r"voll ?(?:p|verpfl)\w+|vp|fb|volle verpflegung|all[ -]inclusive|alle mahlzeiten|all meals|3 (?:mahlzeiten|meals)",
        words,
    ):
        named.append("vollpension")
    if says(r"halb ?p\w+|hp|hb|half[ -](?:board|pension)|2 (?:mahlzeiten|meals)", words):
        named.append("halbpension")
    if "vollpension" in named or (
        "lunch" in meals and ("dinner" in meals or "halbpension" in named)
    ):
        return "vollpension"
    if "halbpension" in named or "dinner" in meals:
        return "halbpension"
    if "breakfast" in meals:
        return "fruehstueck"
    is_none = re.search(
        rf"selb|self|ourselves|koch|\b{WITHOUT}\b|nur ueber|room only|eigen|nicht", words
    )
    return next(iter(named), "ohne" if is_none else None)


def board(message: Message) -> Iterator[Found]:
    marks = message.body_first(message.holding("board"))
    marks = marks or [one for one in message.choices("board") if message.is_variant(one)]
    if key := board_of(*map(message.words, marks)):
        yield found("verpflegung", key, *marks)
    elif refused := [
        m
        for m in message.signed("-", "board")
        if says(r"verpflegung|meals|frühstück|breakfast", message.words(m))
    ]:
        yield found("verpflegung", "ohne", *refused)


def singles(message: Message) -> Iterator[Found]:
    marks = message.body_first(message.holding("singles"))
    counted = {message.sentence(m) for m in marks if re.search(r"\d", message.words(m))}
    marks = [m for m in marks if re.search(r"\d", message.words(m)) or not _repeats(message, m, counted)]
    wanted = [(count, mark) for mark in marks if (count := _singles(message, mark)) is not None]
    numbers = [count for count, _ in wanted if isinstance(count, int)]
    if len(wanted) < len(marks) and not numbers:
        return
    if any(says(_ALL, message.words(mark)) and isinstance(n, Everyone) for n, mark in wanted) or (
        wanted and not numbers
    ):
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
    return message.sentence(mark) in counted and not says(_SINGLE, message.words(mark))


def _singles(message: Message, mark: Mark) -> int | Everyone | None:
    words, known = message.words(mark), message.known
    if says(rf"^(?:{NO})$|(?:{_SINGLE}):? (?:{NO})$|{WITHOUT} (?:{_SINGLE})", words):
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
    size = size_of(message, whom, known.kinder, known.begleiter)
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


def free_places(message: Message) -> Iterator[Found]:
    known = message.known
    for mark in message.holding("free")[-1:]:
        words = message.words(mark)
        every = says(r"(?:jede[rn]?|every) (\d+)\S*|(?:je|pro|auf|per|for every|ab) (\d\d)", words)
        if every and known.personen:
            count = known.personen // max(int(every[1] or 0) or int(every[2]) + 1, 1)
        elif numbers := [] if every else counts(words):
            count = numbers[0]
        else:
            clause = message.between(*message.clause(mark))
            whom = size_of(message, clause, known.kinder, known.begleiter)
            count = whom or int(
                bool(says("freiplatz|free place|reist|fährt|zahlt|goes|travels", words))
                or people(words).most
                or 0
            )
        if 0 < count < (known.personen or 1000):
            yield found("freiplaetze", count, mark)


def times(message: Message) -> Iterator[Found]:
    for feld, tag in (("abfahrt", "out"), ("rueckfahrt", "back")):
        for mark in message.holding(tag)[-1:]:
            if named := clock(message.words(mark)):
                is_afternoon = tag == "back" and 0 < named.hour < 7
                yield found(feld, named.replace(hour=named.hour + 12 * is_afternoon), mark)
    for mark in message.marked.tagged("keep")[-1:]:
        yield found("bus_bleibt", not mark.sign, mark)

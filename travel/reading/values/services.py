"""Means of travel, board, rooms, access, free places and times of leaving."""

import re
from collections.abc import Iterator
from itertools import islice

from travel.language.clocks import clock
from travel.language.folding import says
from travel.language.numbers import counts
from travel.language.polarity import WITHOUT, is_negated
from travel.marking.marks import Mark
from travel.model.request import Anforderung
from travel.reading.candidate import Withdrawn
from travel.reading.values.message import Found, Message, found
from travel.reading.values.people import people
from travel.reading.values.sorts import size_of
from travel.vocabulary import find_terms

_LIKELY = 0.01
_MEANS = {
    "eigen": (
        r"selbs?t|selber|eigen|privat(?!e (?:coach|bus))|individuell|\bown\b|ourselves|"
        r"auto(?!bus)|pkw|"
        r"\bcars\b|by car|driv(?:e|ing)\b|fahrgem|bulli|wagen|raeder|fahrrad(?!anh|mitn)|"
        r"(?:vereins|dienst|gemeinde)bus"
    ),
    "flug": "fl(?:ug|ieg|y|ight)|plane|\\bair\\b",
    "bahn": r"bahn|zug|express|\b(?:ice?|re|regio|tgv|sbb|db)\b|train|rail|schiene|landticket",
    "bus": r"bus|coach|car\b",
}
_IMPLYING = re.compile(
    r"\b(?:(?P<driver>Busfahrer)|Busab(?:fahrt|holung)|(?:Hin|Ab|Rück)flug|"
    r"(?<=ihren )(?:Dienst|Firmen)wagen|Fahrgemeinschaften|Railjet|TGV|ICE)\b"
)
_EARLIER = (
    r"letzte[nsm]|vorige[nsm]|damals|war(?:en)?|hatten?|früher|ehemalig\w*|pensioniert\w*|oder"
)
_NO_TRANSPORT = r"""um die (?:an|hin)(?:reise|fahrt) (?:müssen|brauchen) sie sich nicht|
    (?:anreise|anfahrt) (?:organisieren|übernehmen|regeln) (?:wir|die eltern)|eltern fahren uns|
    need no transport|no transport (?:is )?(?:needed|required)"""
_MEALS = {
    "breakfast": r"fr[a-z]{1,3}h? ?st[ue]{1,2}c?k|morgen|breakfast|b ?& ?b|\bue?/?f\b|jeuner",
    "lunch": r"mittag|lunch(?!paket|box)(?<!packed lunch)",
    "dinner": "abend|dinner|supper|evening meal|nachtessen|znacht",
}


def means_of(words: str) -> str | None:
    terms = [term.wert for term in find_terms(words) if term.thema == "verkehrsmittel"]
    guessed = [key for key, name in _MEANS.items() if re.search(name, words)]
    return (
        "eigen"
        if "eigen" in guessed[:1] and "reisecar" not in words
        else next(iter(terms + guessed), None)
    )


def _trust(mark: Mark) -> float:
    return min(round(mark.certainty * mark.sign_certainty, 1), 0.9)


def _hinted(message: Message, tag: str) -> list[Mark]:
    return [
        mark
        for mark in message.hints(tag)
        if mark.certainty > _LIKELY
        and not (mark.sign or is_negated(message.between(*message.clause(mark))))
    ]


def _implied_means(message: Message) -> list[Mark]:
    """A word such as "Hinflug" names the means in passing, and so does a driver who needs a bed."""
    implied = []
    for word in islice(_IMPLYING.finditer(message.text), 10):
        mark = Mark("by", *word.span())
        is_denied = not word["driver"] and is_negated(message.between(*message.clause(mark)))
        if not (is_denied or says(_EARLIER, message.between(*message.sentence(mark)))):
            implied.append(mark)
    return implied if len({means_of(message.words(mark)) for mark in implied}) == 1 else []


def _unaided(message: Message) -> Mark | None:
    """The sentence in which the writer needs no transport from us."""
    if message.known.verkehrsmittel or message.choices("by"):
        return None
    spans = (x for x in message.sentences[:100] if says(_NO_TRANSPORT, message.between(*x)))
    return next((Mark("by", *span) for span in spans), None)


def means(message: Message) -> Iterator[Found]:
    marks = message.body_first(message.holding("by"))
    marks = marks or [one for one in message.choices("by") if message.is_variant(one)]
    if not (marks or message.known.verkehrsmittel or message.choices("by")):
        refused = {means_of(message.words(mark)) for mark in message.signed("-", "by")}
        hints = _hinted(message, "by")
        hints += _implied_means(message)
        marks = [m for m in hints if means_of(message.words(m)) not in {None, *refused}][:1]
    if not any(means_of(message.words(mark)) for mark in marks) and (own := _unaided(message)):
        yield found("verkehrsmittel", "eigen", own)
        return
    wanted = {key: mark for mark in reversed(marks) if (key := means_of(message.words(mark)))}
    if wanted:
        key = max(wanted, key=lambda key: (_trust(wanted[key]), key == "flug", -wanted[key].start))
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
        (
            r"voll ?(?:p|verpfl)\w+|vp|fb|volle verpflegung|all[ -]inclusive|"
            r"alle mahlzeiten|all meals|3 (?:mahlzeiten|meals)"
        ),
        words,
    ):
        named.append("vollpension")
    if says(r"halb ?p\w+|hp|hb|half[ -](?:board|pension)|2 (?:mahlzeiten|meals)", words):
        named.append("halbpension")
    if "vollpension" in named or (
        "lunch" in meals and ("dinner" in meals or "halbpension" in named)
    ):
        return "vollpension"
    is_own = re.search(r"selb|ourselves|\b(?:own|only|nur)\b", words) and "breakfast" in meals
    if "halbpension" in named or ("dinner" in meals and not is_own):
        return "halbpension"
    if "breakfast" in meals:
        return "fruehstueck"
    is_none = re.search(
        rf"selb|self|ourselves|koch|\b{WITHOUT}\b|nur ueber|room only|eigen|nicht", words
    )
    return next(iter(named), "ohne" if is_none else None)


def _is_an_extra(message: Message, mark: Mark) -> bool:
    words = message.between(*message.clause(mark))
    return bool(says(r"als (?:aufpreis|option)|optional|allenfalls|as an (?:option|extra)", words))


def board(message: Message) -> Iterator[Found]:
    marks = message.body_first(message.holding("board"))
    marks = [mark for mark in marks if not _is_an_extra(message, mark)] or marks
    marks = marks or [one for one in message.choices("board") if message.is_variant(one)]
    if not (message.marked.tagged("board") or message.known.verpflegung):
        marks = [m for m in _hinted(message, "board") if find_terms(message.words(m))]
    if key := board_of(*map(message.words, marks)):
        yield found("verpflegung", key, *marks)
    elif refused := [
        m
        for m in message.signed("-", "board")
        if says(r"verpflegung|meals|frühstück|breakfast", message.words(m))
    ]:
        yield found("verpflegung", "ohne", *refused)


def free_places(message: Message) -> Iterator[Found]:
    known = message.known
    for mark in message.holding("free")[-1:]:
        words = message.words(mark)
        every = says(r"(?:jede[rn]?|every) (\d+)\S*|(?:je|pro|auf|per|for every|ab) (\d\d)", words)
        if every and known.personen:
            count = known.personen // max(int(every[1] or 0) or int(every[2]) + 1, 1)
        elif numbers := [] if every else counts(words) or _places_counted(message, mark):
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


def _places_counted(message: Message, mark: Mark) -> list[int]:
    """The number may stand outside the mark: "1 Freiplatz für die Lehrkräfte" frees one."""
    clause = message.between(*message.clause(mark))
    stated = re.search(r"\b(\d+|ein(?:en)?|a) (?:freipl|free place)", clause)
    return [int(stated[1]) if stated[1].isdigit() else 1] if stated else []


def times(message: Message) -> Iterator[Found]:
    for feld, tag in (("abfahrt", "out"), ("rueckfahrt", "back")):
        for mark in message.holding(tag)[-1:]:
            if named := clock(message.words(mark)):
                is_afternoon = tag == "back" and 0 < named.hour < 7
                yield found(feld, named.replace(hour=named.hour + 12 * is_afternoon), mark)
    for mark in message.marked.tagged("keep")[-1:]:
        yield found("bus_bleibt", not mark.sign, mark)

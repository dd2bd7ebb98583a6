"""What one demand asks for: an item, a term, an outing, or its own words."""

import re
from collections.abc import Iterator
from dataclasses import replace

from travel.language.folding import fold, says
from travel.marking.marks import Mark
from travel.model.request import Anforderung
from travel.reading.values.message import Found, Message, found
from travel.reading.values.programme import outing, sought
from travel.vocabulary import Term, find_terms

SURE = 0.5
NEEDS_A_USE = (
    *("pickup", "nights", "shift", "longer", "shorter", "join", "leave", "budget", "cap", "board"),
    *(
        "by",
        "singles",
        "rooms",
        "free",
        "out",
        "back",
        "house",
        "carrier",
        "place",
        "date",
        "number",
    ),
)
_INDISPENSABLE = r"""pflicht|zwingend\w*|unbedingt|muss|müssen|\w*brauch\w+|bräucht\w+|benötig\w+|
    voraussetzung|
    bedingung|erforderlich|notwendig|unverzichtbar|angewiesen|keinen fall|keinesfalls|kein\w*|
    must|needs?|requir\w+|essential|mandatory|ha(?:ve|s) to|no"""
_NO_CONTENT = r"""bitte|gerne?|wir|uns|ich|sie|möchten?|wollen|würden|hätten|wären?|soll\w*|sein|
    sind|brauchen|
    benötigen|fahren|reisen|eine?[mnr]?|de[mnrs]|die|das|und|mit|für|nach|von|vom|bis|auch|noch|
    dann|dazu|
    \w*ausflug|(?:tages)?fahrt|abstecher|geht|machen|schön|please|we|would|like|want|need|the|and|
    with|for|
    day|trip|excursion|[a-z]{1,2}"""

_HOW_LONG = r"""ganz\w*|halb\w*|\w*(?:vor|nach)mittags?|ebenso|ebenfalls|nochmals?|wieder|again|
    morning|afternoon|whole|half"""


def inside(message: Message, demand: Mark, *tags: str) -> list[Mark]:
    return [mark for mark in message.marked.within(demand) if mark.tag in tags]


def content(message: Message, demand: Mark, known: list[Mark]) -> list[str]:
    """Its words that are neither these marks' nor mere glue."""
    words = re.finditer(r"[^\W_]+", message.text[demand.start : demand.end])
    return [
        word[0]
        for word in words
        if not any(
            m.overlaps(demand.start + word.start(), demand.start + word.end()) for m in known
        )
        and not says(f"^(?:{_NO_CONTENT})$", fold(word[0]))
    ]


def points_of(message: Message, demand: Mark, cited: Mark, used: set[Mark]) -> Iterator[Found]:
    is_must = demand.tag in ("must", "ask", "variant") and demand.certainty >= SURE
    point = Anforderung(
        thema="sonstiges",
        muss=is_must,
        vermutet=demand.certainty < SURE,
        frage=is_must and demand.tag == "ask",
        wortlaut=message.typed(cited)[:600],
    )
    trips = list(outing(message, demand))
    yield from trips
    items = _items(message, demand)
    named = [
        _item(message, demand, mark, point) for mark in items if mark.sign != "-" or len(items) == 1
    ]
    named += [x for m in inside(message, demand, "lodging") for x in _lodging(message, m, point)]
    done = [
        *used,
        *(mark for trip in trips for mark in trip.marks),
        *message.marked.tagged("day", "time", "who", "part"),
    ]
    left = content(message, demand, done)
    is_done = any(
        mark.overlaps(demand.start, demand.end) for mark in (*used, *(t.marks[0] for t in trips))
    )
    is_plannable = demand.tag == "variant" or inside(
        message, demand, "cap", "free", "pickup", "keep"
    )
    is_planned = is_plannable and all(m in used for m in inside(message, demand, *NEEDS_A_USE))
    if point.frage and not items:
        named = [one for one in named if one.thema != "sonstiges" and not one.muss] + [point]
    elif not named and (not is_done or (left and not is_planned)):
        is_checked = is_done and (len(left) < 3 or inside(message, demand, "access"))
        named = [point.model_copy(update={"muss": False}) if is_checked else point]
    yield from (found("anforderungen", one, cited) for one in named)


def _items(message: Message, demand: Mark) -> list[Mark]:
    """Pieces with no "und" between them are one item. What has a day or takers is likely one."""
    items: list[Mark] = []
    for mark in inside(message, demand, "item"):
        gap = message.between(items[-1].end, mark.start) if items else ""
        if (
            items
            and mark.sign == items[-1].sign
            and not re.search(r"\b(?:und|and|sowie|oder|or|danach|dann)\b", gap)
        ):
            mark = replace(items.pop(), end=mark.end)
        items.append(mark)
    if items:
        return [*items[:-1], _with_its_apposition(message, items[-1])]
    if repeated := repeated_item(message, demand):
        return [repeated]
    is_scheduled = inside(message, demand, "day", "who") and demand.certainty >= SURE
    is_other = inside(message, demand, "lodging", "access", *NEEDS_A_USE) or demand.tag == "ask"
    known = message.marked.tagged("day", "time", "who", "visit")
    if is_scheduled and not is_other and content(message, demand, known):
        return [replace(demand, tag="item")]
    return []


def _with_its_apposition(message: Message, item: Mark) -> Mark:
    """In "Weinprobe, die große mit Vesper", the second half says which one."""
    rest = message.text[item.end : message.sentence(item)[1]]
    more = re.match(r", (?:die|der|das|den) [a-zäöüß]+en? (?:mit|ohne) [^,.;]+", rest)
    if not more or any(
        mark.overlaps(item.end, item.end + more.end()) for mark in message.marked.tagged("item")
    ):
        return item
    return replace(item, end=item.end + more.end())


def repeated_item(message: Message, demand: Mark) -> Mark | None:
    """In "einen Raum am Montag, am Dienstag nur vormittags", the room is meant once more."""
    own, start = message.marked.within(demand), message.sentence(demand)[0]
    before = [m for m in message.holding("item", "day") if start <= m.start < demand.start]
    if sorted(m.tag for m in before) != ["day", "item"] or demand.certainty < SURE:
        return None
    is_only_when = {"day"} <= {m.tag for m in own if not m.sign} and all(
        m.tag in ("day", "time") for m in own
    )
    if not is_only_when or not says(_HOW_LONG, message.words(demand)):
        return None
    left = (fold(word) for word in content(message, demand, own))
    is_bare = all(says(f"{_HOW_LONG}|nur|tags?|only|all", word) for word in left)
    return next(m for m in before if m.tag == "item") if is_bare else None


def _item(message: Message, demand: Mark, mark: Mark, point: Anforderung) -> Anforderung:
    """Only an item that is no more than a term may be met by any of its kind."""
    gesucht = sought(message, demand, mark)
    point = point.model_copy(update={"gesucht": gesucht, "verneint": mark.sign == "-"})
    term = _whole_term(message.typed(mark))
    if term is None or demand.tag == "option" or gesucht.wer or gesucht.ort:
        return point
    is_must = point.muss and not point.frage and _is_indispensable(point.wortlaut)
    return point.model_copy(
        update={"thema": term.thema, "wert": term.wert, "muss": is_must, "frage": False}
    )


def _whole_term(words: str) -> Term | None:
    terms = [term for term in find_terms(words) if term.thema in ("programm", "merkmal")]
    is_whole = len(terms) == 1 and terms[0].bis - terms[0].von == len(words)
    is_generic = is_whole and (
        terms[0].thema == "merkmal" or fold(words).startswith(terms[0].wert[:5]) or " " in words
    )
    return terms[0] if is_generic else None


def _lodging(message: Message, mark: Mark, point: Anforderung) -> Iterator[Anforderung]:
    """A house that lacks a must is ruled out, so a mere mention is a wish."""
    terms = [
        t for t in find_terms(message.typed(mark)) if t.thema in ("art", "kategorie", "merkmal")
    ]
    is_must = (
        point.muss and not point.frage and mark.sign != "?" and _is_indispensable(point.wortlaut)
    )
    for term in terms:
        update = {"thema": term.thema, "wert": term.wert, "verneint": mark.sign == "-"}
        yield point.model_copy(update=update | {"muss": is_must, "frage": False})
    if not terms:
        yield point


def _is_indispensable(wortlaut: str) -> bool:
    return bool(says(_INDISPENSABLE, fold(wortlaut)))

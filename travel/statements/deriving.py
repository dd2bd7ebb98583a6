"""From the marks of a statement to preferences."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from travel.language.clauses import sentences
from travel.language.folding import says
from travel.language.numbers import plain
from travel.marking import GivenMarks, Mark, Marked, PlainReader, Reader, default_reader
from travel.messages import BadInput, say
from travel.model.preference import Vorliebe
from travel.model.request import Thema
from travel.reading.values.services import board_of, means_of
from travel.statements.outcome import Ableitung, passed_over, unclear
from travel.statements.unmarked import completed
from travel.vocabulary import find_terms

LONGEST_STATEMENT = 2000
LASTING = 0.5
SURE = 0.8
"""Of the direction. A preference the wrong way round is worse than none."""
_HEDGE = r"""^(?:wenn|falls|if)(?![^,]*(?:möglich|geht|wahl|gibt|possible|choice))|vermutlich|
    vielleicht|probably|maybe"""
_WANTING = r"""bevorzug\w+|lieb\w+|mag|mögen|gerne?|will|wollen|möchten?|\w*wünsch\w+|nehmen|nimmt|
    buch\w+|\w*plan\w*|fahren|fährt|reis[et]n?|brauch\w+|standard\w*|bitte|normal\w*|sonst|
    prefer\w*|wants?|likes?|books?|takes?|travels?|opts?|needs?|please"""
_RELUCTANT = r"""nur (?:wenn|unter|weil)|only (?:if|under)|als letzte\w*|das letzte|last resort|
    erst|ehe|hass\w+|hates?|\w*meiden|ganz lassen|sparen|schenken|schwarze\w*|storn\w+|furchtbar|
    (?:flug|bus)frei|no ?- ?go|gar nicht|übel|alternative|zähneknirschend|widerwillig|ungern"""
_NEVER = "nie|niemals|keinesfalls|never"
_A_FLOOR = "ohne|unter|weniger als|without|below|less than"
"""After "never", what follows these is wanted."""
_SWAPPING = r"\w*tausch\w+|swap\w*"
"""The reader cannot tell which of two things is given up."""
_DENYING = rf"nicht|kein\w*|not?|ohne|without|{_NEVER}"
_BEYOND_DOUBT = 0.995
_FEW_WORDS = 4
_A_SIGN_OFF = 2
"""Words, as in "Passt so"."""
_ONE_CHOICE = ("verkehrsmittel", "verpflegung", "art", "kategorie")


@dataclass(frozen=True)
class _Leaning:
    thema: Thema
    wert: str | None
    is_wanted: bool
    clause: Mark


def derive(statement: str, reader: Reader | None = None) -> Ableitung:
    """The lasting preferences that a statement plainly states."""
    if len(statement) > LONGEST_STATEMENT:
        raise BadInput(
            say(
                "The statement is longer than {longest_statement} characters. Please shorten it.",
                longest_statement=LONGEST_STATEMENT,
            )
        )
    marked = (reader or default_reader()).mark(statement, "remark")
    # With a notice, the plain reader stood in for a model that is missing.
    is_plain = _is_plain(reader) or marked.notice is not None
    marked = completed(marked) if is_plain else marked
    lasting = [mark for mark in marked.tagged("always") if mark.certainty >= LASTING]
    lasting = [mark for mark in lasting if not _is_hedged(statement, mark)]
    topics: dict[object, list[_Leaning]] = {}
    for one in (leaning for clause in lasting for leaning in _leanings(marked, clause)):
        apart = None if one.thema in _ONE_CHOICE else one.wert or one.clause
        topics.setdefault((one.thema, apart), []).append(one)
    vorlieben, stored = [], set()
    for group in topics.values():
        first, last = group[0].clause, group[-1].clause
        if settled := _settled(group, statement[first.start : last.end].strip(" .,;!")):
            vorlieben += settled
            stored |= {one.clause for one in group}
    notices = [marked.notice] if marked.notice else []
    for start, end in sentences(statement):
        words = statement[start:end].rstrip(".")
        if any(clause.overlaps(start, end) for clause in set(lasting) - stored):
            notices.append(unclear(words))
        elif not any(clause.overlaps(start, end) for clause in stored):
            may_be_missed = is_plain and len(words.split()) > _A_SIGN_OFF
            if not vorlieben or find_terms(words) or may_be_missed:
                notices.append(passed_over(words))
    return Ableitung(vorlieben=tuple(dict.fromkeys(vorlieben)), uebergangen=tuple(notices))


def _is_plain(reader: Reader | None) -> bool:
    if isinstance(reader, GivenMarks):
        return _is_plain(reader.fallback)
    return isinstance(reader, PlainReader)


def _is_hedged(statement: str, clause: Mark) -> bool:
    """A question, a guess or a condition is no rule, whatever the reader makes of it."""
    around = (
        plain(statement[slice(*one)]) for one in sentences(statement) if clause.overlaps(*one)
    )
    return any(words.endswith("?") or says(_HEDGE, words) for words in around)


def _leanings(marked: Marked, clause: Mark) -> Iterator[_Leaning]:
    marks = [
        m for m in marked.within(clause) if m.tag in ("by", "board", "lodging", "item", "access")
    ]
    terms = [
        (mark, term)
        for mark in _whole(marked, marks)
        for term in _terms(mark.tag, marked.words(mark))
    ]
    start, end = _sentence(marked.text, clause)
    around = marked.within(Mark("always", start, end))
    is_rest = not marks and any(
        marked.within(one) for one in marked.tagged("always") if one.overlaps(start, end)
    )
    if not terms and not (is_rest and clause.certainty < _BEYOND_DOUBT):
        yield _Leaning("sonstiges", None, True, clause)
    for mark, (thema, wert) in terms:
        is_sure = mark.sign != "?" and mark.sign_certainty >= (LASTING if mark.sign else SURE)
        if is_sure and _bears_out(marked.text[start:end], mark, around):
            yield _Leaning(thema, wert, not mark.sign, clause)


def _whole(marked: Marked, marks: list[Mark]) -> list[Mark]:
    """The reader may cut a compound such as "Vier-Sterne-Hotel" at its hyphens."""
    joined: list[Mark] = []
    for mark in marks:
        last = joined[-1] if joined else None
        is_alike = last and (last.tag, last.sign) == (mark.tag, mark.sign)
        if last and is_alike and marked.text[last.end : mark.start] == "-":
            joined[-1] = replace(last, end=mark.end)
        else:
            joined.append(mark)
    return joined


def _sentence(text: str, clause: Mark) -> tuple[int, int]:
    around = [one for one in sentences(text) if clause.overlaps(*one)]
    return (around[0][0], around[-1][1]) if around else (clause.start, clause.end)


def _bears_out(sentence: str, mark: Mark, around: list[Mark]) -> bool:
    words = plain(sentence.replace(",", ""))
    is_borne_out = _is_a_dislike if mark.sign else _is_a_liking
    return not says(_SWAPPING, words) and is_borne_out(words, mark, around)


def _is_a_dislike(words: str, mark: Mark, around: list[Mark]) -> bool:
    """A faint one needs a word against it, or a rival. "Nie ohne Sauna" is none."""
    has_a_rival = any(one.tag == mark.tag and not one.sign for one in around)
    is_backed = has_a_rival or says(_DENYING, words) or says(_RELUCTANT, words)
    if mark.sign_certainty < SURE and not is_backed:
        return False
    return not (says("ohne", words) and says("nie|nicht", words) and len(around) == 1)


def _is_a_liking(words: str, mark: Mark, around: list[Mark]) -> bool:
    """The reader takes an idiom of dislike for a liking, so a liking needs a word of wanting."""
    if any(one.sign == "-" and one.tag == mark.tag for one in around):
        return True
    rivals = [one for one in around if one.tag == mark.tag == "by" and one.sign_certainty < SURE]
    if rivals or says(_RELUCTANT, words):
        return False
    if says(_NEVER, words) and not says(_A_FLOOR, words) and not any(m.sign for m in around):
        return False
    is_plain = len(words.split()) - len(around) <= _FEW_WORDS or says(_WANTING, words)
    return mark.sign_certainty > _BEYOND_DOUBT or bool(is_plain and not says(_DENYING, words))


def _terms(tag: str, typed: str) -> list[tuple[Thema, str]]:
    if tag == "by" and (means := means_of(plain(typed))):
        return [("verkehrsmittel", means)]
    if tag == "board" and (board := board_of(plain(typed))):
        return [("verpflegung", board)]
    return [(term.thema, term.wert) for term in find_terms(typed)]


def _settled(group: list[_Leaning], wortlaut: str) -> list[Vorliebe]:
    """Nothing, if the statement contradicts itself. Of two favourites neither is stored."""
    wanted = list(dict.fromkeys(leaning.wert for leaning in group if leaning.is_wanted))
    avoided = list(dict.fromkeys(leaning.wert for leaning in group if not leaning.is_wanted))
    if set(wanted) & set(avoided) or (len(wanted) > 1 and not avoided):
        return []
    favourite = wanted[0] if len(wanted) == 1 else None
    first = avoided[0] if avoided else None
    stored = Vorliebe(thema=group[0].thema, bevorzugt=favourite, vermeidet=first, wortlaut=wortlaut)
    # A topic holds one of each. What is said beyond that is kept in the planner's words.
    beyond = len(wanted) > 1 or len(avoided) > 1
    return [stored, Vorliebe(thema="sonstiges", wortlaut=wortlaut)] if beyond else [stored]

"""Corrects the network's marks where the words around them leave no doubt."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from travel.language.clauses import Span, sentences
from travel.language.days import days_in, spelled_out
from travel.language.folding import says
from travel.language.numbers import counts, plain
from travel.language.polarity import is_negated
from travel.marking.marks import Mark

_CERTAIN = 0.9
_OUTING = r"""tages(?:tour|fahrt|ausfl[uü]e?g)\w*|abstecher|von (?:dort|da aus)|day trips?"""
_WITH_OUTINGS = r"mit (?:\w+ )?(?:abstechern?|\w*ausflügen)"
_AT_FIRST = "zuerst|erst|zunächst|ursprünglich|hatten?|aber|doch"
_ONWARD = r"weiter\w*|dann|danach|\w*n(?:acht|ächte)\w*|quartier|then|nights?"
_FALLBACK = r"notfalls|ersatzweise|zur not|(?:wenn|falls) [^,]*nichts (?:mehr )?frei|failing that"
_UNDECIDED = r"(?:zur|engeren) (?:aus)?wahl|schwanken|shortlist\w*|torn between"
_OFF_THE_TABLE = r"^(?:ist|is) (?:damit |leider |also )*(?:vom tisch|gestorben|off the table)"
_VOTED = r"^(?:votiert|gestimmt|entschieden)"
_CHANGING = r"(?:umstieg|umsteigen|change|changing(?: trains)?) (?:in|at)$|(?:bus|bahn|zug) bis$"
_HOMEWARD = r"rück(?:fahrt|reise|flug)[^,]* (?:ab|von)$"
_NOT_WITHOUT = r"(?:geht|läuft) (?:es |das |bei uns |gar )*(?:nicht|nichts)"
_LISTED = r",? (?:und|and|sowie|plus|\+) |, "


def in_context(text: str, values: list[Mark]) -> list[Mark]:
    """`values` are in the text's order."""
    spans = list(sentences(text))
    corrected = []
    for mark in values:
        around = next((x for x in spans if mark.overlaps(*x)), (mark.start, mark.end))
        if not (_is_a_scrap(text, mark, values) or _is_in_the_footer(text, mark, values)):
            corrected.append(_corrected(text, mark, around, values))
    return corrected


def _is_a_scrap(text: str, mark: Mark, values: list[Mark]) -> bool:
    """The "10" of "10a" counts nobody, and a bare number beside a whole period is no day."""
    words = text[mark.start : mark.end]
    if mark.tag in ("heads", "total"):
        return words.isdecimal() and bool(re.match(r"[a-f]\b", text[mark.end : mark.end + 2]))
    if mark.tag in ("dates", "first") and re.fullmatch(r"\d\d?|erste[nr]?|zweite[nr]?", words):
        periods = (text[x.start : x.end] for x in values if x.tag in ("dates", mark.tag))
        return any(len(days_in(spelled_out(one))) > 1 for one in periods)
    return False


def _is_in_the_footer(text: str, mark: Mark, values: list[Mark]) -> bool:
    """A branch or a trade fair below the sender's name and firm. A postscript still counts."""
    names = [one for one in values if one.tag == "name" and one.end < mark.start]
    if mark.tag not in ("to", "dates") or not names:
        return False
    name = names[-1]
    below = text[name.end : mark.start]
    has_a_firm = any(one.tag == "org" and one.overlaps(name.end, mark.start) for one in values)
    is_closed = re.search(r"(?i)(?:grüßen?|gruß|regards),?\s+$", text[: name.start][-30:])
    goes_on = len(below) > 200 or re.search(r"\n\s*\n|\b(?:P\.? ?S|Nachtrag|[Ww]ir|We)\b", below)
    return bool(has_a_firm and is_closed and not goes_on)


def _corrected(text: str, mark: Mark, sentence: Span, values: list[Mark]) -> Mark:
    lead = plain(text[max(sentence[0], mark.start - 120) : mark.start])
    tail = plain(text[mark.end : min(sentence[1], mark.end + 120)])
    kin = [one for one in values if one.tag == mark.tag and not one.sign]
    if mark.tag == "to":
        return _destination(text, mark, sentence, kin, lead, tail)
    if mark.tag in ("from", "pickup") and says(_CHANGING, lead):
        return replace(mark, tag="pickup", sign="?")
    if mark.tag == "from" and kin[1:] and kin[0] is not mark and says(_HOMEWARD, lead):
        return replace(mark, tag="pickup", sign="?")
    if mark.tag in ("heads", "total") and says("entweder$", lead) and says("oder", tail):
        return replace(mark, sign="?")
    if mark.tag == "out" and not any(one.tag in ("dates", "first") for one in values):
        is_a_feast = any(day.feast for day in days_in(spelled_out(_typed(text, mark))))
        return replace(mark, tag="first") if is_a_feast else mark
    if mark.tag == "board" and says("^ohne", lead) and says(_NOT_WITHOUT, tail):
        return replace(mark, sign="")
    if mark.tag == "budget" and not counts(plain(_typed(text, mark))):
        return _with_amount(text, mark, values)
    return mark


def _destination(
    text: str, mark: Mark, sentence: Span, kin: list[Mark], lead: str, tail: str
) -> Mark:
    if says(_OFF_THE_TABLE, tail):
        return replace(mark, sign="-")
    if mark.sign == "-" and says(_VOTED, tail) and says("für$", lead):
        is_revoked = is_negated(lead) or says(_AT_FIRST, f"{lead} {tail}")
        return mark if is_revoked else replace(mark, sign="")
    if mark.sign:
        return mark
    if says(_UNDECIDED, lead) and sum(one.overlaps(*sentence) for one in kin) > 1:
        return replace(mark, sign="?")
    if says(_FALLBACK, lead) and kin[0] is not mark:
        return replace(mark, sign="?")
    earlier = {_typed(text, one) for one in kin if one.start < sentence[0]}
    is_an_outing = says(_WITH_OUTINGS, lead) or (earlier and says(_OUTING, lead))
    is_a_stay = _typed(text, mark) in earlier or says(_ONWARD, f"{lead} {tail}")
    return replace(mark, tag="visit") if is_an_outing and not is_a_stay else mark


def _typed(text: str, mark: Mark) -> str:
    return text[mark.start : mark.end]


def _with_amount(text: str, mark: Mark, values: list[Mark]) -> Mark:
    """The amount stands right beside the words for its currency or its basis."""
    if before := re.search(r"\d[\d.,]* ?(?:€ )?$", text[max(mark.start - 15, 0) : mark.start]):
        wider = replace(mark, start=mark.start - len(before[0]))
    elif after := re.match(r" \d[\d., ]*(?:€|Euro|EUR)", text[mark.end : mark.end + 20]):
        wider = replace(mark, end=mark.end + after.end())
    else:
        return mark
    is_taken = any(one is not mark and one.overlaps(wider.start, wider.end) for one in values)
    return mark if is_taken else wider


def listed_addends(text: str, values: list[Mark]) -> Iterator[Mark]:
    """Those that are listed next to a certain one, and so leave no doubt either."""
    heads = [mark for mark in values if mark.tag == "heads" and not mark.sign]
    for one, other in pairwise(heads):
        is_certain = max(one.certainty, other.certainty) > _CERTAIN
        if is_certain and re.fullmatch(_LISTED, text[one.end : other.start]):
            yield from (one, other)

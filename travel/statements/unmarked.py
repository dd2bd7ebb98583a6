"""Finds the lasting sentences that the plain reader left unmarked.

A sentence gets a key only where the plain reader accounts for it once its harmless words are
taken out. Any other is kept in its own words, which cannot point the wrong way.
"""

import re
import tomllib
from dataclasses import replace
from functools import cache
from importlib.resources import files

from travel.language.clauses import sentences
from travel.language.folding import Folded, fold, says, whole_words
from travel.marking import Mark, Marked, PlainReader
from travel.places import find_places
from travel.vocabulary import find_terms

_LEAD = "Immer "
_A_TOWN = 5000
_NEVER = "nie(?:mals)?|never"
_AT_LEAST = r"(?:nie(?:mals)? unter|never (?:below|under)|mindestens|at least)(?= \w+[ -]st\w+)"
_HARMLESS = r"""(?:für|bei) (?:sie|denen|ihnen|diese[mnr]? (?:kunden|gruppe|firma))|for them|
    immer|stets|grundsätzlich|generell|prinzipiell|aus prinzip|normalerweise|üblicherweise|
    traditionell|standardmäßig|dauerhaft|ausnahmslos|in der regel|jedes (?:jahr|mal)|fortan|
    eigentlich|übrigens|natürlich|sowieso|am liebsten|liebt|lieben|reist|übernachte[nt]|
    always|generally|usually|normally|by default|going forward|every (?:time|year)|loves?|likes|
    is what|(?:go|goes|opts?) for|(?:this|the) (?:client|group|company)"""
_SUBJECT = re.compile(
    r"(?:Die|Der|Das) [A-ZÄÖÜ][\w-]+(?= (?:f[aä]hr|reis|woll|will|nehm|nimm|buch|bevorzug|wohn))"
)
_SMALL_TALK = r"""(?:wie|as) (?:immer|üblich|gewohnt|always|usual)|^immer diese\w*|danke\w*|
    thanks?|gute arbeit|(?:good|great|nice) (?:work|job)|gefällt mir|
    (?:ich|i) (?:mag|finde|like|love)|
    grundsätzlich (?:ok|okay|einverstanden|in ordnung|gut)"""
_NO_LIKING = r"""weder|neither|doubt|zwar|gewesen|(?:nicht|kaum) behaupten|nichts bestimmtes|
    (?:bevorzug|besteh)\w+(?: \w+){0,3} nicht(?! \w+,? sondern)|kein\w*(?: \w+)? abneigung|
    (?:not|don't|doesn't)(?: \w+){0,3} prefer\w*"""
_COMPLAINT = r"(?:zu|too) (?:spät|teuer|late|expensive)|verspät\w+|günstiger|billiger|cheaper"
_REPORT = r"^(?:die|der|das|sie|er|wir|ich|es|they|he|she|we|i|it)|ist|sind|is|are"
_DEMAND = r"""bitte|will|wollen|möchten?|wünsch\w+|soll\w*|muss|müssen|brauch\w+|bekomm\w+|
    erwarte[nt]|please|wants?|needs?|should|must|expects?"""


def completed(marked: Marked) -> Marked:
    """The plain reader's marks, and those of the lasting sentences that it passed over."""
    text, marks = marked.text, list(marked.marks)
    if _has(fold(text), "denial"):
        return marked
    for start, end in sentences(text):
        sentence = text[start:end]
        if not any(one.overlaps(start, end) for one in marked.marks) and _lasts(sentence):
            marks += [Mark("always", start, end), *_keys(sentence, start)]
    return replace(marked, marks=tuple(sorted(marks, key=lambda one: (one.start, -one.end))))


@cache
def _cues() -> dict[str, str]:
    return tomllib.loads((files(__package__) / "cues.toml").read_text("utf-8"))


def _has(words: str, *cues: str) -> bool:
    return any(says(_cues()[cue], words) for cue in cues)


def _lasts(sentence: str) -> bool:
    words = fold(sentence)
    if _has(words, "once", "indifferent", "doubt", "condition"):
        return False
    if says(_SMALL_TALK, words) or says(_NO_LIKING, words):
        return False
    if (_has(words, "past") and not _has(words, "ever")) or _names_a_destination(sentence):
        return False
    has_terms = bool(find_terms(sentence))
    # Without a term, these are as often said of the trip at hand or out of politeness.
    firm = words if has_terms else whole_words("lieber|gerne?|wichtig|leid").sub("", words)
    if _has(firm, "like", "dislike"):
        return True
    # "Die zahlen immer pünktlich" reports; "Rechnung immer an den Kassenwart" instructs.
    is_report = says(_COMPLAINT if has_terms else _REPORT, words) and not says(_DEMAND, words)
    return not is_report and (_has(words, "lasting", "ever") or bool(says(_NEVER, words)))


def _names_a_destination(sentence: str) -> bool:
    names = re.findall(r"\b(?i:nach|für|in|to|for) ([A-ZÄÖÜ][\w-]+)", sentence)
    return any(town.einwohner > _A_TOWN for name in names for town in find_places(name)[:1])


def _keys(sentence: str, start: int) -> list[Mark]:
    """The terms with their signs, or none unless every clause is accounted for."""
    keys: list[Mark] = []
    for clause in re.finditer(r"[^,;]*\w[^,;]*", _without_harmless_words(sentence)):
        marked, is_whole = PlainReader().account(_LEAD + clause[0], "remark")
        if not is_whole:
            return []
        by = start + clause.start() - len(_LEAD)
        terms = (one for one in marked.marks if not one.is_demand)
        keys += [replace(one, start=one.start + by, end=one.end + by) for one in terms]
    return keys


def _without_harmless_words(sentence: str) -> str:
    """Blanks take their place, so that the other words keep theirs."""
    folded = Folded(sentence)
    harmless = whole_words(f"{_AT_LEAST}|{_HARMLESS}").finditer(folded.text)
    spans = [folded.typed_span(*one.span()) for one in harmless]
    if (subject := _SUBJECT.match(sentence)) and not find_terms(subject[0]):
        spans.append(subject.span())
    for start, end in spans:
        sentence = sentence[:start] + " " * (end - start) + sentence[end:]
    return sentence

"""Takes what leaves no doubt. Other values are left to the planner, and other words are points."""

import re
from collections.abc import Iterator
from dataclasses import replace

from travel.language.clauses import sentences
from travel.language.folding import Folded
from travel.marking.marks import Kind, Mark, Marked
from travel.marking.plain.patterns import pattern
from travel.marking.plain.sentence import Sentence
from travel.marking.plain.shorthand import in_shorthand

_A_GUESS = 0.3
_LONGEST_SENTENCE = 600
_A_CITY = 10_000
"""After "lieber", a smaller place is more likely a common word."""
_GROUPS = {"heads": "total", "join": "total", "leave": "total", "first": "dates", "last": "dates"}
_GROUPS |= {"from": "town", "to": "town"}
_ASKED_FOR = ("item", "lodging", "access")
_NAME = re.compile(
    r"(?:(?:Dr|Prof|[A-ZÄÖÜ])\. )*[A-ZÄÖÜ][^\W\d][\w'-]*(?: (?:von|van|de|"
    r"[A-ZÄÖÜ][^\W\d][\w'-]*)){0,3}"
)
_IN_A_SIGNATURE = re.compile(
    r"\S+@\S+|(?i:tel|fax|mobil|phone)\w*\W+[\d ()/+-]+|[\w .-]+ \d+\w?,?|\d{5} [\w .-]+|\s+|[,|]"
)


class PlainReader:
    def mark(self, text: str, kind: Kind) -> Marked:
        return self.account(text, kind)[0]

    def account(self, text: str, kind: Kind) -> tuple[Marked, bool]:
        """The marks, and whether every word is accounted for."""
        if kind == "remark":
            return _remark(text)
        end, signature, is_signed = _signature(text)
        read = [_read(text, *span, kind) for span in sentences(text[:end])]
        sure, unsure = list(signature), list[Mark]()
        for one in read:
            if kind == "change":
                held = list(in_shorthand(text, one))
                sure += held
                unsure += [m for m in one.marks if not any(m.start == x.start for x in held)]
            else:
                for mark in one.marks:
                    (sure if _is_sure(text, one, mark, read, kind) else unsure).append(mark)
            sure += _demands(one)
        rivals = (_in_order([*sure, *unsure]),) if unsure else ()
        is_whole = is_signed and not unsure and not any(one.unknown for one in read)
        is_whole = is_whole and not any(_may_be_about_a_part(one, kind) for one in read)
        return Marked(text, _in_order(sure), rivals, is_partial=not is_whole), is_whole


def _may_be_about_a_part(sentence: Sentence, kind: Kind) -> bool:
    """Such as "Zwei Kinder sind Vegetarier", or "Der Bus darf 2.000 € kosten"."""
    tags = {mark.tag for mark in sentence.marks}
    if "budget" in tags and sentence.has("darf|kosten|cost"):
        return bool(tags & {"by", "lodging", "item"})
    return kind != "request" and "heads" in tags and bool(tags & set(_ASKED_FOR))


def _in_order(marks: list[Mark]) -> tuple[Mark, ...]:
    return tuple(sorted(marks, key=lambda mark: (mark.start, -mark.end)))


def _read(text: str, start: int, end: int, kind: Kind) -> Sentence:
    sentence = Sentence(text, start, end)
    if end - start <= _LONGEST_SENTENCE:
        is_preferred = kind == "change" or not re.match(r"\w+ [A-ZÄÖÜ]", text[start:end])
        if not (is_preferred and sentence.words.startswith("lieber ")):
            sentence.skip(r"^<greeting>$|^(?:e-?mail|telefon|tel\.?|phone): .*")
        sentence.read_field()
        if kind == "change":
            sentence.read_wordings("shorthand")
        sentence.read_wordings()
        sentence.read_towns(is_a_change=kind != "request")
        sentence.read_terms()
        if kind == "change":
            sentence.read_wordings("bare_figures")
            sentence.read_leads("shorthand_leads", _A_CITY)
        sentence.skip(r"(?<=wir, )de[mr] <organisation>(?: \w+)?")
        if kind != "request":
            sentence.read_bare_answer()
    return sentence


def _is_sure(text: str, sentence: Sentence, mark: Mark, read: list[Sentence], kind: Kind) -> bool:
    """Beside unknown words, a value needs a harmless sentence and no rival in the whole text."""
    group = _GROUPS.get(mark.tag, mark.tag)
    is_routed = {"from", "to"} <= {one.tag for one in sentence.marks} and group == "town"
    is_firm = group != "total" and (is_routed or not sentence.unknown)
    if any(one.may_name(group) and (not is_firm or one.has("<correcting>")) for one in read):
        return False
    if not sentence.unknown:
        return True
    if kind != "request" and group in ("total", "length", "town"):
        return False
    is_paired = mark.tag != "first" or any(m.tag in ("last", "length") for m in sentence.marks)
    if sentence.has("<risk>") or not is_paired:
        return False
    if group == "total" and sentence.has("<more_people>"):
        return False
    others = (m for one in read if one is not sentence for m in one.marks)
    kin = [
        m
        for m in others
        if (m.tag == mark.tag if group == "town" else _GROUPS.get(m.tag, m.tag) == group)
    ]
    rivals = {text[m.start : m.end] for m in kin}
    return mark.tag in _ASKED_FOR or rivals <= {text[mark.start : mark.end]}


def _demands(sentence: Sentence) -> Iterator[Mark]:
    tag = "must" if sentence.has("<must>") else "wish"
    asked = [mark for mark in sentence.marks if mark.tag in (*_ASKED_FOR, "visit")]
    if sentence.unknown and not sentence.words.startswith("betreff:"):
        is_question = sentence.words.endswith("?") and not sentence.marks
        is_mixed = len(sentence.marks) > len(asked)
        demand = sentence.demand("ask" if is_question else "wish" if is_mixed else tag)
        is_asked = is_question or sentence.has("<must>|<wish>|bitte|please|möchten|wollen|like")
        yield demand if is_asked else replace(demand, certainty=_A_GUESS)
    elif len(asked) == len(sentence.marks) == 1:
        yield sentence.demand(tag)
    else:
        is_clear = not (sentence.has("<must>") and sentence.has("<wish>"))
        yield from (Mark(tag if is_clear else "wish", mark.start, mark.end) for mark in asked)


def _signature(text: str) -> tuple[int, list[Mark], bool]:
    """Where it begins, its marks, and whether it holds nothing but a name and an address."""
    folded = Folded(text)
    closings = pattern(r"(?:^|(?<=\n)|(?<=[.!?] ))<closing>").finditer(folded.text)
    spans = [
        folded.typed_span(*one.span()) for one in closings if len(folded.text) - one.end() < 400
    ]
    if not spans or re.search(
        r"(?im)^p\.? ?s\b|\d\d?\.\d\d?\.|\?|\b(?:wir|bitte|we|please)\b", text[spans[-1][1] :]
    ):
        return len(text), [], True
    start, after = spans[-1]
    marks: list[Mark] = []
    is_plain = True
    for piece in re.finditer(r"[^\s,|!(][^\n,|(]*", text[after:]):
        words, at = piece[0].rstrip(" )"), after + piece.start()
        if "@" not in words and pattern("<organisation>").search(Folded(words).text):
            marks.append(Mark("org", at, at + len(words)))
        elif not marks and _NAME.fullmatch(words):
            marks.append(Mark("name", at, at + len(words)))
        elif town := re.fullmatch(r"\d{5} [\w .-]+", words):
            marks.append(Mark("home", at, at + town.end()))
        else:
            is_plain = is_plain and not _IN_A_SIGNATURE.sub("", words)
    return start, marks, is_plain


def _remark(text: str) -> tuple[Marked, bool]:
    """Takes "always" among known words, and "from now on" where there is no term."""
    marks: list[Mark] = []
    is_whole = True
    for start, end in sentences(text):
        sentence = Sentence(text, start, end)
        is_lasting = sentence.has("<lasting>") and not sentence.words.endswith("?")
        sentence.read_terms()
        is_lasting |= sentence.words.startswith("lieber ") and len(sentence.marks) == 2
        is_turned = sentence.has("nie(?:mals)?|never")
        is_dictated = not sentence.marks and sentence.has(
            "(?:zu)?künftig|in zukunft|from now on|in future|rechnung(?:en)? immer"
        )
        sentence.skip("<lasting>|<customer>|^lieber")
        is_plain = (
            bool(sentence.marks)
            and not sentence.unknown
            and not sentence.has("für(?! sie)|for(?! them)|nach|to")
        )
        if is_turned and is_plain and len(sentence.marks) == 1 and not sentence.marks[0].sign:
            sentence.marks = [replace(sentence.marks[0], sign="-")]
        elif is_turned and not (len(sentence.marks) == 1 and is_plain):
            is_plain = False
        if is_lasting and (is_plain or (is_dictated and not sentence.has("<risk>"))):
            marks += [sentence.demand("always"), *sentence.marks]
        is_whole = is_whole and is_lasting and is_plain
    return Marked(text, _in_order(marks)), is_whole

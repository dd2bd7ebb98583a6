"""One sentence, and which of its words are accounted for."""

import re
from functools import cached_property

from travel.language.folding import Folded, fold
from travel.language.polarity import WITHOUT
from travel.marking.marks import Mark, Sign
from travel.marking.plain.patterns import pattern, table
from travel.places import find_places
from travel.vocabulary import find_terms

_A_TOWN = 5000
_TERMS = {"verkehrsmittel": "by", "verpflegung": "board", "programm": "item"}
_TOWN = re.compile(r"(?:\d{5} )?[^\W\d][\w.-]*(?: ?[\w(/][\w.)/-]*){0,3}")
_REFUSING = (
    rf"(?:{WITHOUT}|nie(?: wieder| mehr)?|never|nicht|not|(?:an)?statt|instead of|"
    r"rather than|als|over|forget|scrap|vergiss)(?: mit)?(?: de[mnr]| nach| by| in| ins)? $"
)
_A_VALUE = {
    "dates": "<range>",
    "first": "<day>",
    "last": "<day>",
    "total": r"(?:ca\. )?<figure>(?: <whole>)?",
    "budget": r"(?:max\. |ca\. )?(?:<money>|<digits>)(?: <each>)?",
    "singles": "<count>|keine|alle",
}


class Sentence:
    def __init__(self, text: str, start: int, end: int) -> None:
        self.start, self.end = start, end
        self._folded = Folded(text[start:end])
        self.words = self._left = self._folded.text
        self.marks: list[Mark] = []

    @property
    def unknown(self) -> str:
        """Its words that are neither marked nor filler."""
        return " ".join(re.findall(r"[^\W_]+", pattern("<filler>").sub(" ", self._left)))

    def has(self, source: str) -> bool:
        """Among the words that are not marked."""
        return bool(pattern(source).search(self._left))

    def unmarked(self, start: int, end: int) -> str:
        """That part of the text, folded and with "~" for what is marked."""
        return self._left[slice(*self._folded.folded_span(start - self.start, end - self.start))]

    def may_name(self, group: str) -> bool:
        """Whether its unknown words may hold another town, day or head count of the trip."""
        if group == "town":
            return self._has_a_town
        source = {"dates": "<other_day>", "total": "<other_people>"}.get(group)
        return bool(source and self.unknown and self.has(source))

    @cached_property
    def _has_a_town(self) -> bool:
        words = (self._folded.passage(*one.span()) for one in re.finditer(r"[a-z]{3,}", self._left))
        names = [word for word in words if word[:1].isupper() and fold(word) in self.unknown]
        return any(one.einwohner > _A_TOWN for name in names for one in find_places(name)[:1])

    def skip(self, source: str) -> None:
        for found in pattern(source).finditer(self._left):
            self._take(*found.span())

    def _take(self, start: int, end: int) -> None:
        self._left = self._left[:start] + "~" * (end - start) + self._left[end:]

    def mark(self, tag: str, start: int, end: int) -> None:
        """A refusal right beside the words is their sign."""
        before, after = (
            re.search(rf"(?<!\w){_REFUSING}", self._left[:start]),
            re.match(r":? (?:nein|no)\W*$", self._left[end:]),
        )
        is_comparison = before and before[0].startswith("als") and "lieber" not in self.words
        sign: Sign = "-" if (before and not is_comparison) or after else ""
        self._take(
            before.start() if before and sign else start, end + (after.end() if after else 0)
        )
        first, last = self._folded.typed_span(start, end)
        self.marks.append(Mark(tag, self.start + first, self.start + last, sign))

    def read_field(self) -> None:
        """A line of a form, whose value is of its label's kind and nothing more."""
        label, colon, value = self.words.partition(": ")
        tags = [tag for tag, names in table("labels").items() if pattern(names).fullmatch(label)]
        if not (colon and tags):
            return
        tag, start = tags[0], len(label) + 2
        self._take(0, start)
        if tag in ("from", "to"):
            self._town(tag, start)
        elif tag in ("name", "org") or (
            tag in _A_VALUE and pattern(_A_VALUE[tag]).fullmatch(value)
        ):
            self.mark(tag, start, len(self.words))

    def read_wordings(self, name: str = "wordings") -> None:
        for tag, source in table(name).items():
            for found in pattern(source).finditer(self._left):
                self.mark(tag, *found.span("v" if found["v"] else "w"))
                self._take(*found.span())

    def read_leads(self, name: str, least: int = 0) -> None:
        for tag, leads in table(name).items():
            for lead in pattern(leads).finditer(self._left):
                if self._town(tag, lead.end() + 1, least):
                    self._take(*lead.span())

    def read_towns(self, *, is_a_change: bool) -> None:
        self.read_leads("leads")

        swapped = pattern(r"(?P<new>[\w-]+) (?:statt|instead of) (?P<old>[\w-]+)").search(
            self._left
        )
        if is_a_change and swapped and self._town("place", swapped.start("old")):
            self._town("place", swapped.start("new"))

    def _town(self, tag: str, start: int, least: int = 0) -> bool:
        found = _TOWN.match(self._left, start)
        ends = [word.end() for word in re.finditer(r"[\w)]+(?![\w-])", found[0])] if found else []
        for end in reversed(ends):
            name = self._folded.passage(start, start + end)
            is_a_word = pattern("<filler>|<month>|<weekday>|zug").fullmatch(
                self._left[start : start + end]
            )
            towns = () if name[0].islower() or is_a_word else find_places(name)
            if any(town.einwohner >= least for town in towns):
                self.mark(tag, start, start + end)
                return True
        return False

    def read_terms(self) -> None:
        spans = {(term.von, term.bis): term.thema for term in reversed(find_terms(self._left))}
        for span, thema in sorted(spans.items()):
            self.mark(_TERMS.get(thema, "lodging"), *span)

    def read_bare_answer(self) -> None:
        """Each part between commas may be a town, a day or a number."""
        for part in re.finditer(
            r"[^\s,][^,]*",
            self._left.rstrip("!") if self.words[-2:-1].isdigit() else self._left.rstrip(".!"),
        ):
            if pattern("<day>|<weekday>").fullmatch(part[0]):
                self.mark("date", *part.span())
            elif pattern(r"<figure>\.?").fullmatch(part[0]):
                self.mark("number", part.start(), part.start() + len(part[0].rstrip(".")))
            elif self._is_a_place(*part.span()):
                self.mark("place", *part.span())

    def _is_a_place(self, start: int, end: int) -> bool:
        words = self._left[start:end]
        is_a_word = pattern("<filler>|ja|ok|gut").fullmatch(words) or find_terms(words)
        is_known = find_places(self._folded.passage(start, end)) or re.fullmatch(r"\d{5}", words)
        return bool(is_known and not is_a_word)

    def demand(self, tag: str) -> Mark:
        return Mark(tag, self.start, self.end)

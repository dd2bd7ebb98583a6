"""Where sentences and clauses begin and end. Both take a typed or a folded text."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

_END = re.compile(r"[.!?;]+(?=\s|$)|[!?;\n]|(?<=[a-zäöüß]{3})\.(?=[A-ZÄÖÜ][a-zäöü]+\s)")
_SHORTENED = re.compile(
    r"(?i)(?:(?<![\w/'])(?:[a-z]|ca|bzw|evtl|ggfs?|inkl|exkl|zzgl|max|mind?|dr|hr|fr|mrs?|ms|prof|"
    r"st|hann|nr|pers|vs|wg|grds|approx|incl|excl|std|tel|kl|jg|erw|insg|einschl|bspw|mo|di|mi|do|sa|"
    r"jan|febr?|apr|aug|sept?|o[ck]t|nov|de[cz])|\wstr)$"
)
_DAY = re.compile(r"(?<![\d,.:])\d\d?(?:\.\d\d?)?$")
_OPENS_A_SENTENCE = re.compile(
    r" +(?:Wir|Ich|Bitte|D(?:er|ie|as)|Es|Eine?|Am|Unsere?|Für|Ihr|We|The|Please|Our|I) "
)
_CUT = re.compile(
    r"(?<!\d),|,(?![\d-])|(?<![\d.]) [-–—]+ (?!\d)|[()]"
    r"| (?=(?:sondern|aber|but|weil|because|daf(?:ü|ue)r) )"
    r"|(?<!hin-)(?<!hin) (?:und|and|sowie|&) "
)


def sentences(text: str) -> Iterator[Span]:
    """Each with its closing mark."""
    start = 0
    for end in _END.finditer(text):
        if end[0] != "." or _ends_a_sentence(text, end.start()):
            yield from _written(text, start, end.end())
            start = end.end()
    yield from _written(text, start, len(text))


def _ends_a_sentence(text: str, stop: int) -> bool:
    before = max(stop - 12, 0)
    if _DAY.search(text, before, stop):
        return bool(_OPENS_A_SENTENCE.match(text, stop + 1))
    return not _SHORTENED.search(text, before, stop)


def clauses(text: str, sentence: Span, whole: tuple[Span, ...] = ()) -> Iterator[Span]:
    """Without the marks and conjunctions between them. No cut falls into one of `whole`."""
    start, end = sentence
    end = start + len(text[start:end].rstrip(".!?;\n "))
    for cut in _CUT.finditer(text, start, end):
        if not any(first < cut.start() < last for first, last in whole):
            yield from _written(text, start, cut.start())
            start = cut.end()
    yield from _written(text, start, end)


def _written(text: str, start: int, end: int) -> Iterator[Span]:
    words = text[start:end]
    if any(map(str.isalnum, words)):
        yield end - len(words.lstrip()), start + len(words.rstrip())

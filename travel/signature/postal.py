"""Postal addresses and telephone numbers, as signatures write them."""

import re
from collections.abc import Sequence

_SEPARATOR = re.compile(r"\s*(?:[|·•]|,\s|\s[-–/]\s|\t|\s{3,})\s*")
_LABEL = re.compile(
    r"(?i)[^:]{0,20}(anschrift|adresse|address|geschäftsstelle|büro|office)[^:]{0,30}:\s*"
)
_TOWN = r"(?:[A-Z]{1,2} ?- ?)?\d{4,5}(?: [A-Z]{2})? [A-ZÄÖÜ][^\d:@]{1,45}"
_BRITISH_TOWN = r"(?:[A-Z][^\d:@]{1,40} )?[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}"
_STREET = (
    r"(?!(?i:tel|fax|mobil|hrb|vr |raum|zimmer|klasse))"
    r"(?:[A-ZÄÖÜ][^\d:@]{1,45}\d{1,4} ?[a-zA-Z]?(?: ?[-–/] ?\d{1,4}[a-z]?){0,2}"
    r"|[A-Z]\w+ des \d\d?\. \w+ \d{1,4}[a-z]?"
    r"|(?:Postfach|P\.? ?O\.? Box) [\d ]{1,12}|[A-U] ?\d \d{1,2}"
    r"|\d{1,4}[a-z]? [A-Z][^\d:@]{2,40})"
)
_ON_ONE_LINE = re.compile(rf"({_STREET}) ({_TOWN})")
_COUNTRY = re.compile(
    r"Österreich|Austria|Schweiz|Switzerland|Liechtenstein|Luxemb\w+|Niederlande|Netherlands"
    r"|Belgi\w+|Frankreich|France|Itali\w+|Italy|Dänemark|Denmark|United Kingdom|UK|Ireland"
)
_NUMBER = re.compile(r"(?<![\w./-])(?:\+\d|\(?0)[\d ()/–-]{6,22}\d(?![\w.]\d)")
_NO_TELEPHONE = re.compile(r"(?i)fax|iban|konto|steuer|ust|hrb|nr\b|nummer|postfach|\bf[:.]? *$")
_TELEPHONE = re.compile(r"(?i)\b(tel|fon|phone|mobil|handy)\w*[^a-z]*(nr|nummer)?[^a-z]*$")


def pieces(lines: Sequence[str]) -> list[str]:
    return [piece for line in lines for piece in _SEPARATOR.split(line) if piece]


def address_in(lines: Sequence[str]) -> list[str]:
    """The first street with its town. A town alone is no address."""
    parts: list[str] = []
    for piece in pieces([_LABEL.sub("", line, count=1) for line in lines]):
        both = _ON_ONE_LINE.fullmatch(piece)
        parts += both.groups() if both else [piece]
    for number, street in enumerate(parts):
        if re.fullmatch(_STREET, street) and (town := _town(parts[number + 1 : number + 3])):
            after = parts[number + 1 + len(town) :][:1]
            return [street, " ".join(town), *filter(_COUNTRY.fullmatch, after)]
    return []


def telephone_in(lines: Sequence[str]) -> str:
    for piece in (part for line in lines for part in re.split("[|·•,]", line)):
        for found in _NUMBER.finditer(piece):
            label = piece[: found.start()][-25:]
            may_be = _TELEPHONE.search(label) or not _NO_TELEPHONE.search(label)
            if may_be and sum(map(str.isdigit, found[0])) >= 7:
                return found[0]
    return ""


def _town(parts: Sequence[str]) -> Sequence[str]:
    """A British postcode may stand on a line of its own."""
    if parts and re.fullmatch(f"{_TOWN}|{_BRITISH_TOWN}", parts[0]):
        return parts[:1]
    return parts if re.fullmatch(_BRITISH_TOWN, " ".join(parts)) else ()

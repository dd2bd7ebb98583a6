"""Typed text that is printed as it stands."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, Field

_CONTROL = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]"
)


def _line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _CONTROL.sub("", text)).split())


def _lines(text: str) -> str:
    return "\n".join(filter(None, map(_line, text.splitlines())))


def _prose(text: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(_line, text.splitlines()))).strip()


Line = Annotated[str, Field(max_length=200), AfterValidator(_line)]
Lines = Annotated[str, Field(max_length=400), AfterValidator(_lines)]
Prose = Annotated[str, Field(max_length=3000), AfterValidator(_prose)]
EMAIL = r"^([\w.+'&=#-]+@[\w.-]+)?$"
Email = Annotated[str, Field(max_length=200, pattern=EMAIL)]

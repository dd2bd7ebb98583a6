"""The one place that a planner or a rate sheet means."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from travel.messages import BadInput, say
from travel.places.extract import Treffer, table
from travel.places.geography import covers, straight_km
from travel.places.keys import key
from travel.places.lookup import LONGEST_NAME, by_postcode, find_places, likeliest
from travel.places.place import Ort

NEARBY_KM = 25
CITY = 100_000
CANDIDATES_SHOWN = 6

_POSTCODE = re.compile(r"(?:D-?\s?)?\b([0-9]{5})\b")
_BEFORE_QUALIFIER = re.compile(r"\s*[,(/]\s*|\s+(?:in|im|am|an|auf|bei|near|on|OT)\s+|\s*-\s*|\s+")
_ARTICLE = re.compile(r"^(?:(?:in|im|am|an|auf|bei|der|die|das|dem|den|the)\s+)+", re.IGNORECASE)
_FOREIGN_POSTCODE = re.compile(r"^(?:[A-Z]{1,2}-[0-9]{4,5}|[0-9]{4})\s+")


def resolve_place(text: str) -> Ort:
    """Takes a name, a postcode, or a name with its postcode, state, country, region or city."""
    text = " ".join(text.split())
    found = candidates(text)
    if ort := likeliest(found):
        return ort
    shown = text[:LONGEST_NAME]
    if not found:
        raise _unknown(shown)
    names = "; ".join(one.bezeichnung for one in found[:CANDIDATES_SHOWN])
    names += "; …" if len(found) > CANDIDATES_SHOWN else ""
    raise BadInput(
        say(
            "“{shown}” is ambiguous. Give the full name, or postcode and town: {names}",
            shown=shown,
            names=names,
        )
    )


def candidates(text: str) -> tuple[Treffer, ...]:
    """Like `find_places`, but slower, for text that is known to name a place."""
    if len(text) > LONGEST_NAME:
        return ()
    if not text.startswith("D-"):
        text = _FOREIGN_POSTCODE.sub("", text)
    if postcode := _POSTCODE.search(text):
        return _at_postcode(postcode[1], _POSTCODE.sub("", text).strip(" ,()"))
    return (
        find_places(text)
        or find_places(_ARTICLE.sub("", text))
        or (find_places(f"Bad {text}") if key(text) else ())
        or next(filter(None, _qualified(text)), ())
        or _city_of_district(text)
    )


def spelled_alike(text: str, likeness: float = 0.8) -> Treffer | None:
    """The weightiest place whose name is nearly this text."""
    spelled = key(text)
    alike = [row[0] for row in table("names").starting_with(spelled[:2].ljust(2))]
    close = get_close_matches(spelled, alike, 5, likeness)
    guesses = [one for name in close for one in find_places(name)]
    return max(guesses, key=lambda one: one.gewicht, default=None)


def _unknown(text: str) -> BadInput:
    spelled = key(text)
    if len(spelled) > 2 and table("territories").get(spelled):
        return BadInput(
            say("“{text}” is a whole country or state. Name a town or a region in it.", text=text)
        )
    if guess := spelled_alike(text):
        return BadInput(
            say(
                "The place “{text}” is unknown. Do you mean {bezeichnung}?",
                text=text,
                bezeichnung=guess.bezeichnung,
            )
        )
    return BadInput(
        say(
            "The place “{text}” is unknown. Check its spelling and postcode, or name the "
            "nearest town.",
            text=text,
        )
    )


def _at_postcode(code: str, name: str) -> tuple[Treffer, ...]:
    there = by_postcode(code)
    if not name:
        return there
    named = candidates(name)
    if not there:
        return named
    return tuple(one for one in named if one in there) or tuple(
        one for one in named if any(_near(one.ort, other.ort) for other in there)
    )


def _qualified(text: str) -> Iterator[tuple[Treffer, ...]]:
    """Tries each cut into a name and a qualifier, the longest name first."""
    for cut in reversed(list(_BEFORE_QUALIFIER.finditer(text))):
        qualifier = _ARTICLE.sub("", text[cut.end() :].strip(" ()"))
        yield tuple(one for one in find_places(text[: cut.start()]) if _fits(one.ort, qualifier))


def _city_of_district(text: str) -> tuple[Treffer, ...]:
    """The gazetteer lacks most districts, as that of "Berlin-Mitte". "Kassel-Dresden" is none."""
    city, _, district = text.partition("-")
    found = find_places(city)[:1] if re.fullmatch(r"[^\W\d][\w .-]*", district) else ()
    others = find_places(district)
    is_town = likeliest(others) and others[0].einwohner >= CITY // 5
    return found if found and found[0].einwohner >= CITY and not is_town else ()


def _fits(ort: Ort, qualifier: str) -> bool:
    territories = table("territories").get(key(qualifier))
    if ort.land in territories or f"{ort.land}-{ort.bundesland}" in territories:
        return True
    return any(_near(ort, other.ort) for other in find_places(qualifier))


def _near(ort: Ort, other: Ort) -> bool:
    return straight_km(ort, other) <= NEARBY_KM if other.art == "ort" else covers(other, ort)

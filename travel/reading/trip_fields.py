"""The fields that make a trip of a request: stays, times, programme, classes and variants."""

import re
from collections.abc import Callable
from datetime import time

from travel.messages import BadInput, say
from travel.model.asked import Abwandlung, Ausflug, Grenze, Programmwunsch, Station
from travel.model.party import Klasse, are_escorts
from travel.places import Ort, candidates, likeliest, resolve_place
from travel.reading.entries import Entry, clock, each, fields_of, listed, validated

MOST_PICK_UPS = 10
_COUNTED = re.compile(
    r"(?P<lead>\d{1,4}) ?(?:x |nächte? (?:in )?|nacht (?:in )?|nights? (?:in )?)?(?P<after>\D+)"
    r"|(?P<before>.+?)[ :(]+(?P<tail>\d{1,4}) ?(?:nächte?|nacht|nights?)?\)?",
    re.IGNORECASE,
)


def _counted(name: str, count: str) -> Callable[[str], Entry]:
    """Reads "Weimar 2" and "27 Schüler"."""

    def read(words: str) -> Entry:
        if not (found := _COUNTED.fullmatch(words[:300])):
            return {name: words}
        return {name: found["after"] or found["before"], count: found["lead"] or found["tail"]}

    return read


def _with_town(entry: Entry, name: str = "ort", point: str = "punkt") -> Entry:
    return entry | {point: resolve_place(str(entry[name]))} if name in entry else entry


def _station(given: object) -> Station:
    """A town that is unclear stays open, for a question."""
    stay = validated(Station, fields_of(Station, given, _counted("ort", "naechte")))
    town: Ort | None = likeliest(candidates(" ".join(stay.ort.split())))
    return stay.model_copy(update={"punkt": town})


def _item(given: object) -> Programmwunsch:
    entry = fields_of(Programmwunsch, given, lambda words: {"name": words})
    return validated(Programmwunsch, _with_town(entry))


def _outing(given: object) -> Ausflug:
    return validated(Ausflug, _with_town(fields_of(Ausflug, given, lambda words: {"ort": words})))


def _class(given: object) -> Klasse:
    entry = fields_of(Klasse, given, _counted("name", "personen"))
    escorts = are_escorts(str(entry.get("name")))
    return validated(Klasse, {"begleitung": escorts} | entry)


def _limit(given: object) -> Grenze:
    return validated(Grenze, fields_of(Grenze, given, lambda words: {"betrag": words}))


def _variant(given: object) -> Abwandlung:
    entry = fields_of(Abwandlung, given, lambda words: {"name": words, "ziel": words})
    if "stationen" in entry:
        stays = each(listed(entry["stationen"]), _station)
        entry["stationen"] = [_with_town(dict(stay)) for stay in stays]
    if "programm" in entry:
        entry["programm"] = each(listed(entry["programm"]), _item)
    return validated(Abwandlung, _with_town(entry, "ziel", "ziel_punkt"))


def _pick_ups(words: str) -> tuple[str, ...]:
    stops = listed(words, _separators(words))
    if len(stops) > MOST_PICK_UPS:
        raise BadInput(say("The number of entries must be at most {n}.", n=MOST_PICK_UPS))
    if not all(isinstance(stop, str) and 0 < len(stop.strip()) <= 200 for stop in stops):
        raise BadInput(say('Give each pick-up as a few words, such as ["Celle", "Hannover Hbf"].'))
    return tuple(dict.fromkeys(str(stop).strip() for stop in stops))


def _separators(words: str) -> str:
    """A semicolon lets a name keep its comma, as in "Neustadt, Sachsen"."""
    return ";\n" if ";" in words else ",\n"


TripValue = time | tuple[object, ...]
PARSERS: dict[str, Callable[[str], TripValue]] = {
    "stationen": lambda words: each(listed(words, _separators(words)), _station),
    "abfahrt": clock,
    "rueckfahrt": clock,
    "zustiege": _pick_ups,
    "programm": lambda words: each(listed(words), _item),
    "ausfluege": lambda words: each(listed(words, _separators(words)), _outing),
    "klassen": lambda words: each(listed(words, _separators(words)), _class),
    "grenzen": lambda words: each(listed(words), _limit),
    "varianten": lambda words: each(listed(words, _separators(words)), _variant),
}

"""What the words of a rule say: its room, its kind of group, a coach's hours and kilometres."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from travel.catalog.rates import DORMITORY, Regel
from travel.vocabulary.lexicon import fold

_BEDS = {
    1: r"einzel(?:zimmer|belegung|nutzung)|ein ?bett|1[ -]?bett|\bez\b|single",
    2: r"doppel(?:zimmer|belegung)|zwei ?bett|2[ -]?bett|\bdz\b|twin|double",
    3: r"drei ?bett|3[ -]?bett|triple",
    4: r"vier ?bett|4[ -]?bett|quad",
    5: r"f(?:ü|ue)nf ?bett|5[ -]?bett",
    6: r"sechs ?bett|6[ -]?bett",
    8: r"acht ?bett|8[ -]?bett",
    DORMITORY: r"mehrbett|schlafsaal|\bmbz\b|\bdorm",
}
_GROUPS = {
    "kindergarten": "kindergar|kita|vorschul|nursery",
    "studierende": "stud|hochschul|universit",
    "schule": "schul|schuel|klasse|school",
    "jugend": "jugend|youth|konfirm",
    "senioren": "senior",
    "firma": "firm|unternehm|compan|business",
    "verein": "verein|club",
    "familie": "famil",
    "erwachsene": "erwachsen|adult",
}
_TAX = re.compile("taxe|taxa|steuer(?<!wertsteuer)(?<!satzsteuer)|abgabe|kurbeitrag|\\btax\\b|levy")
_LIMIT = re.compile(
    r"\b(ab|über|ueber|from|over|beyond|bis|up to) (?:zu |der |dem )?(\d+(?:[.,]\d)?)(\.?) ?"
    r"(km|kilometer|h\b|std|stunde|hour)"
)
_WAITING = re.compile("warte|standzeit|standstunde|stehzeit|waiting")
_STEPS = {15: "viertel|quarter|15 ?min", 30: "halbe|half|30 ?min", 60: "angefangen|begonnen|begun"}


def beds_in(words: str, *, whole: bool = False) -> int | None:
    """Of the one kind of room that the words name. With `whole`, they must be about the room."""
    words = words.casefold()
    kinds = [beds for beds, pattern in _BEDS.items() if re.search(pattern, words)]
    if len(kinds) > 1 and kinds[0] == 1 and re.search(r"\bals\b|\bzur\b|\bas\b|\buse\b", words):
        return 1
    is_denied = whole and re.search(r"\b(?:ohne|außer|ausser|nicht|except)\b", words)
    return kinds[0] if len(kinds) == 1 and not is_denied else None


def group_kind(word: str) -> str | None:
    return next((key for key, stems in _GROUPS.items() if re.search(stems, fold(word))), None)


def group_kinds(words: Iterable[str]) -> tuple[str, ...]:
    """A word that names no known kind stays, and holds for a group that asks for it."""
    return tuple(dict.fromkeys(group_kind(word) or word for word in words))


def is_tax(regel: Regel) -> bool:
    return regel.wirkung == "zuschlag" and bool(_TAX.search(regel.posten.casefold()))


def read_coach_words(row: dict[str, Any]) -> None:
    """Limits such as "ab 300 km" may stand in the text or under `bei`. A column wins."""
    bei = row.get("bei", "").casefold()
    words = f"{row['posten'].casefold()} {bei}"
    is_day_rate = row["wirkung"] == "preis" and row["je"] in ("tag", "gruppe")
    # "Tagessatz bis 250 km" says what the price includes, not when it holds.
    for side, number, ordinal, unit in _LIMIT.findall(bei if is_day_rate else words):
        end = "bis" if side in ("bis", "up to") else "ab"
        value = Decimal(number.replace(",", ".")) - (bool(ordinal) and end == "ab")
        if unit.startswith("k"):
            row.setdefault(f"{end}_km", int(value))
        else:
            row.setdefault(f"{end}_stunden", value)
    if row["je"] in ("stunde", "wartestunde"):
        if _WAITING.search(words):
            row["je"] = "wartestunde"
        if step := next((n for n, stems in _STEPS.items() if re.search(stems, words)), None):
            row.setdefault("takt", step)
    if _LIMIT.search(bei) or _WAITING.search(bei):
        del row["bei"]

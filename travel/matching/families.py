"""Rows of the catalogue that differ only in their length or in whom they are for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from travel.catalog.durations import duration_of
from travel.catalog.rates import Programmpunkt
from travel.language.folding import fold, says
from travel.language.numbers import plain
from travel.model.asked import Programmwunsch
from travel.model.request import Anfrage, Gesucht
from travel.reading.values.people import sort_of

_YOUNG = r"schüler\w*|kind(?:er)?|jugend\w*|ermäßigt|child(?:ren)?|pupils?|youth"
_GROWN = r"erwachsene[rn]?|adults?"
_LENGTH = (
    r"\d+(?:,\d+)? ?(?:tage?|std\.?|stunden?|days?|hours?)|halbtags|ganztags|(?:half|full) day"
)
_HALF_A_DAY = 300


@dataclass(frozen=True)
class Family:
    rows: tuple[Programmpunkt, ...]

    @property
    def first(self) -> Programmpunkt:
        return self.rows[0]


def families(rows: Iterable[Programmpunkt]) -> list[Family]:
    kin: dict[tuple[str, str], list[Programmpunkt]] = {}
    for row in rows:
        stem = fold(row.name)
        while found := says(f"{_YOUNG}|{_GROWN}|{_LENGTH}", stem):
            stem = stem[: found.start()] + stem[found.end() :]
        kin.setdefault((row.ort.id, re.sub(r"\W+", "", stem)), []).append(row)
    return [Family(tuple(rows)) for rows in kin.values()]


def wishes(
    family: Family, gesucht: Gesucht, wortlaut: str, anfrage: Anfrage
) -> list[Programmwunsch]:
    """One, or one for the children and one for the others. None if the row is not clear."""
    rows = _of_the_length(list(family.rows), gesucht, plain(wortlaut))
    young = [row for row in rows if says(_YOUNG, fold(row.name))]
    grown = [row for row in rows if row not in young]
    children = _children(gesucht, anfrage) if young else 0
    heads = gesucht.personen or anfrage.personen or 0
    if children is None or (gesucht.wer and not gesucht.personen):
        return []
    shares = [(young, children), (grown, heads - children)]
    if any(count and len(own) != 1 for own, count in shares):
        return []
    return [
        wish(own[0], gesucht, wortlaut, None if count == anfrage.personen else count)
        for own, count in shares
        if count
    ]


def wish(row: Programmpunkt, gesucht: Gesucht, wortlaut: str, heads: int | None) -> Programmwunsch:
    return Programmwunsch(
        name=row.name,
        ort=row.ort.name,
        punkt=row.ort,
        datum=gesucht.datum,
        uhrzeit=gesucht.uhrzeit,
        tageszeit=None if gesucht.uhrzeit else gesucht.tageszeit,
        personen=heads,
        optional=gesucht.optional,
        wortlaut=wortlaut,
    )


def on_each_day(
    items: list[Programmwunsch], gesucht: Gesucht, wortlaut: str, anfrage: Anfrage
) -> list[Programmwunsch]:
    """ "An beiden Tagen" needs a day's item twice. None if the two days are not clear."""
    if gesucht.datum or not says(r"beiden? tagen?|both days", fold(wortlaut)):
        return items
    if any((duration_of(item.name, None).days or 0) > 1 for item in items):
        return items
    first, last = anfrage.anreise, anfrage.abreise
    if not (first and last and (last - first).days == 1):
        return []
    return [item.model_copy(update={"datum": day}) for day in (first, last) for item in items]


def _children(gesucht: Gesucht, anfrage: Anfrage) -> int | None:
    """Among those who take part."""
    children = anfrage.kinder or 0
    if not gesucht.personen or gesucht.personen == anfrage.personen:
        return None if not children and anfrage.gruppenart in ("schule", "jugend") else children
    sort = sort_of(plain(gesucht.wer or ""))
    if sort == "child" or (
        sort == "other" and children and anfrage.gruppenart in ("schule", "jugend")
    ):
        return gesucht.personen
    return 0 if sort == "escort" or not children else None


def _of_the_length(rows: list[Programmpunkt], gesucht: Gesucht, clause: str) -> list[Programmpunkt]:
    lengths = {row.name: duration_of(row.name, row.dauer) for row in rows}
    if proposed := lengths.get(gesucht.vorschlag or ""):
        return [row for row in rows if lengths[row.name] == proposed]
    if any(length.days for length in lengths.values()):
        named = re.search(
            r"(\d)[ -]?(?:\w+ )?(?:\w*tag|taeg|day)",
            plain(re.sub("(?i)(?=tages)", " ", gesucht.worte)),
        ) or re.search(r"(\d)[ -]?(?:\w*tage|taeg|days)", clause)
        is_one_day = (gesucht.datum and not says(r"ab|from", clause)) or says(
            r"tages\w+|(?:einen|den|für 1) tag|(?:a|the) day", clause
        )
        if named or (is_one_day and any(length.days == 1 for length in lengths.values())):
            return [
                row for row in rows if lengths[row.name].days == (int(named[1]) if named else 1)
            ]
        longest = max(length.days or 0 for length in lengths.values())
        is_whole = says(r"\w*woche\w*|week|ganzen? (?:zeit|aufenthalt)|alle tage", clause)
        return [row for row in rows if not is_whole or lengths[row.name].days == longest]
    minutes = sorted({length.minutes or 0 for length in lengths.values()})
    if len(minutes) < 2:
        return rows
    asked = _minutes(gesucht, clause)
    wanted = min(minutes, key=lambda own: abs(own - asked)) if asked else None
    return [row for row in rows if wanted in (None, lengths[row.name].minutes)]


def _minutes(gesucht: Gesucht, clause: str) -> int | None:
    if hours := says(
        r"(\d\d?)(?:[:.]\d\d)?(?: uhr)? ?(?:-|bis|to) ?(\d\d?)(?:[:.]\d\d)? ?(?:uhr|h|pm)", clause
    ):
        return (int(hours[2]) - int(hours[1])) % 12 * 60
    if says(r"ganz\w* tag|ganzt\w+|all day|(?:full|whole)[ -]day", clause):
        return 2 * _HALF_A_DAY
    halves = set(re.findall(r"vormittag|nachmittag|morning|afternoon", clause))
    if len(halves) > 1 and not re.search(r"\d", clause):
        return None
    is_half = gesucht.tageszeit or halves or says(r"halb\w* tag|halbt\w+|half[ -]day", clause)
    return duration_of(clause, None).minutes or (_HALF_A_DAY if is_half else None)

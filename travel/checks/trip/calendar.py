"""Days that are worth a note: school holidays at home, public holidays on a visit."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache

from travel.checks.finding import Rule
from travel.messages import Text, say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.places.place import Ort


def school_holidays(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    start = auftrag.start
    if auftrag.anfrage.gruppenart != "schule" or start.land != "DE" or not start.bundesland:
        return
    if off := _days_off(start, "school", _days(auftrag)):
        yield Rule("schulferien", "planer").informs(
            say(
                "From {first} to {last} the school trip falls in the holidays ({name}, {state}).",
                first=min(off),
                last=max(off),
                name=off[min(off)],
                state=start.bundesland,
            )
        )


def public_holidays(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    visits = {(item.punkt, item.datum) for item in auswahl.programm}
    days_off = {
        day: name for ort, on in visits for day, name in _days_off(ort, "public", [on]).items()
    }
    for day, name in sorted(days_off.items()):
        yield Rule("feiertag", "planer").informs(
            say(
                "{day} is a public holiday at the destination ({name}). Check the opening hours.",
                day=day,
                name=name,
            )
        )


def _days(auftrag: Auftrag) -> list[date]:
    return [auftrag.anreise + timedelta(days=n) for n in range(auftrag.naechte + 1)]


def _days_off(ort: Ort, category: str, days: list[date]) -> dict[date, Text]:
    state = ort.bundesland if ort.land == "DE" else None
    years = ((day, _holidays(ort.land, state, category, day.year)) for day in days)
    return {day: holidays[day] for day, holidays in years if day in holidays}


@lru_cache(maxsize=256)
def _holidays(land: str, state: str | None, category: str, year: int) -> dict[date, Text]:
    from holidays import HolidayBase, country_holidays

    def calendar(language: str) -> HolidayBase:
        return country_holidays(land, state, year, categories=(category,), language=language)

    try:
        english = calendar("en_US")
    except NotImplementedError:  # a territory that the library does not know
        return {}
    german = calendar("de") if "de" in english.supported_languages else english
    return {day: Text(de=german[day], en=name) for day, name in english.items()}

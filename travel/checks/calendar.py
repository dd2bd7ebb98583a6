"""Days that are worth a note: school holidays at home, public holidays at the destination."""

from collections.abc import Iterator
from datetime import date, timedelta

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
    if not any(posten.art == "programm" for posten in auswahl.kalkulation.posten):
        return
    days = _days(auftrag)
    for day, name in _days_off(auftrag.ziel, "public", days[1:-1] or days).items():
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
    from holidays import HolidayBase, country_holidays

    def calendar(language: str) -> HolidayBase:
        state = ort.bundesland if ort.land == "DE" else None
        return country_holidays(ort.land, state, categories=(category,), language=language)

    try:
        english = calendar("en_US")
    except NotImplementedError:  # a territory that the library does not know
        return {}
    if not (off := [day for day in days if day in english]):
        return {}
    german = calendar("de") if "de" in english.supported_languages else english
    return {day: Text(de=german[day], en=english[day]) for day in off}

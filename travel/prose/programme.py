"""The items and excursions of a trip in words."""

from collections import Counter
from datetime import date

from travel.model.labels import class_name
from travel.model.trip import Leistung
from travel.places.place import Ort
from travel.prose.trip import Trip


def included(trip: Trip) -> list[str]:
    """The items in the price, and then the excursions whose kilometres are."""
    several = len(trip.stops) > 1
    items = (item for item in trip.auswahl.programm if not item.optional)
    counted = Counter(named(trip, item, with_town=several) for item in items)
    listed = [name if times == 1 else f"{name} ({times} ×)" for name, times in counted.items()]
    return [*listed, *_drives(trip)]


def named(trip: Trip, item: Leistung, *, with_town: bool = False) -> str:
    """With who takes part, unless all do. What the name says is not said again."""
    say = trip.say
    details = (
        say.place(item.punkt) if with_town else "",
        say.spell(class_name(item.klasse)) if item.klasse and not item.fuer_alle else "",
        "" if item.fuer_alle else say.people(item.personen),
    )
    further = ", ".join(words for words in details if words not in item.name)
    return f"{item.name} ({further})" if further else item.name


def visited(trip: Trip, day: date) -> list[Ort]:
    """Where that day's excursion leads."""
    stays = trip.auswahl.aufenthalte
    base = [stay.punkt for stay in stays if stay.anreise <= day <= stay.abreise] or trip.stops
    legs = (leg for leg in trip.auswahl.transport.etappen if leg.datum == day)
    reached = (leg.nach_punkt for leg in legs if leg.art == "ausflug")
    return [place for place in reached if place and place not in base]


def _drives(trip: Trip) -> list[str]:
    say, transport = trip.say, trip.auswahl.transport
    driven = (leg for leg in transport.etappen if leg.mittel == "bus" and not leg.anschluss)
    drives = dict.fromkeys(
        say("Excursion by coach {towards}", towards=trip.to(places))
        for leg in driven
        if (places := visited(trip, leg.datum))
    )
    return list(drives) or [say("Excursion by coach")] * bool(transport.ausflug_km)

"""What the editor shows of a run."""

from collections.abc import Mapping, Sequence
from datetime import date

from babel.dates import format_date
from fastapi import Request

from nordlicht.application.app import Nordlicht
from nordlicht.web.pages.forms import Filled
from travel.catalog.rates import Programmpunkt
from travel.editing.overview import Overview, overviews
from travel.messages import Text, joined
from travel.messages.spelling import in_each
from travel.model.labels import class_name
from travel.places import distinct_name
from workflows.queries.run_view import RunView

_MATCHES = 8
_WEEKDAY = {"de": "EEE, d. MMM", "en": "EEE d MMM"}


def weekday(day: date) -> Text:
    return in_each(lambda sprache: format_date(day, _WEEKDAY[sprache], sprache))


def trips_of(run: RunView) -> list[Overview]:
    """Once the customer has accepted a variant, only that one is edited."""
    return overviews(*run.in_effect())


def chosen(trips: Sequence[Overview], name: str) -> Overview | None:
    return next((trip for trip in trips if trip.name == name), trips[0] if trips else None)


async def editor_values(request: Request, app: Nordlicht, run: RunView) -> dict[str, object]:
    """A refused form comes back on its own variant, and a refused name with what matches it."""
    form: Filled | None = getattr(request.state, "form", None)
    trips = trips_of(run)
    trip = chosen(
        trips, form.text("variante") if form else request.query_params.get("variante", "")
    )
    found: Mapping[Programmpunkt, str] = {}
    if form and form.text("edit") == "add-item":
        found = await matches(app, trip, form.text("name")[:200], 0)
    return {
        "trips": trips,
        "trip": trip,
        "matches": found,
        "class_names": {one.name: class_name(one.name) for one in trip.classes} if trip else {},
        "day_names": {
            str(day.number): joined([day.number, weekday(day.datum)], " · ")
            for day in (trip.days if trip else ())
        },
    }


async def matches(
    app: Nordlicht, trip: Overview | None, words: str, day: int
) -> Mapping[Programmpunkt, str]:
    """Those nearest to where the group is that day come first, each with its town in full."""
    if trip is None:
        return {}
    nights = [one.night for one in trip.days[max(day - 2, 0) : day] if one.night] or trip.stops
    places = [stop.asked.punkt for stop in nights] or [trip.anfrage.ziel_punkt]
    found = await app.catalog.find_items(words, [one for one in places if one], _MATCHES)
    return {item: distinct_name(item.ort) for item in found}

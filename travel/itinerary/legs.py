"""The legs that take the group from one town to another by one means."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple

from travel.itinerary.drivers import with_breaks
from travel.itinerary.ways import PICK_UP_MINUTES, Stretch, Ways
from travel.messages import say_as
from travel.model.brief import Auftrag
from travel.model.journey import Etappe, Halt
from travel.model.quotes import Lieferantenangebot
from travel.model.sources import Trains
from travel.model.values import Verkehrsmittel
from travel.places import Ort, straight_km
from travel.places.stops import town_of_stop

Art = Literal["hinfahrt", "weiterfahrt", "ausflug", "rueckfahrt"]

RAIL_KMH, RAIL_EXTRA = 90, 30
FLIGHT_KMH, FLIGHT_EXTRA = 750, 45
_MINUTE = timedelta(minutes=1)
_TERMINAL = {"flug": (120, 60, 45), "bahn": (20, 10, 20)}
"""Minutes before boarding, after arriving, and for the transfer."""


class Hop(NamedTuple):
    art: Art
    von: Ort
    nach: Ort
    datum: date
    ab: datetime


@dataclass(frozen=True)
class Mover:
    auftrag: Auftrag
    means: Verkehrsmittel
    ways: Ways
    trains: Trains
    quote: Lieferantenangebot | None = None
    transfers: Mapping[str, str] = field(default_factory=dict)
    """The id of the transfer for each town's id."""

    def pick_ups(self) -> list[tuple[str, Ort | None]]:
        stops = self.auftrag.zustiege if self.means == "bus" else ()
        return [(words, town_of_stop(words)) for words in stops]

    def lead_time(self, art: Art, von: Ort) -> timedelta:
        """How long before the stated departure the group has to set out."""
        if self.means not in _TERMINAL or (self.means, art) == ("flug", "weiterfahrt"):
            return timedelta(0)
        before, _, transfer = _TERMINAL[self.means]
        return (before + transfer) * _MINUTE

    async def minutes(self, art: Art, von: Ort, nach: Ort) -> int:
        """Without a look at the timetable."""
        day = self.auftrag.anreise
        legs = await self._main(Hop(art, von, nach, day, datetime.combine(day, time(8))))
        return (legs[-1].an - legs[0].ab) // _MINUTE

    async def legs(self, hop: Hop) -> list[Etappe]:
        legs = await self._main(hop)
        if not any(leg.mittel in _TERMINAL for leg in legs):
            return legs
        is_open = self.means == "bahn" and len(legs) == 1 and legs[0].zeiten != "fest"
        if is_open and (found := await self.trains.connection(hop.von, hop.nach, hop.ab)):
            route = {name: value for name, value in found if name != "vorlaeufig"}
            times = "vorlaeufig" if found.vorlaeufig else "fest"
            legs = [legs[0].model_copy(update={**route, "zeiten": times})]
        return self._with_transfers(hop, legs)

    async def _main(self, hop: Hop) -> list[Etappe]:
        far = hop.art in ("hinfahrt", "rueckfahrt")
        if self.means == "bus":
            return await self._overland(hop, "bus")
        if self.means == "flug" and far:
            km = round(straight_km(hop.von, hop.nach))
            return [self._as_quoted(hop, km, FLIGHT_EXTRA + km * 60 // FLIGHT_KMH)]
        if self.means == "bahn" and hop.art != "ausflug":
            legs = await self._overland(hop, "bahn")
            if far and len(legs) == 1 and self._quoted_times(hop.art)[0]:
                timed = self._as_quoted(hop, legs[0].km, (legs[0].an - legs[0].ab) // _MINUTE)
                return [timed.model_copy(update={"km_ausserhalb_eu": legs[0].km_ausserhalb_eu})]
            return legs
        link = None if far else self.transfers.get(self._visited(hop).id)
        if link:
            return await self._overland(hop, "bus", link)
        way = await self.ways.between(hop.von, hop.nach)
        at_sea = sum(crossing.minuten for crossing in way.ueberfahrten)
        return [_leg(hop, "eigen", way.minuten + at_sea, zeiten="offen", km=way.km)]

    def _visited(self, hop: Hop) -> Ort:
        """The town that an excursion is about, on its way back too."""
        towns = (self.auftrag.ziel, *(stay.ort for stay in self.auftrag.quartiere))
        return hop.von if hop.art == "ausflug" and hop.nach in towns else hop.nach

    def _quoted_times(self, art: Art) -> tuple[time | None, time | None]:
        if (quote := self.quote) is None:
            return None, None
        return (
            (quote.hin_ab, quote.hin_an) if art == "hinfahrt" else (quote.rueck_ab, quote.rueck_an)
        )

    def _as_quoted(self, hop: Hop, km: int, minutes: int) -> Etappe:
        leaves, arrives = self._quoted_times(hop.art)
        if leaves is None:
            return _leg(hop, self.means, minutes, zeiten="offen", km=km)
        hop = hop._replace(ab=datetime.combine(hop.datum, leaves))
        if arrives:
            minutes = (datetime.combine(hop.datum, arrives) - hop.ab) // _MINUTE % (24 * 60)
        return _leg(hop, self.means, minutes, zeiten="fest" if arrives else "vorlaeufig", km=km)

    async def _overland(
        self, hop: Hop, means: Verkehrsmittel, link: str | None = None
    ) -> list[Etappe]:
        start = self.auftrag.start
        leaves = (hop.art, hop.von) == ("hinfahrt", start)
        returns = (hop.art, hop.nach) == ("rueckfahrt", start)
        stops = self.pick_ups()[:: 1 if leaves else -1] if leaves or returns else []
        located = [(words, town) for words, town in stops if town]
        towns = [hop.von, *(town for _, town in located), hop.nach]
        legs: list[Etappe] = []
        now, here = hop.ab, dict[str, object]()
        for stretch in await self.ways.stretches(towns, by_train=means == "bahn"):
            ferry = stretch.then
            port = {"nach": ferry.von, "nach_punkt": None} if ferry else {}
            if stretch.km or stretch.stops or not (ferry or legs):
                leg = _on_land(hop._replace(ab=now), means, stretch, [w for w, _ in located])
                served = {"anschluss": link} if stretch.by_vehicle else {}
                legs.append(leg.model_copy(update={**here, **port, **served}))
                now = leg.an
            if ferry:
                crossing = _leg(hop._replace(ab=now), "faehre", ferry.minuten, km=ferry.km)
                ends = {"von": ferry.von, "nach": ferry.nach, "von_punkt": None, "nach_punkt": None}
                legs.append(
                    crossing.model_copy(update={**ends, "anschluss": f"faehre:{ferry.name}"})
                )
                now, here = crossing.an, {"von": ferry.nach, "von_punkt": None}
        legs[0] = legs[0].model_copy(update={"von_punkt": hop.von})
        legs[-1] = legs[-1].model_copy(update={"nach_punkt": hop.nach})
        if leaves or returns:
            at, end = (0, "von") if leaves else (-1, "nach")
            spots = tuple(Halt(ort=words) for words, town in stops if town is None)
            place = self.auftrag.vorgaben.abholung if means == "bus" else None
            halts = (*spots, *legs[at].halte) if leaves else (*legs[at].halte, *spots)
            legs[at] = legs[at].model_copy(
                update={"halte": halts, **({end: place} if place else {})}
            )
        return legs

    def _with_transfers(self, hop: Hop, legs: list[Etappe]) -> list[Etappe]:
        before, after, minutes = _TERMINAL[self.means]
        first, last = legs[0], legs[-1]

        def transfer(town: Ort, beside: Etappe, ab: datetime, end: str) -> list[Etappe]:
            if town.id not in self.transfers:
                return []
            is_airport = self.means == "flug"
            terminal = (
                say_as("end of a leg", "Airport")
                if is_airport
                else say_as("end of a leg", "Station")
            )
            leg = _leg(hop._replace(von=town, nach=town, ab=ab), "bus", minutes)
            changes = {"art": "transfer", end: terminal(self.auftrag.sprache), f"{end}_punkt": None}
            times = "offen" if beside.zeiten == "offen" else "vorlaeufig"
            link = self.transfers[town.id]
            return [leg.model_copy(update={**changes, "zeiten": times, "anschluss": link})]

        return [
            *transfer(hop.von, first, first.ab - (before + minutes) * _MINUTE, "nach"),
            *legs,
            *transfer(hop.nach, last, last.an + after * _MINUTE, "von"),
        ]


def _on_land(hop: Hop, means: Verkehrsmittel, stretch: Stretch, stops: Sequence[str]) -> Etappe:
    km = {"km": stretch.km, "km_ausserhalb_eu": stretch.km_outside}
    if not stretch.by_vehicle:
        return _leg(hop, "eigen", stretch.minutes, zeiten="offen", **km)
    if means == "bahn":
        return _leg(hop, means, RAIL_EXTRA + stretch.km * 60 // RAIL_KMH, **km)
    halts = tuple(
        Halt(ort=stops[town - 1], zeit=hop.ab + (with_breaks(at) + n * PICK_UP_MINUTES) * _MINUTE)
        for n, (town, at) in enumerate(stretch.stops)
    )
    minutes = with_breaks(stretch.minutes) + len(halts) * PICK_UP_MINUTES
    return _leg(hop, means, minutes, minuten=stretch.minutes, halte=halts, **km)


def _leg(hop: Hop, means: str, minutes: int, **details: object) -> Etappe:
    ends = {
        "von": hop.von.name,
        "nach": hop.nach.name,
        "von_punkt": hop.von,
        "nach_punkt": hop.nach,
    }
    times = {"datum": hop.datum, "ab": hop.ab, "an": hop.ab + minutes * _MINUTE}
    return Etappe.model_validate({"art": hop.art, "mittel": means, **ends, **times, **details})

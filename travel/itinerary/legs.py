"""The legs that take the group from one town to another by one means."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta

from travel.itinerary.hop import Art, Hop, leg_for
from travel.itinerary.overland import overland
from travel.itinerary.ways import Ways
from travel.messages import say_as
from travel.model.brief import Auftrag
from travel.model.journey import Etappe
from travel.model.quotes import Lieferantenangebot
from travel.model.sources import Trains
from travel.model.values import Verkehrsmittel
from travel.places import Ort, straight_km

FLIGHT_KMH, FLIGHT_EXTRA = 750, 45
_MINUTE = timedelta(minutes=1)
_TERMINAL = {"flug": (120, 60, 45), "bahn": (20, 10, 20)}
"""Minutes before boarding, after arriving, and for the transfer."""


@dataclass(frozen=True)
class Mover:
    auftrag: Auftrag
    means: Verkehrsmittel
    ways: Ways
    trains: Trains
    quote: Lieferantenangebot | None = None
    transfers: Mapping[str, str] = field(default_factory=dict)
    """The id of the transfer for each town's id."""

    def lead_time(self, art: Art) -> timedelta:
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
            return await overland(self.auftrag, self.ways, hop, "bus")
        if self.means == "flug" and far:
            km = round(straight_km(hop.von, hop.nach))
            return [self._as_quoted(hop, km, FLIGHT_EXTRA + km * 60 // FLIGHT_KMH)]
        if self.means == "bahn" and hop.art != "ausflug":
            legs = await overland(self.auftrag, self.ways, hop, "bahn")
            if far and len(legs) == 1 and self._quoted_times(hop.art)[0]:
                timed = self._as_quoted(hop, legs[0].km, (legs[0].an - legs[0].ab) // _MINUTE)
                return [timed.model_copy(update={"km_ausserhalb_eu": legs[0].km_ausserhalb_eu})]
            return legs
        link = None if far else self.transfers.get(self._visited(hop).id)
        if link:
            return await overland(self.auftrag, self.ways, hop, "bus", link)
        way = await self.ways.between(hop.von, hop.nach)
        at_sea = sum(crossing.minuten for crossing in way.ueberfahrten)
        return [leg_for(hop, "eigen", way.minuten + at_sea, zeiten="offen", km=way.km)]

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
            return leg_for(hop, self.means, minutes, zeiten="offen", km=km)
        hop = hop._replace(ab=datetime.combine(hop.datum, leaves))
        if arrives:
            minutes = (datetime.combine(hop.datum, arrives) - hop.ab) // _MINUTE % (24 * 60)
        return leg_for(hop, self.means, minutes, zeiten="fest" if arrives else "vorlaeufig", km=km)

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
            leg = leg_for(hop._replace(von=town, nach=town, ab=ab), "bus", minutes)
            changes = {"art": "transfer", end: terminal(self.auftrag.sprache), f"{end}_punkt": None}
            times = "offen" if beside.zeiten == "offen" else "vorlaeufig"
            link = self.transfers[town.id]
            return [leg.model_copy(update={**changes, "zeiten": times, "anschluss": link})]

        return [
            *transfer(hop.von, first, first.ab - (before + minutes) * _MINUTE, "nach"),
            *legs,
            *transfer(hop.nach, last, last.an + after * _MINUTE, "von"),
        ]

"""A search on rates from outside. Their source learns nothing of who travels or pays what."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace

from agents.contract.agent import TeamAgent
from agents.contract.work import Aufgabe, GaveUp, Verbrauch, Work
from agents.partners.rates import rates_from
from agents.rules.given_rates import GivenRates
from agents.rules.notes import as_found
from agents.rules.transport import journey_briefs
from agents.rules.unterkunft import lodging_briefs
from memory.team.view import View
from travel.catalog.rates import Haus, Katalog
from travel.messages import say
from travel.model.brief import Auftrag, Quartier
from travel.model.options import TransportSuche, UnterkunftSuche
from travel.model.sources import Sources
from travel.model.values import Verkehrsmittel
from travel.places import Ort
from travel.search import find_lodging, find_transport

_NOTHING = say("no rate that fits")


class RateSearch(TeamAgent):
    """Someone else names rates. Whether they serve the group, and at what price, is our sum."""

    @abstractmethod
    async def enquire(self, view: View, trip: Mapping[str, object]) -> tuple[object, Verbrauch]:
        """The answer as it came, unchecked."""

    async def work(self, task: Aufgabe, view: View) -> Work:
        self._used = Verbrauch()
        found: list[UnterkunftSuche] | list[TransportSuche]
        if mittel := task.verkehrsmittel:
            found = [await self._journeys(view, one, mittel) for one in journey_briefs(view)]
        else:
            found = [await self._houses(view, one) for one in lodging_briefs(view)]
        return replace(as_found(task, found), verbrauch=self._used)

    async def _houses(self, view: View, auftrag: Auftrag) -> UnterkunftSuche:
        """It asks once for each stay."""
        offered: defaultdict[Ort, tuple[Haus, ...]] = defaultdict(tuple)
        stays = [] if auftrag.hindernisse else [q for q in auftrag.quartiere if not q.ohne_haus]
        for stay in stays:
            board = stay.verpflegung or auftrag.anfrage.verpflegung
            rooms = stay.einzelzimmer or auftrag.anfrage.einzelzimmer
            asked = {"aufgabe": "unterkunft", "verpflegung": board, "einzelzimmer": rooms}
            offered[stay.ort] += (await self._rates(view, auftrag, stay, asked)).haeuser
        sources = self._with(lambda town, own: own.model_copy(update={"haeuser": offered[town]}))
        found = await find_lodging(auftrag, sources)
        if stays and (found.hindernisse or all(option.angebot for option in found.optionen)):
            raise GaveUp(_NOTHING, self._used)
        return found

    async def _journeys(
        self, view: View, auftrag: Auftrag, mittel: Verkehrsmittel
    ) -> TransportSuche:
        if auftrag.hindernisse or mittel not in auftrag.verkehrsmittel:
            return TransportSuche(verkehrsmittel=mittel)
        asked = {"aufgabe": "transport", "verkehrsmittel": mittel, "start_ort": auftrag.start.name}
        offered = await self._rates(view, auftrag, None, asked)
        carriers = {"busse": offered.busse, "bahntarife": offered.bahntarife}
        sources = self._with(lambda _, own: own.model_copy(update=carriers))
        found = await find_transport(auftrag, mittel, sources)
        if all(option.angebot for option in found.optionen):
            raise GaveUp(_NOTHING, self._used)
        return found

    async def _rates(
        self, view: View, auftrag: Auftrag, stay: Quartier | None, asked: Mapping[str, object]
    ) -> Katalog:
        ziel, period = stay.ort if stay else auftrag.ziel, stay or auftrag
        trip = {
            "ziel": ziel.name,
            "land": ziel.land,
            "anreise": period.anreise.isoformat(),
            "abreise": period.abreise.isoformat(),
            "personen": auftrag.personen,
        }
        answer, used = await self.enquire(view, {**asked, **trip})
        self._used += used
        return rates_from(answer, self.profile.id, auftrag.start, ziel)

    def _with(self, change: Callable[[Ort, Katalog], Katalog]) -> Sources:
        return replace(self.tools.sources, rates=GivenRates(self.tools.sources.rates, change))

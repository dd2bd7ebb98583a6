"""A search on rates from outside. Their source learns nothing of who travels or pays what."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace

from agents.contract.agent import TeamAgent
from agents.contract.work import Aufgabe, GaveUp, Verbrauch, Work
from agents.partners.rates import rates_from
from agents.rules.given_rates import GivenRates
from agents.rules.notes import as_found
from agents.rules.transport import journey_brief
from agents.rules.unterkunft import lodging_brief
from memory.team.view import View
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.options import UnterkunftSuche
from travel.model.values import Verkehrsmittel
from travel.search import find_lodging, find_transport

_NOTHING = say("no rate that fits")


class RateSearch(TeamAgent):
    """Someone else names rates. Whether they serve the group, and at what price, is our sum."""

    @abstractmethod
    async def enquire(self, view: View, trip: Mapping[str, object]) -> tuple[object, Verbrauch]:
        """The answer as it came, unchecked."""

    async def work(self, task: Aufgabe, view: View) -> Work:
        mittel = task.verkehrsmittel
        auftrag = journey_brief(view) if mittel else lodging_brief(view)
        if not (mittel or auftrag.naechte):
            return as_found(task, UnterkunftSuche())
        answer, used = await self.enquire(view, _enquiry(auftrag, mittel))
        rates = GivenRates(rates_from(answer, self.profile.id, auftrag))
        sources = replace(self.tools.sources, rates=rates)
        found = await (
            find_transport(auftrag, mittel, sources) if mittel else find_lodging(auftrag, sources)
        )
        if all(option.angebot for option in found.optionen):
            raise GaveUp(_NOTHING, used)
        return replace(as_found(task, found), verbrauch=used)


def _enquiry(auftrag: Auftrag, mittel: Verkehrsmittel | None) -> dict[str, object]:
    anfrage = auftrag.anfrage
    trip = {
        "ziel": auftrag.ziel.name,
        "land": auftrag.ziel.land,
        "anreise": auftrag.anreise.isoformat(),
        "abreise": auftrag.abreise.isoformat(),
        "personen": auftrag.personen,
    }
    if mittel:
        journey = {"verkehrsmittel": mittel, "start_ort": auftrag.start.name}
        return {"aufgabe": "transport", **trip, **journey}
    stay = {"verpflegung": anfrage.verpflegung, "einzelzimmer": anfrage.einzelzimmer}
    return {"aufgabe": "unterkunft", **trip, **stay}

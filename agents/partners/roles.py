"""What a partner is asked. It learns the trip's facts, and nothing of who travels or pays what."""

from dataclasses import replace

from pydantic import ValidationError

from agents.contract.agent import TeamAgent
from agents.contract.tools import Tools
from agents.contract.work import Aufgabe, GaveUp, Work
from agents.partners.calling import INVALID, exchange
from agents.partners.members import Partner
from agents.partners.rates import rates_from
from agents.rules.given_rates import GivenRates
from agents.rules.letters import Letter, commission, needs_no_author, with_letter
from agents.rules.notes import as_found
from agents.rules.texter import chosen
from agents.rules.transport import journey_brief
from agents.rules.unterkunft import lodging_brief
from memory.team.provider import TeamMemory
from memory.team.view import View
from routing import Profile
from travel.messages import BadInput, say
from travel.model.brief import Auftrag
from travel.model.options import UnterkunftSuche
from travel.model.values import Verkehrsmittel
from travel.prose import write
from travel.search import find_lodging, find_transport

_NOTHING = say("no rate that fits")


class PartnerAgent(TeamAgent):
    def __init__(
        self, profile: Profile, memory: TeamMemory, tools: Tools, partner: Partner
    ) -> None:
        super().__init__(profile, memory, tools)
        self.partner = partner


class PartnerSearch(PartnerAgent):
    """The partner names rates. Whether they serve the group, and at what price, is our sum."""

    async def work(self, task: Aufgabe, view: View) -> Work:
        mittel = task.verkehrsmittel
        auftrag = journey_brief(view) if mittel else lodging_brief(view)
        if not (mittel or auftrag.naechte):
            return as_found(task, UnterkunftSuche())
        answer = await exchange(self.partner, _enquiry(auftrag, mittel))
        rates = GivenRates(rates_from(answer, self.profile.id, auftrag))
        sources = replace(self.tools.sources, rates=rates)
        found = await (
            find_transport(auftrag, mittel, sources) if mittel else find_lodging(auftrag, sources)
        )
        if all(option.angebot for option in found.optionen):
            raise GaveUp(_NOTHING)
        return as_found(task, found)


class PartnerTexter(PartnerAgent):
    async def work(self, task: Aufgabe, view: View) -> Work:
        auftrag, auswahl = chosen(view)
        if needs_no_author(auftrag):
            return Work(write(auftrag, auswahl))
        answer = await exchange(self.partner, {"aufgabe": "texter", **commission(auftrag, auswahl)})
        try:
            return Work(with_letter(auftrag, auswahl, Letter.model_validate(answer)))
        except (ValidationError, BadInput):
            raise GaveUp(INVALID) from None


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

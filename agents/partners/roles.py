"""What a partner is asked. It learns the trip's facts, and nothing of who travels or pays what."""

from collections.abc import Mapping

from pydantic import ValidationError

from agents.contract.agent import TeamAgent
from agents.contract.tools import Tools
from agents.contract.work import Aufgabe, GaveUp, Verbrauch, Work
from agents.models.faults import INVALID
from agents.partners.calling import exchange
from agents.partners.partner import Partner
from agents.partners.search import RateSearch
from agents.rules.letters import Letter, commission, needs_no_author, with_letter
from agents.rules.texter import chosen, with_variants
from memory.provider import TeamMemory
from memory.team.view import View
from routing import Profile
from travel.messages import BadInput
from travel.prose import write


class PartnerAgent(TeamAgent):
    def __init__(
        self, profile: Profile, memory: TeamMemory, tools: Tools, partner: Partner
    ) -> None:
        super().__init__(profile, memory, tools)
        self.partner = partner


class PartnerSearch(PartnerAgent, RateSearch):
    async def enquire(self, view: View, trip: Mapping[str, object]) -> tuple[object, Verbrauch]:
        return await exchange(self.partner, trip), Verbrauch()


class PartnerTexter(PartnerAgent):
    async def work(self, task: Aufgabe, view: View) -> Work:
        auftrag, auswahl = chosen(view)
        if needs_no_author(auftrag):
            return Work(with_variants(write(auftrag, auswahl), view))
        answer = await exchange(self.partner, {"aufgabe": "texter", **commission(auftrag, auswahl)})
        try:
            text = with_letter(auftrag, auswahl, Letter.model_validate(answer))
        except (ValidationError, BadInput):
            raise GaveUp(INVALID) from None
        return Work(with_variants(text, view))

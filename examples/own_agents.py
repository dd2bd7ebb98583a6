"""Two agents of your own join the team. It runs against the fakes: python examples/own_agents.py"""

import asyncio
import json
from collections.abc import Sequence

from agent_framework import Agent, AgentResponse, BaseAgent, Message

from nordlicht import OwnAgent, Profile
from nordlicht.testing import ScriptedModel, Step, sandbox

REQUEST = "42 Personen, von Kassel nach Dresden, 29.4. bis 2.5.2027, mit Frühstück"


class Contingents(BaseAgent):
    """Needs no model. Yours would ask your booking system."""

    async def run(self, messages: Sequence[Message], **_: object) -> AgentResponse:
        trip = json.loads(messages[1].text)
        house = {"name": "Gästehaus Blaues Wunder", "ort": trip["ziel"], "betten": 80}
        rates = [{**house, "von": "01.01.", "bis": "31.12.", "preis": "37.50"}]
        return AgentResponse(messages=[Message("assistant", [json.dumps({"tarife": rates})])])


async def main() -> None:
    letter = {"opening": "moin! Wir freuen uns auf {ziel}.", "closing": "Bis bald!"}
    script = ScriptedModel(Step("texter", letter), roles=())
    # In earnest, this takes your chat client, and Nordlicht(agents=agents) replaces the sandbox.
    writer = Agent(script.client, instructions="Write warmly, as people do in Hamburg.")
    agents = [
        OwnAgent("texter", writer, Profile(id="moin", description="Writes our letters")),
        OwnAgent("unterkunft", Contingents(), Profile(id="betten", description="Our contingents")),
    ]
    async with sandbox(script, agents=agents) as app:
        run = await app.desk("tsv", "anna").plan(REQUEST)
    assert run.entwurf and run.entwurf.unterkunft
    print(run.entwurf.unterkunft.name)
    print(run.entwurf.text.einleitung)


if __name__ == "__main__":
    asyncio.run(main())

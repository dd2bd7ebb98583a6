"""Stands in for the runtime: binds a provider to an agent, and commits what it staged."""

from uuid import uuid4

from memory.long_term.statements import STATEMENT, Aussage, approval, statement
from memory.provider import Binding, TeamMemory
from memory.stores.records import Put
from memory.team.entries import Write
from memory.team.inputs import material

ROLES = ("planer", "unterkunft", "transport", "kalkulation", "texter", "pruefer")


async def shown(mandant, *quellen, lauf="r1"):
    """Material of these origins, as an input of a task."""
    key = uuid4().hex
    await mandant.commit([Put(material("ergebnis", key, lauf, {}, quellen))])
    return {key: ("ergebnis", key)}


async def said(mandant, text, *, lauf="r1", approved=True):
    key = uuid4().hex
    steps = [
        statement(lauf, key, Aussage(text=text, person="anna", zeit=mandant.clock(), freigabe=1))
    ]
    if approved and not await mandant.get("freigabe", f"{lauf}-1"):
        steps.append(approval(lauf, 1, {}))
    await mandant.commit(steps)
    return {"aussage": (STATEMENT, key)}


async def staged(mandant, role, writes, inputs=None, *, lauf="r1", agent=None, **binding):
    memory = TeamMemory(Binding(mandant, lauf, 1, role, agent or role, inputs or {}, **binding))
    await memory.read()
    await memory.write(writes)
    return memory.staged


async def write(mandant, role, writes, inputs=None, **binding):
    await mandant.commit(await staged(mandant, role, writes, inputs, **binding))


def preference(words, topic="verkehrsmittel"):
    return Write("vorlieben", {"thema": topic, "wortlaut": words}, topic)


async def remember(mandant, words, topic="verkehrsmittel"):
    await write(mandant, "planer", [preference(words, topic)], await said(mandant, words))

"""Changes in words: an answer to a question, a customer's reply, a planner's change request."""

from memory.team.history import Ereignis
from routing import Decision, Refusal, Request
from travel.changes import Aenderung, Stand, Unverstanden, interpret
from travel.messages import BadInput, Refused, Text, say
from travel.model.draft import Entwurf
from travel.model.values import Rolle
from travel.reading import amend
from workflows.commands.case import Case
from workflows.commands.revising import Revising
from workflows.policy import caller_of
from workflows.run.deliveries import Delivery
from workflows.run.routing_history import routed

LONGEST_CHANGE = 5000
_CHANGES = "aenderung"
_CLOSE = 0.5
_MIN_SCORE = 0.15
"""Below the router's own, since the agent refuses what it cannot make sense of."""


class NotUnderstood(BadInput):
    def __init__(self, why: Text) -> None:
        super().__init__(say("{why} The run stays as it was.", why=why))


async def answer(case: Case, delivery: Delivery) -> None:
    """While questions are open, an answer that settles none is kept, and they are asked again."""
    now, run = await Revising.of(case), case.file.run
    if run.status == "wartet_auf_freigabe" and delivery.origins == {"reiseplanerin"}:
        raise Refused(say("The run has no open question. To change the draft, revise it."))
    lesung = amend(now.lesung, delivery.sendung, now.today, run.dokumente)
    if lesung == now.lesung and not lesung.fragen:
        raise Refused(
            say("The run has no open question, and the answer changes nothing in the request.")
        )
    unused = say("Nothing could be taken from the answer. Each field can also be set directly.")
    notices = (unused,) if lesung == now.lesung else ()
    await now.open_next("beantwortet", {}, lesung=lesung, delivery=delivery, hinweise=notices)


async def revise(case: Case, text: str, agent: str | None) -> None:
    """The router finds the agent whose part it is, unless `agent` names it."""
    now, file = await Revising.of(case), case.file
    if not text.strip() or len(text) > LONGEST_CHANGE:
        raise BadInput(
            say(
                "Describe the change in 1 to {longest_change} characters.",
                longest_change=LONGEST_CHANGE,
            )
        )
    events: list[Ereignis] = []
    target, change = await _ask(now, text, agent, events)
    other = change.zustaendig if agent is None and isinstance(change, Unverstanden) else None
    if other and _came_close(other, events[0]):
        target, change = await _ask(now, text, other, events)
    if isinstance(change, Unverstanden):
        if not file.run.laeuft_ab:
            await file.add([], [*events, file.event(case.person, "unverstanden", {"text": text})])
        raise NotUnderstood(change.text)
    await now.open_next(
        "aenderung_verlangt",
        {"text": text, "agent": target},
        lesung=change.lesung,
        vorgaben=change.vorgaben,
        delivery=Delivery.of_text(text, "reiseplanerin"),
        events=events,
        hinweise=change.hinweise,
    )


def _came_close(rolle: Rolle, first: Ereignis) -> bool:
    """That another agent's rules match some words is no reason, unless the router agrees."""
    scores: dict[str, float] = first.details["explanation"].get("scores", {})
    bar = max(scores.values(), default=0) * _CLOSE
    return any(agent.partition("-")[0] == rolle and score >= bar for agent, score in scores.items())


async def _ask(
    now: Revising, text: str, agent: str | None, events: list[Ereignis]
) -> tuple[str | None, Aenderung | Unverstanden]:
    case = now.case
    outcome = await _route(case, text, agent)
    events.append(routed(case.file, _CHANGES, outcome))
    if isinstance(outcome, Refusal):
        return None, Unverstanden(_no_agent(case, outcome, agent))
    rolle = case.runtime.members[outcome.target].rolle
    return outcome.target, interpret(rolle, text, await _stand(now))


async def _stand(now: Revising) -> Stand:
    start, ziel = now.lesung.anfrage.start_punkt, now.lesung.anfrage.ziel_punkt
    catalog = now.case.runtime.tools.sources.rates
    rates = await catalog.extract(start, ziel) if start and ziel else None
    return Stand(
        now.lesung,
        now.anlass.vorgaben,
        now.stand if isinstance(now.stand, Entwurf) else None,
        now.today,
        dokument=now.case.file.run.dokumente,
        haeuser=tuple(haus.name for haus in rates.haeuser) if rates else (),
        busse=tuple(bus.name for bus in rates.busse) if rates else (),
    )


async def _route(case: Case, text: str, agent: str | None) -> Decision | Refusal:
    """`agent` is a role or an installed agent's id, which is made of its capabilities."""
    named = tuple(filter(str.strip, agent.lower().split("-"))) if agent else ()
    request = Request(intent=text, required_capabilities=(_CHANGES, *(part[:60] for part in named)))
    caller = await caller_of(case.file.mandant)
    return await case.runtime.router.route(request, caller, min_score=0 if named else _MIN_SCORE)


def _no_agent(case: Case, refusal: Refusal, agent: str | None) -> Text:
    members = case.runtime.members.values()
    rollen: list[Rolle] = [m.rolle for m in members if _CHANGES in m.profile.capabilities]
    names = ", ".join(dict.fromkeys(rollen))
    if agent:
        return say(
            "No agent {agent!r} takes changes. Choose one of: {names}.",
            agent=agent[:60],
            names=names,
        )
    notice = refusal.explanation.get("notice", "")
    return Text(
        de=f"{notice} Kein Agent passt. Formulieren Sie um, oder wählen Sie: {names}.".strip(),
        en=f"{notice} No agent fits. Reword the change, or name the agent: {names}.".strip(),
    )

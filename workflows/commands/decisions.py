"""What a person decides: to approve, to reject, and what became of an approved offer."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from memory.long_term.statements import Aussage, approval, statement
from memory.stores.records import Delete, Step
from travel.messages import BadInput, Refused, Text, joined, say
from travel.model.draft import Befund, Entwurf
from travel.model.validity import valid_until
from workflows.commands.case import Case
from workflows.commands.revising import Revising
from workflows.errors import NotAllowed
from workflows.queries.documents import letterhead
from workflows.run.listing import listed
from workflows.run.repository import CHECKPOINT, RunFile
from workflows.run.retention import closing, settle
from workflows.run.state import Freigabe, Versand

if TYPE_CHECKING:
    from travel.statements import Ableitung

MOST_PREFERENCES = 12
"""Of one statement, since they are all stored in one transaction."""


async def approve(case: Case, said: str | None) -> None:
    case.require("wartet_auf_freigabe")
    file, run, now = case.file, case.file.run, case.file.mandant.clock()
    if case.runtime.four_eyes and case.person.casefold() == run.eingereicht_von.casefold():
        raise NotAllowed(say("Whoever submitted a request may not approve it. Ask someone else."))
    spoken = _statement(case, said) if said and said.strip() else []
    entwurf = (await Revising.of(case)).entwurf
    await _check_again(case, entwurf)
    freigabe = Freigabe(
        revision=run.revision,
        person=case.person,
        zeit=now,
        gueltig_bis=valid_until(entwurf, now.date()),
    )
    await case.launch(
        {
            "freigaben": (*run.freigaben, freigabe),
            "aussagen": run.aussagen + len(spoken),
            "frist": freigabe.gueltig_bis,
        },
        [
            approval(run.lauf, run.revision, freigabe.model_dump(mode="json")),
            letterhead(file, entwurf.auftrag.veranstalter),
            *spoken,
        ],
        [file.event(case.person, "freigabe_erteilt", {"mit_aussage": bool(spoken)})],
    )


async def add_statement(case: Case, said: str) -> None:
    case.require("freigegeben")
    if not said.strip():
        raise BadInput(say("The statement is empty."))
    event = case.file.event(case.person, "aussage_ergaenzt")
    await case.launch({"aussagen": case.file.run.aussagen + 1}, _statement(case, said), [event])


async def reject(case: Case, reason: str | None) -> None:
    case.require("wartet_auf_freigabe", "rueckfrage", "kein_angebot", "fehlgeschlagen")
    file, standing = case.file, await _standing_offer(case.file)
    closed = await file.change(
        {"status": "abgelehnt", "frist": None, **standing, **closing(file, case.runtime.lifetimes)},
        [Delete(CHECKPOINT, file.run.lauf)],
        [file.event(case.person, "abgelehnt", {"grund": reason[:2000]} if reason else {})],
    )
    await settle(closed)


async def _standing_offer(file: RunFile) -> dict[str, Any]:
    """An inbox goes back to showing the offer that was approved last."""
    approved = await file.draft(file.run.freigaben[-1].revision) if file.run.freigaben else None
    if approved is None or not isinstance(offer := approved.stand, Entwurf):
        return {}
    return listed(offer.auftrag.anfrage, offer)


async def record_outcome(case: Case, versand: Versand) -> None:
    """Of the offer that was approved last."""
    case.require("freigegeben", "wartet_auf_freigabe", "rueckfrage", "kein_angebot", "abgelehnt")
    file = case.file
    if not file.run.freigaben:
        raise Refused(say("Only an approved offer goes out. Approve the draft first."))
    *earlier, last = file.run.freigaben
    changes = {
        "freigaben": (*earlier, last.model_copy(update={"versand": versand})),
        "frist": last.gueltig_bis if versand == "gesendet" else None,
    }
    await file.change(changes, [], [file.event(case.person, versand, {"angebot": last.revision})])


def preview(said: str) -> "Ableitung":
    """What a statement would store. Refuses now what the planer could not store later."""
    from travel.statements import derive

    derived = derive(said)
    if len(derived.vorlieben) > MOST_PREFERENCES:
        raise BadInput(
            say(
                "A statement names at most {most_preferences} preferences. Split it up.",
                most_preferences=MOST_PREFERENCES,
            )
        )
    return derived


def _statement(case: Case, said: str) -> list[Step]:
    preview(said)
    file, run = case.file, case.file.run
    aussage = Aussage(
        text=said, person=case.person, zeit=file.mandant.clock(), freigabe=run.revision
    )
    return [statement(run.lauf, file.key(run.aussagen + 1), aussage)]


async def _check_again(case: Case, entwurf: Entwurf) -> None:
    from travel.checks import check_at_approval, rates_of

    _refuse(entwurf.befunde, say("Confirm or waive the must, or change the draft."))
    tools = case.runtime.tools
    rates = await rates_of(entwurf, tools.sources.rates)
    _refuse(
        check_at_approval(entwurf, rates, tools.clock().date()),
        say("Mend that, or replan the run."),
    )


def _refuse(findings: Sequence[Befund], remedy: Text) -> None:
    if blocking := [befund.text for befund in findings if befund.blockiert]:
        raise Refused(joined([say("Approval is blocked."), *blocking, remedy], " "))

"""Opens the next revision of a run. What was approved or sent before stays as it was."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from agents.contract.results import Anlass
from memory.rights import Quelle
from memory.stores.records import Put
from memory.team.history import Ereignis
from memory.team.material import material, origins
from travel.messages import Refused, Text, say
from travel.model.directives import Vorgaben
from travel.model.draft import Entwurf, KeinAngebot
from travel.model.request import Lesung
from workflows.commands.case import Case
from workflows.errors import no_such_run
from workflows.run.deliveries import Delivery
from workflows.run.repository import OCCASION
from workflows.run.state import Status

OPEN: tuple[Status, ...] = (
    "wartet_auf_freigabe",
    "rueckfrage",
    "kein_angebot",
    "freigegeben",
    "fehlgeschlagen",
)


@dataclass(frozen=True)
class Revising:
    """The present revision, from which the next one is made."""

    case: Case
    anlass: Anlass
    origins: set[Quelle]
    read: Lesung | None
    stand: Entwurf | KeinAngebot | None

    @classmethod
    async def of(cls, case: Case) -> "Revising":
        file, run = case.file, case.file.run
        # Rejecting a later revision leaves the approved offer standing, and its story goes on.
        goes_back = run.status == "abgelehnt" and bool(run.freigaben)
        if not goes_back:
            case.require(*OPEN)
        revision = run.freigaben[-1].revision if goes_back else run.revision
        record = await file.mandant.get(OCCASION, file.key(revision))
        if record is None:
            raise no_such_run(file.run.lauf, file.mandant.id)
        anlass, draft = Anlass.model_validate(record.body["inhalt"]), await file.draft(revision)
        stand, read = draft.stand if draft else None, anlass.lesung
        if goes_back and isinstance(stand, Entwurf):
            read = Lesung(anfrage=stand.auftrag.anfrage)
        return cls(case, anlass, origins(record), read or await file.reading(), stand)

    @property
    def lesung(self) -> Lesung:
        if self.read is None:
            raise Refused(say("The request has not been read yet. Replan the run first."))
        return self.read

    @property
    def entwurf(self) -> Entwurf:
        if not isinstance(self.stand, Entwurf):
            raise Refused(say("This revision has no draft. Look at the run to see what it needs."))
        return self.stand

    @property
    def today(self) -> date:
        """As the request counts: its own day, and the days that the run has waited since."""
        file = self.case.file
        return self.anlass.empfangen + (file.mandant.clock().date() - file.run.erstellt.date())

    async def open_next(
        self,
        what: str,
        details: dict[str, Any],
        *,
        lesung: Lesung | None = None,
        vorgaben: Vorgaben | None = None,
        delivery: Delivery | None = None,
        afresh: bool = False,
        events: Sequence[Ereignis] = (),
        hinweise: tuple[Text, ...] = (),
    ) -> None:
        case, file, run = self.case, self.case.file, self.case.file.run
        anlass = Anlass(
            empfangen=self.anlass.empfangen,
            vorgaben=vorgaben or self.anlass.vorgaben,
            lesung=lesung or self.read,
            von_vorn=afresh or not isinstance(self.stand, Entwurf),
        )
        quellen: set[Quelle] = {
            *self.origins,
            "reiseplanerin",
            *(delivery.origins if delivery else ()),
        }
        key, inhalt = file.key(run.revision + 1), anlass.model_dump(mode="json")
        steps = [Put(material(OCCASION, key, run.lauf, inhalt, quellen))]
        changes: dict[str, Any] = {"revision": run.revision + 1, "hinweise": hinweise}
        if delivery:
            changes["sendungen"] = run.sendungen + 1
            changes["dokumente"] = run.dokumente + len(delivery.sendung.dokumente)
        delivered = delivery.steps(file, run.sendungen + 1) if delivery else []
        asked = (*events, file.event(case.person, what, details))
        history = [event.model_copy(update={"revision": run.revision + 1}) for event in asked]
        await case.launch(changes, [*steps, *delivered], history)

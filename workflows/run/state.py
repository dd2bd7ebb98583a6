"""A run's own record: where it stands. Every change of it is a compare-and-set."""

from datetime import date, datetime
from typing import Literal

from travel.messages import Text, say
from travel.model.values import Money, Value

Status = Literal[
    "laeuft",
    "rueckfrage",
    "kein_angebot",
    "wartet_auf_freigabe",
    "freigegeben",
    "abgelehnt",
    "fehlgeschlagen",
]
Versand = Literal["gesendet", "angenommen", "abgesagt"]

STATUS: dict[Status, Text] = {
    "laeuft": say("in progress"),
    "rueckfrage": say("needs an answer"),
    "kein_angebot": say("no offer"),
    "wartet_auf_freigabe": say("waits for approval"),
    "freigegeben": say("approved"),
    "abgelehnt": say("rejected"),
    "fehlgeschlagen": say("failed"),
}
VERSAND: dict[Versand, Text] = {
    "gesendet": say("sent"),
    "angenommen": say("accepted"),
    "abgesagt": say("declined"),
}


class Lease(Value):
    """Who works on the run. Each write of that work checks that the run's record is unchanged."""

    token: str
    host: str = ""
    pid: int = 0
    prozess_start: float = 0
    bis: datetime | None = None


class Freigabe(Value):
    revision: int
    person: str
    zeit: datetime
    gueltig_bis: date
    versand: Versand | None = None


class Lauf(Value):
    lauf: str
    mandantId: str
    status: Status
    revision: int
    eingereicht_von: str
    erstellt: datetime
    geaendert: datetime

    titel: str = ""
    ziel: str | None = None
    anreise: date | None = None
    personen: int | None = None
    preis_pro_person: Money | None = None
    frist: date | None = None
    """The nearest of a supplier's option, the offer's expiry and the departure."""

    freigaben: tuple[Freigabe, ...] = ()
    hinweise: tuple[Text, ...] = ()
    fehler: Text | None = None
    laeuft_ab: datetime | None = None
    """When a rejected or failed run goes, with all that belongs to it."""

    sendungen: int = 1
    dokumente: int = 1
    aussagen: int = 0
    plan: str | None = None
    """The last plan that was carried out. The next revision keeps what it can of its results."""
    lease: Lease | None = None
    ablauf_offen: Literal["ja", "nein"] = "nein"
    """Whether some of the run's records do not yet expire when the run does."""

    @property
    def freigabe(self) -> Freigabe | None:
        """Of the present revision."""
        return next((f for f in self.freigaben if f.revision == self.revision), None)

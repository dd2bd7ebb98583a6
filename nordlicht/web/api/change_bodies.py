"""What each change of a run takes."""

from pydantic import Field, JsonValue

from nordlicht.web.api.bodies import Body
from travel.mail import Absender
from travel.model.directives import Zusatzposten
from travel.model.quotes import Lieferantenangebot
from workflows.run.state import Versand


class Seen(Body):
    revision: int | None = None
    """Refuses unless the run is at this revision."""


class Answer(Seen):
    text: str
    quelle: Absender = "reiseplanerin"
    """`kundenmail` for a customer's own words."""


class Fields(Seen):
    felder: dict[str, str] = Field(max_length=50, examples=[{"personen": "38"}])
    assumed: bool = False
    """The offer names them as assumed."""


class ChangeRequest(Seen):
    text: str
    agent: str | None = Field(default=None, max_length=100)
    """Without one, the router chooses."""


class Directives(Seen):
    vorgaben: dict[str, JsonValue] = Field(max_length=50, examples=[{"aufschlag": "12"}])
    """Fields of `Vorgaben`; null resets one."""


class NewLine(Seen):
    posten: Zusatzposten


class OldLine(Seen):
    posten: str
    """Its id in the costing."""


class Choice(Seen):
    nummer: int
    """Counted from 1."""


class Quote(Seen):
    angebot: Lieferantenangebot


class Must(Seen):
    kennung: str
    """As the finding names it."""


class Approval(Body):
    revision: int
    statement: str | None = None
    """What to remember about the customer."""


class Statement(Body):
    statement: str


class Rejection(Seen):
    reason: str | None = Field(default=None, max_length=2000)


class Outcome(Seen):
    versand: Versand

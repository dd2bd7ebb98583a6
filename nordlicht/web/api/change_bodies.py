"""What each change of a run takes: its command, and what the person saw."""

from nordlicht.web.api.bodies import Body
from travel.mail import Absender
from workflows.commands import clarify, lines
from workflows.commands.approve import Approve
from workflows.commands.direct import Direct
from workflows.commands.edit_trip import EditTrip
from workflows.commands.mark import Mark
from workflows.commands.pick import Pick
from workflows.commands.quote import Quote
from workflows.commands.reject import Reject
from workflows.commands.revise import Revise
from workflows.commands.set_fields import SetFields
from workflows.commands.statement import AddStatement


class Seen(Body):
    revision: int | None = None
    """Refuses unless the run is at this revision."""
    version: int | None = None
    """Refuses if anyone has changed or decided the run since it had this version."""


class Answer(Seen):
    text: str
    quelle: Absender = "reiseplanerin"
    """`kundenmail` for a customer's own words."""


class Statement(Body):
    statement: str


class Fields(SetFields, Seen):
    pass


class ChangeRequest(Revise, Seen):
    pass


class Directives(Direct, Seen):
    pass


class TripEdits(EditTrip, Seen):
    pass


class NewLine(lines.AddLine, Seen):
    pass


class OldLine(lines.RemoveLine, Seen):
    pass


class Choice(Pick, Seen):
    pass


class NewQuote(Quote, Seen):
    pass


class Confirmation(clarify.Confirm, Seen):
    pass


class Waiver(clarify.Waive, Seen):
    pass


class Approval(Approve, Seen):
    pass


class LaterStatement(AddStatement, Seen):
    pass


class Rejection(Reject, Seen):
    pass


class Outcome(Mark, Seen):
    pass

from datetime import UTC, date, datetime

import pytest

from nordlicht import Refused
from workflows.run import events
from workflows.run.state import Freigabe, Lauf, Status, Versand
from workflows.run.transitions import Act, after, possible

NOW = datetime(2026, 12, 15, tzinfo=UTC)


def run(status, *outcomes):
    approvals = tuple(
        Freigabe(revision=n, person="anna", zeit=NOW, gueltig_bis=date(2027, 1, 1), versand=outcome)
        for n, outcome in enumerate(outcomes, 1)
    )
    revision = len(outcomes) + (status is not Status.APPROVED)
    return Lauf(
        lauf="a",
        mandantId="tsv",
        eingereicht_von="anna",
        erstellt=NOW,
        geaendert=NOW,
        status=status,
        revision=revision,
        freigaben=approvals,
        angebot=len(outcomes) or None,
    )


@pytest.mark.parametrize(
    ("state", "acts"),
    [
        (run(Status.RUNNING, None), ()),
        (run(Status.REJECTED), ()),
        (run(Status.FAILED), (Act.CHANGE, Act.REJECT)),
        (run(Status.WAITING), (Act.CHANGE, Act.APPROVE, Act.REJECT)),
        (run(Status.APPROVED, None), (Act.CHANGE, Act.STATE, Act.MARK)),
        (run(Status.NO_OFFER, None), (Act.CHANGE, Act.DISCARD, Act.REJECT, Act.MARK)),
    ],
)
def test_the_state_says_what_is_possible(state, acts):
    assert possible(state) == acts


@pytest.mark.parametrize("outcome", [Versand.SENT, Versand.DECLINED, Versand.REPLACED])
def test_an_accepted_offer_can_only_be_cancelled(outcome):
    with pytest.raises(Refused, match="Possible is: cancelled"):
        after(run(Status.APPROVED, Versand.ACCEPTED), events.Marked(was=outcome, angebot=1))


def test_the_agents_work_raises_no_version():
    ended = after(run(Status.RUNNING), events.Ended(was=Status.WAITING))
    assert (ended.status, ended.version) == (Status.WAITING, 0)

"""A mail's points and doubts on the command line."""

import re
import shlex
from datetime import UTC, datetime

import pytest

from tests.marked_mails import QUESTION, TRIP, read_as_marked

DOUBTFUL = TRIP.replace("[from Celle]", "[from Celle] bzw. von [from Uelzen]").strip()


@pytest.fixture
def report(cli, monkeypatch, tmp_path):
    def planned(written):
        (text,) = read_as_marked(
            monkeypatch, written.replace("2027", str(datetime.now(UTC).year + 1))
        )
        (mail := tmp_path / "mail.txt").write_text(text, "utf-8")
        return cli("plan", mail, "--mandant", "schule").stdout

    return planned


def suggested(report, command):
    return shlex.split(re.search(rf"nordlicht ({command}.*)", report)[1])


def test_the_suggested_commands_take_a_candidate_and_answer_a_question(report, as_json):
    shown = report(f"{TRIP}{{must Wir wollen zu den [item kleinen Zügen]}}. {{ask {QUESTION}}}")
    take = [word.replace("…", "2") for word in suggested(shown, "trip take-item")]
    (taken, *_) = as_json(*take)["punkte"][0]["programm"]
    assert f"2. {taken}" in shown
    answer = [word.replace("…", "Ja.") for word in suggested(shown, "confirm")]
    assert [point["stand"] for point in as_json(*answer)["punkte"][:2]] == [
        "geplant",
        "beantwortet",
    ]


def test_the_suggested_command_picks_a_doubts_candidate(report, as_json):
    shown = report(DOUBTFUL)
    assert re.search(r"start_ort=Uelzen +.Uelzen", shown)
    assert "nordlicht answer" not in shown
    run = as_json(*suggested(shown, "set .*Uelzen"))
    assert (run["anfrage"]["start_ort"], run["rueckfrage"]) == ("Uelzen", [])

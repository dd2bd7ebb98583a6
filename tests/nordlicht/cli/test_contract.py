"""The names that users' scripts rely on."""

import json
import re
import shlex
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from tests.nordlicht.cli.conftest import EXAMPLE
from tests.workflows.runs import MAIL, RAIL

TSV = ("--mandant", "tsv")


def test_plan_shows_progress_a_draft_and_the_command_that_approves_it(cli):
    planned = cli("plan", EXAMPLE, *TSV)
    for agent in ("planer", "unterkunft", "transport-bahn", "kalkulation", "texter", "pruefer"):
        assert agent in planned.stderr
    assert "new customer tsv" in planned.stderr
    assert "sample" in planned.stdout.lower()
    (command,) = re.findall(r"nordlicht (approve .*)", planned.stdout)
    approved = cli(*shlex.split(command), "--statement", RAIL)
    assert approved.exit_code == 0
    assert RAIL in approved.stdout.partition("Remembered")[2]


def test_a_run_has_the_contracts_fields(as_json, tmp_path):
    year = datetime.now(UTC).year + 1
    mail = MAIL.replace("2. Mai", f"2. Mai {year}")
    (tmp_path / "mail.txt").write_text(f"{mail} Höchstens 480 Euro pro Person.", "utf-8")
    run = as_json("plan", tmp_path / "mail.txt", "--mandant", "TSV")
    assert (run["mandantId"], run["status"], run["revision"]) == ("tsv", "wartet_auf_freigabe", 1)
    assert (run["rueckfrage"], run["ignored_preferences"]) == ([], [])
    stated = {
        "start_ort": "Kassel",
        "ziel": "Dresden",
        "personen": 42,
        "anreise": f"{year}-04-29",
        "abreise": f"{year}-05-02",
        "budget_pro_person": "480.00",
        "verpflegung": "halbpension",
        "verkehrsmittel": None,
        "einzelzimmer": None,
        "barrierefrei": False,
    }
    assert {name: run["anfrage"][name] for name in stated} == stated
    entwurf = run["entwurf"]
    assert entwurf["unterkunft"]["name"]
    assert entwurf["transport"]["verkehrsmittel"] in ("bahn", "bus")
    sums = ("einkauf", "preis_pro_person", "ez_zuschlag", "gesamtpreis", "marge", "umsatzsteuer")
    assert all(re.fullmatch(r"\d+\.\d\d", entwurf["kalkulation"][name]) for name in sums)
    einkauf, total, marge = (
        Decimal(entwurf["kalkulation"][name]) for name in ("einkauf", "gesamtpreis", "marge")
    )
    assert total - einkauf == marge
    assert as_json("list") == as_json("list", *TSV) == [as_json("show", run["lauf"], *TSV)] == [run]


def test_read_prints_a_line_per_file_and_stores_nothing(cli, tmp_path):
    result = cli("read", EXAMPLE, "-", "--json", stdin="Wir wollen nach Hamburg.")
    example, vague = map(json.loads, result.stdout.splitlines())
    assert (example["anfrage"]["ziel"], example["rueckfrage"]) == ("Dresden", [])
    assert (vague["anfrage"]["ziel"], "personen" in vague["rueckfrage"]) == ("Hamburg", True)
    assert not (tmp_path / "home").exists()


def test_answer_revise_and_reject_move_a_run_on(as_json, tmp_path):
    (tmp_path / "mail.txt").write_text(MAIL.replace("42 Personen", "ein Chor"), "utf-8")
    lauf = as_json("plan", tmp_path / "mail.txt", *TSV)["lauf"]
    assert as_json("answer", lauf, "30 Personen", *TSV, "--revision", 1)["entwurf"]
    assert as_json("revise", lauf, "jetzt 38 Personen", *TSV)["anfrage"]["personen"] == 38
    assert as_json("reject", lauf, *TSV, "--revision", 3)["status"] == "abgelehnt"
    assert as_json("resume") == []


def test_the_history_says_who_did_what(cli, lauf):
    cli("reject", lauf, *TSV, "--reason", "zu teuer", "--person", "anna")
    shown = " ".join(cli("history", lauf, *TSV).stdout.split())
    assert "router transport → transport-bus" in shown
    assert "pruefer has checked the draft" in shown
    assert "anna Rejected “zu teuer”" in shown


def test_a_preference_can_be_listed_found_and_forgotten(as_json, lauf):
    as_json("approve", lauf, *TSV, "--revision", 1, "--statement", RAIL)
    (entry,) = (e for e in as_json("memory", "list", *TSV) if e["art"] == "vorlieben")
    assert (entry["mandantId"], entry["autor"], entry["laeuft_ab"]) == ("tsv", "planer", None)
    assert (entry["herkunft"]["quelle"], entry["herkunft"]["lauf"]) == ("reiseplanerin", lauf)
    assert (entry["inhalt"]["thema"], entry["inhalt"]["bevorzugt"]) == ("verkehrsmittel", "bahn")
    assert [hit["id"] for hit in as_json("memory", "search", "Bahn", *TSV)] == [entry["id"]]
    assert as_json("memory", "search", "Bahn", "--mandant", "tsv2") == []
    as_json("memory", "forget", entry["id"], *TSV)
    assert as_json("memory", "search", "Bahn", *TSV) == []


def test_the_check_of_an_erasure_fails_while_anything_is_left(cli, as_json, lauf):
    checked = cli("erase", *TSV, "--check", "--json")
    assert (checked.exit_code, json.loads(checked.stdout)["remaining"] > 0) == (1, True)
    assert as_json("erase", *TSV, "--yes")["remaining"] == 0
    assert as_json("erase", *TSV, "--check")["remaining"] == 0
    assert cli("show", lauf, *TSV).exit_code == 1


@pytest.mark.parametrize(
    ("suffix", "start"), [("pdf", b"%PDF"), ("DOCX", b"PK"), ("xlsx", b"PK"), ("eml", b"")]
)
def test_export_writes_the_format_that_the_name_ends_in(as_json, lauf, tmp_path, suffix, start):
    as_json("export", lauf, tmp_path / f"offer.{suffix}", *TSV)
    written = (tmp_path / f"offer.{suffix}").read_bytes()
    assert (written.startswith(start), len(written) > 5000) == (True, True)


def test_a_customers_export_is_for_its_owner_alone(as_json, lauf, tmp_path):
    as_json("export-customer", file := tmp_path / "tsv.json", *TSV)
    assert (lauf in file.read_text("utf-8"), file.stat().st_mode & 0o777) == (True, 0o600)


def test_a_backup_is_a_store_of_its_own(as_json, lauf, tmp_path, monkeypatch):
    (tmp_path / "copy").mkdir()
    as_json("backup", tmp_path / "copy" / "nordlicht.db")
    monkeypatch.setenv("NORDLICHT_HOME", str(tmp_path / "copy"))
    assert as_json("approve", lauf, *TSV, "--revision", 1)["status"] == "freigegeben"

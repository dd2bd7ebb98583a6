import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.labelled import REMARKS, labelled
from benchmarks.labelled.remarks import stored, verdict
from travel.messages import BadInput
from travel.statements import derive
from travel.statements.deriving import LONGEST_STATEMENT

MEANS = {"bahn": "Bahn", "bus": "Bus", "flug": "Flug"}


@pytest.mark.parametrize(
    "frame",
    [
        "Immer {a} statt {b}",
        "Lieber {a} als {b}",
        "Lieber als {b} ist denen {a}",
        "{a} geht bei denen stets vor {b}",
        "Nie {b}, immer {a}",
        "Künftig nicht {b}, sondern {a}",
        "{b} mögen sie weniger als {a}",
        "Dauerhaft von {b} auf {a} umstellen",
    ],
)
def test_a_comparison_is_read_the_right_way_round_for_any_two_means(frame):
    for a, b in ((a, b) for a in MEANS for b in MEANS if a != b):
        assert stored(frame.format(a=MEANS[a], b=MEANS[b])) == {f"+{a}", f"-{b}"}


@pytest.mark.parametrize(
    "remark",
    [
        "Diesmal lieber Bahn",
        "Früher fuhren sie immer Bus",
        "Stimmt nicht, dass die immer Bus wollen",
        "Wollen die immer fliegen?",
        "Vermutlich mögen sie die Bahn",
        "Wenn es regnet, immer Bus",
        "Immer Bahn. Nie Bahn.",
        "Danke, passt",
    ],
)
def test_what_is_not_plainly_lasting_is_not_stored_and_the_planner_learns_so(remark):
    derived = derive(remark)
    assert not derived.vorlieben
    assert derived.uebergangen[0].en.startswith("Not remembered")


def test_each_topic_of_a_remark_keeps_its_own_words():
    derived = derive("Freigegeben. Immer Halbpension. Rechnung künftig an den Kassenwart.")
    assert [(each.thema, each.bevorzugt, each.wortlaut) for each in derived.vorlieben] == [
        ("verpflegung", "halbpension", "Immer Halbpension"),
        ("sonstiges", None, "Rechnung künftig an den Kassenwart"),
    ]


def test_no_labelled_remark_is_stored_the_wrong_way_round_and_most_are_right():
    verdicts = [verdict(text, label) for text, label in list(labelled(REMARKS))[::4]]
    assert "reversed" not in verdicts
    assert verdicts.count("right") > 0.85 * len(verdicts)


def test_the_evaluation_samples_are_read_as_labelled(shared_data):
    for line in (shared_data / "requests" / "aussagen.jsonl").read_text("utf-8").splitlines():
        sample = json.loads(line)
        parts = stored(sample["text"])
        assert bool(parts) == sample["vorliebe"], sample
        assert {part[1:] for part in parts if part[1:] in MEANS and part[0] == "+"} == (
            {sample["verkehrsmittel"]} - {None}
        )


WORDS = sorted({word for text, _ in labelled(REMARKS)[::6] for word in text.split()})


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=14).map(" ".join))
def test_whatever_is_stored_quotes_the_remark(remark):
    assert all(each.wortlaut and each.wortlaut in remark for each in derive(remark).vorlieben)


def test_a_remark_past_the_limit_is_refused():
    with pytest.raises(BadInput, match=str(LONGEST_STATEMENT)):
        derive("x" * (LONGEST_STATEMENT + 1))


def test_the_manuals_examples_store_what_it_says():
    manual = (Path(__file__).parents[3] / "docs/reference" / "remarks.md").read_text("utf-8")
    rows = re.findall(r"^\| ([^`|]+) \| (`\w+`: .*|nothing) \|$", manual, re.MULTILINE)
    assert rows
    for remark, said in rows:
        named = [(v.thema, v.bevorzugt, v.vermeidet) for v in derive(remark).vorlieben]
        assert [part for each in named for part in each if part] == re.findall(r"`(\w+)`", said)

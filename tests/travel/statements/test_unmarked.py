import re
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.labelled import REMARKS, labelled
from benchmarks.labelled.remarks import stored, verdict
from travel.marking import GivenMarks, Marked, PlainReader
from travel.messages import say
from travel.statements import derive

PLAIN = PlainReader()
CAKE = "Der Vorsitzende mag Kuchen"


def test_the_manuals_examples_need_no_model():
    manual = (Path(__file__).parents[3] / "docs/reference/remarks.md").read_text("utf-8")
    rows = re.findall(r"^\| ([^`|]+) \| (`\w+`: .*|nothing) \|$", manual, re.MULTILINE)
    assert rows
    for remark, said in rows:
        named = [(v.thema, v.bevorzugt, v.vermeidet) for v in derive(remark, PLAIN).vorlieben]
        assert [part for each in named for part in each if part] == re.findall(r"`(\w+)`", said)


@pytest.mark.parametrize(
    ("remark", "keys"),
    [
        ("Eine Stadtführung gehört für sie immer dazu", {"+stadtfuehrung"}),
        ("Die Kegelbrüder fahren lieber Bahn statt Bus", {"+bahn", "-bus"}),
        ("Nie Bus, immer Bahn", {"+bahn", "-bus"}),
    ],
)
def test_harmless_words_do_not_hide_a_key(remark, keys):
    assert stored(remark, PLAIN) == keys


@pytest.mark.parametrize("remark", [CAKE, "Den Bus wollen sie für immer loswerden"])
@pytest.mark.parametrize("reader", [PLAIN, GivenMarks({}, PLAIN)])
def test_a_lasting_sentence_without_a_sure_key_keeps_its_words(remark, reader):
    (kept,) = derive(remark, reader).vorlieben
    assert (kept.thema, kept.wortlaut) == ("sonstiges", remark)


@pytest.mark.parametrize(
    "remark",
    [
        "Diesmal mag der Vorsitzende Kuchen",
        "Für diese Reise bevorzugen sie den Bus",
        "Nach Berlin fahren sie immer mit der Bahn",
        "Früher mochten sie Busse",
        "Mögen die Busse?",
        "Wie immer gute Arbeit, danke",
    ],
)
def test_what_does_not_last_is_passed_over_aloud(remark):
    derived = derive(remark, PLAIN)
    assert not derived.vorlieben
    assert derived.uebergangen


def test_a_sentence_beside_a_stored_one_is_not_dropped_in_silence():
    (notice,) = derive("Immer Bahn. Post geht an Frau Lutz.", PLAIN).uebergangen
    assert "Frau Lutz" in notice.en


def test_no_labelled_remark_is_stored_the_wrong_way_round():
    assert "reversed" not in {verdict(text, label, PLAIN) for text, label in labelled(REMARKS)}


def test_another_readers_marks_are_completed_only_when_its_model_is_missing():
    class Silent:
        notice = None

        def mark(self, text, kind):
            return replace(Marked(text), notice=self.notice)

    reader = Silent()
    assert stored(CAKE, reader) == set()
    reader.notice = say("The statement is empty.")
    assert stored(CAKE, reader) == {"words"}

"""The plain reader, the trained one, and the choice between them."""

from pathlib import Path

import pytest

from benchmarks.labelled import MAILS
from benchmarks.reading import json_mails, judged
from travel.marking import PlainReader, default_reader
from travel.marking.notation import write

EXAMPLE = (Path(__file__).parents[3] / "examples" / "verein.txt").read_text("utf-8")
PROSE = "Unser Häuflein, gut zwei Dutzend, zieht es heuer von Kassel an die Elbe nach Dresden."


def test_a_request_that_is_plain_throughout_needs_no_model(tmp_path):
    marked = default_reader(str(tmp_path)).mark(EXAMPLE, "request")
    assert (marked.notice, marked.is_partial) == (None, False)
    assert "vom [dates 29. April bis 2. Mai] nach [to Dresden]" in write(marked)


def test_without_the_model_other_words_are_points_and_the_planner_is_told(tmp_path):
    marked = default_reader(str(tmp_path)).mark(PROSE, "request")
    assert str(tmp_path) in marked.notice.en
    assert [marked.words(mark) for mark in marked.tagged("wish")] == [PROSE]


def test_the_plain_reader_asks_rather_than_misreads():
    marks = [judged(mail, PlainReader()) for mail in json_mails(MAILS)]
    assert sum(mark.is_silent_misread for mark in marks) <= 2


def test_the_trained_reader_reads_most_mails_wholly_right(trained):
    marks = [judged(mail, trained) for mail in json_mails(MAILS)[::3]]
    assert sum(mark.is_right for mark in marks) >= 0.8 * len(marks)
    assert sum(mark.is_silent_misread for mark in marks) <= 0.05 * len(marks)


@pytest.mark.parametrize("text", ["", " \n", "\u200b", "x" * 500, "ﬁ½ İ " * 300])
def test_the_trained_reader_marks_within_any_text(trained, text):
    marks = trained.mark(text, "request").marks
    assert all(0 <= mark.start < mark.end <= len(text) for mark in marks)


def test_a_long_text_is_marked_to_its_end(trained):
    text = "Wir blicken auf ein schönes Jahr zurück. " * 80 + "Wir möchten nach Prag fahren."
    marked = trained.mark(text, "request")
    assert [marked.words(mark) for mark in marked.tagged("to")] == ["Prag"]

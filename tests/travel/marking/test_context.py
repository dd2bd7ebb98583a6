"""The words around a mark correct it."""

from dataclasses import replace

import pytest

from travel.marking.notation import parse, write
from travel.marking.trained.context import in_context, listed_addends


def corrected(written):
    marked = parse(written)
    return write(replace(marked, marks=tuple(in_context(marked.text, list(marked.marks)))))


@pytest.mark.parametrize(
    ("written", "wrong", "right"),
    [
        ("Quartier in [to Jena]. Von dort geht es nach [{} Gera].", "to", "visit"),
        ("Nach Jena, mit Abstechern nach [{} Gera].", "to", "visit"),
        ("Nach [to Jena], notfalls nach [{} Gera].", "to", "to?"),
        ("Zur Wahl stehen [{0} Jena] und [{0} Gera].", "to", "to?"),
        ("[{} Jena] ist leider vom Tisch.", "to", "to-"),
        ("Wir haben für [{} Jena] gestimmt.", "to-", "to"),
        ("Mit Umstieg in [{} Fulda].", "from", "pickup?"),
        ("Mit dem Bus bis [{} Kiel], dann Fähre.", "from", "pickup?"),
        ("Hin ab [from Ulm], Rückfahrt ab [{} Metz].", "from", "pickup?"),
        ("Ohne [{} Halbpension] geht es nicht.", "board-", "board"),
        ("Es werden entweder [{} 20] oder [total? 50].", "total", "total?"),
        ("Abfahrt an [{} Himmelfahrt in der Früh].", "out", "first"),
    ],
)
def test_a_tag_that_its_sentence_rules_out_is_corrected(written, wrong, right):
    assert corrected(written.format(wrong)) == written.format(right)


@pytest.mark.parametrize(
    "written",
    [
        "Erst nach [to Jena]. Von dort weiter nach [to Gera].",
        "Eine Tagesfahrt nach [to Gera].",
        "Wir hatten erst für [to- Jena] gestimmt.",
    ],
)
def test_a_tour_a_day_trip_and_a_former_choice_stay_as_marked(written):
    assert corrected(written) == written


@pytest.mark.parametrize(
    ("written", "right"),
    [
        ("Die [heads 9]b hat [heads 25 Kinder]", "Die 9b hat [heads 25 Kinder]"),
        ("SoSe [dates 27]: [dates 3. bis 5. Mai]", "SoSe 27: [dates 3. bis 5. Mai]"),
        ("bis 280 [budget Euro je Kopf]", "bis [budget 280 Euro je Kopf]"),
    ],
)
def test_a_mark_that_is_cut_short_is_dropped_or_completed(written, right):
    assert corrected(written) == right


@pytest.mark.parametrize(("below", "is_kept"), [("Filiale", False), ("PS: doch nach", True)])
def test_a_town_in_the_footer_is_no_destination_but_one_in_a_postscript_is(below, is_kept):
    written = f"Viele Grüße\n[name Eva Roth]\n[org Roth AG]\n{below} [to Kiel]"
    assert ("[to Kiel]" in corrected(written)) == is_kept


@pytest.mark.parametrize(("certainty", "settled"), [(0.95, 2), (0.6, 0)])
def test_an_addend_beside_a_certain_one_is_no_doubt(certainty, settled):
    marked = parse("[heads 20 Kinder] und [heads 2 Lehrer]")
    values = [replace(m, certainty=c) for m, c in zip(marked.marks, (certainty, 0.5), strict=True)]
    assert len(list(listed_addends(marked.text, values))) == settled

"""Where the words speak against the reader's direction, nothing is stored."""

from dataclasses import replace

import pytest

from travel.marking import GivenMarks
from travel.marking.notation import parse
from travel.statements import derive


def stored(written, sign_certainty):
    marked = parse(written)
    marks = tuple(replace(mark, sign_certainty=sign_certainty) for mark in marked.marks)
    found = derive(marked.text, GivenMarks({marked.text: replace(marked, marks=marks)}, None))
    return [(one.bevorzugt, one.vermeidet) for one in found.vorlieben]


@pytest.mark.parametrize(
    ("written", "sign_certainty", "expected"),
    [
        ("{always Ein [lodging Hostel] ist ihnen zu laut, bitte nie buchen}", 1, []),
        ("{always Die nehmen seit jeher die [by- Bahn]}", 0.7, []),
        ("{always Die nehmen nicht die [by- Bahn]}", 0.7, [(None, "bahn")]),
        ("{always Künftig [by Flug] gegen [by- Bahn] tauschen}", 1, []),
        ("{always Immer [lodging Vier]-[lodging Sterne]}", 1, [("4", None)]),
    ],
)
def test_a_direction_is_stored_only_if_the_words_bear_it_out(written, sign_certainty, expected):
    assert stored(written, sign_certainty) == expected

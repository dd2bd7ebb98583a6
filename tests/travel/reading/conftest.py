import re
from datetime import date

import pytest

from tests.travel.marked import given
from travel import reading
from travel.mail import typed
from travel.marking import PlainReader

RECEIVED = date(2026, 12, 15)
TRIP = (
    "Wir sind 42 Personen und möchten vom 29. April bis 2. Mai von Kassel nach Dresden. "
    "Bitte mit Halbpension und 4 Einzelzimmern."
)


@pytest.fixture
def marked(request):
    """A text without marks is left to the default reader."""

    def text_and_reader(written):
        has_marks = re.search(r"[\[{][a-z]{2,}[-?]? ", written)
        return given(written) if has_marks else (written, request.getfixturevalue("trained"))

    return text_and_reader


@pytest.fixture
def read(marked):
    def reading_(written):
        text, reader = marked(written)
        return reading.read(typed(text, "kundenmail"), RECEIVED, reader)

    return reading_


@pytest.fixture
def amend(marked):
    def amending(lesung, written, quelle="kundenmail"):
        text, reader = marked(written)
        return reading.amend(lesung, typed(text, quelle), RECEIVED, 1, reader)

    return amending


@pytest.fixture
def set_fields():
    def setting(lesung, assumed=False, **felder):
        return reading.set_fields(lesung, felder, RECEIVED, assumed=assumed)

    return setting


@pytest.fixture
def trip():
    return reading.read(typed(TRIP, "kundenmail"), RECEIVED, PlainReader())

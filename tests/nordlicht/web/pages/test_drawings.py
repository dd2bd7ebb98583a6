from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory.team.history import Ereignis
from nordlicht.web.pages.graph import states
from nordlicht.web.pages.passages import pieces_of
from travel.model.request import Beleg


@given(
    st.text(max_size=30), st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30)), max_size=5)
)
def test_highlighting_keeps_the_text_and_marks_exactly_each_passage(text, ends):
    spans = {f"f{n}": sorted(pair) for n, pair in enumerate(ends)}
    belege = [
        Beleg(feld=feld, dokument=1, von=von, bis=bis, wortlaut="", quelle="anhang")
        for feld, (von, bis) in spans.items()
    ]
    pieces = list(pieces_of(text, belege, {}))
    assert "".join(piece.text for piece in pieces) == text
    for feld, (von, bis) in spans.items():
        assert "".join(p.text for p in pieces if feld in p.fields) == text[von:bis]


def done(rolle, revision=2):
    details = {"rolle": rolle, "aufgabe": "aufteilen" if rolle == "planer" else "suchen"}
    now = datetime(2027, 1, 1, tzinfo=UTC)
    return Ereignis(zeit=now, wer=rolle, was="erledigt", revision=revision, details=details)


@pytest.mark.parametrize(
    ("finished", "status", "expected"),
    [
        ("", "laeuft", "working ahead ahead ahead ahead ahead ahead"),
        ("planer", "laeuft", "done working working ahead ahead ahead ahead"),
        ("planer transport", "laeuft", "done working done ahead ahead ahead ahead"),
        ("planer texter", "laeuft", "done kept kept kept done working ahead"),
        ("planer pruefer planer", "laeuft", "done working working ahead ahead ahead ahead"),
        ("planer", "rueckfrage", "waiting ahead ahead ahead ahead ahead ahead"),
        ("planer unterkunft", "fehlgeschlagen", "done done stopped ahead ahead ahead ahead"),
        ("planer pruefer", "wartet_auf_freigabe", "done kept kept kept kept done waiting"),
    ],
)
def test_the_graph_shows_the_present_round_of_the_present_revision(finished, status, expected):
    events = [done("kalkulation", revision=1), *map(done, finished.split())]
    assert " ".join(states(events, 2, status).values()) == expected

import pytest

from training import corpus
from travel.marking.notation import NotationError, parse, write


def test_every_training_text_is_well_marked_and_can_be_written_back():
    texts = [one.marked for one in corpus.samples() if not one.is_coarse]
    assert len(texts) > 1000
    assert all(parse(write(marked)) == marked for marked in texts)


@pytest.mark.parametrize("written", ["[foo x]", "[to Prag", "[to {must x}]", "{must a\nb}", "x]"])
def test_a_faulty_mark_is_refused(written):
    with pytest.raises(NotationError):
        parse(written)

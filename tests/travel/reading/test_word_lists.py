import tomllib
from collections import Counter
from importlib.resources import files


def test_no_two_word_lists_share_a_name():
    folder = files("travel.reading") / "words"
    names = Counter(name for f in folder.iterdir() for name in tomllib.loads(f.read_text("utf-8")))
    assert names
    assert [name for name, count in names.items() if count > 1] == []

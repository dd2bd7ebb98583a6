import re

import pytest

from tests.files import ROOT, matching


def test_a_pattern_that_matches_nothing_fails(tmp_path):
    with pytest.raises(AssertionError, match=r"\*\.csv"):
        matching(tmp_path, "*.csv")


def test_no_test_looks_for_files_in_another_way():
    tests = matching(ROOT / "tests", "**/*.py")
    own_way = [path.name for path in tests if re.search(r"\.r?glob\(", path.read_text("utf-8"))]
    assert own_way == ["files.py"]

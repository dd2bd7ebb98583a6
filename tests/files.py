from pathlib import Path

ROOT = Path(__file__).parents[1]


def matching(folder, pattern):
    """Never empty, since a loop over files that have moved would pass without a look at one."""
    found = sorted(folder.glob(pattern))
    assert found, f"nothing in {folder} matches {pattern}"
    return found

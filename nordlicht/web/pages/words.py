"""The pages' own words. Each entry in `translations/` is a pair: German, then English."""

import tomllib
from functools import cache
from pathlib import Path

from travel.messages import Sprache

_FOLDER = Path(__file__).with_name("translations")


@cache
def words(sprache: Sprache) -> dict[str, dict[str, str]]:
    """By section and name."""
    return {
        section: {name: de if sprache == "de" else en for name, (de, en) in entries.items()}
        for file in sorted(_FOLDER.glob("*.toml"))
        for section, entries in tomllib.loads(file.read_text("utf-8")).items()
    }

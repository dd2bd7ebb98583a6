"""Checks the marks in files of texts: `python -m training.check FILE...`."""

import re
import sys
from collections import Counter
from pathlib import Path

from travel.marking.notation import NotationError, parse

_ONE_A_LINE = ("changes", "remarks", "parts")


def written_texts(path: Path) -> list[str]:
    separator = r"\n" if path.parent.name in _ONE_A_LINE else r"(?m)^===$"
    pieces = (piece.strip() for piece in re.split(separator, path.read_text("utf-8")))
    return [piece for piece in pieces if piece and piece != "==="]


def main(paths: list[Path]) -> int:
    tags: Counter[str] = Counter()
    texts = faults = 0
    for path in paths:
        for number, written in enumerate(written_texts(path), 1):
            texts += 1
            try:
                tags.update(mark.tag + mark.sign for mark in parse(written).marks)
            except NotationError as error:
                faults += 1
                print(f"{path}, text {number}: {error}")
    print(f"{texts} texts, {faults} faulty:", *(f"{tag} {n}," for tag, n in tags.most_common()))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]]))

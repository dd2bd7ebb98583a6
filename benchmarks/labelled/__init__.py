"""Mails, remarks and changes with their right reading. All are model-written and model-labelled.

Those of `mails/`, `remarks.txt` and `changes.txt` were used to mend the rules, so they guard
against regressions and say nothing about unseen input. Nothing was fitted to the `unseen` files.
Whoever mends a fault that one of them shows moves that file over and writes a new one.
"""

from pathlib import Path


def labelled(path: Path) -> list[tuple[str, str]]:
    """The text and the label of each line, which is written as `label | text`."""
    lines = path.read_text("utf-8").splitlines()
    parted = (line.partition(" | ") for line in lines if line and not line.startswith("#"))
    return [(text, label.strip()) for label, _, text in parted]


REMARKS = Path(__file__).with_name("remarks.txt")
CHANGES = Path(__file__).with_name("changes.txt")
UNSEEN_REMARKS = Path(__file__).with_name("remarks-unseen.txt")
UNSEEN_CHANGES = Path(__file__).with_name("changes-unseen.txt")
MAILS = Path(__file__).with_name("mails.jsonl")
UNSEEN_MAILS = Path(__file__).with_name("mails-unseen.jsonl")

"""How well requests are read without a chat model. All mails are model-written and model-labelled.

The unseen mails were written by a model that had seen neither the code nor the training texts, and
were first read after the last training. Only they estimate how new mail fares.
"""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.labelled import MAILS, UNSEEN_MAILS
from travel.mail import typed
from travel.marking import PlainReader, Reader, default_reader
from travel.reading import read

RECEIVED = date(2026, 12, 15)
REQUIRED = ("start_ort", "ziel", "anreise", "abreise", "personen")
FIELDS = (
    *REQUIRED,
    *("budget_pro_person", "verpflegung", "verkehrsmittel", "einzelzimmer", "barrierefrei"),
)
OWN_MAILS = Path(__file__).parent / "labelled" / "mails"


@dataclass(frozen=True)
class Mail:
    id: str
    text: str
    expected: dict[str, str]
    """Each field as text; empty for none."""
    questions: frozenset[str]


@dataclass(frozen=True)
class Judged:
    mail: Mail
    wrong: dict[str, str]
    """What was read instead."""
    asked: frozenset[str]
    seconds: float

    @property
    def is_silent_misread(self) -> bool:
        return any(feld in self.wrong and feld not in self.asked for feld in REQUIRED)

    @property
    def asks_needlessly(self) -> bool:
        return bool(self.asked - self.mail.questions)

    @property
    def is_right(self) -> bool:
        return not (self.wrong or self.asks_needlessly)


def _spelled(wert: object) -> str:
    if isinstance(wert, bool):
        return "ja" if wert else ""
    if isinstance(wert, Decimal | float):
        return f"{wert:.2f}".removesuffix(".00")
    return "" if wert is None else str(wert)


def shared_mails(data: Path) -> list[Mail]:
    return json_mails(data / "requests" / "anfragen.jsonl")


def json_mails(path: Path) -> list[Mail]:
    lines = path.read_text("utf-8").splitlines()
    return [
        Mail(
            row["id"],
            row["text"],
            {feld: _spelled(row["erwartet"][feld]) for feld in FIELDS},
            frozenset(row["rueckfrage"]),
        )
        for row in map(json.loads, lines)
    ]


def own_mails(path: Path) -> list[Mail]:
    """Each mail follows a line of "=== " and its ten fields, parted by "|". "?" is a question."""
    mails = []
    for number, block in enumerate(path.read_text("utf-8").split("=== ")[1:], 1):
        labels, _, text = block.partition("\n")
        cells = dict(zip(FIELDS, map(str.strip, labels.split("|")), strict=True))
        asked = frozenset(feld for feld in FIELDS if cells[feld] == "?")
        expected = {feld: cell.strip("?") for feld, cell in cells.items()}
        mails.append(Mail(f"{path.stem}.{number}", text.strip(), expected, asked))
    return mails


def judged(mail: Mail, reader: Reader) -> Judged:
    started = time.perf_counter()
    lesung = read(typed(mail.text, "kundenmail"), RECEIVED, reader)
    return compared(mail, lesung.anfrage, lesung.rueckfrage, time.perf_counter() - started)


def compared(mail: Mail, read: object, asked: Sequence[str], seconds: float = 0) -> Judged:
    got = {feld: _spelled(getattr(read, feld)) for feld in FIELDS}
    wrong = {feld: wert for feld, wert in got.items() if wert != mail.expected[feld]}
    return Judged(mail, wrong, frozenset(asked), seconds)


def scores(name: str, marks: Sequence[Judged]) -> list[Figure]:
    def figure(what: str, part: int, bound: float, is_least: bool = False) -> Figure:
        share = part / len(marks)
        target = f"at {'least' if is_least else 'most'} {bound:.0%}"
        is_met = share >= bound if is_least else share <= bound
        return Figure(f"{name}: {what}", f"{share:.1%} ({part} of {len(marks)})", target, is_met)

    return [
        figure("misread without a question", sum(m.is_silent_misread for m in marks), 0.02),
        figure("wholly right", sum(m.is_right for m in marks), 0.85, is_least=True),
        figure("a needless question or doubt", sum(m.asks_needlessly for m in marks), 0.1),
    ]


def measure(data: Path) -> list[Figure]:
    reader, unseen = default_reader(), json_mails(UNSEEN_MAILS)
    own = [mail for path in sorted(OWN_MAILS.glob("*.txt")) for mail in own_mails(path)]
    used = [judged(mail, reader) for mail in (*shared_mails(data), *json_mails(MAILS), *own)]
    marks = [judged(mail, reader) for mail in unseen]
    mean = 1000 * sum(mark.seconds for mark in marks) / len(marks)
    return [
        *scores("Unseen mails", marks),
        *scores("Used in development", used),
        scores("Plain reader, unseen mails", [judged(m, PlainReader()) for m in unseen])[0],
        Figure("Time a mail, warm", f"{mean:.0f} ms", "at most 100 ms", mean <= 100),
    ]

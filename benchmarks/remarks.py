"""Remarks at approval and change requests. All samples are model-written and model-labelled.

A remark is right if exactly the labelled preferences are stored. A change is routed as by
`nordlicht route`, with the installed agents and no capability, and is then asked of a fresh draft
through `Desk.revise`. Any of the transport agents counts as `transport`.

The samples that were written blind have since guided the code a little, and the others much.
"""

import asyncio
import json
import tempfile
from collections import Counter
from datetime import UTC, datetime, time
from pathlib import Path
from typing import Any, Literal

from benchmarks.figures import Figure
from benchmarks.labelled import REMARKS, UNSEEN_CHANGES, UNSEEN_REMARKS, changes, labelled, remarks
from memory.clock import FixedClock
from memory.stores.in_memory import InMemoryStore
from nordlicht.application.app import Nordlicht
from nordlicht.settings.sections import EncoderSettings, Settings
from routing import Caller, Decision
from travel.statements import derive

Samples = list[tuple[str, str]]


def measure(data: Path) -> list[Figure]:
    stated, asked = (_lines(data, name) for name in ("aussagen", "aenderungen"))
    given = [(each["text"], each["agent"] or "none") for each in asked]
    return [
        *_remarks("Remarks written blind", labelled(UNSEEN_REMARKS)),
        *_remarks("Remarks used in development", labelled(REMARKS)),
        _share("Remarks of aussagen.jsonl, used in development", [*map(_as_stated, stated)]),
        *asyncio.run(_changes("local", given)),
        *asyncio.run(_changes("lexical", given)),
    ]


def _lines(data: Path, name: str) -> list[dict[str, Any]]:
    lines = (data / "requests" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def _as_stated(sample: dict[str, Any]) -> bool:
    stored = derive(sample["text"]).vorlieben
    means = next((each.bevorzugt for each in stored if each.thema == "verkehrsmittel"), None)
    return (bool(stored), means) == (sample["vorliebe"], sample["verkehrsmittel"])


def _remarks(name: str, samples: Samples) -> list[Figure]:
    verdicts = [remarks.verdict(text, label) for text, label in samples]
    turned = verdicts.count("reversed")
    return [
        _share(f"{name}, right in every part", [each == "right" for each in verdicts]),
        Figure(f"{name}, stored the wrong way round", str(turned), "0", not turned),
    ]


async def _changes(kind: Literal["local", "lexical"], given: Samples) -> list[Figure]:
    clock = FixedClock(datetime.combine(changes.RECEIVED, time(9), UTC))
    unseen = labelled(UNSEEN_CHANGES)
    with tempfile.TemporaryDirectory() as home:
        settings = Settings(home=Path(home), encoder=EncoderSettings(kind=kind))
        async with Nordlicht(settings, store=InMemoryStore(clock), clock=clock) as app:
            routed = [await _routed(app, unseen), await _routed(app, given)]
            ends = [
                (await changes.revised(app.desk(f"kunde-{at}", "benchmark"), text), label)
                for at, (text, label) in enumerate(unseen)
            ]
    verdicts = Counter(changes.verdict(end.effects, label) for end, label in ends)
    how = "with the model" if kind == "local" else "by spelling alone"
    return [
        _share(f"Changes written blind, routed rightly {how}", routed[0]),
        _share(f"Changes of aenderungen.jsonl, used in development, routed {how}", routed[1]),
        _share(
            f"Changes written blind, to the right agent or rightly refused by `revise` {how}",
            [not e.effects if la == "none" else e.rolle == la.split()[0] for e, la in ends],
        ),
        Figure(
            f"Changes written blind, the outcome of `revise` {how}",
            f"{verdicts['right']} as labelled, {verdicts['refused']} refused though possible, "
            f"{verdicts['wrong']} with another effect",
        ),
    ]


async def _routed(app: Nordlicht, samples: Samples) -> list[bool]:
    right = []
    for text, label in samples:
        answer = await app.runtime.router.route({"intent": text}, Caller(id="benchmark"))
        if notice := answer.explanation.get("notice"):
            raise SystemExit(notice)
        rolle = answer.target.partition("-")[0] if isinstance(answer, Decision) else "none"
        right.append(rolle == label.split()[0])
    return right


def _share(measure: str, right: list[bool]) -> Figure:
    share = sum(right) / len(right)
    return Figure(measure, f"{sum(right)} of {len(right)} ({share:.0%})", "90%", share >= 0.9)

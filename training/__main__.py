"""Rebuilds the reader from the marked texts: `python -m training`. See README.md."""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import torch
from torch import Tensor

from routing.transformer.hub import model_folder
from routing.transformer.pieces import SentencePieces
from training import corpus
from training.corpus import Lesson
from training.network import PAD, Marker
from travel.marking.trained.reader import ADAPTER
from travel.marking.trained.windows import BASE

PIECES_A_BATCH = 900
RATE = 7e-4
_HEAD_WEIGHTS = (1, 0.8, 1.5, 0.5, 0.4)
_DEALS = 2
_MANY_DEMANDS = 5
_MASK, _MASKED = 250001, 0.04
_PADDED_TO = 16
"""Few shapes keep the matrix library's kernels in its cache."""


def batches(lessons: Sequence[Lesson], dice: random.Random) -> list[list[Lesson]]:
    """Texts of like length go together, since a batch is padded to its longest."""
    made: list[list[Lesson]] = [[]]
    for lesson in sorted(lessons, key=lambda one: (_width([one]), dice.random())):
        if (len(made[-1]) + 1) * _width([lesson]) > PIECES_A_BATCH:
            made.append([])
        made[-1].append(lesson)
    dice.shuffle(made)
    return made


def _width(batch: Sequence[Lesson]) -> int:
    return -(-max(len(one.ids) for one in batch) // _PADDED_TO) * _PADDED_TO


def _scored(marker: Marker, batch: Sequence[Lesson]) -> Iterator[tuple[Tensor, Tensor]]:
    """For each head: its scores, and which classes are right."""
    width = _width(batch)
    ids = torch.tensor([one.ids + [PAD] * (width - len(one.ids)) for one in batch])
    if marker.training:
        ids[(torch.rand(ids.shape) < _MASKED) & (ids != PAD)] = _MASK
    positions = [row * width + at for row, one in enumerate(batch) for at in one.positions]
    bits = torch.tensor([label for one in batch for label in one.right])
    for scores, own in zip(marker(ids, torch.tensor(positions)), bits.T, strict=True):
        yield scores, (own[:, None] >> torch.arange(scores.shape[1]) & 1).bool()


def loss_of(marker: Marker, batch: Sequence[Lesson]) -> Tensor:
    losses = [
        weight * (scores.logsumexp(1) - scores.masked_fill(~right, -1e4).logsumexp(1)).sum()
        for weight, (scores, right) in zip(_HEAD_WEIGHTS, _scored(marker, batch), strict=True)
    ]
    return torch.stack(losses).sum() / PIECES_A_BATCH


@torch.no_grad()
def report(marker: Marker, held_out: Sequence[Lesson]) -> str:
    """F1 over the words of texts that it has not seen."""
    marker.eval()
    counts: Counter[str] = Counter()
    for batch in batches(held_out, random.Random(0)):
        value, _, sign, demand, _ = (
            (scores.argmax(1), right.int().argmax(1)) for scores, right in _scored(marker, batch)
        )
        signed = sign[0] * (value[1] > 0), sign[1]
        asked = demand[0] > 0, demand[1] > 0
        for name, (said, right) in {"values": value, "signs": signed, "demands": asked}.items():
            counts[name] += 2 * int(((said == right) & (right > 0)).sum())
            counts[f"all {name}"] += int((said > 0).sum() + (right > 0).sum())
    marker.train()
    names = ("values", "signs", "demands")
    return ", ".join(f"{n} {counts[n] / max(counts[f'all {n}'], 1):.1%}" for n in names)


def _teaches_less(sample: corpus.Sample) -> bool:
    """For the time that it takes. Demands are learnt sooner than places, days and heads."""
    return sample.is_coarse or sum(mark.is_demand for mark in sample.marked.marks) > _MANY_DEMANDS


def train(options: argparse.Namespace) -> None:
    torch.manual_seed(0)
    dice, folder = random.Random(0), model_folder(options.base)
    cut, marker = cache(SentencePieces(folder).cut), Marker(folder, options.layers)
    if options.resume:
        marker.load(options.resume)
    optimiser = torch.optim.AdamW(marker.parameters(), betas=(0.9, 0.98), fused=True)
    started = time.monotonic()
    epoch, done = 0, 0.0
    while done < 1:
        everything = corpus.samples()  # Texts may be added while it runs.
        known = [one for one in everything if not one.is_held_out and one.lot < options.share]
        taught = [one for one in known if not _teaches_less(one) or dice.random() < 0.5]
        for _ in range(_DEALS):
            taught += corpus.composed(corpus.parts(), options.share, dice)
        towns = corpus.towns_of(known)
        varied = (corpus.varied(one, towns, dice) for one in taught)
        steps = batches([x for one in varied for x in corpus.lessons(one, cut)], dice)
        for step, batch in enumerate(steps, 1):
            done = (epoch + step / len(steps)) / options.epochs
            done = (time.monotonic() - started) / 60 / options.minutes if options.minutes else done
            if done >= 1:
                break
            optimiser.param_groups[0]["lr"] = RATE * min(done / 0.02, 1, (1 - done) / 0.85)
            loss_of(marker, batch).backward()
            torch.nn.utils.clip_grad_norm_(marker.parameters(), 1)
            optimiser.step()
            optimiser.zero_grad()
        epoch, seconds = epoch + 1, time.monotonic() - started
        held_out = [x for one in everything if one.is_held_out for x in corpus.lessons(one, cut)]
        marker.save(options.out)
        scores = report(marker, held_out)
        print(f"epoch {epoch}, {len(known)} texts, {seconds:.0f} s: {scores}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m training")
    parser.add_argument("--base", default=BASE, help="the base model's name or folder")
    parser.add_argument("--share", type=float, default=1, help="of the texts, for a learning curve")
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--minutes", type=float, help="train so long, whatever the epochs")
    parser.add_argument("--layers", type=int, default=10, help="the base's lowest so many")
    parser.add_argument("--resume", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, default=ADAPTER)
    train(parser.parse_args())

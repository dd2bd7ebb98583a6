"""Which reader marks a text."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from routing.transformer.hub import ModelUnavailable, Pause
from travel.marking.marks import Kind, Marked, Reader
from travel.marking.plain.reader import PlainReader
from travel.marking.trained.windows import BASE
from travel.messages import say


class LocalReader:
    """The trained reader, unless the plain one accounts for every word or no model can be had."""

    def __init__(self, base: str = BASE) -> None:
        self._base, self._plain = base, PlainReader()
        self._trained: Reader | None = None
        self._lock, self._pause = threading.Lock(), Pause()

    def mark(self, text: str, kind: Kind) -> Marked:
        plain, is_whole = self._plain.account(text, kind)
        if is_whole:
            return plain
        try:
            return self._loaded().mark(text, kind)
        except ModelUnavailable as error:
            notice = say(
                "Only plain wordings were read, since the model {name} is missing: {why}.",
                name=self._base,
                why=error,
            )
            return replace(plain, notice=notice)

    def _loaded(self) -> Reader:
        from travel.marking.trained.reader import TrainedReader

        with self._lock:
            if self._trained is None:
                self._pause.check()
                try:
                    self._trained = TrainedReader(self._base)
                except ModelUnavailable as error:
                    self._pause.begin(error)
                    raise
            return self._trained


@cache
def default_reader(base: str = BASE) -> Reader:
    """One for the process, so that the model is loaded once. `base` is its name or its folder."""
    return LocalReader(base)


@dataclass(frozen=True)
class GivenMarks:
    """Marks that were made beforehand, as by a chat model."""

    given: Mapping[str, Marked]
    fallback: Reader

    def mark(self, text: str, kind: Kind) -> Marked:
        return self.given.get(text) or self.fallback.mark(text, kind)

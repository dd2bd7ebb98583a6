"""Marks a text on this machine. The base model is fetched and loaded at the first use."""

from pathlib import Path

import numpy as np

from routing.transformer.hub import ModelUnavailable, model_folder
from routing.transformer.network import Network, read_adapter
from routing.transformer.pieces import SentencePieces
from travel.marking.marks import Kind, Marked
from travel.marking.trained.decoding import decode
from travel.marking.trained.windows import BASE, HEADS, Word, windows

ADAPTER = Path(__file__).with_name("adapter.npz")
_BASE_FINGERPRINT = 2152879851


class TrainedReader:
    def __init__(self, base: str = BASE, adapter: Path = ADAPTER) -> None:
        """`base` is the model's name or folder. Raises ModelUnavailable."""
        folder = model_folder(base)
        self._network = Network(folder, adapter)
        if self._network.fingerprint != _BASE_FINGERPRINT:
            raise ModelUnavailable(f"{folder} holds another model than {BASE}")
        self._cut = SentencePieces(folder).cut
        self._head = read_adapter(adapter, "head.")

    def mark(self, text: str, kind: Kind) -> Marked:
        words: list[Word] = []
        rows = []
        for window in windows(text, kind, self._cut):
            rows.append(self._network.run(window.ids)[[word.piece for word in window.words]])
            words += window.words
        if not words:
            return Marked(text)
        scores = np.concatenate(rows) @ self._head["head.weight"].T + self._head["head.bias"]
        odds = {}
        for name, size in HEADS.items():
            own, scores = scores[:, :size], scores[:, size:]
            raised = np.exp(own - own.max(axis=1, keepdims=True))
            odds[name] = raised / raised.sum(axis=1, keepdims=True)
        return decode(text, words, odds)

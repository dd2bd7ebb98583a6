"""Cuts a text into the pieces of a model's vocabulary."""

from pathlib import Path
from typing import Protocol

from routing.transformer.hub import SENTENCEPIECE, WORDPIECE


class Pieces(Protocol):
    def framed(self, text: str, most: int) -> list[int]:
        """At most so many ids, with the model's marks for start and end."""


class SentencePieces:
    """XLM-RoBERTa's vocabulary. This loads in a fifth of the time and memory of its JSON form."""

    START, END, UNKNOWN = 0, 2, 3

    def __init__(self, folder: Path) -> None:
        from sentencepiece import SentencePieceProcessor

        self._model = SentencePieceProcessor(model_proto=(folder / SENTENCEPIECE).read_bytes())

    def framed(self, text: str, most: int) -> list[int]:
        return [self.START, *map(self._id, self._model.encode(text)[: most - 2]), self.END]

    def cut(self, word: str) -> list[tuple[int, int]]:
        """Each piece's id, and where in the word it ends."""
        ends, at = [], -1
        for number, piece in zip(
            self._model.encode(word), self._model.encode(word, out_type=str), strict=True
        ):
            at += len(piece)
            ends.append((self._id(number), min(at, len(word))))
        return ends

    def _id(self, number: int) -> int:
        return number + 1 if number else self.UNKNOWN


class _WordPieces:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._model = Tokenizer.from_file(str(folder / WORDPIECE))
        self._model.no_padding()

    def framed(self, text: str, most: int) -> list[int]:
        self._model.enable_truncation(most)
        return list(self._model.encode(text).ids)


def pieces_of(folder: Path) -> Pieces:
    return SentencePieces(folder) if (folder / SENTENCEPIECE).is_file() else _WordPieces(folder)

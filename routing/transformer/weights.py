"""A safetensors file, read piece by piece.

The library maps the whole file, and what it has touched then counts as the process's memory.
"""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
_TYPES: dict[str, np.dtype[np.floating]] = {"F32": np.dtype("<f4"), "F16": np.dtype("<f2")}


class Weights:
    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            size = int.from_bytes(file.read(8), "little")
            header = json.loads(file.read(min(size, 10_000_000)))
        self._start = 8 + size
        self._entries = {re.sub(r"^(?:ro)?berta?\.", "", name): at for name, at in header.items()}

    def tensor(self, name: str) -> Floats:
        entry = self._entries[name]
        count, start = int(np.prod(entry["shape"])), self._start + entry["data_offsets"][0]
        flat = np.fromfile(self._path, _TYPES[entry["dtype"]], count, offset=start)
        return flat.reshape(entry["shape"]).astype(np.float32, copy=False)

    def rows(self, name: str, numbers: Sequence[int]) -> Floats:
        entry = self._entries[name]
        kind = _TYPES[entry["dtype"]]
        size, read = entry["shape"][1] * kind.itemsize, bytearray()
        with self._path.open("rb", buffering=0) as file:
            for number in numbers:
                file.seek(self._start + entry["data_offsets"][0] + number * size)
                read += file.read(size)
        return np.frombuffer(read, kind).reshape(len(numbers), -1).astype(np.float32)

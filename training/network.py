"""The base model in torch, frozen, with a low-rank change to each matrix and a head."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from routing.transformer.hub import WEIGHTS
from routing.transformer.network import read_adapter
from routing.transformer.weights import Weights
from travel.marking.trained.windows import HEADS

RANK = 32
PAD = 1
_WIDTH, _ATTENTION_HEADS, _FIRST_POSITION = 768, 12, 2


class Adapted(nn.Module):
    """Several matrices with one input are multiplied as one."""

    def __init__(self, weights: Weights, *names: str) -> None:
        super().__init__()
        self.names = names
        self.matrix, self.bias = (
            torch.cat([_tensor(weights, f"{name}.{part}") for name in names]).bfloat16()
            for part in ("weight", "bias")
        )
        rows, columns = self.matrix.shape
        self.down = nn.Parameter(torch.randn(RANK, columns) / columns**0.5)
        self.up = nn.Parameter(torch.zeros(rows, RANK))

    def forward(self, hidden: Tensor) -> Tensor:
        hidden = hidden.bfloat16()
        narrow = functional.linear(hidden, self.down.bfloat16())
        base = functional.linear(hidden, self.matrix, self.bias)
        return base.addmm_(narrow, self.up.bfloat16().T)


class Norm(nn.Module):
    def __init__(self, weights: Weights, name: str) -> None:
        super().__init__()
        self.scale, self.bias = (_tensor(weights, f"{name}.{part}") for part in ("weight", "bias"))

    def forward(self, hidden: Tensor) -> Tensor:
        return functional.layer_norm(hidden, (_WIDTH,), self.scale, self.bias)


class Layer(nn.Module):
    def __init__(self, weights: Weights, name: str) -> None:
        super().__init__()
        asked = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        self.ask = Adapted(weights, *asked)
        self.merge = Adapted(weights, f"{name}.attention.output.dense")
        self.first_norm = Norm(weights, f"{name}.attention.output.LayerNorm")
        self.widen = Adapted(weights, f"{name}.intermediate.dense")
        self.narrow = Adapted(weights, f"{name}.output.dense")
        self.second_norm = Norm(weights, f"{name}.output.LayerNorm")

    def forward(self, hidden: Tensor, padding: Tensor) -> Tensor:
        texts, pieces = padding.shape[0], padding.shape[-1]
        asked = self.ask(hidden).view(texts, pieces, 3, _ATTENTION_HEADS, -1)
        query, key, value = asked.permute(2, 0, 3, 1, 4)
        attention = ((query / 8) @ key.mT + padding).softmax(dim=-1)
        attended = (attention @ value).transpose(1, 2).reshape(-1, _WIDTH)
        hidden = self.first_norm(hidden + self.merge(attended))
        changed: Tensor = self.second_norm(
            hidden + self.narrow(functional.gelu(self.widen(hidden)))
        )
        return changed


class Marker(nn.Module):
    def __init__(self, folder: Path, layers: int) -> None:
        super().__init__()
        weights = Weights(folder / WEIGHTS)
        self.words = _tensor(weights, "embeddings.word_embeddings.weight")
        self.places = _tensor(weights, "embeddings.position_embeddings.weight")[_FIRST_POSITION:]
        self.places += _tensor(weights, "embeddings.token_type_embeddings.weight")[0]
        self.norm = Norm(weights, "embeddings.LayerNorm")
        self.layers = nn.ModuleList(Layer(weights, f"encoder.layer.{n}") for n in range(layers))
        self.head = nn.Linear(_WIDTH, sum(HEADS.values()))

    def forward(self, ids: Tensor, positions: Tensor) -> tuple[Tensor, ...]:
        """Each head's scores at these positions, which count through all texts."""
        hidden = self.norm(self.words[ids] + self.places[: ids.shape[1]]).view(-1, _WIDTH)
        hidden = functional.dropout(hidden, 0.1, self.training)
        padding = torch.where(ids == PAD, -1e4, 0)[:, None, None, :].bfloat16()
        for layer in self.layers:
            hidden = layer(hidden, padding)
        scores = self.head(functional.dropout(hidden[positions], 0.1, self.training))
        return tuple(scores.split(list(HEADS.values()), dim=1))

    def _kept(self) -> dict[str, Tensor]:
        kept: dict[str, Tensor] = {"head.weight": self.head.weight, "head.bias": self.head.bias}
        for part in self.modules():
            if isinstance(part, Adapted):
                for name, up in zip(part.names, part.up.chunk(len(part.names)), strict=True):
                    kept |= {f"{name}.up": up, f"{name}.down": part.down}
        return kept

    @torch.no_grad()
    def load(self, path: Path) -> None:
        stored = read_adapter(path)
        for name, own in self._kept().items():
            own.copy_(torch.from_numpy(stored[name]))

    def save(self, path: Path) -> None:
        """In the form that `routing.transformer.graph` takes."""
        arrays = {name: one.detach().half().numpy() for name, one in self._kept().items()}
        np.savez(path, allow_pickle=False, layers=len(self.layers), **arrays)


def _tensor(weights: Weights, name: str) -> Tensor:
    return torch.from_numpy(weights.tensor(name))

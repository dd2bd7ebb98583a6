"""Builds an encoder's ONNX graph from its published weights, in 8 bits. It takes word vectors."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, TensorProto, helper, numpy_helper

from routing.transformer.weights import Floats, Weights

_BLOCKS = (256, 128, 64, 32)
"""So many weights, and so many inputs, share a scale. One for all would drown in the outliers."""
_FUSED = "com.microsoft"


def build(config: Mapping[str, Any], weights: Weights, adapter: Mapping[str, Floats]) -> ModelProto:
    """`adapter` may hold low-rank changes to a matrix, as NAME.up and NAME.down, and "layers"."""
    graph = _Graph(config, weights, adapter)
    hidden = graph.norm("vectors", "embeddings.LayerNorm")
    for number in range(int(adapter.get("layers", config["num_hidden_layers"]))):
        hidden = graph.layer(hidden, f"encoder.layer.{number}")
    shape: list[int | str] = [1, "pieces", config["hidden_size"]]
    graph.model.graph.input.append(
        helper.make_tensor_value_info("vectors", TensorProto.FLOAT, shape)
    )
    graph.model.graph.output.append(helper.make_tensor_value_info(hidden, TensorProto.FLOAT, shape))
    return graph.model


class _Graph:
    def __init__(
        self, config: Mapping[str, Any], weights: Weights, adapter: Mapping[str, Floats]
    ) -> None:
        self._config, self._weights, self._adapter = config, weights, adapter
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        empty = helper.make_graph([], "encoder", [], [])
        self.model = helper.make_model(empty, opset_imports=opsets, ir_version=8)

    def layer(self, hidden: str, name: str) -> str:
        asked = [
            self._dense(hidden, f"{name}.attention.self.{x}") for x in ("query", "key", "value")
        ]
        heads = self._config["num_attention_heads"]
        attended = self._node("MultiHeadAttention", *asked, domain=_FUSED, num_heads=heads)
        hidden = self._added(hidden, attended, f"{name}.attention.output")
        wide = self._node("Gelu", self._dense(hidden, f"{name}.intermediate.dense"), domain=_FUSED)
        return self._added(hidden, wide, f"{name}.output")

    def norm(self, hidden: str, name: str) -> str:
        scale, bias = (self._weights.tensor(f"{name}.{part}") for part in ("weight", "bias"))
        epsilon = self._config["layer_norm_eps"]
        return self._node("LayerNormalization", hidden, scale, bias, epsilon=epsilon)

    def _added(self, hidden: str, change: str, name: str) -> str:
        summed = self._node("Add", hidden, self._dense(change, f"{name}.dense"))
        return self.norm(summed, f"{name}.LayerNorm")

    def _dense(self, hidden: str, name: str) -> str:
        matrix = self._weights.tensor(f"{name}.weight")
        if f"{name}.up" in self._adapter:
            matrix = matrix + self._adapter[f"{name}.up"] @ self._adapter[f"{name}.down"]
        rows, columns = matrix.shape
        size = next(size for size in _BLOCKS if columns % size == 0)
        blocks = matrix.reshape(rows, -1, size)
        scales = np.maximum(np.abs(blocks).max(axis=2, keepdims=True), 1e-12) / 127
        levels = (np.rint(blocks / scales) + 128).astype(np.uint8)
        product = self._node(
            "MatMulNBits",
            *(hidden, levels, scales.astype(np.float32).ravel()),
            domain=_FUSED,
            K=columns,
            N=rows,
            bits=8,
            block_size=size,
            accuracy_level=4,
        )
        return self._node("Add", product, self._weights.tensor(f"{name}.bias"))

    def _node(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        graph = self.model.graph
        output, names = f"n{len(graph.node)}", []
        for number, given in enumerate(inputs):
            names.append(given if isinstance(given, str) else f"{output}.{number}")
            if not isinstance(given, str):
                graph.initializer.append(numpy_helper.from_array(given, names[-1]))
        graph.node.append(helper.make_node(kind, names, [output], **attributes))
        return output

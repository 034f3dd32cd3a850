"""TensorFlow, set up once: quiet, on the CPU, and on one thread, as each worker process has its own core."""

import os
import sys
from collections.abc import Callable
from copy import copy
from pathlib import Path
from typing import Any, Self, TypeVar

import numpy as np

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")
os.environ["KERAS_BACKEND"] = "tensorflow"

# Keras imports these if it can, for sound files and wrappers that we never use: 1 s and 50 MB.
_HIDDEN: dict[str, Any] = dict.fromkeys({"scipy.signal", "sklearn"} - sys.modules.keys())
sys.modules.update(_HIDDEN)

import keras  # noqa: E402
import tensorflow as tf  # noqa: E402

for _name in _HIDDEN:
    del sys.modules[_name]

__all__ = ["BuiltInUse", "TracedNetwork", "keras", "load_weights", "save_weights", "tf"]

tf.config.set_visible_devices([], "GPU")
tf.config.threading.set_inter_op_parallelism_threads(1)
tf.config.threading.set_intra_op_parallelism_threads(1)

_Model = TypeVar("_Model", bound=keras.Model)


class BuiltInUse:
    """For a layer made of other layers, each of which makes its weights when it is first called."""

    def build(self, input_shape: Any) -> None:
        """Where this is missing, Keras first traces a whole call, which takes a second for each network."""


class TracedNetwork:
    """A network as one graph for inputs of every length. `finish` turns its logits into the answer."""

    def __init__(self, network: keras.Model, inputs: Any, finish: Callable[[Any], Any]) -> None:
        def run(weights: list[Any], given: Any) -> Any:
            with keras.StatelessScope(list(zip(network.weights, weights, strict=True))):
                return finish(network(given))

        self._weights = [weight.value for weight in network.weights]
        signature = [[tf.TensorSpec(weight.shape) for weight in self._weights], inputs]
        self._graph = tf.function(run, input_signature=signature, autograph=False)

    def with_weights(self, path: Path) -> Self:
        """Another network of the same shape. It shares the graph, which took a second to make."""
        other = copy(self)
        other._weights = [tf.constant(array) for array in _arrays(path)]
        return other

    def run(self, inputs: Any) -> Any:
        return self._graph(self._weights, inputs)


def save_weights(model: Any, path: Path) -> None:
    np.savez_compressed(path, *model.get_weights())


def load_weights(model: _Model, path: Path) -> _Model:
    model.set_weights(_arrays(path))
    return model


def _arrays(path: Path) -> list[Any]:
    with np.load(path) as arrays:
        return list(arrays.values())

"""TensorFlow, set up once: quiet, on the CPU, and on one thread, as each worker process has its own core."""

import os
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")
os.environ["KERAS_BACKEND"] = "tensorflow"

import keras
import tensorflow as tf

__all__ = ["keras", "load_weights", "save_weights", "tf"]

tf.config.set_visible_devices([], "GPU")
tf.config.threading.set_inter_op_parallelism_threads(1)
tf.config.threading.set_intra_op_parallelism_threads(1)

_Model = TypeVar("_Model", bound=keras.Model)


def save_weights(model: Any, path: Path) -> None:
    np.savez_compressed(path, *model.get_weights())


def load_weights(model: _Model, path: Path) -> _Model:
    with np.load(path) as arrays:
        model.set_weights(list(arrays.values()))
    return model

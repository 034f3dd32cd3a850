"""The classifier behind party sentiment and the four classes. Importing this module loads TensorFlow."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, islice, repeat
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nlp.critical.bags import Bag
from nlp.keras_runtime import tf
from nlp.version import WEIGHTS

CRITICAL_WEIGHTS = WEIGHTS / "critical"
_BATCH = 500  # a bag takes 20 kB
_UNKNOWN = -1


class Classifier:
    """One softmax layer over a bag's terms, scaled by their rarity, and its numbers."""

    def __init__(self, terms: Sequence[str], rarities: Any, by_term: Any, by_number: Any, bias: Any) -> None:
        self._columns = {term: column for column, term in enumerate(terms)}
        self._rarities = np.asarray(rarities, np.float32)
        self.variables = [tf.Variable(np.asarray(part, np.float32)) for part in (by_term, by_number, bias)]
        self.by_term, self.by_number, self.bias = self.variables

    def encode(self, bags: Sequence[Bag]) -> tuple[Any, Any]:
        names = chain.from_iterable(bag.terms for bag in bags)
        columns = np.fromiter(map(self._columns.get, names, repeat(_UNKNOWN)), np.int64)
        rows = np.repeat(np.arange(len(bags)), [len(bag.terms) for bag in bags])
        weights = np.fromiter(chain.from_iterable(bag.terms.values() for bag in bags), float)
        is_known = columns != _UNKNOWN
        rows, columns = places = np.stack([rows, columns])[:, is_known]
        values = weights[is_known] * self._rarities[columns]
        values /= np.sqrt(np.bincount(rows, values**2))[rows]
        terms = tf.SparseTensor(places.T, values.astype(np.float32), (len(bags), len(self._columns)))
        return terms, tf.constant(np.stack([bag.numbers for bag in bags]))

    def logits(self, terms: Any, numbers: Any) -> Any:
        return tf.sparse.sparse_dense_matmul(terms, self.by_term) + numbers @ self.by_number + self.bias

    def __call__(self, bags: Iterable[Bag]) -> NDArray[np.float32]:
        """A row of probabilities for each bag."""
        rows, waiting = [np.zeros((0, self.bias.shape[0]), np.float32)], iter(bags)
        while batch := list(islice(waiting, _BATCH)):
            rows.append(tf.nn.softmax(self.logits(*self.encode(batch))))
        return np.vstack(rows)

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            terms=np.array(list(self._columns)),
            rarities=self._rarities.astype(np.float16),
            by_term=self.by_term.numpy().astype(np.float16),
            by_number=self.by_number.numpy(),
            bias=self.bias.numpy(),
        )

    @classmethod
    def load(cls, path: Path) -> "Classifier":
        with np.load(path) as arrays:
            return cls(**{**arrays, "terms": arrays["terms"].tolist()})


@cache
def shipped_classifier(name: str) -> Classifier:
    return Classifier.load(CRITICAL_WEIGHTS / f"{name}.npz")

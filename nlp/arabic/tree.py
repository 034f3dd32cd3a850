"""A trained decision tree, stored as JSON so that using one needs neither pickle nor scikit-learn."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from nlp.arabic.gazetteer import WEIGHTS


@dataclass(frozen=True, slots=True)
class Tree:
    """One entry in each list per node, with the root first. A leaf has no `left` child: -1."""

    feature: list[int]
    threshold: list[float]
    left: list[int]
    right: list[int]
    label: list[str]

    def classify(self, row: Sequence[float]) -> str:
        node = 0
        while self.left[node] >= 0:
            node = self.left[node] if row[self.feature[node]] <= self.threshold[node] else self.right[node]
        return self.label[node]


@cache
def load_tree(name: str) -> Tree:
    return Tree(**json.loads((WEIGHTS / f"{name}.json").read_text(encoding="utf-8")))


def chunks(tags: Sequence[str]) -> Iterator[tuple[str, int, int]]:
    """The kind, start and stop of each run of B- and I- tags.

    A tree tags each word alone, so an I- with no B- before it opens a run too.
    """
    kind, start = "", 0
    for at, tag in enumerate([*tags, "O"]):
        if tag != f"I-{kind}":
            if kind:
                yield kind, start, at
            kind, start = tag[2:], at

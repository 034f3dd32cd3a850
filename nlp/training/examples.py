"""Labelled steps for the networks, and the changes that make each pass over them different."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from nlp.annotation.stanza_models import word_vectors
from nlp.parties.steps import NOBODY, STEP_FLAGS, Steps, to_steps
from nlp.training.corpus import CorpusOpinion
from nlp.training.labels import LabelledText, label, litigants_of

_LONG_WORDS = 6000
_IS_ROLE = 0  # the column of Steps.traits


@dataclass(frozen=True, slots=True)
class Example:
    steps: Steps
    targets: NDArray[np.float32]
    weights: NDArray[np.float32]


def example_of(text: LabelledText) -> Example:
    return Example(to_steps(text.annotations), text.targets, text.weights)


def training_examples(opinions: Iterable[CorpusOpinion]) -> Iterator[Example]:
    """Each opinion at two lengths: its opening, and most of it."""
    for opinion in opinions:
        if litigants := litigants_of(opinion):
            for document in dict.fromkeys([opinion.opening(), opinion.opening(_LONG_WORDS)]):
                example = example_of(label(document, litigants))
                if (example.steps.referents != NOBODY).any():
                    yield example


def without_roles(example: Example) -> Example:
    """The text as a court that never says "petitioner" would write it, with names in place of the roles.

    Most training opinions give the sides away by a role word; this makes the network learn from the history
    of the case as well.
    """
    steps = example.steps
    rows, referents, flags = steps.rows.copy(), steps.referents.copy(), steps.flags.copy()
    article, comma = word_vectors().row("the"), word_vectors().row(",")
    is_role = steps.traits[:, _IS_ROLE] > 0
    counts = np.bincount(referents[referents != NOBODY], minlength=len(is_role))
    is_name = np.append(steps.flag("name"), [False, False])
    kept = np.ones(len(rows), np.bool_)
    traits = steps.traits.copy()
    for role in np.flatnonzero(is_role & example.targets.any(axis=1)):
        is_ally = ~is_role & (example.targets == example.targets[role]).all(axis=1) & (counts > 0)
        holder = int(np.argmax(counts * is_ally)) if is_ally.any() else role
        if holder == role:
            traits[role] = 0
            traits[role, 1:3] = 0.25, 1  # a person
        for at in np.flatnonzero(steps.referents == role):
            if at and rows[at - 1] == article:
                kept[at - 1] = False
            if is_name[at + 1]:
                kept[at] = False
            elif is_name[at + 2] and rows[at + 1] == comma:
                kept[at : at + 2] = False
            else:
                rows[at], referents[at] = 0, holder
                flags[at, : STEP_FLAGS.index("paragraph")] = False
                flags[at, STEP_FLAGS.index("name")] = True
    for at in np.flatnonzero(~kept[:-1]):
        flags[at + 1, STEP_FLAGS.index("paragraph") :] |= flags[at, STEP_FLAGS.index("paragraph") :]
    return replace(example, steps=Steps(rows[kept], referents[kept], flags[kept], traits, ()))

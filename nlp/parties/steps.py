"""What the networks read: one step for each word, and one for each whole name (the paper's Algorithm 6).

A name's step has the zero vector, so that no person's or company's name can sway a side.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nlp.analysis import EntityKind, Side
from nlp.annotation.name_keys import UNITED_STATES, is_state
from nlp.annotation.referents import Annotations, Form, Reference, Referent
from nlp.annotation.stanza_models import word_vectors
from nlp.annotation.tokens import BREAK
from nlp.lexicon.lists import word_set
from nlp.lexicon.organizations import PUBLIC_BODIES
from nlp.lexicon.roles import APPELLATE_ROLES, role_of

NOBODY = -1
STEP_FLAGS = (
    "name",
    "place",
    "group",
    "appellant",
    "appellee",
    "plaintiff",
    "defendant",
    "paragraph",
    "sentence",
)
_FLAG = {flag: column for column, flag in enumerate(STEP_FLAGS)}
# The paper's Table 5.2: each class of entity has its own range of mask values.
_MASK_RANGES = {
    EntityKind.PERSON: (0.0, 0.5),
    EntityKind.ORGANIZATION: (0.5, 0.25),
    EntityKind.LOCATION: (0.75, 0.25),
}
TRAITS = 10
# The opening sentences, and those with these words, tell who won below even where they mention nobody.
_OPENING_SENTENCES = 12
_HISTORY = word_set("certiorari affirm affirmed reverse reversed vacate vacated remand remanded")


@dataclass(frozen=True, slots=True)
class Steps:
    rows: NDArray[np.int32]  # of the word2vec table
    referents: NDArray[np.int32]  # NOBODY for an ordinary word
    flags: NDArray[np.bool_]  # a column for each of STEP_FLAGS
    traits: NDArray[np.float32]  # a row for each referent
    shared: tuple[tuple[int, int], ...]  # (step, referent) for a group's other members

    def flag(self, name: str) -> NDArray[np.bool_]:
        return self.flags[:, _FLAG[name]]


def to_steps(annotations: Annotations) -> Steps:
    """Covers the whole opinion, but for the sentences that bear on no party."""
    tokens, vectors = annotations.tokens, word_vectors()
    references = {reference.start: reference for reference in annotations.references}
    history = [at for at, word in enumerate(tokens.words) if word in _HISTORY]
    wanted = {tokens.sentence_of[at] for at in (*references, *history)}.union(range(_OPENING_SENTENCES))
    rows: list[int] = []
    referents: list[int] = []
    raised: list[tuple[int, int]] = []
    shared: list[tuple[int, int]] = []
    for sentence in (s for number, s in enumerate(tokens.sentences) if number in wanted):
        at = sentence.start
        raised.append((len(rows), _FLAG["sentence"]))
        if tokens.words[at - 1] == BREAK:
            raised.append((len(rows), _FLAG["paragraph"]))
        while at < sentence.stop:
            word, reference = tokens.words[at], references.get(at)
            if reference:
                raised += [(len(rows), _FLAG[flag]) for flag in _flags(word, reference)]
                shared += [(len(rows), member) for member in reference.referents[1:]]
            rows.append(0 if reference and reference.form is Form.NAME else vectors.row(word))
            referents.append(reference.referents[0] if reference else NOBODY)
            at = reference.stop if reference else at + 1
    flags = np.zeros((len(rows), len(STEP_FLAGS)), dtype=np.bool_)
    flags[[step for step, _ in raised], [column for _, column in raised]] = True
    traits = _traits(annotations.referents)
    return Steps(np.array(rows, np.int32), np.array(referents, np.int32), flags, traits, tuple(shared))


def _flags(word: str, reference: Reference) -> list[str]:
    """Opposite roles have nearly the same word2vec vector, so they are flagged as well."""
    role = role_of(word) if reference.form is Form.ROLE else None
    words = role.words if role else ()
    side = APPELLATE_ROLES.get(role.key) if role else None
    checks = {
        "name": reference.form is Form.NAME,
        "place": reference.as_place,
        "group": len(reference.referents) > 1 or bool(role and role.is_plural),
        "appellant": side is Side.PETITIONER,
        "appellee": side is Side.DEFENDANT,
        "plaintiff": "plaintiff" in words,
        "defendant": "defendant" in words,
    }
    return [flag for flag, holds in checks.items() if holds]


def _traits(referents: Sequence[Referent]) -> NDArray[np.float32]:
    totals = Counter(referent.kind for referent in referents if not referent.role)
    seen: Counter[EntityKind] = Counter()
    traits = np.zeros((len(referents), TRAITS), np.float32)
    for number, referent in enumerate(referents):
        if referent.role:
            traits[number, 0] = 1
            continue
        seen[referent.kind] += 1
        low, width = _MASK_RANGES[referent.kind]
        traits[number, 1:] = [
            low + width * seen[referent.kind] / totals[referent.kind],
            *(referent.kind is kind for kind in EntityKind),
            referent.key == UNITED_STATES,
            is_state(referent.key),
            referent.kind is not EntityKind.PERSON and not PUBLIC_BODIES.isdisjoint(referent.key),
            referent.is_judge,
            referent.is_cited_case,
        ]
    return traits

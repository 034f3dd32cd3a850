"""A reporter's caption, "Ada Voll, Appellant, v. Orca, Inc., Appellee", is plain enough for a rule."""

import re
from bisect import bisect_left

import numpy as np
from numpy.typing import NDArray

from nlp.front_page import labels
from nlp.front_page.labels import LABELS, Label
from nlp.front_page.words import Bounds
from nlp.lexicon.printed_roles import ROLE_PATTERN
from nlp.lexicon.versus import VERSUS

_ROLE = re.compile(rf"(?<=, )(?:{ROLE_PATTERN})(?=[,.;]|$| {VERSUS} )", re.I)
_VERSUS = re.compile(rf",? {VERSUS} ", re.I)
_FIRST_NAME = re.compile(r"[A-Z][A-Za-z]+(?: [A-Z][\w.]*){1,3}(?=;)")  # of a list: "Ada Voll; Ben Ott"
_NEVER_IN_IT = [
    LABELS.index(label) for label in (*labels.TEXT, *labels.BENCH, *labels.COUNSEL, Label.HEADING)
]
_PARTY, _ROLE_COLUMN, _VERSUS_COLUMN = map(LABELS.index, (Label.PARTY, Label.ROLE, Label.VERSUS))
_DOUBT = 0.5


def settle_one_line_caption(
    text: str, words: list[Bounds], chances: NDArray[np.float32], begins: NDArray[np.float32]
) -> None:
    """Mends the two arrays in place. A mended word stays doubtful, so that the rules read its list."""
    if chances[:, _VERSUS_COLUMN].max() < _DOUBT or chances[:, _PARTY].max() < _DOUBT:
        return
    roles = list(_ROLE.finditer(text, 0, words[-1][1] + 1))
    if not any(_VERSUS.match(text, role.end()) for role in roles):
        return
    starts = [start for start, _ in words]
    within = chances[: bisect_left(starts, roles[-1].end())]
    if within[:, _NEVER_IN_IT].sum() > len(within) / 2:
        return  # a sentence that quotes a caption
    within[:, _PARTY] += _DOUBT * within[:, _NEVER_IN_IT].sum(1)
    within[:, _NEVER_IN_IT] = 0
    if name := _FIRST_NAME.match(text):
        last = bisect_left(starts, name.end())
        if chances[:last].argmax(1).tolist().count(_PARTY) < last and chances[last].argmax() == _PARTY:
            chances[:last] = _DOUBT * np.eye(len(LABELS))[_PARTY]
            begins[:last] = np.arange(last) == 0
    for role in roles:
        first, last = bisect_left(starts, role.start()), bisect_left(starts, role.end())
        if first < last and (role is roles[-1] or _VERSUS.match(text, role.end())):
            chances[first:last] = np.eye(len(LABELS))[_ROLE_COLUMN]
            begins[first:last] = np.arange(last - first) == 0

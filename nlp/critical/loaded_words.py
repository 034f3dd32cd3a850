"""Words that tell for or against a party, and where they stand from a mention.

People rated too few sentences for a model to learn each such word, so it learns each kind.
"""

import numpy as np
from numpy.typing import NDArray

from nlp.critical.sentences import SIGNS
from nlp.critical.subjects import STEM, stems_of
from nlp.critical.wording import SentenceWording

_WRONGS = stems_of(
    """failed fails fail failure violated killed kill murder shot shooting stole stolen robbery robbed
    confessed admitted admits conceded pleaded plea guilty lied waived waiver lost lose lacked lacks fraud
    negligent drugs drug cocaine crime crimes criminal offense felony illegal unlawful conspiracy threats
    assault abuse abused discriminated retaliation deficient ineffective error errors erred wrong wrongful
    breach liable false refused ignored misconduct mistaken untimely incompetence unreasonable inadequate
    weapon gun"""
)
_HARMS = stems_of(
    """convicted sentenced arrested charged indicted denied deny denial rejected dismissed fired terminated
    discharged against prison imprisonment deported removal penalty punishment prosecuted barred overruled
    forfeiture incriminating seized searched injured injury death suspended"""
)
_GAINS = stems_of(
    """granted grant awarded award acquitted entitled favor protected immunity immune relief right rights
    prevailed won benefit allowed permitted agreed agree correct reasonable adequate proper valid lawful
    innocent qualified eligible promoted mitigating sufficient support"""
)
_CLAIMS = stems_of(
    """argued argues argue argument contend claim claims claimed alleged alleging allegation asserted
    maintains sued suit brought filed sought seeks challenged moved motion appealed urges insists objected
    requested relies petition"""
)
_KINDS = (_WRONGS, _HARMS, _GAINS, _CLAIMS)
_FADE_BEFORE, _FADE_AFTER = 0.75, 0.8  # for each word away from the mention


class LoadedWords:
    def __init__(self, wording: SentenceWording) -> None:
        self._words, negated = wording.words, np.array(wording.negated)
        kinds = np.array([[word[:STEM] in kind for word in wording.words] for kind in _KINDS])
        self._found = np.vstack([kinds & ~negated, kinds & negated]).astype(float)
        coming = 0
        following = [coming := SIGNS.get(word, coming) for word in reversed(wording.words)]
        self._sides = np.array([wording.owners, following[::-1]])
        self._in_all = [not kinds.any(), np.log1p(kinds.sum()), negated.any(), 4 * kinds[:2].any(0).mean()]

    def around(self, at: int) -> NDArray[np.float64]:
        """For each kind, plain and negated: how much of it follows this side and not the other, comes before
        this side and not the other, is just after the mention, is just before it, and is anywhere."""
        distances = np.arange(len(self._words)) - at
        places = [
            *(SIGNS[self._words[at]] * self._sides),
            (distances > 0) * _FADE_AFTER ** abs(distances),
            (distances < 0) * _FADE_BEFORE ** abs(distances),
            np.ones(len(distances)),
        ]
        return np.concatenate([np.tanh(self._found @ np.transpose(places)).ravel(), self._in_all])

"""What the first pass reads of a sentence: its phrases, its form and its place in the opinion."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from nlp.critical.readings import ReadOpinion
from nlp.critical.sentences import SIGNS
from nlp.critical.subjects import STEM
from nlp.linear import Features

SAYS = "says "  # opens the name of each feature that is a word or a few

_PLACES = 8  # equal parts of the opinion
_FURTHEST = 6  # doublings of the distance from either end
_OPENING = 8  # words, which usually hold the subject and the verb
_PHRASES_WEIGHT = 3.0
_EDGE = 6  # sentences


def sentence_features(opinion: ReadOpinion) -> Iterator[Features]:
    sentences, count = opinion.sentences, len(opinion.sentences)
    traits = [sentence.traits for sentence in sentences]
    places = np.arange(count)
    likeness = {
        "like the whole": opinion.subjects.like(np.ones(count)),
        "like the opening": opinion.subjects.like((places < _EDGE).astype(float)),
        "like the close": opinion.subjects.like((places >= count - _EDGE).astype(float)),
    }
    seen: Counter[str] = Counter()
    for number, sentence in enumerate(sentences):
        features = {
            "bias": 1.0,
            f"in {sentence.section}": 1.0,
            f"place {number * _PLACES // count}": 1.0,
            f"from the start {min(number.bit_length(), _FURTHEST)}": 1.0,
            f"from the end {min((count - 1 - number).bit_length(), _FURTHEST)}": 1.0,
            f"length {min(len(sentence.wording.words).bit_length(), _FURTHEST)}": 1.0,
            "length of the opinion": math.log(count / 100),
            **{name: float(column[number]) for name, column in likeness.items()},
            **{f"first {cue}": 1 / (1 + seen[cue]) for cue in sorted(sentence.wording.cues)},
        }
        seen.update(sentence.wording.cues)
        for label, other in (("last", number - 1), ("next", number + 1)):
            if 0 <= other < count and sentences[other].span.paragraph == sentence.span.paragraph:
                features |= {f"{label} {name}": value / 2 for name, value in traits[other].items()}
            else:
                features[f"no {label} in the paragraph"] = 1.0
        # What a sentence does must not depend on which side it is about.
        words = ["<party>" if word in SIGNS else word for word in sentence.wording.words]
        yield features | traits[number] | phrases(words)


def phrases(masked: Sequence[str]) -> dict[str, float]:
    words = [word for word in masked if word != "the"]
    stems = [word if word[0] == "<" else word[:STEM] for word in words]
    names = [SAYS + word for word in words] + [f"{SAYS}{first} {second}" for first, second in pairwise(stems)]
    opening = [f"{SAYS}^ {' '.join(words[:length])}" for length in (1, 2, 3)]
    opening += [f"{SAYS}early {word}" for word in words[:_OPENING]]
    weight = _PHRASES_WEIGHT / (len(set(names)) + _OPENING) ** 0.5
    return dict.fromkeys(names, weight) | dict.fromkeys(opening, 0.5)

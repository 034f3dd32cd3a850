"""Takes the best sentences without taking one thought twice."""

import numpy as np

from nlp.critical.readings import Column, ReadOpinion

_MOST_ALIKE = 0.6


def best_first(opinion: ReadOpinion, scores: Column, most: int) -> list[int]:
    """The numbers of those with a score above 0."""
    left, chosen = scores.copy(), list[int]()
    while len(chosen) < most and left.max() > 0:
        best = int(np.argmax(left))
        left[best] = 0
        if not any(_repeats(opinion, best, other) for other in chosen):
            chosen.append(best)
            left[opinion.subjects.likeness(best) > _MOST_ALIKE] = 0
    return chosen


def _repeats(opinion: ReadOpinion, *numbers: int) -> bool:
    """In a very short opinion no word is rare, so likeness misses even a sentence that is repeated."""
    words, others = (set(opinion.sentences[number].wording.words) for number in numbers)
    return len(words & others) / len(words | others) > _MOST_ALIKE

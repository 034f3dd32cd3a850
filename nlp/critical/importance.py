"""The features that tell how much a sentence bears on the decision."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from nlp.annotation.tokens import CITATION
from nlp.critical.readings import Reading
from nlp.critical.sentences import NUMBER, SIGNS
from nlp.critical.sentiment import FourClass
from nlp.linear import Features

WORDING = "says "  # opens the name of each feature that is a word or two
_PARTY = "<party>"
_OPENING_WORDS = 2
_PLACES = 8  # equal parts of the opinion
_WORDING_WEIGHT = 2.0


def importance_features(readings: Sequence[Reading]) -> list[Features]:
    traits = [_traits(reading) for reading in readings]
    echoes = _echoes(readings)
    features: list[Features] = []
    for _, run in groupby(range(len(readings)), lambda number: readings[number].span.paragraph):
        paragraph = list(run)
        totals: Counter[str] = Counter()
        for number in paragraph:
            totals.update(traits[number])
        surroundings = {f"paragraph {name}": total / len(paragraph) for name, total in totals.items()}
        for number in paragraph:
            reading = readings[number]
            own = {
                "bias": 1.0,
                f"in {reading.section}": 1.0,
                f"place {number * _PLACES // len(readings)}": 1.0,
                f"length {min(int(2 * math.log2(len(reading.words))), 13)}": 1.0,
                "length of the opinion": math.log(len(readings) / 100),
                "opens paragraph": float(number == paragraph[0]),
                "closes paragraph": float(number == paragraph[-1]),
                "echoes the rulings": echoes[number],
                "impact": abs(reading.sentiment.impact),
                **{FourClass(n).name.lower(): chance for n, chance in enumerate(reading.sentiment.classes)},
            }
            for label, other in (("last", number - 1), ("next", number + 1)):
                if paragraph[0] <= other <= paragraph[-1]:
                    own |= {f"{label} {name}": value for name, value in traits[other].items()}
            features.append(own | traits[number] | surroundings | _wording(reading))
    return features


def quoted_share(words: Sequence[str]) -> float:
    is_open, quoted = False, 0
    for word in words:
        is_open ^= word == '"'
        quoted += is_open
    return quoted / len(words)


def _traits(reading: Reading) -> dict[str, float]:
    words = reading.words
    traits = {
        **dict.fromkeys(map(str, reading.cues), 1.0),
        "rules": abs(reading.ruling),
        "names a party": reading.names_a_party,
        "names both sides": SIGNS.keys() <= set(words),
        "cites": CITATION in words,
        "numbers": min(words.count(NUMBER), 3) / 3,
        "quotes": quoted_share(words),
        "block quote": reading.is_block_quote,
    }
    return {name: float(value) for name, value in traits.items() if value}


def _wording(reading: Reading) -> dict[str, float]:
    words = [_PARTY if word in SIGNS else word for word in reading.words]
    phrases = {*words, *map(" ".join, pairwise(words)), *_openings(words)}
    return dict.fromkeys(
        (WORDING + phrase for phrase in sorted(phrases)), _WORDING_WEIGHT / len(phrases) ** 0.5
    )


def _openings(words: Sequence[str]) -> Iterator[str]:
    return ("^ " + " ".join(words[:count]) for count in range(1, _OPENING_WORDS + 1))


def _echoes(readings: Sequence[Reading]) -> list[float]:
    """How far each sentence is about what the court's other rulings and holdings are about."""
    subjects = [
        {word[:6] for word in reading.words if word.isalpha() and len(word) > 3} for reading in readings
    ]
    spread = Counter(stem for subject in subjects for stem in subject)
    states_result = [reading.states_result for reading in readings]
    in_results = Counter(
        stem for subject, states in zip(subjects, states_result, strict=True) if states for stem in subject
    )
    echoes = []
    for subject, states in zip(subjects, states_result, strict=True):
        rarities = {stem: math.log(len(readings) / spread[stem]) for stem in sorted(subject)}
        shared = sum(rarity for stem, rarity in rarities.items() if in_results[stem] > states)
        echoes.append(shared / (sum(rarities.values()) + 10))
    return echoes

"""Learns which given names go with "he" and which with "she", from titles and pronouns in the corpus."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from nlp.analysis import EntityKind
from nlp.annotation.gender import GIVEN_NAMES, word_gender
from nlp.annotation.name_repairs import NameInText
from nlp.annotation.names import find_names
from nlp.annotation.referents import Gender
from nlp.annotation.tokens import Tokens, tokenize
from nlp.lexicon.english import PRONOUNS
from nlp.lexicon.folding import fold
from nlp.lexicon.titles import TITLES
from nlp.training.corpus import read_opinions

_LEAST_VOTES = 3
_LEAST_AGREEMENT = 0.8
_TITLE_WEIGHT = 3


def train(corpus: Path) -> None:
    votes: defaultdict[str, Counter[Gender]] = defaultdict(Counter)
    for opinion in read_opinions(corpus, "train"):
        tokens = tokenize(opinion.opening(words=6000))
        people = [name for name in find_names(tokens) if name.kind is EntityKind.PERSON]
        by_surname: defaultdict[str, Counter[Gender]] = defaultdict(Counter)
        for name, gender in _clues(tokens, people):
            by_surname[name.key[-1]][gender] += 1
        full_names = {
            (name.key[0], name.key[-1]) for name in people if len(name.key) > 1 and len(name.key[0]) > 2
        }
        namesakes = Counter(surname for _, surname in full_names)
        for given, surname in full_names:
            if namesakes[surname] == 1 and (usual := _majority(by_surname[surname], 1)):
                votes[given][usual] += min(by_surname[surname][usual], _LEAST_VOTES)
    genders = {given: _majority(counts, _LEAST_VOTES) for given, counts in sorted(votes.items())}
    listed = {
        gender.name.lower(): [given for given in genders if genders[given] is gender] for gender in Gender
    }
    GIVEN_NAMES.write_text(json.dumps(listed) + "\n", encoding="utf-8")


def _clues(tokens: Tokens, people: list[NameInText]) -> Iterator[tuple[NameInText, Gender]]:
    """A person's title, and the first pronoun close behind, if no one else is in the sentence."""
    for before, name in zip([None, *people], people, strict=False):
        title = tokens.words[name.start - 1]
        if fold(title) in TITLES and (gender := word_gender(title)):
            yield from [(name, gender)] * _TITLE_WEIGHT
        sentence = tokens.sentence_at(name.start)
        if before is None or before.start not in sentence:
            for word in tokens.words[name.stop : min(name.stop + 10, sentence.stop)]:
                if word in PRONOUNS and (gender := word_gender(word)):
                    yield name, gender
                if word in PRONOUNS or word.istitle():
                    break


def _majority(counts: Counter[Gender], least: int) -> Gender | None:
    for gender, count in counts.most_common(1):
        if count >= least and count >= _LEAST_AGREEMENT * counts.total():
            return gender
    return None

"""Named entities by a decision tree on the paper's six features (Table 2-3)."""

from collections.abc import Sequence
from typing import NamedTuple

from nlp.arabic.counsel import LAWYER_TITLES
from nlp.arabic.gazetteer import HONORIFICS, ORGANISATION_HEADS, TOWNS, is_personal_name, load_lexicon
from nlp.arabic.judges import JUDGE_TITLES
from nlp.arabic.pos import tag_parts_of_speech
from nlp.arabic.sections import Part
from nlp.arabic.tree import load_tree

NER_TREE = "names"

_PARTS = list(Part)
# Name-like tags come first, so that one threshold parts them from the rest.
_POS_TAGS = ("PROPN", "X", "NOUN", "ADJ", "NUM", "VERB", "AUX", "ADV", "PRON", "ADP", "PUNCT")
_TITLES = HONORIFICS | JUDGE_TITLES | LAWYER_TITLES


class NerFeatures(NamedTuple):
    position: int
    word_length: int
    paragraph_id: int
    pos_tag: int
    previous_pos_tag: int
    per_weight: int


class SectionWords(NamedTuple):
    """The normalised words of one passage, and the section that it lies in."""

    words: Sequence[str]
    part: Part


def tag_names(passages: Sequence[SectionWords]) -> list[list[str]]:
    """A tag of Table 2-2 for each word."""
    tree = load_tree(NER_TREE)
    return [[tree.classify(row) for row in rows] for rows in ner_features(passages)]


def ner_features(passages: Sequence[SectionWords]) -> list[list[NerFeatures]]:
    features = []
    for (words, part), tags in zip(passages, tag_parts_of_speech([p.words for p in passages]), strict=True):
        codes = [_POS_TAGS.index(tag) if tag in _POS_TAGS else len(_POS_TAGS) for tag in ["PUNCT", *tags]]
        features.append(
            [
                NerFeatures(at, len(word), _PARTS.index(part), codes[at + 1], codes[at], weight)
                for at, (word, weight) in enumerate(zip(words, _per_weights(words), strict=True))
            ]
        )
    return features


def _per_weights(words: Sequence[str]) -> list[int]:
    """How like part of a person's name each word is. The paper gives the idea and no scale.

    The hundreds are the word's own likeness, the tens the word's before it, the units the word's after.
    """
    own = [0, 0, *map(_likeness, words), 0]
    padded = ["", "", *words]
    weights = []
    for at in range(2, len(padded)):
        introduced = padded[at - 1] in _TITLES or (padded[at - 1] in ("/", ":") and padded[at - 2] != "م")
        weights.append(100 * own[at] + 10 * (4 if introduced else own[at - 1]) + own[at + 1])
    return weights


def _likeness(word: str) -> int:
    lexicon = load_lexicon()
    bare = word[1:] if word[0] in "وبل" else word
    if not word.isalpha() or word in _TITLES:
        return 0
    if word in ORGANISATION_HEADS:
        return -2
    if is_personal_name(word):
        return 3
    if word in TOWNS or word in lexicon.places:
        return -3
    if word in lexicon.organisations:
        return -1
    if word in lexicon.common:
        return 0
    return 2 if is_personal_name(bare) else 1

"""The paper's Model 1: how often an entity is a grammatical subject, over the most that any entity is."""

import numpy as np

from nlp.analysis import EntityKind
from nlp.annotation.name_keys import is_sovereign
from nlp.annotation.referents import Annotations
from nlp.annotation.stanza_models import find_subjects
from nlp.annotation.tokens import CITATION
from nlp.parties.extractor import Probabilities


def subject_shares(annotations: Annotations) -> Probabilities:
    """One for each referent. As in the paper a place cannot be a party, but a sovereign can."""
    tokens = annotations.tokens
    referents_at = {at: r.referents for r in annotations.references for at in range(r.start, r.stop)}
    sentences = [
        tokens.sentences[number] for number in sorted({tokens.sentence_of[at] for at in referents_at})
    ]
    shown = [["that" if tokens.words[at] == CITATION else tokens.words[at] for at in s] for s in sentences]
    counts = np.zeros(len(annotations.referents), np.float32)
    for sentence, subjects in zip(sentences, find_subjects(shown), strict=True):
        counts[[number for at in subjects for number in referents_at.get(sentence.start + at, ())]] += 1
    counts *= [r.kind is not EntityKind.LOCATION or is_sovereign(r.key) for r in annotations.referents]
    counts /= counts.max(initial=1)
    return counts

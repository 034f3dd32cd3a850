"""Sentences as the paper's Model 2 reads them: "P1$Omar$ P1$Hale$ sued O1$Kestrel$ ."."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from nlp.analysis import EntityKind
from nlp.annotation.referents import Annotations
from nlp.annotation.runs import LONGEST_WORD
from nlp.parties.steps import NOBODY

LONGEST = 256  # characters; a longer sentence is read in pieces


@dataclass(frozen=True, slots=True)
class MaskedSentence:
    words: tuple[str, ...]
    referents: tuple[int, ...]  # NOBODY for an ordinary word


def masked_sentences(annotations: Annotations, *, mask: bool = True) -> Iterator[MaskedSentence]:
    """Only those that mention an entity. Entities are numbered afresh in each sentence."""
    tokens = annotations.tokens
    referent_at = {at: r.referents[0] for r in annotations.references for at in range(r.start, r.stop)}
    for number in sorted({tokens.sentence_of[at] for at in referent_at}):
        sentence = tokens.sentences[number]
        referents = [referent_at.get(at, NOBODY) for at in sentence]
        marks = _marks(annotations, referents) if mask else {}
        words = [tokens.words[at][:LONGEST_WORD] for at in sentence]
        words = [
            f"{marks[r]}${word}$" if r in marks else word for word, r in zip(words, referents, strict=True)
        ]
        for piece in _pieces(words):
            if max(referents[piece]) != NOBODY:
                yield MaskedSentence(tuple(words[piece]), tuple(referents[piece]))


def _marks(annotations: Annotations, referents: list[int]) -> dict[int, str]:
    marks = {}
    seen: Counter[str] = Counter()
    for number in dict.fromkeys(referents):
        if number != NOBODY:
            letter = "P" if annotations.referents[number].kind is EntityKind.PERSON else "O"
            seen[letter] += 1
            marks[number] = f"{letter}{seen[letter]}"
    return marks


def _pieces(words: list[str]) -> Iterator[slice]:
    start = length = 0
    for at, word in enumerate(words):
        if length + len(word) + 1 > LONGEST:
            yield slice(start, at)
            start, length = at, 0
        length += len(word) + 1
    yield slice(start, len(words))

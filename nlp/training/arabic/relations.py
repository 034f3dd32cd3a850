"""The paper's three relation models: a tree each for judges, lawyers and verdict, on Table 3-1's features.

The rules beside them score better on the dev judgments, so `analyze_arabic` uses those (docs/accuracy.md).
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from nlp.analysis import Side
from nlp.arabic.counsel import COUNSEL_LABEL, LAWYER_TITLES
from nlp.arabic.ner import SectionWords, tag_names
from nlp.arabic.roles import find_role_words
from nlp.arabic.sections import Part, Sections
from nlp.arabic.tokens import Token, tokenize
from nlp.arabic.tree import chunks, load_tree
from nlp.arabic.verdict import Verdict, verdict_phrases

_NER_TAGS = ("O", "B-LOC", "I-LOC", "B-ORG", "I-ORG", "B-PER", "I-PER")
_SUBSECTIONS = {Side.PETITIONER: 1, Side.DEFENDANT: 2}
_LAWYERS_SUBSECTION = 3
_VERDICT_WEIGHTS = {verdict: 10 * number for number, verdict in enumerate(Verdict, 1)}
_WORDS_FROM_A_TITLE = 8


class Relation(StrEnum):
    JUDGES = "judges"
    LAWYERS = "lawyers"
    VERDICT = "verdict"


@dataclass(frozen=True, slots=True)
class Excerpt:
    tokens: Sequence[Token]
    part: Part

    @property
    def words(self) -> SectionWords:
        return SectionWords([token.text for token in self.tokens], self.part)


def extract(relation: Relation, text: str, sections: Sections) -> Iterator[tuple[str, Sequence[Token]]]:
    """Each class that the relation's tree finds, with its words."""
    tree = load_tree(relation)
    passages = excerpts(relation, text, sections)
    for excerpt, rows in zip(passages, relation_features(relation, text, passages), strict=True):
        for kind, start, stop in chunks([tree.classify(row) for row in rows]):
            yield kind, excerpt.tokens[start:stop]


def excerpts(relation: Relation, text: str, sections: Sections) -> list[Excerpt]:
    """Each model reads only its own section, as in the paper. Lawyers are also sought after their title."""
    part = {Relation.LAWYERS: Part.PARTIES, Relation.VERDICT: Part.VERDICT}.get(relation)
    part = part or (Part.JUDGES if sections.bounds(Part.JUDGES)[1] else Part.CONCLUSION)
    found = [Excerpt(tokenize(text, *sections.bounds(part)), part)]
    if relation is Relation.LAWYERS:
        body = tokenize(text, sections.bounds(Part.PARTIES)[1])
        found += [
            Excerpt(body[at : at + _WORDS_FROM_A_TITLE], Part.FACTS)
            for at, token in enumerate(body)
            if token.text in LAWYER_TITLES or COUNSEL_LABEL.match(token.text)
        ]
    return [excerpt for excerpt in found if excerpt.tokens]


def relation_features(relation: Relation, text: str, passages: Sequence[Excerpt]) -> list[list[list[int]]]:
    """Position, length, NER tag and the one before; then the paragraph section or the verdict weight."""
    features = []
    for excerpt, tags in zip(passages, tag_names([excerpt.words for excerpt in passages]), strict=True):
        codes = [_NER_TAGS.index(tag) for tag in ["O", *tags]]
        rows = [[at, len(token.text), codes[at + 1], codes[at]] for at, token in enumerate(excerpt.tokens)]
        if relation is not Relation.JUDGES:
            own = _paragraph_sections if relation is Relation.LAWYERS else _verdict_weights
            rows = [[*row, value] for row, value in zip(rows, own(text, excerpt.tokens), strict=True)]
        features.append(rows)
    return features


def _paragraph_sections(text: str, tokens: Sequence[Token]) -> Iterator[int]:
    start = tokens[0].start
    roles = {start + word.start: word.role.side for word in find_role_words(text[start : tokens[-1].end])}
    subsection = 0
    for token in tokens:
        if token.text in LAWYER_TITLES or COUNSEL_LABEL.match(token.text):
            subsection = _LAWYERS_SUBSECTION
        elif token.start in roles:
            subsection = _SUBSECTIONS[roles[token.start]]
        yield subsection


def _verdict_weights(text: str, tokens: Sequence[Token]) -> Iterator[int]:
    start = tokens[0].start
    weights = {
        start + offset: _VERDICT_WEIGHTS[verdict]
        for is_appeal in (False, True)
        for verdict, match in verdict_phrases(text[start : tokens[-1].end], is_appeal=is_appeal)
        for offset in range(*match.span())
    }
    return (weights.get(token.start, 0) for token in tokens)

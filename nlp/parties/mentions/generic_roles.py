"""Tells "the defendant" in this case from "the defendant" in a rule of law or a cited case."""

import math
from collections import Counter
from collections.abc import Iterator

from nlp.annotation.phrases import heads_phrase
from nlp.annotation.referents import Form, Reference
from nlp.annotation.tokens import CITATION, Tokens
from nlp.document import ParagraphKind
from nlp.lexicon.english import AUXILIARIES, QUANTIFIERS
from nlp.lexicon.lists import word_set
from nlp.lexicon.roles import APPELLATE_ROLES, role_of
from nlp.linear import Features
from nlp.parties.decision import Decision
from nlp.parties.text_evidence import TextReading

_RULE_WORDS = word_set("if when where unless whether must may shall requires can")
_THIS_CASE = word_set("here instant argues contends asserts alleges alleged argued motion")


def role_features(reading: TextReading, decision: Decision) -> Iterator[tuple[Reference, Features]]:
    """For each use of a role word that some party holds."""
    annotations, tokens = reading.annotations, reading.annotations.tokens
    uses = [r for r in annotations.references if r.form is Form.ROLE and r.referents[0] in decision.holders]
    counts = Counter(number for reference in annotations.references for number in reference.referents)
    bare = Counter(r.referents[0] for r in uses if _is_bare(tokens, r.start))
    named_at = {r.start: r.referents[0] for r in annotations.references if r.form is Form.NAME}
    introduced = {word for own in reading.introductions.values() for i in own for word in i.role.words}
    named_in = {(tokens.paragraphs[at], number) for at, number in named_at.items()}
    cases_in = {tokens.paragraphs[at] for at, n in named_at.items() if annotations.referents[n].is_cited_case}
    indefinite = _indefinite_uses(tokens)
    sides = decision.sides
    for use in uses:
        at, number, paragraph = use.start, use.referents[0], tokens.paragraphs[use.start]
        role, holders = annotations.referents[number].role or "", decision.holders[number]
        is_bare = _is_bare(tokens, at)
        yield (
            use,
            {
                "bias": 1,
                "appellate role": role in APPELLATE_ROLES,
                "rare role": role not in APPELLATE_ROLES and role not in {"plaintiff", "defendant"},
                "bare": is_bare,
                "definite": tokens.words[at - 1].lower() == "the",
                "with an article, where others are bare": (not is_bare) * bare[number] / counts[number],
                "capitalised": tokens.words[at][0].isupper() and at > tokens.sentence_at(at).start,
                "names a party": named_at.get(at + 1) in sides or named_at.get(at + 2) in sides,
                "names another": at + 1 in named_at and named_at[at + 1] not in sides,
                "ever introduces": role in introduced,
                "plural for one party": tokens.words[at].lower().endswith("s") and len(holders) == 1,
                "commoner than the name": math.log((counts[number] + 1) / (counts[holders[0]] + 1)) / 2,
                "named in this paragraph": (paragraph, holders[0]) in named_in,
                "a case in this paragraph": paragraph in cases_in,
                "indefinite in this paragraph": indefinite[role, paragraph] > 0,
                "indefinite in this opinion": indefinite[role, None]
                / (indefinite[role, None] + counts[number]),
                "in quotation marks": tokens.quotation_of[at] > 0,
                "in a block quotation": tokens.document.paragraphs[paragraph].kind is ParagraphKind.QUOTE,
                "opens a quoted paragraph": tokens.document.paragraphs[paragraph].text[0] in '"“(',
                "early": math.exp(-at / 500),
                **_sentence_features(tokens, at),
            },
        )


def _is_bare(tokens: Tokens, at: int) -> bool:
    return "the" not in (tokens.words[at - 1].lower(), tokens.words[at - 2].lower())


def _indefinite_uses(tokens: Tokens) -> Counter[tuple[str, int | None]]:
    """Counts "a defendant" by paragraph, and under None for the whole opinion."""
    counts: Counter[tuple[str, int | None]] = Counter()
    for at, word in enumerate(tokens.words):
        if word.lower() in {"a", "an", "any"} and (
            role := role_of(tokens.words[at + 1]) or role_of(tokens.words[at + 2])
        ):
            counts.update([(role.key, tokens.paragraphs[at]), (role.key, None)])
    return counts


def _sentence_features(tokens: Tokens, at: int) -> Features:
    sentence = tokens.sentence_at(at)
    before = [word.lower() for word in tokens.words[sentence.start : at]]
    words = {word.lower() for word in tokens.words[sentence.start : sentence.stop]}
    following = tokens.words[at + 1]
    return {
        "after a quantifier": not QUANTIFIERS.isdisjoint(before[-2:]),
        "modifies a noun": not heads_phrase(tokens, at + 1),
        "in a citation's bracket": CITATION in before and before.count("(") > before.count(")"),
        "after a citation": CITATION in before,
        "before a citation": CITATION in tokens.words[at : sentence.stop + 2],
        "in a rule": min(len(words & _RULE_WORDS), 2) / 2,
        "of this case": not _THIS_CASE.isdisjoint(words),
        "with a modal": following in AUXILIARIES - {"was", "were", "had", "did", "could", "would"},
        "in the past": following.endswith("ed") or following in {"was", "were", "had", "did"},
        "in a brief's title": before[-2:] == ["brief", "for"],
    }

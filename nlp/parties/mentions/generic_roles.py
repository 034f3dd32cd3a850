"""Tells "the defendant" in this case from "the defendant" in a rule of law or a cited case."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlp.annotation.phrases import litigates
from nlp.annotation.referents import Form, Reference
from nlp.annotation.tokens import CITATION, Tokens
from nlp.caption import CaptionParty
from nlp.lexicon.english import OPENERS, QUANTIFIERS, is_verb
from nlp.lexicon.lists import word_set
from nlp.lexicon.roles import APPELLATE_ROLES, role_of, roles_in
from nlp.linear import Features
from nlp.parties.decision import Decision
from nlp.parties.mentions.surroundings import Surroundings
from nlp.parties.text_evidence import TextReading

_OF_A_CLASS = word_set(
    "criminal capital civil indigent habeas private individual particular potential federal state"
)


@dataclass(frozen=True, slots=True)
class _Usage:
    """How the whole opinion uses its role words. Each counter is by role."""

    uses: Counter[str]
    bare: Counter[str]
    litigating: Counter[str]
    indefinite: Counter[tuple[str, int | None]]
    printed: frozenset[str]  # in the caption
    introduced: frozenset[str]  # beside a party's name


def role_features(
    reading: TextReading, decision: Decision, parties: Sequence[CaptionParty], surroundings: Surroundings
) -> Iterator[tuple[Reference, Features]]:
    """For each use of a role word that some party holds."""
    annotations, tokens, sides = reading.annotations, reading.annotations.tokens, decision.sides
    uses = {
        r: annotations.referents[r.referents[0]].role or ""
        for r in annotations.references
        if r.form is Form.ROLE and r.referents[0] in decision.holders
    }
    usage = _Usage(
        uses=Counter(uses.values()),
        bare=Counter(role for use, role in uses.items() if _is_bare(tokens, use.start)),
        litigating=Counter(role for use, role in uses.items() if litigates(tokens, use.stop)),
        indefinite=_indefinite_uses(tokens),
        printed=frozenset(role for party in parties for role in roles_in(party.role or "")),
        introduced=frozenset(
            word
            for n, own in reading.introductions.items()
            if n in sides
            for i in own
            for word in i.role.words
        ),
    )
    counts = Counter(number for reference in annotations.references for number in reference.referents)
    named_at = {r.start: r.referents[0] for r in annotations.references if r.form is Form.NAME}
    named_in = {(tokens.paragraphs[at], number) for at, number in named_at.items()}
    pleading = {tokens.paragraphs[use.start] for use in uses if litigates(tokens, use.stop)}
    numbers = Counter((role, _is_plural(tokens, use.start)) for use, role in uses.items())
    for use, role in uses.items():
        at, paragraph, holders = use.start, tokens.paragraphs[use.start], decision.holders[use.referents[0]]
        named = named_at.get(at + 1 + (tokens.words[at + 1] == ","))
        yield (
            use,
            {
                "names a party": named_at.get(at + 1) in sides or named_at.get(at + 2) in sides,
                "names another": named is not None and named not in sides,
                "plural for one party": _is_plural(tokens, at) and len(holders) == 1,
                "commoner than the name": math.log((usage.uses[role] + 1) / (counts[holders[0]] + 1)) / 2,
                "named in this paragraph": (paragraph, holders[0]) in named_in,
                "litigates in this paragraph": paragraph in pleading,
                "named far more often": counts[holders[0]] > 4 * usage.uses[role],
                "rare in this number": math.log(numbers[role, _is_plural(tokens, at)] / usage.uses[role]) / 2,
                **_usage_features(tokens, at, role, usage),
                **_phrase_features(tokens, at),
                **surroundings.features(at),
            },
        )


def _usage_features(tokens: Tokens, at: int, role: str, usage: _Usage) -> Features:
    is_bare, uses, indefinite = _is_bare(tokens, at), usage.uses[role], usage.indefinite
    return {
        "appellate role": role in APPELLATE_ROLES,
        "rare role": role not in APPELLATE_ROLES and role not in {"plaintiff", "defendant"},
        "in the caption": role in usage.printed,
        "not in the caption": bool(usage.printed) and role not in usage.printed,
        "ever introduces": role in usage.introduced,
        "often litigates": math.log1p(usage.litigating[role]) / 2,
        "share that litigates": usage.litigating[role] / (uses + 2) * 3,
        "bare": is_bare,
        "with an article, where others are bare": (not is_bare) * usage.bare[role] / uses,
        "bare, where others have an article": is_bare * (1 - usage.bare[role] / uses),
        "indefinite in this paragraph": indefinite[role, tokens.paragraphs[at]] > 0,
        "indefinite in this opinion": indefinite[role, None] / (indefinite[role, None] + uses),
    }


def _phrase_features(tokens: Tokens, at: int) -> Features:
    sentence = [
        word.lower() for word in tokens.words[tokens.sentence_at(at).start : tokens.sentence_at(at).stop]
    ]
    earlier = sentence[: at - tokens.sentence_at(at).start]
    before, word, after, later = tokens.words[at - 1 : at + 3]
    return {
        "a fellow": word.lower().startswith("co-"),
        "qualified": before.isalpha() and before.lower() not in OPENERS and not is_verb(before),
        "of another case": after == "in" and (later.istitle() or later == CITATION),
        "one of a class": before.lower() in _OF_A_CLASS,
        "bare plural": _is_plural(tokens, at) and _is_bare(tokens, at),
        "definite": before.lower() == "the",
        "after a quantifier": not QUANTIFIERS.isdisjoint(earlier[-3:]),
        "as immigration judges say": word.startswith("respondent")
        and ("bia" in sentence or "ij" in sentence),
        "in a brief's title": earlier[-2:] == ["brief", "for"],
    }


def _is_plural(tokens: Tokens, at: int) -> bool:
    return tokens.words[at].lower().endswith("s")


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

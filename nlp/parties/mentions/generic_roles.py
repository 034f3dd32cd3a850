"""Tells "the defendant" in this case from "the defendant" in a rule of law or a cited case."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlp.annotation.phrases import heads_phrase, litigates
from nlp.annotation.referents import Form, Reference
from nlp.annotation.tokens import BREAK, CITATION, POSSESSIVES, Tokens
from nlp.caption import CaptionParty
from nlp.document import ParagraphKind
from nlp.lexicon.english import AUXILIARIES, OPENERS, QUANTIFIERS, is_verb
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set
from nlp.lexicon.roles import APPELLATE_ROLES, role_of, roles_in
from nlp.linear import Features
from nlp.parties.decision import Decision
from nlp.parties.text_evidence import TextReading

_NEAR = 12  # words on each side
_FAINT = 0.3  # so that training trusts a nearby word less than the next one
_OPENING_WORDS = 10
_NO_TITLES = word_set("The This District Supreme Circuit Tax Superior Bankruptcy Appeals State")
_RULE_WORDS = word_set("if when where unless whether must may shall requires can")
_CONDITIONS = word_set("if when where unless whether")
_OF_A_CLASS = word_set(
    "criminal capital civil indigent habeas private individual particular potential federal state"
)
_THIS_CASE = word_set("here instant argues contends asserts alleges alleged argued motion")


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
    reading: TextReading, decision: Decision, parties: Sequence[CaptionParty]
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
    parties_in = {tokens.sentence_of[at] for at, number in named_at.items() if number in sides}
    cases_in = {tokens.paragraphs[at] for at, n in named_at.items() if annotations.referents[n].is_cited_case}
    retold = _sentences_on_other_cases(tokens, {at for at, n in named_at.items() if n in sides})
    citations = Counter(tokens.paragraphs[at] for at, word in enumerate(tokens.words) if word == CITATION)
    pleading = {tokens.paragraphs[use.start] for use in uses if litigates(tokens, use.stop)}
    numbers = Counter((role, _is_plural(tokens, use.start)) for use, role in uses.items())
    for use, role in uses.items():
        at, paragraph, holders = use.start, tokens.paragraphs[use.start], decision.holders[use.referents[0]]
        named = named_at.get(at + 1 + (tokens.words[at + 1] == ","))
        yield (
            use,
            {
                "bias": 1,
                "names a party": named_at.get(at + 1) in sides or named_at.get(at + 2) in sides,
                "names another": named is not None and named not in sides,
                "plural for one party": _is_plural(tokens, at) and len(holders) == 1,
                "commoner than the name": math.log((usage.uses[role] + 1) / (counts[holders[0]] + 1)) / 2,
                "named in this paragraph": (paragraph, holders[0]) in named_in,
                "a party in this sentence": tokens.sentence_of[at] in parties_in,
                "a case in this paragraph": paragraph in cases_in,
                "retelling another case": tokens.sentence_of[at] in retold,
                "citations in this paragraph": math.log1p(citations[paragraph]),
                "litigates in this paragraph": paragraph in pleading,
                "named far more often": counts[holders[0]] > 4 * usage.uses[role],
                "rare in this number": math.log(numbers[role, _is_plural(tokens, at)] / usage.uses[role]) / 2,
                **_usage_features(tokens, at, role, usage),
                **_place_features(tokens, at),
                **_sentence_features(tokens, at),
                **_word_features(tokens, at),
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


def _place_features(tokens: Tokens, at: int) -> Features:
    number = tokens.paragraphs[at]
    paragraph, before = tokens.document.paragraphs[number], tokens.words[at - 1]
    return {
        "after a colon": number > 0 and tokens.document.paragraphs[number - 1].text.endswith(":"),
        "a fellow": tokens.words[at].lower().startswith("co-"),
        "qualified": before.isalpha() and before.lower() not in OPENERS and not is_verb(before),
        "of another case": tokens.words[at + 1] == "in"
        and (tokens.words[at + 2].istitle() or tokens.words[at + 2] == CITATION),
        "an editor's insertion": before == "[",
        "one of a class": before.lower() in _OF_A_CLASS,
        "bare plural": _is_plural(tokens, at) and _is_bare(tokens, at),
        "definite": tokens.words[at - 1].lower() == "the",
        "capitalised": tokens.words[at][0].isupper() and at > tokens.sentence_at(at).start,
        "in quotation marks": tokens.quotation_of[at] > 0,
        "in a block quotation": paragraph.kind is ParagraphKind.QUOTE,
        "opens a quoted paragraph": paragraph.text[0] in '"“(',
        "early": math.exp(-at / 500),
        "litigates": litigates(tokens, at + 1),
    }


def _sentences_on_other_cases(tokens: Tokens, parties_at: set[int]) -> set[int]:
    """From "In Orr, ..." to the end of its paragraph, or until "here" or a party's name brings it back."""
    retold: set[int] = set()
    for number, sentence in enumerate(tokens.sentences):
        words = [word.lower() for word in tokens.words[sentence.start : sentence.stop]]
        opens = any(_opens_a_retelling(tokens, at) for at in sentence[:_OPENING_WORDS])
        goes_on = number - 1 in retold and tokens.words[sentence.start - 1] != BREAK
        if opens or (goes_on and not {"here", "instant"} & set(words) and parties_at.isdisjoint(sentence)):
            retold.add(number)
    return retold


def _opens_a_retelling(tokens: Tokens, at: int) -> bool:
    """True at "In Orr, we", "in that case", "the Orr court", "There, the" and "Orr is distinguishable"."""
    before, word, after, later = tokens.words[at - 1 : at + 3]
    is_title = word == CITATION or (
        word.istitle() and fold(word) in tokens.cited_words and word not in _NO_TITLES
    )
    if before.lower() == "in":
        is_set_off = word == CITATION or "," in tokens.words[at + 1 : at + 4]
        return (is_title and is_set_off) or (word, after) == ("that", "case")
    if word == "There":
        return after in {",", "the", "we"}
    return is_title and (
        after in {"court", "Court", "involved", "concerned"} or "distinguishable" in (after, later)
    )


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


def _word_features(tokens: Tokens, at: int) -> Features:
    """Only words in lower case, so that no name counts."""
    words = tokens.words
    before = words[at - 1 - (words[at - 1].lower() == "the")]
    after = words[at + 1 + (words[at + 1] in POSSESSIVES)]
    near = words[max(at - _NEAR, 0) : at] + words[at + 1 : at + _NEAR]
    features = {f"near: {word}": _FAINT for word in near if word.islower()}
    return features | {
        f"{place}: {word}": 1
        for place, word in (("after", before), ("before", after))
        if word == word.lower() and not word[0].isdigit()
    }


def _sentence_features(tokens: Tokens, at: int) -> Features:
    sentence = tokens.sentence_at(at)
    before = [word.lower() for word in tokens.words[sentence.start : at]]
    words = {word.lower() for word in tokens.words[sentence.start : sentence.stop]}
    following = tokens.words[at + 1]
    return {
        "after a quantifier": not QUANTIFIERS.isdisjoint(before[-3:]),
        "modifies a noun": not heads_phrase(tokens, at + 1),
        "in a citation's bracket": CITATION in before and before.count("(") > before.count(")"),
        "after a citation": CITATION in before,
        "before a citation": CITATION in tokens.words[at : sentence.stop + 2],
        "after a condition": not _CONDITIONS.isdisjoint(before[-4:]),
        "in a rule": min(len(words & _RULE_WORDS), 2) / 2,
        "of this case": not _THIS_CASE.isdisjoint(words),
        "with a modal": following in AUXILIARIES - {"was", "were", "had", "did", "could", "would"},
        "in the present": following in {"is", "has", "does", "are", "have"},
        "in the past": following.endswith("ed") or following in {"was", "were", "had", "did"},
        "indefinite articles before": min(before.count("a") + before.count("an"), 3) / 2,
        "before id": any(
            w.lower() in {"id.", "ibid.", "id", "ibid"}
            for w in tokens.words[sentence.stop : sentence.stop + 2]
        ),
        "as immigration judges say": tokens.words[at].startswith("respondent")
        and not words.isdisjoint({"bia", "ij"}),
        "in a brief's title": before[-2:] == ["brief", "for"],
    }

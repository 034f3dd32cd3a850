"""Tells "the Government" that is a party from the one in a statute, a precedent or the law at large."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence

from nlp.annotation.phrases import phrase_start
from nlp.annotation.referents import Annotations, Form, Reference
from nlp.annotation.sovereigns import SOVEREIGN_WORDS
from nlp.annotation.tokens import POSSESSIVES, Tokens
from nlp.lexicon.english import PREPOSITIONS
from nlp.lexicon.lists import word_set
from nlp.lexicon.litigating import LITIGATING, PLEADINGS
from nlp.linear import Features
from nlp.parties.mentions.surroundings import Surroundings

_ARGUING = LITIGATING | word_set(
    """acknowledges admits advances agrees attempts contest contests defends disagrees dispute emphasizes
    invokes notes objects observes offers points posits reads replies says suggests"""
)
_OF_AN_ARGUMENT = (PLEADINGS - {"burden", "attorney", "counsel"}) | word_set(
    """approach assertion attempt construction expert interpretation position proposal reading reasoning
    reliance representation response submission suggestion version view witness witnesses"""
)
_OF_A_SOVEREIGN = word_set("ability authority burden consent duty immunity interest interests power right")


def government_features(
    annotations: Annotations, parties: Container[int], surroundings: Surroundings
) -> Iterator[tuple[Reference, Features]]:
    """For each "the Government", "the State" or the like that would take a party's colour."""
    tokens = annotations.tokens
    uses = [
        use
        for use in annotations.references
        if use.form is Form.DESCRIPTION
        and use.referents[0] in parties
        and tokens.words[use.start].lower() in SOVEREIGN_WORDS
    ]
    printed = Counter(tokens.words[use.start] for use in uses)
    arguing = [use for use in uses if _argues(tokens, use)]
    arguing_as = Counter(tokens.words[use.start] for use in arguing)
    arguing_in = {tokens.paragraphs[use.start] for use in arguing}
    at_large = _paragraphs_on_any_government(tokens) if uses else set()
    for use in uses:
        word, paragraph = tokens.words[use.start], tokens.paragraphs[use.start]
        start = phrase_start(tokens, use.start)
        yield (
            use,
            {
                "argues": _argues(tokens, use),
                "argues in this paragraph": paragraph in arguing_in,
                "share that argues": arguing_as[word] / (printed[word] + 2) * 3,
                "share in this spelling": printed[word] / len(uses),
                "any government in this paragraph": paragraph in at_large,
                "stands in": annotations.referents[use.referents[0]].known is None,
                "has a power": not _OF_A_SOVEREIGN.isdisjoint(_owned(tokens, use)),
                "opens its sentence": start == tokens.sentence_at(start).start,
                "after a preposition": tokens.words[start - 1] in PREPOSITIONS,
                **surroundings.features(use.start),
            },
        )


def is_of_a_precedent(features: Features) -> bool:
    """After "In Orr, ...". The model alone misses it in a short opinion, where a party is always near."""
    return bool(features["retelling another case"]) and not features["argues"]


def _argues(tokens: Tokens, use: Reference) -> bool:
    """True of "the State suggests", "the State's reading" and "according to the State"."""
    before = [word.lower() for word in tokens.words[use.start - 3 : use.start - 1]]
    is_speaker = before in (["according", "to"], ["agree", "with"], ["disagree", "with"])
    return (
        is_speaker
        or not _ARGUING.isdisjoint(tokens.words[use.stop : use.stop + 3])
        or not _OF_AN_ARGUMENT.isdisjoint(_owned(tokens, use))
    )


def _owned(tokens: Tokens, use: Reference) -> Sequence[str]:
    return tokens.words[use.stop + 1 : use.stop + 3] if tokens.words[use.stop] in POSSESSIVES else ()


def _paragraphs_on_any_government(tokens: Tokens) -> set[int]:
    """Those that say "a State" or "the States"."""
    return {
        tokens.paragraphs[at]
        for at, word in enumerate(tokens.words)
        if (word == "State" and tokens.words[at - 1].lower() in {"a", "any", "each"})
        or (word == "States" and tokens.words[at - 1] != "United")
    }

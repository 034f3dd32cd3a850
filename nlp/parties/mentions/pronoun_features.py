"""What the pronoun ranker knows about each choice."""

import math
from collections.abc import Sequence

from nlp.annotation.gender import word_gender
from nlp.annotation.phrases import is_verb
from nlp.annotation.tokens import CITATION, POSSESSIVES
from nlp.lexicon.english import (
    CONJUNCTIONS,
    FEMALE_PRONOUNS,
    MALE_PRONOUNS,
    NEUTER_PRONOUNS,
    OPENERS,
    PLURAL_PRONOUNS,
    PREPOSITIONS,
)
from nlp.lexicon.lists import word_set
from nlp.linear import Features
from nlp.parties.mentions.antecedents import Antecedent, PronounContext

_POSSESSIVE = word_set("his its their hers")
_OBJECTIVE = frozenset({"him", "them"})
_COPULAS = frozenset({"is", "was", "be", "seems", "appears", "follows", "'s", "’s", "becomes", "remains"})
_SAYING = word_set(
    """argues argued argue contends contended contend claims claimed claim asserts asserted assert alleges
    alleged allege says said testified stated states admits admitted concedes maintains believed knew
    told"""
)
_GROUPS = {
    pronoun: group
    for group, pronouns in {
        "he or she": MALE_PRONOUNS | FEMALE_PRONOUNS,
        "it": NEUTER_PRONOUNS,
        "they": PLURAL_PRONOUNS,
    }.items()
    for pronoun in pronouns
}


def _case(context: PronounContext, at: int) -> str:
    word, following = context.tokens.words[at].lower(), context.tokens.words[at + 1]
    is_followed = following[0].isalnum() and following not in OPENERS
    if word.endswith(("self", "selves")):
        return "reflexive"
    if word in _POSSESSIVE or (word == "her" and is_followed):
        return "possessive"
    is_object = (
        word in _OBJECTIVE or word == "her" or (word == "it" and not is_followed and not is_verb(following))
    )
    return "object" if is_object else "subject"


def is_a_thing(context: PronounContext, at: int) -> bool:
    """True in "enforced it" and "heard of it". A party is an object in "against it" and "allowed it to"."""
    before, word, after = context.tokens.words[at - 1 : at + 2]
    is_direct = before == "of" or before not in PREPOSITIONS
    return word == "it" and _case(context, at) == "object" and is_direct and after not in {"to", "from"}


def unanchored_features(context: PronounContext, at: int) -> Features:
    """For the choice that the pronoun means nothing on the list."""
    words, group = context.tokens.words, _GROUPS[context.tokens.words[at].lower()]
    ahead = words[at + 1 : min(at + 8, context.tokens.sentence_at(at).stop)]
    has_copula = words[at].lower() == "it" and not _COPULAS.isdisjoint(ahead[:3])
    return {
        f"none: {group}": 1,
        f"none: {group}, {_case(context, at)}": 1,
        f"none: {group}, quoted": context.tokens.quotation_of[at] > 0,
        "none: it is": has_copula,
        "none: it is ... that": has_copula and not {"that", "to", "whether", "for"}.isdisjoint(ahead),
        "none: it says": words[at].lower() == "it" and not _SAYING.isdisjoint(ahead[:2]),
        "none: he or she": group == "he or she" and "or" in (words[at - 1], words[at + 1]),
    }


def antecedent_features(
    context: PronounContext, at: int, chain: Sequence[Antecedent], rank: int, nearer_subjects: int
) -> Features:
    """`chain` holds the recent mentions of one thing, nearest first."""
    nearest, group = chain[0], _GROUPS[context.tokens.words[at].lower()]
    general = {**_agreement(context, at, nearest), **_position(context, at, chain)}
    general |= {"rank": math.log1p(rank), "nearer subjects": min(nearer_subjects, 3)}
    # Each feature counts once for all pronouns and once for this group of them.
    return {**general, **{f"{group}: {name}": value for name, value in general.items()}}


def forward_features(context: PronounContext, at: int, subject: Antecedent) -> Features:
    """For the subject that follows an opening phrase."""
    before = context.tokens.words[context.tokens.sentence_at(at).start : at]
    opener = before[0].lower() if before else ""
    return {
        **_agreement(context, at, subject),
        f"ahead: {_case(context, at)}": 1,
        "ahead: in an opening phrase": opener in PREPOSITIONS or opener.endswith(("ing", "ed")),
        "ahead: after a verb": any(map(is_verb, before)),
        "ahead: after a name": any(word[0].isupper() for word in before[1:]),
    }


def _agreement(context: PronounContext, at: int, nearest: Antecedent) -> Features:
    word = context.tokens.words[at].lower()
    gender = word_gender(word)
    standing = (
        "noun" if not nearest.referents else "party" if nearest.referents[0] in context.sides else "other"
    )
    features = {
        f"{_GROUPS[word]} for a {'plural ' * nearest.is_plural}{nearest.kind}": 1.0,
        standing: 1.0,
        f"{_case(context, at)}, for a {standing}": 1.0,
        "indefinite": nearest.is_indefinite,
        "same gender": gender is not None and nearest.gender is gender,
    }
    if nearest.pronoun:
        is_alike = _GROUPS[nearest.pronoun] == _GROUPS[word] and word_gender(nearest.pronoun) is gender
        features["after the same pronoun" if is_alike else "after another pronoun"] = 1
    return features


def _position(context: PronounContext, at: int, chain: Sequence[Antecedent]) -> Features:
    tokens, nearest, case = context.tokens, chain[0], _case(context, at)
    sentence = tokens.sentence_of[at]
    back = sentence - tokens.sentence_of[nearest.start]
    between = tokens.words[nearest.stop : at]
    subject_of = {sentence - tokens.sentence_of[a.start] for a in chain if a.is_subject}
    opens = {
        sentence - tokens.sentence_of[a.start]
        for a in chain
        if a.start - tokens.sentence_at(a.start).start < 3
    }
    is_same_clause = back == 0 and len(between) < 6 and CONJUNCTIONS.isdisjoint(between)
    return {
        f"{min(back, 3)} sentences back": 1,
        "distance": math.log1p(len(between)) / 2,
        "other paragraph": tokens.paragraphs[nearest.start] != tokens.paragraphs[at],
        "recent mentions": math.log(len(chain)),
        "subject here": 0 in subject_of,
        "a noun is the subject here": 0 in subject_of and not nearest.referents,
        "subject before": 1 in subject_of,
        "opens this sentence": 0 in opens,
        "opens the sentence before": 1 in opens,
        "subject before, and the pronoun opens": 1 in subject_of and at - tokens.sentence_at(at).start < 4,
        "possessor": tokens.words[nearest.stop] in POSSESSIVES,
        "after a preposition": tokens.words[nearest.start - 1] in PREPOSITIONS,
        f"{case} of its own clause": is_same_clause and nearest.is_subject,
        f"{case} in its sentence": back == 0,
        f"{case} right after": not between,
        "is speaking": back == 0 and nearest.is_subject and not _SAYING.isdisjoint(between[:3]),
        "other quotation": tokens.quotation_of[at] != tokens.quotation_of[nearest.start],
        "across a citation": CITATION in between,
        "articles between": min(between.count("the") + between.count("a"), 4) / 2 * (back == 0),
    }

"""Decides which words are coloured, once the parties are known."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from nlp.analysis import Doubt, ReviewCode
from nlp.annotation.name_keys import is_sovereign
from nlp.annotation.non_names import find_non_names
from nlp.annotation.phrases import litigates, phrase_start, role_beside
from nlp.annotation.referents import Annotations, Form, Reference
from nlp.annotation.tokens import POSSESSIVES, Tokens
from nlp.caption import CaptionParty
from nlp.lexicon.english import PLURAL_PRONOUNS
from nlp.lexicon.roles import role_of
from nlp.linear import Features, Linear
from nlp.parties.decision import Decision
from nlp.parties.mentions.antecedents import PronounContext
from nlp.parties.mentions.generic_roles import role_features
from nlp.parties.mentions.governments import government_features, is_of_a_precedent
from nlp.parties.mentions.lookalikes import find_lookalikes
from nlp.parties.mentions.pronouns import resolve_pronouns
from nlp.parties.mentions.stand_ins import find_stand_ins
from nlp.parties.mentions.surroundings import Surroundings
from nlp.parties.text_evidence import TextReading

_SURE_OF_A_ROLE = 0.6  # a wrong colour is worse than none
_SURE_OF_A_GOVERNMENT = 0.5  # lower, since a precedent's government is often the very same one
# Each mention of "the plaintiffs" lists them all, which would cost the product of parties and mentions.
_MOST_LISTED = 250_000  # in all of an opinion's mentions
_ALWAYS_LISTED = 200  # in one mention


def find_mentions(
    reading: TextReading, decision: Decision, parties: Sequence[CaptionParty], models: Mapping[str, Linear]
) -> list[Reference]:
    """In order and apart, with every role word and pronoun given to the entities that it means."""
    context = pronoun_context(reading, decision, parties, models)
    pronouns = resolve_pronouns(context, models["pronouns"])
    return sorted([*context.mentions.values(), *pronouns], key=lambda mention: mention.start)


def pronoun_context(
    reading: TextReading, decision: Decision, parties: Sequence[CaptionParty], models: Mapping[str, Linear]
) -> PronounContext:
    """It holds every mention that is not a pronoun."""
    chances: dict[int, float] = {}
    for model, use, features in doubtful_nouns(reading, decision, parties):
        is_ruled_out = model == "governments" and is_of_a_precedent(features)
        chances[use.start] = 0 if is_ruled_out else models[model].probability(features)
    nouns = _noun_mentions(reading, decision, parties, chances)
    return PronounContext.of(reading.annotations, nouns, decision.sides, chances)


def doubtful_nouns(
    reading: TextReading, decision: Decision, parties: Sequence[CaptionParty]
) -> Iterator[tuple[str, Reference, Features]]:
    """The words that may mean a party or anyone like it, each with the model that judges it."""
    annotations, sides = reading.annotations, decision.sides
    surroundings = Surroundings(annotations, sides)
    for use, features in role_features(reading, decision, parties, surroundings):
        yield "role words", use, features
    coloured = {*sides, *find_stand_ins(annotations, decision, parties)}
    for use, features in government_features(annotations, coloured, surroundings):
        yield "governments", use, features


def _noun_mentions(
    reading: TextReading, decision: Decision, parties: Sequence[CaptionParty], chances: Mapping[int, float]
) -> list[Reference]:
    annotations, sides = reading.annotations, decision.sides
    roles = dict(_specific_roles(reading, decision, chances))
    stand_ins, non_names = find_stand_ins(annotations, decision, parties), find_non_names(annotations)
    lookalikes = find_lookalikes(annotations, {*sides, *stand_ins})
    mentions: list[Reference] = []
    for reference in annotations.references:
        lead = reference.referents[0]
        if reference.form is Form.ROLE:
            meant = roles.get(reference.start, ())
        elif chances.get(reference.start, 1) < _SURE_OF_A_GOVERNMENT:
            meant = ()
        elif reference.start in lookalikes:
            meant = lookalikes[reference.start]
        elif lead in stand_ins and _stands_in(annotations, reference):
            meant = () if _is_territory(annotations.tokens, reference) else (stand_ins[lead],)
        elif lead in sides:
            meant = () if _is_territory(annotations.tokens, reference) else reference.referents
        else:
            meant = (
                () if annotations.referents[lead].is_cited_case or lead in non_names else reference.referents
            )
        if meant:
            _append(annotations, mentions, replace(reference, referents=meant))
    return mentions


def _stands_in(annotations: Annotations, use: Reference) -> bool:
    """A state's name means its warden only where the state litigates. "The State" always does."""
    is_a_sovereign = is_sovereign(annotations.referents[use.referents[0]].key)
    return use.form is Form.DESCRIPTION or not is_a_sovereign or litigates(annotations.tokens, use.stop)


def _is_territory(tokens: Tokens, use: Reference) -> bool:
    """Not in "within the State's possession" or "in the City's view"."""
    return use.as_place and not (use.form is Form.DESCRIPTION and tokens.words[use.stop] in POSSESSIVES)


def group_doubts(reading: TextReading, decision: Decision, mentions: Sequence[Reference]) -> Iterator[Doubt]:
    largest = _largest_group(reading)
    is_too_large = any(len(holders) > largest for holders in decision.holders.values())
    if is_too_large and any(len(mention.referents) >= largest for mention in mentions):
        yield Doubt(
            ReviewCode.OTHER,
            f"A word such as “the plaintiffs” is counted as a mention of only the first {largest:,} of them.",
        )


def _largest_group(reading: TextReading) -> int:
    words = reading.annotations.tokens.words
    roles = (role_of(words[r.start]) for r in reading.annotations.references if r.form is Form.ROLE)
    plurals = sum(role.is_plural for role in roles if role) + sum(w.lower() in PLURAL_PRONOUNS for w in words)
    return max(_MOST_LISTED // max(plurals, 1), _ALWAYS_LISTED)


def _specific_roles(
    reading: TextReading, decision: Decision, chances: Mapping[int, float]
) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Where a role word means this case's parties, and which of them."""
    words, largest = reading.annotations.tokens.words, _largest_group(reading)
    for use in reading.annotations.references:
        if use.form is Form.ROLE and chances.get(use.start, 0) >= _SURE_OF_A_ROLE:
            holders, role = decision.holders[use.referents[0]], role_of(words[use.start])
            yield use.start, holders[: largest if role and role.is_plural else 1]


def _introduces(tokens: Tokens, role: Reference, name: Reference, start: int) -> bool:
    if role.form is not Form.ROLE:
        return False
    is_apposed = (
        tokens.words[role.stop : start] in ([","], [",", "the"]) and name.referents[0] in role.referents
    )
    return role.stop >= start or (is_apposed and role_beside(tokens, name.start, name.stop) is not None)


def _qualifies(name: Reference, role: Reference) -> bool:
    """True of the two halves of "the Kestrel Defendants"."""
    is_a_pair = name.form is Form.NAME and role.form is Form.ROLE and name.stop == role.start
    return is_a_pair and len(role.referents) > 1 and name.referents[0] in role.referents


def _append(annotations: Annotations, mentions: list[Reference], mention: Reference) -> None:
    """Takes in a title or an article, and makes "appellant Omar Hale" one mention."""
    tokens = annotations.tokens
    start = phrase_start(tokens, mention.start)
    if mention.form is Form.NAME and tokens.words[start].lower() == "the":
        start += 1
    previous = mentions[-1] if mentions else None
    if previous and (_introduces(tokens, previous, mention, start) or _qualifies(previous, mention)):
        start = mentions.pop().start
    elif previous and previous.stop > start:
        start = mention.start
    mentions.append(replace(mention, start=start))

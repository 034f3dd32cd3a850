"""Gives each pronoun its antecedent, by a learned ranking of the entities and common nouns before it."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from nlp.annotation.referents import Form, Reference
from nlp.annotation.tokens import Tokens
from nlp.lexicon.english import PRONOUNS
from nlp.linear import Features, Linear
from nlp.parties.mentions.antecedents import Antecedent, PronounContext, entity_antecedent, joined
from nlp.parties.mentions.common_nouns import common_noun
from nlp.parties.mentions.pronoun_features import (
    antecedent_features,
    forward_features,
    is_a_thing,
    unanchored_features,
)

SURE = 0.72  # a wrong colour is worse than none
_TOSS_UP = 0.5
SENTENCES_BACK = 4
_MEMORY = 30  # antecedents
_LONGEST_PREAMBLE = 16

Option = tuple[Antecedent | None, Features]  # None for a pronoun with no antecedent, as in "it is clear"


@dataclass(frozen=True, slots=True)
class Resolution:
    at: int
    options: Sequence[Option]
    best: Antecedent | None
    chance: float  # that the pronoun is on the side of `best`; or, if that is no party, that it is `best`


def resolve_pronouns(context: PronounContext, ranker: Linear) -> Iterator[Reference]:
    """The pronouns that surely mean an entity. One that rests on a guess about an earlier one is not sure."""
    guesses: set[int] = set()
    for found in resolutions(context, _sentences_in_play(context.tokens, context.mentions), ranker):
        if found.chance < _TOSS_UP or (found.best and found.best.start in guesses):
            guesses.add(found.at)
        elif found.best and found.best.referents and found.chance >= SURE:
            yield Reference(found.at, found.at + 1, Form.PRONOUN, found.best.referents)


def resolutions(context: PronounContext, sentences: Iterable[range], ranker: Linear) -> Iterator[Resolution]:
    """One for each pronoun of the sentences, which must be in order."""
    tokens = context.tokens
    recent: deque[Antecedent] = deque(maxlen=_MEMORY)
    for sentence in sentences:
        at = sentence.start
        while at < sentence.stop:
            if mention := context.mentions.get(at):
                entity = entity_antecedent(context, mention)
                pair = joined(context, recent[-1], entity) if recent else None
                recent.extend([entity, pair] if pair else [entity])
                at = mention.stop - 1
            elif tokens.words[at].lower() in PRONOUNS and not _is_another_word(tokens, at):
                found = _choose(context, at, _options(context, at, recent) + _forward(context, at), ranker)
                if found.best:
                    recent.append(found.best.repeated_at(context, at, found.chance))
                yield found
            elif noun := common_noun(context, at):
                recent.append(noun)
            at += 1


def _choose(context: PronounContext, at: int, options: Sequence[Option], ranker: Linear) -> Resolution:
    scores = [ranker.score(features) for _, features in options]
    top = max(scores)
    best, odds = options[scores.index(top)][0], [math.exp(score - top) for score in scores]
    side = context.side_of(best)
    agreeing = (
        share
        for share, (other, _) in zip(odds, options, strict=True)
        if other is best or (side and context.side_of(other) is side)
    )
    return Resolution(at, options, best, sum(agreeing) / sum(odds))


def _is_another_word(tokens: Tokens, at: int) -> bool:
    """The "he" of "[T]he", and the "IT" of "the IT department"."""
    is_glued = tokens.words[at - 1] == "]" and tokens.ends[at - 1] == tokens.starts[at]
    return is_glued or tokens.words[at] == "IT"


def _sentences_in_play(tokens: Tokens, mention_starts: Iterable[int]) -> list[range]:
    """Far from every entity, no pronoun can mean one."""
    mentioning = {tokens.sentence_of[start] for start in mention_starts}
    near = {number + step for number in mentioning for step in range(-1, 2 * SENTENCES_BACK)}
    return [sentence for number, sentence in enumerate(tokens.sentences) if number in near]


def _forward(context: PronounContext, at: int) -> list[Option]:
    """In "In her brief, Hale argues", the pronoun looks ahead to the subject."""
    tokens, sentence = context.tokens, context.tokens.sentence_at(at)
    if at - sentence.start >= _LONGEST_PREAMBLE:
        return []
    ahead = tokens.words[at : min(at + _LONGEST_PREAMBLE, sentence.stop)]
    for comma in (at + step for step, word in enumerate(ahead) if word == ","):
        for start in range(comma + 1, min(comma + 4, sentence.stop)):
            mention = context.mentions.get(start)
            subject = entity_antecedent(context, mention) if mention else common_noun(context, start)
            if subject and subject.is_subject and subject.may_be(tokens.words[at].lower()):
                return [(subject, forward_features(context, at, subject))]
    return []


def _options(context: PronounContext, at: int, recent: Sequence[Antecedent]) -> list[Option]:
    sentence_of = context.tokens.sentence_of
    chains: dict[object, list[Antecedent]] = {}
    for antecedent in reversed(recent):
        if sentence_of[at] - sentence_of[antecedent.start] > SENTENCES_BACK:
            break
        chains.setdefault(antecedent.identity, []).append(antecedent)
    possible = [chain for chain in chains.values() if chain[0].may_be(context.tokens.words[at].lower())]
    if is_a_thing(context, at):
        possible = [chain for chain in possible if not chain[0].referents]
    options: list[Option] = [(None, unanchored_features(context, at))]
    nearer_subjects = 0
    for rank, chain in enumerate(possible):
        options.append((chain[0], antecedent_features(context, at, chain, rank, nearer_subjects)))
        nearer_subjects += chain[0].is_subject
    return options

"""Gives each pronoun its antecedent, by a learned ranking of the entities and common nouns before it."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence

from nlp.analysis import Side
from nlp.annotation.referents import Annotations, Form, Reference
from nlp.annotation.tokens import Tokens
from nlp.lexicon.english import PRONOUNS
from nlp.linear import Features, Linear
from nlp.parties.mentions.antecedents import Antecedent, PronounContext, common_noun, entity_antecedent
from nlp.parties.mentions.pronoun_features import (
    antecedent_features,
    forward_features,
    is_a_thing,
    unanchored_features,
)

_MEMORY = 30  # antecedents
_SENTENCES_BACK = 4
_LONGEST_PREAMBLE = 16

Option = tuple[Antecedent | None, Features]  # None for a pronoun with no antecedent, as in "it is clear"
Observer = Callable[[int, Sequence[Option]], None]


def resolve_pronouns(
    annotations: Annotations,
    mentions: Sequence[Reference],
    sides: Mapping[int, Side],
    ranker: Linear,
    observe: Observer = lambda at, options: None,
) -> Iterator[Reference]:
    """The pronouns that mean an entity. `observe` shows training what each one was choosing between."""
    tokens = annotations.tokens
    context = PronounContext.of(annotations, mentions, sides)
    starts = {mention.start: mention for mention in mentions}
    recent: deque[Antecedent] = deque(maxlen=_MEMORY)
    for sentence in _sentences_in_play(annotations, mentions):
        at = sentence.start
        while at < sentence.stop:
            word = tokens.words[at].lower()
            if mention := starts.get(at):
                recent.append(entity_antecedent(context, mention))
                at = mention.stop - 1
            elif word in PRONOUNS and not _is_altered_word(tokens, at):
                options = _options(context, at, recent) + _forward_options(context, at, starts)
                observe(at, options)
                if best := max(options, key=lambda option: ranker.score(option[1]))[0]:
                    recent.append(best.repeated_at(context, at))
                    if best.referents:
                        yield Reference(at, at + 1, Form.PRONOUN, best.referents)
            elif noun := common_noun(context, at):
                recent.append(noun)
            at += 1


def _is_altered_word(tokens: Tokens, at: int) -> bool:
    """The "he" of "[T]he"."""
    return tokens.words[at - 1] == "]" and tokens.ends[at - 1] == tokens.starts[at]


def _sentences_in_play(annotations: Annotations, mentions: Sequence[Reference]) -> list[range]:
    """Far from every entity, no pronoun can mean one."""
    tokens = annotations.tokens
    mentioning = {tokens.sentence_of[mention.start] for mention in mentions}
    near = {number + step for number in mentioning for step in range(-1, 2 * _SENTENCES_BACK)}
    return [sentence for number, sentence in enumerate(tokens.sentences) if number in near]


def _forward_options(context: PronounContext, at: int, starts: Mapping[int, Reference]) -> list[Option]:
    """In "In her brief, Hale argues", the pronoun looks ahead to the subject."""
    tokens, sentence = context.tokens, context.tokens.sentence_at(at)
    ahead = tokens.words[at : min(at + _LONGEST_PREAMBLE, sentence.stop)]
    for comma in (at + step for step, word in enumerate(ahead) if word == ","):
        mention = starts.get(comma + 1) or starts.get(comma + 2)
        if mention and at - sentence.start < _LONGEST_PREAMBLE:
            subject = entity_antecedent(context, mention)
            if subject.is_subject and subject.may_be(tokens.words[at].lower()):
                return [(subject, forward_features(context, at, subject))]
    return []


def _options(context: PronounContext, at: int, recent: Sequence[Antecedent]) -> list[Option]:
    sentence_of = context.tokens.sentence_of
    chains: dict[object, list[Antecedent]] = {}
    for antecedent in reversed(recent):
        if sentence_of[at] - sentence_of[antecedent.start] > _SENTENCES_BACK:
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

"""Decides which words are coloured, once the parties are known."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from nlp.annotation.lexicon import OFFICES
from nlp.annotation.name_keys import UNITED_STATES, is_state
from nlp.annotation.phrases import phrase_start
from nlp.annotation.referents import Annotations, Form, Reference
from nlp.annotation.roles import role_of
from nlp.annotation.words import fold, split_words
from nlp.linear import Linear
from nlp.parties.caption import CaptionParty
from nlp.parties.decision import Decision
from nlp.parties.generic_roles import role_features
from nlp.parties.pronouns import resolve_pronouns
from nlp.parties.text_evidence import TextReading

_STATE_OFFICERS = frozenset(
    {"warden", "superintendent", "corrections", "correctional", "correction", "prison"}
)
_FEDERAL_OFFICERS = (OFFICES & {"secretary", "commissioner", "administrator"}) | {"attorney", "immigration"}


def find_mentions(
    reading: TextReading, decision: Decision, parties: Sequence[CaptionParty], models: Mapping[str, Linear]
) -> list[Reference]:
    """In order and apart, with every role word and pronoun given to the entities that it means."""
    nouns = noun_mentions(reading, decision, parties, models["role words"])
    pronouns = resolve_pronouns(reading.annotations, nouns, decision.sides, models["pronouns"])
    return sorted([*nouns, *pronouns], key=lambda mention: mention.start)


def noun_mentions(
    reading: TextReading, decision: Decision, parties: Sequence[CaptionParty], is_specific: Linear
) -> list[Reference]:
    annotations, sides = reading.annotations, decision.sides
    roles = dict(_specific_roles(reading, decision, is_specific))
    stand_ins = _stand_ins(annotations, decision, parties)
    mentions: list[Reference] = []
    for reference in annotations.references:
        lead = reference.referents[0]
        if reference.form is Form.ROLE:
            meant = roles.get(reference.start, ())
        elif reference.form is Form.DESCRIPTION and lead in stand_ins:
            meant = () if reference.as_place else (stand_ins[lead],)
        elif lead in sides:
            meant = () if reference.as_place else reference.referents
        else:
            meant = () if annotations.referents[lead].is_cited_case else reference.referents
        if meant:
            _append(annotations, mentions, replace(reference, referents=meant))
    return mentions


def _specific_roles(
    reading: TextReading, decision: Decision, is_specific: Linear
) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Where a role word means this case's parties, and which of them."""
    words = reading.annotations.tokens.words
    for reference, features in role_features(reading, decision):
        if is_specific.probability(features) >= 0.5:
            holders, role = decision.holders[reference.referents[0]], role_of(words[reference.start])
            yield reference.start, holders if role and role.is_plural else holders[:1]


def _stand_ins(
    annotations: Annotations, decision: Decision, parties: Sequence[CaptionParty]
) -> dict[int, int]:
    """When a warden or a cabinet secretary is the party, "the State" or "the Government" means that party."""
    stand_ins = {}
    for number, party in reversed(list(enumerate(parties))):
        title = {fold(word) for word in split_words(f"{party.name} {party.description or ''}")}
        for sovereign, referent in enumerate(annotations.referents) if party.side else ():
            is_spoken_for = (is_state(referent.key) and title & _STATE_OFFICERS) or (
                referent.key == UNITED_STATES and title & _FEDERAL_OFFICERS
            )
            if is_spoken_for and not decision.standings[sovereign].side:
                stand_ins[sovereign] = number
    return stand_ins


def _append(annotations: Annotations, mentions: list[Reference], mention: Reference) -> None:
    """Takes in a title or an article, and makes "appellant Omar Hale" one mention."""
    tokens = annotations.tokens
    start = phrase_start(tokens, mention.start)
    if mention.form is Form.NAME and tokens.words[start].lower() == "the":
        start += 1
    previous = mentions[-1] if mentions else None
    if previous and previous.form is Form.ROLE and previous.stop >= start:
        start = mentions.pop().start
    elif previous and previous.stop > start:
        start = mention.start
    mentions.append(replace(mention, start=start))

"""Decides which words are coloured, once the parties are known."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from nlp.analysis import Doubt, ReviewCode
from nlp.annotation.name_keys import UNITED_STATES, NameKey, is_sovereign, is_state, key_of
from nlp.annotation.non_names import find_non_names
from nlp.annotation.phrases import phrase_start, role_beside
from nlp.annotation.referents import Annotations, Form, Reference
from nlp.annotation.tokens import Tokens
from nlp.caption import CaptionParty
from nlp.lexicon.english import PLURAL_PRONOUNS
from nlp.lexicon.lists import word_set
from nlp.lexicon.roles import role_of
from nlp.linear import Linear
from nlp.parties.decision import Decision
from nlp.parties.mentions.generic_roles import role_features
from nlp.parties.mentions.lookalikes import find_lookalikes
from nlp.parties.mentions.pronouns import resolve_pronouns
from nlp.parties.text_evidence import TextReading

_SURE_OF_A_ROLE = 0.6  # a wrong colour is worse than none
# Each mention of "the plaintiffs" lists them all, which would cost the product of parties and mentions.
_MOST_LISTED = 250_000  # in all of an opinion's mentions
_ALWAYS_LISTED = 200  # in one mention
_STATE_OFFICES = word_set("warden superintendent corrections correctional correction prison")
_FEDERAL_OFFICES: dict[NameKey, frozenset[str]] = {
    UNITED_STATES: frozenset({"secretary", "commissioner", "administrator", "attorney", "immigration"}),
    ("internal", "revenue", "service"): frozenset({"revenue"}),
}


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
    roles = dict(_specific_roles(reading, decision, parties, is_specific))
    stand_ins, non_names = _stand_ins(annotations, decision, parties), find_non_names(annotations)
    lookalikes = find_lookalikes(annotations, {*sides, *stand_ins})
    mentions: list[Reference] = []
    for reference in annotations.references:
        lead = reference.referents[0]
        if reference.form is Form.ROLE:
            meant = roles.get(reference.start, ())
        elif reference.start in lookalikes:
            meant = lookalikes[reference.start]
        elif lead in stand_ins and (
            reference.form is Form.DESCRIPTION or not is_sovereign(annotations.referents[lead].key)
        ):
            meant = () if reference.as_place else (stand_ins[lead],)
        elif lead in sides:
            meant = () if reference.as_place else reference.referents
        else:
            meant = (
                () if annotations.referents[lead].is_cited_case or lead in non_names else reference.referents
            )
        if meant:
            _append(annotations, mentions, replace(reference, referents=meant))
    return mentions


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
    reading: TextReading, decision: Decision, parties: Sequence[CaptionParty], is_specific: Linear
) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Where a role word means this case's parties, and which of them."""
    words, largest = reading.annotations.tokens.words, _largest_group(reading)
    for reference, features in role_features(reading, decision, parties):
        if is_specific.probability(features) >= _SURE_OF_A_ROLE:
            holders, role = decision.holders[reference.referents[0]], role_of(words[reference.start])
            yield reference.start, holders[: largest if role and role.is_plural else 1]


def _stand_ins(
    annotations: Annotations, decision: Decision, parties: Sequence[CaptionParty]
) -> dict[int, int]:
    """When a warden or a cabinet secretary is the party, "the State" or "the Government" means that party."""
    stand_ins: dict[int, int] = {}
    officers = [(n, set(key_of(f"{p.name} {p.description or ''}"))) for n, p in enumerate(parties) if p.side]
    for number, referent in enumerate(annotations.referents):
        offices = _offices_of(referent.key) if not decision.standings[number].side else frozenset()
        if offices and (speakers := [party for party, title in officers if title & offices]):
            stand_ins[number] = speakers[0]
    return stand_ins


def _offices_of(government: NameKey) -> frozenset[str]:
    return _STATE_OFFICES if is_state(government) else _FEDERAL_OFFICES.get(government, frozenset())


def _introduces(tokens: Tokens, role: Reference, name: Reference, start: int) -> bool:
    if role.form is not Form.ROLE:
        return False
    is_apposed = (
        tokens.words[role.stop : start] in ([","], [",", "the"]) and name.referents[0] in role.referents
    )
    return role.stop >= start or (is_apposed and role_beside(tokens, name.start, name.stop) is not None)


def _append(annotations: Annotations, mentions: list[Reference], mention: Reference) -> None:
    """Takes in a title or an article, and makes "appellant Omar Hale" one mention."""
    tokens = annotations.tokens
    start = phrase_start(tokens, mention.start)
    if mention.form is Form.NAME and tokens.words[start].lower() == "the":
        start += 1
    previous = mentions[-1] if mentions else None
    if previous and _introduces(tokens, previous, mention, start):
        start = mentions.pop().start
    elif previous and previous.stop > start:
        start = mention.start
    mentions.append(replace(mention, start=start))

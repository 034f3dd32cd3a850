"""Weighs what the text alone shows: the network's means, the roles that it gives, and its cues."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from nlp.analysis import SIDES, EntityKind
from nlp.annotation.name_keys import UNITED_STATES, is_state
from nlp.annotation.referents import Annotations, Form, Reference
from nlp.lexicon.organizations import PUBLIC_BODIES
from nlp.lexicon.roles import APPELLATE_ROLES
from nlp.linear import Features, Linear, logit
from nlp.parties.cues import SideCue, find_cues
from nlp.parties.extractor import Network, Probabilities, entity_means
from nlp.parties.role_words import Introductions, find_introductions, introduced_roles
from nlp.parties.steps import to_steps

# A sovereign is seldom the named party in a habeas or an agency case: a warden or a secretary is.
_TOPICS = {
    "a habeas case": {"habeas"},
    "a criminal case": {"convicted", "conviction", "indicted", "indictment"},
    "an agency case": {"Secretary", "Commissioner", "BIA", "deportation"},
    "a case from a district court": {"District", "district"},
}


@dataclass(frozen=True, slots=True)
class TextReading:
    annotations: Annotations
    means: Probabilities
    introductions: Introductions
    cues: Mapping[int, list[SideCue]]


def read_text_for_sides(annotations: Annotations, network: Network) -> TextReading:
    means = entity_means(network, to_steps(annotations))
    return TextReading(annotations, means, find_introductions(annotations), find_cues(annotations))


def text_probabilities(reading: TextReading, models: Mapping[str, Linear]) -> Probabilities:
    table = np.zeros((len(reading.means), len(SIDES)), np.float32)
    for number, features in text_features(reading).items():
        table[number] = [models[side].probability(features) for side in SIDES]
    # An entity is hardly ever on both sides.
    table /= np.maximum(table.sum(axis=1, keepdims=True), 1)
    return table


def text_features(reading: TextReading) -> dict[int, Features]:
    """For each referent that the text mentions."""
    annotations = reading.annotations
    mentions: defaultdict[int, list[Reference]] = defaultdict(list)
    for reference in annotations.references:
        for number in reference.referents:
            mentions[number].append(reference)
    most = max(map(len, mentions.values()), default=1)
    introduced = introduced_roles(reading.introductions)
    roles = {r.role: number for number, r in enumerate(annotations.referents) if r.role}
    is_entity = np.array([[not referent.role] for referent in annotations.referents]).reshape(-1, 1)
    leaders = (reading.means * is_entity).max(axis=0, initial=0)
    length = math.log(len(annotations.tokens.words) / 400) / 3
    topics = topics_of(annotations)
    claimed = {APPELLATE_ROLES.get(role) for roles_given in introduced.values() for role in roles_given}
    return {
        number: {
            "bias": 1,
            "length": length,
            "share": len(references) / most,
            **_kind(reading, number, topics),
            **{
                f"another is introduced as {side}": number not in reading.introductions
                for side in SIDES
                if side in claimed
            },
            **_prominence(references),
            **_stated(reading, number, introduced[number]),
            **_network(
                reading, number, leaders, length, [roles[r] for r in introduced[number] if r in roles]
            ),
        }
        for number, references in mentions.items()
    }


def topics_of(annotations: Annotations) -> list[str]:
    words = frozenset(annotations.tokens.words)
    return [topic for topic, signs in _TOPICS.items() if not words.isdisjoint(signs)]


def _kind(reading: TextReading, number: int, topics: list[str]) -> Features:
    referent = reading.annotations.referents[number]
    if referent.role:
        return {f"role word: {APPELLATE_ROLES.get(referent.role, 'trial')}": 1}
    sovereign = (
        "united states" if referent.key == UNITED_STATES else "state" if is_state(referent.key) else None
    )
    return {
        referent.kind: 1,
        **({f"{sovereign}, in {topic}": 1 for topic in topics} | {sovereign: 1} if sovereign else {}),
        "never called the United States": referent.name == "the Government",
        "public body": referent.kind is not EntityKind.PERSON and not PUBLIC_BODIES.isdisjoint(referent.key),
        "judge": referent.is_judge,
        "cited case": referent.is_cited_case,
    }


def _prominence(references: list[Reference]) -> Features:
    return {
        "mentions": math.log1p(sum(not reference.as_place for reference in references)) / 2,
        "first mention": math.log(references[0].start) / 5,
        "never named": all(reference.form is Form.DESCRIPTION for reference in references),
    }


def _stated(reading: TextReading, number: int, roles: Counter[str]) -> Features:
    return {f"cue: {cue.kind}": 1 for cue in reading.cues.get(number, ())} | {
        f"introduced as: {APPELLATE_ROLES.get(role, role if role in {'plaintiff', 'defendant'} else 'other')}"
        + (" side" if role in APPELLATE_ROLES else ""): 1
        for role in roles
    }


def _network(
    reading: TextReading, number: int, leaders: Probabilities, length: float, roles: list[int]
) -> Features:
    features: dict[str, float] = {}
    for column, side in enumerate(SIDES):
        mean = float(reading.means[number, column])
        features |= {
            f"network: {side}": logit(mean) / 2,
            f"network: {side}, by length": logit(mean) / 2 * length,
            f"network: {side}, mean": mean,
            f"network: {side}, leads": mean >= float(leaders[column]),
            f"network: {side}, of its role": max((float(reading.means[r, column]) for r in roles), default=0),
        }
    return features

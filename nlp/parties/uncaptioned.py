"""With no caption, weighs each entity against the others that could fill the same side.

The text's evidence judges an entity alone, so a victim, a relative or a second spelling can look as much like
a party as the party does. A case has two sides, and most sides have one party.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from nlp.analysis import SIDES, EntityKind
from nlp.annotation.name_keys import UNITED_STATES, is_sovereign
from nlp.annotation.phrases import litigates, phrase_start
from nlp.annotation.referents import Annotations, Form, Reference, Referent
from nlp.lexicon.lists import word_set
from nlp.lexicon.organizations import PUBLIC_BODIES
from nlp.lexicon.roles import APPELLATE_ROLES, role_of
from nlp.linear import Features, Linear, logit
from nlp.parties.extractor import Probabilities
from nlp.parties.text_evidence import TextReading, topics_of

_FAINTEST = 0.01  # an entity that the text gives less of a chance keeps that chance
_RIVALS = 8
_LIST_GLUE = word_set(", and & ; the")
_OPPOSING = word_set("sued against charged indicted prosecuted sues")
_LONGEST_GAP = 14


@dataclass(frozen=True, slots=True)
class _Entities:
    """What is known of all an opinion's entities at once."""

    reading: TextReading
    text: Probabilities
    uses: Mapping[int, list[Reference]]
    ranked: Sequence[Sequence[int]]  # for each side, the likeliest entities in order
    allies: Mapping[int, set[int]]
    opponents: Mapping[int, set[int]]

    def best(self, numbers: Iterable[int], column: int) -> float:
        return max((float(self.text[number, column]) for number in numbers), default=0)


def weigh_together(reading: TextReading, text: Probabilities, model: Linear) -> Probabilities:
    """`text` with each entity's chances revised. A role word keeps its own."""
    table = text.copy()
    for number, column, features in rivalry_features(reading, text):
        table[number, column] = model.probability(features)
    table /= np.maximum(table.sum(axis=1, keepdims=True), 1)
    return table


def rivalry_features(reading: TextReading, text: Probabilities) -> Iterator[tuple[int, int, Features]]:
    """For each entity, and each column of `text` in which it has any chance."""
    annotations = reading.annotations
    uses: defaultdict[int, list[Reference]] = defaultdict(list)
    for reference in annotations.references:
        for number in reference.referents:
            uses[number].append(reference)
    entities = [number for number in uses if not annotations.referents[number].role]
    ranked = [sorted(entities, key=lambda n: -text[n, column])[:_RIVALS] for column in range(len(SIDES))]
    known = _Entities(reading, text, uses, ranked, *_neighbours(annotations))
    conduct = _conduct(known, entities)
    topics = topics_of(annotations)
    length = math.log(len(annotations.tokens.words) / 400) / 3
    for column, side in enumerate(SIDES):
        wording = _role_wording(known, column)
        for number in (number for number in entities if text[number].sum() >= _FAINTEST):
            own, other = float(text[number, column]), float(text[number, 1 - column])
            standing = _standing(known, number, column)
            kind = _kind(annotations.referents[number])
            claimed = {APPELLATE_ROLES.get(i.role.key) for i in reading.introductions.get(number, ())}
            yield (
                number,
                column,
                {
                    side: 1,
                    "length": length,
                    "alone": logit(own) / 2,
                    "alone, for the other side": other,
                    f"{side}: {kind}": 1,
                    **{f"{kind}, in {topic}": 1 for topic in topics if kind != "private"},
                    "introduced on this side": side in claimed,
                    "introduced on the other side": side.opposite in claimed,
                    **standing,
                    **conduct[number],
                    **{f"{name}, for the leader": v * standing["leads"] for name, v in wording.items()},
                    **{f"{name}, for a follower": v * (not standing["leads"]) for name, v in wording.items()},
                },
            )


def _kind(referent: Referent) -> str:
    if is_sovereign(referent.key):
        return "united states" if referent.key == UNITED_STATES else "state"
    is_public = referent.kind is not EntityKind.PERSON and not PUBLIC_BODIES.isdisjoint(referent.key)
    return "public body" if is_public else "private"


def _standing(known: _Entities, number: int, column: int) -> Features:
    own = float(known.text[number, column])
    rivals = [rival for rival in known.ranked[column] if rival != number]
    ahead = [rival for rival in rivals if known.text[rival, column] > own]
    best = known.best(rivals, column)
    return {
        "leads": not ahead,
        "rank": math.log1p(len(ahead)),
        "best rival": best,
        "best rival, for the leader": best * (not ahead),
        "share of the side": own / (own + sum(float(known.text[rival, column]) for rival in rivals) + 0.02),
        "best opponent": known.best([n for n in known.ranked[1 - column] if n != number], 1 - column),
        "a likelier one is introduced": number not in known.reading.introductions
        and known.best([n for n in ahead if n in known.reading.introductions], column),
        "listed with this side": known.best(known.allies.get(number, ()), column),
        "listed with the other side": known.best(known.allies.get(number, ()), 1 - column),
        "opposed to the other side": known.best(known.opponents.get(number, ()), 1 - column),
    }


def _conduct(known: _Entities, entities: Sequence[int]) -> dict[int, Features]:
    """What each entity does in the text, beside the one that does it most."""
    annotations, tokens = known.reading.annotations, known.reading.annotations.tokens
    acts = Counter({n: sum(not use.as_place for use in known.uses[n]) for n in entities})
    pleas = Counter({n: sum(litigates(tokens, use.stop) for use in known.uses[n]) for n in entities})
    most_acts, most_pleas = (max(counts.values(), default=0) + 1 for counts in (acts, pleas))
    order = {n: place for place, n in enumerate(n for n in entities if not annotations.referents[n].is_judge)}
    conduct: dict[int, Features] = {}
    for number in entities:
        uses, referent = known.uses[number], annotations.referents[number]
        is_amicus = any(
            word.lower().startswith("amic") for use in uses for word in tokens.words[use.stop : use.stop + 5]
        )
        conduct[number] = {
            "share of mentions": acts[number] / most_acts,
            "share of litigating": pleas[number] / most_pleas,
            "as a place": 1 - acts[number] / len(uses),
            "order": math.log1p(order.get(number, len(order))) / 2,
            "spread": (uses[-1].start - uses[0].start) / len(tokens.words),
            "never named": all(use.form is Form.DESCRIPTION for use in uses),
            "one word": len(referent.key) == 1 and not is_sovereign(referent.key),
            "a person": referent.kind is EntityKind.PERSON,
            "has a brief": not is_amicus and any(_opens_a_brief(annotations, use) for use in uses),
            "amicus": is_amicus,
        }
    return conduct


def _opens_a_brief(annotations: Annotations, use: Reference) -> bool:
    start = phrase_start(annotations.tokens, use.start)
    return annotations.tokens.words[start - 2 : start] == ["Brief", "for"]


def _role_wording(known: _Entities, column: int) -> Features:
    """How the text uses the role words of one side, such as "appellees"."""
    annotations = known.reading.annotations
    uses = [
        use
        for number, own in known.uses.items()
        if APPELLATE_ROLES.get(annotations.referents[number].role or "") is SIDES[column]
        for use in own
    ]
    roles = (role_of(annotations.tokens.words[use.start]) for use in uses)
    plurals = sum(role.is_plural for role in roles if role)
    return {
        "role words": math.log1p(len(uses)) / 2,
        "plural role words": plurals / (len(uses) + 1),
        "a brief": any(_opens_a_brief(annotations, use) for use in uses),
    }


def _neighbours(annotations: Annotations) -> tuple[dict[int, set[int]], dict[int, set[int]]]:
    """Whom each referent is listed with ("Hale and Orr"), and whom it opposes ("Hale sued Orr")."""
    tokens = annotations.tokens
    allies: defaultdict[int, set[int]] = defaultdict(set)
    opponents: defaultdict[int, set[int]] = defaultdict(set)
    for first, second in pairwise(use for use in annotations.references if not use.as_place):
        one, other = first.referents[0], second.referents[0]
        if one == other or second.start - first.stop > _LONGEST_GAP:
            continue
        between = tokens.words[first.stop : phrase_start(tokens, second.start)]
        if "and" in between and _LIST_GLUE.issuperset(between):
            related = allies
        elif not _OPPOSING.isdisjoint(between[-3:]) and "." not in between:
            related = opponents
        else:
            continue
        related[one].add(other)
        related[other].add(one)
    return allies, opponents

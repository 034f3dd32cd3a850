"""Who "the defendant" and "appellees" are in this case."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from nlp.analysis import SIDES, Side
from nlp.annotation.phrases import role_beside
from nlp.annotation.referents import Annotations, Form, Reference
from nlp.lexicon.english import is_verb
from nlp.lexicon.roles import Role
from nlp.parties.cues import SideCue

_LIST_GLUE = frozenset({",", "and", ";", "the", "&"})
_LONGEST_GAP = 12
_OPPOSITES = {"plaintiff": "defendant", "defendant": "plaintiff"}


@dataclass(frozen=True, slots=True)
class Introduction:
    """A place where the text gives an entity a role: "petitioner Omar Hale"."""

    referent: int
    role: Role
    reference: Reference


Introductions = Mapping[int, list[Introduction]]  # by referent, in the order of their first introduction


def find_introductions(annotations: Annotations) -> Introductions:
    """A plural role carries along a list: "respondents Hale, Orr and Pike"."""
    tokens = annotations.tokens
    found: list[Introduction] = []
    list_end = 0
    for reference in annotations.references:
        if reference.form is Form.ROLE:
            continue
        gap = tokens.words[list_end : reference.start] if reference.start - list_end < 6 else ["."]
        role = role_beside(tokens, reference.start, reference.stop)
        is_listed = (
            found and found[-1].role.is_plural and reference.form is Form.NAME and not reference.as_place
        )
        if role is None and is_listed:
            outside = [word for word in gap if word not in {"(", ")", '"', "“", "”"}]
            if reference.referents == found[-1].reference.referents and "(" in gap:
                list_end = reference.stop
            elif outside and _LIST_GLUE.issuperset(outside):
                role = found[-1].role
        if role:
            found += [Introduction(referent, role, reference) for referent in reference.referents]
            list_end = reference.stop
    by_referent: dict[int, list[Introduction]] = {}
    for introduction in found:
        by_referent.setdefault(introduction.referent, []).append(introduction)
    return by_referent


def introduced_roles(introductions: Introductions) -> defaultdict[int, Counter[str]]:
    """How often each referent is introduced by each role word."""
    counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for number, own in introductions.items():
        counts[number].update(word for introduction in own for word in introduction.role.words)
    return counts


def role_holders(
    annotations: Annotations,
    sides: Mapping[int, Side],
    printed_roles: Mapping[int, frozenset[str]],
    introduced: Mapping[int, Counter[str]],
    cues: Mapping[int, list[SideCue]] | None = None,
) -> dict[int, tuple[int, ...]]:
    """The parties to whom the caption or the text gives each role word, the likeliest first."""
    holders = {}
    for number, referent in enumerate(annotations.referents):
        if not (role := referent.role):
            continue
        uses = {party: introduced.get(party, Counter())[role] for party in sides}
        by_caption = [party for party in sides if role in printed_roles.get(party, ())]
        if found := sorted(by_caption or [p for p in sides if uses[p]], key=lambda party: -uses[party]):
            holders[number] = tuple(party for party in found if sides[party] is sides[found[0]])
    for number, party in _defined_in_brackets(annotations, sides):
        if number not in holders:
            holders[number] = (party, *(p for p in sides if p != party and sides[p] is sides[party]))
    # Whoever "the defendants" are, they are not on the plaintiffs' side.
    numbers = {
        referent.role: number for number, referent in enumerate(annotations.referents) if referent.role
    }
    printed = frozenset().union(*printed_roles.values())
    if printed.isdisjoint(_OPPOSITES) and not any(numbers.get(role) in holders for role in _OPPOSITES):
        is_appellee_first = 0 in printed_roles and sides.get(0) is Side.DEFENDANT  # as it was at the trial
        suing = Side.DEFENDANT if is_appellee_first else _side_that_sued(sides, holders, cues or {})
        for role, side in _trial_sides(suing).items():
            if role in numbers and (own := tuple(party for party in sides if sides[party] is side)):
                holders.setdefault(numbers[role], own)
    for role, opposite in _OPPOSITES.items():
        taken = {sides[party] for party in sides if opposite in printed_roles.get(party, ())}
        taken = taken or {sides[party] for party in holders.get(numbers.get(opposite, -1), ())}
        others = tuple(party for party in sides if sides[party] not in {*taken, Side.BOTH})
        if role in numbers and len(taken - {Side.BOTH}) == 1 and others:
            holders.setdefault(numbers[role], others)
    return holders


def _trial_sides(suing: Side | None) -> dict[str, Side]:
    return {"plaintiff": suing, "defendant": suing.opposite, "accused": suing.opposite} if suing else {}


def _side_that_sued(
    sides: Mapping[int, Side], holders: Mapping[int, tuple[int, ...]], cues: Mapping[int, list[SideCue]]
) -> Side | None:
    """Or that prosecuted. None where the signs disagree, as they do for a prisoner who sues."""
    signs = {
        side if cue.kind == "sued" else side.opposite
        for number, own in cues.items()
        if (side := sides.get(holders.get(number, (number,))[0])) and side in SIDES
        for cue in own
        if cue.kind in {"sued", "convicted"}
    }
    return signs.pop() if len(signs) == 1 else None


def _defined_in_brackets(annotations: Annotations, parties: Container[int]) -> Iterator[tuple[int, int]]:
    """The role word and the party in "Governor Hale and several officials (defendants)"."""
    words = annotations.tokens.words
    for name, role in pairwise(annotations.references):
        if role.form is Form.ROLE and name.referents[0] in parties and role.start - name.stop <= _LONGEST_GAP:
            between = words[name.stop : role.start]
            is_closed = ")" in words[role.stop : role.stop + 2]
            if "(" in between[-4:] and is_closed and not any(w == "." or is_verb(w) for w in between[:-3]):
                yield role.referents[0], name.referents[0]

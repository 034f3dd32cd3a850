"""Projects each caption's parties onto the text, which is all that the networks are shown."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nlp.analysis import EntityKind, Side
from nlp.annotation.annotator import annotate
from nlp.annotation.name_keys import key_of
from nlp.annotation.names import find_names
from nlp.annotation.referents import Annotations, Form
from nlp.annotation.tokens import tokenize
from nlp.caption import CaptionParty, SideBasis, parse_caption
from nlp.document import Document
from nlp.lexicon.roles import APPELLATE_ROLES, roles_in
from nlp.parties.known import known_party
from nlp.parties.role_words import find_introductions, introduced_roles, role_holders
from nlp.training.corpus import CorpusOpinion

TARGETS = {Side.PETITIONER: (1, 0), Side.DEFENDANT: (0, 1), Side.BOTH: (1, 1), None: (0, 0)}
_SHARED_WORDS = 0.6
_MAYBE_UNNAMED = 0.3  # the weight of "not a party" on a side whose caption says "et al."


@dataclass(frozen=True, slots=True)
class Litigants:
    parties: tuple[CaptionParty, ...]
    open_sides: frozenset[Side]


@dataclass(frozen=True, slots=True)
class LabelledText:
    """Annotated without the caption. The arrays have a row for each referent and a column for each side."""

    annotations: Annotations
    targets: NDArray[np.float32]
    weights: NDArray[np.float32]  # 0 where the truth is unknown
    parties: NDArray[np.int32]  # which of the caption's parties each referent is, or -1


def is_same_name(one: str, other: str) -> bool:
    words, others = set(key_of(one)), set(key_of(other))
    return 2 * len(words & others) >= _SHARED_WORDS * (len(words) + len(others))


def litigants_of(opinion: CorpusOpinion) -> Litigants | None:
    """None where the caption leaves the sides to guesswork."""
    labelled = tuple(CaptionParty(name=party.name, side=party.side) for party in opinion.parties)
    if opinion.is_corrected:
        return Litigants(labelled, opinion.unnamed_parties)
    caption = parse_caption(opinion.whole())
    sided = [party for party in caption.parties if party.side]
    open_sides = frozenset(p.side for p in sided if p.side and p.group in caption.open_groups)
    if len({party.side for party in sided}) > 1 and all(p.basis is not SideBasis.ORDER for p in sided):
        return Litigants(tuple(party for party in caption.parties if not party.is_amicus), open_sides)
    return Litigants(labelled, open_sides) if labelled else None


def label(document: Document, litigants: Litigants) -> LabelledText:
    tokens = tokenize(document)
    names = find_names(tokens)
    blind = annotate(tokens, names)
    informed = annotate(tokens, names, [known_party(party) for party in litigants.parties])
    parties = _parties_by_referent(blind, informed, len(litigants.parties))
    sides = {r: side for r, party in parties.items() if (side := litigants.parties[party].side)}
    introduced = introduced_roles(find_introductions(blind))
    role_sides = _role_sides(blind, litigants.parties, sides, introduced)

    targets = np.zeros((len(blind.referents), 2), np.float32)
    weights = np.ones_like(targets)
    for number, referent in enumerate(blind.referents):
        claimed = {role_sides.get(role) for role in introduced[number]}
        if referent.role:
            targets[number], weights[number] = (
                TARGETS[role_sides.get(referent.role)],
                referent.role in role_sides,
            )
        elif number in parties:
            targets[number], weights[number] = TARGETS[sides.get(number)], number in sides
        elif len(claimed) == 1 and claimed <= litigants.open_sides:
            targets[number] = TARGETS[claimed.pop()]
        elif referent.kind is not EntityKind.LOCATION and not referent.is_judge:
            for side in litigants.open_sides - {Side.BOTH}:
                weights[number, TARGETS[side].index(1)] = _MAYBE_UNNAMED
    which = np.array([parties.get(number, -1) for number in range(len(targets))], np.int32)
    return LabelledText(blind, targets, weights, which)


def _parties_by_referent(blind: Annotations, informed: Annotations, known: int) -> dict[int, int]:
    """A referent is the party that most of its mentions are, once the annotator is told the parties."""
    party_at = {at: r.referents[0] for r in informed.references for at in range(r.start, r.stop)}
    votes: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for reference in blind.references:
        if reference.form is not Form.ROLE and len(reference.referents) == 1:
            votes[reference.referents[0]][min(party_at.get(reference.start, known), known)] += 1
    return {referent: party for referent, n in votes.items() if (party := n.most_common(1)[0][0]) < known}


def _role_sides(
    annotations: Annotations,
    parties: Sequence[CaptionParty],
    sides: dict[int, Side],
    introduced: defaultdict[int, Counter[str]],
) -> dict[str, Side]:
    holders = role_holders(annotations, sides, {}, introduced)
    by_text = {annotations.referents[role].key[0]: sides[held[0]] for role, held in holders.items()}
    by_caption = {word: p.side for p in parties if p.side for word in roles_in(p.role or "")}
    return by_text | APPELLATE_ROLES | by_caption

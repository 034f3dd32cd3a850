"""Who each printed name is, once the team's merges and splits are taken into account."""

from collections.abc import Sequence
from uuid import UUID

from cases import names
from cases.models import PartyDecision, SplitCase
from cases.names import terms


def source(decision: PartyDecision) -> UUID | None:
    return decision.source_split_id or names.party_id(decision.source_name)


def target(decision: PartyDecision) -> UUID | None:
    if decision.kind == PartyDecision.Kind.SPLIT:
        return decision.id
    return decision.target_split_id or names.party_id(decision.target_name)


def identify(
    printed: Sequence[str],
    decisions: Sequence[PartyDecision],
    split_cases: Sequence[SplitCase],
    former_names: Sequence[str],
) -> list[UUID | None]:
    """The identity of each party of one case. The decisions apply in the order that they were made."""
    placed = {(split.decision_id, name) for split in split_cases for name in bearers(split.name, printed)}
    decided_as = _decided_names(printed, decisions, former_names)
    found = []
    for name in printed:
        known_as = decided_as.get(name, name)
        identity = names.party_id(known_as)
        for decision in decisions if identity else ():
            takes_name = decision.kind == PartyDecision.Kind.MERGE or known_as in decision.spellings
            if (decision.id, name) in placed or (takes_name and identity == source(decision)):
                identity = target(decision)
        found.append(identity)
    return found


def bearers(name: str, printed: Sequence[str]) -> list[str]:
    """Which of a case's parties is the one that was called `name`, though a new analysis may have
    lengthened or shortened it. Where two could be, neither is."""
    if same := [other for other in printed if names.parse(other).key == names.parse(name).key]:
        return same
    alike = [other for other in printed if _finds(name, other) or _finds(other, name)]
    return alike if len(alike) == 1 else []


def _decided_names(
    printed: Sequence[str], decisions: Sequence[PartyDecision], former_names: Sequence[str]
) -> dict[str, str]:
    """Where a new analysis has changed a name that the team had decided on, the earlier name still counts."""
    if not former_names:
        return {}
    merges = [decision for decision in decisions if decision.kind == PartyDecision.Kind.MERGE]
    merged = {end for merge in merges for end in (source(merge), target(merge))}
    split_off = {spelling for decision in decisions for spelling in decision.spellings}

    def is_decided(name: str) -> bool:
        return name in split_off or names.party_id(name) in merged

    earlier = filter(is_decided, former_names)
    return {name: former for former in earlier for name in bearers(former, printed) if not is_decided(name)}


def _finds(typed: str, printed: str) -> bool:
    return terms.fits(terms.matching(typed), terms.index_terms([printed]))

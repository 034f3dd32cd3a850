"""Which reasons for review remain once a case has been corrected, and which it gains."""

import re
from collections.abc import Iterator, Mapping, Sequence

from cases.overlay.changes import PartiesConfirmed, SignedChange
from nlp.analysis import SIDES, Analysis, Entity, Evidence, Side

# Stored analyses keep their reasons as sentences, so these must go on matching every released wording.
_ABOUT_PARTIES = re.compile(r"No part(?:y|ies) |Less than \d+% sure|The \w+ side was read from the text")
_ANSWERED_BY = {"outcome": "order was not found", "winner": "no winner is given"}
_MOST_NAMED = 3


def doubts(
    models: Analysis, corrected: Analysis, corrections: Sequence[SignedChange], problems: Mapping[int, str]
) -> tuple[str, ...]:
    confirmations = [
        (signed.change, signed.by) for signed in corrections if isinstance(signed.change, PartiesConfirmed)
    ]
    reasons = list(models.review_reasons)
    if confirmations or _parties(corrected) != _parties(models):
        others = [reason for reason in reasons if not _ABOUT_PARTIES.match(reason)]
        reasons = [*_about_parties(_parties(corrected), *confirmations[-1:]), *others]
    answers = [words for field, words in _ANSWERED_BY.items() if field in corrected.corrected_fields]
    reasons = [reason for reason in reasons if not any(words in reason for words in answers)]
    reasons += [
        f"A correction by {signed.by} no longer matches: {signed.summary} {problems[signed.number]}"
        for signed in corrections
        if signed.number in problems
    ]
    confirmed = {doubt for confirmation, _ in confirmations for doubt in confirmation.doubts}
    return tuple(reason for reason in reasons if reason not in confirmed)


def _parties(analysis: Analysis) -> list[Entity]:
    return [entity for entity in analysis.entities if entity.side]


def _about_parties(
    parties: list[Entity], confirmation: tuple[PartiesConfirmed, str] | None = None
) -> Iterator[str]:
    for side in SIDES:
        sides = {side, Side.BOTH}
        is_confirmed_empty = confirmation and sides.isdisjoint(p.side for p in confirmation[0].placings)
        if sides.isdisjoint(party.side for party in parties) and not is_confirmed_empty:
            yield f"No party is on the {side} side."
    if confirmation:
        if new := [party for party in parties if Evidence.LAWYER not in party.evidence]:
            yield f"Found since {confirmation[1]} confirmed the parties: {_listed(new)}"
    elif uncertain := [party for party in parties if party.uncertain]:
        yield f"Still uncertain: {_listed(uncertain)}"


def _listed(parties: list[Entity]) -> str:
    """With one full stop, though the last name may end in its own."""
    names, rest = "; ".join(party.name for party in parties[:_MOST_NAMED]), len(parties) - _MOST_NAMED
    return f"{names} and {rest} more." if rest > 0 else f"{names.removesuffix('.')}."

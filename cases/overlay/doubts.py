"""Which reasons for review remain once a case has been corrected, and which it gains."""

from collections.abc import Iterator, Mapping, Sequence

from cases.overlay.changes import PartiesConfirmed, SignedChange
from nlp.analysis import SIDES, Analysis, Doubt, Entity, Evidence, ReviewCode, Side
from nlp.side_names import PLAIN_SIDES

# These are weighed again after any change to the parties.
_ABOUT_PARTIES = {
    ReviewCode.NO_PARTIES,
    ReviewCode.EMPTY_SIDE,
    ReviewCode.UNCERTAIN_PARTY,
    ReviewCode.SIDE_FROM_TEXT,
}
# Changing one party does not show that the rest of the caption was read rightly. Confirming them all does.
_ABOUT_CAPTION = {
    ReviewCode.READINGS_DISAGREE,
    ReviewCode.UNEXPLAINED_CAPTION_WORDS,
    ReviewCode.UNUSUAL_CAPTION,
    ReviewCode.CAPTION_CUT_SHORT,
}
_ANSWERED_BY = {"outcome": ReviewCode.NO_ORDER, "winner": ReviewCode.NO_WINNER}
_MOST_NAMED = 3


def remaining_doubts(
    models: Analysis, corrected: Analysis, corrections: Sequence[SignedChange], problems: Mapping[int, str]
) -> list[Doubt]:
    confirmations = [
        (signed.change, signed.by) for signed in corrections if isinstance(signed.change, PartiesConfirmed)
    ]
    settled = {code for field, code in _ANSWERED_BY.items() if field in corrected.corrected_fields}
    doubts: list[Doubt] = []
    if confirmations:
        settled |= _ABOUT_CAPTION
    if confirmations or _parties(corrected) != _parties(models):
        settled |= _ABOUT_PARTIES
        doubts += _about_parties(_parties(corrected), *confirmations[-1:])
    doubts += (doubt for doubt in models.doubts if doubt.code not in settled)
    doubts += (
        Doubt(
            ReviewCode.UNMATCHED_CORRECTION,
            f"A correction by {signed.by} no longer matches: {signed.summary} {problems[signed.number]}",
        )
        for signed in corrections
        if signed.number in problems
    )
    # A confirmation answers the very doubts that the lawyer saw, and not another page left unread.
    seen = {text for confirmation, _ in confirmations for text in confirmation.doubts}
    return [doubt for doubt in doubts if doubt.text not in seen]


def _parties(analysis: Analysis) -> list[Entity]:
    return [entity for entity in analysis.entities if entity.side]


def _about_parties(
    parties: list[Entity], confirmation: tuple[PartiesConfirmed, str] | None = None
) -> Iterator[Doubt]:
    for side in SIDES:
        sides = {side, Side.BOTH}
        is_confirmed_empty = confirmation and sides.isdisjoint(p.side for p in confirmation[0].placings)
        if sides.isdisjoint(party.side for party in parties) and not is_confirmed_empty:
            yield Doubt(ReviewCode.EMPTY_SIDE, f"No party is on the {PLAIN_SIDES[side]}.")
    if confirmation:
        if new := [party for party in parties if Evidence.LAWYER not in party.evidence]:
            found = f"Found since {confirmation[1]} confirmed the parties: {_listed(new)}"
            yield Doubt(ReviewCode.UNCONFIRMED_PARTY, found)
    elif uncertain := [party for party in parties if party.uncertain]:
        yield Doubt(ReviewCode.UNCERTAIN_PARTY, f"Still uncertain: {_listed(uncertain)}")


def _listed(parties: list[Entity]) -> str:
    """With one full stop, though the last name may end in its own."""
    names, rest = "; ".join(party.name for party in parties[:_MOST_NAMED]), len(parties) - _MOST_NAMED
    return f"{names} and {rest} more." if rest > 0 else f"{names.removesuffix('.')}."

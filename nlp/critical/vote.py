"""How the bench divided. The majority is counted only where the opinion names the whole bench."""

from nlp.analysis import Analysis, OpinionKind, Vote
from nlp.lexicon.people import surname
from nlp.people.line_up import Stance
from nlp.people.votes import DISSENTS, judges_votes

_SMALLEST_PANEL, _SMALLEST_SUPREME_COURT, _QUORUM_OF_THE_UNITED_STATES = 3, 5, 7


def find_vote(analysis: Analysis) -> Vote | None:
    votes = judges_votes(analysis)
    dissenters = {
        vote.judge.replace("The ", "the "): vote.stance for vote in votes if vote.stance in DISSENTS
    }
    majority = len(votes) - len(dissenters)
    is_counted = (
        _is_bench_whole(analysis)
        and all(vote.judge in analysis.judges and vote.stance is not Stance.UNKNOWN for vote in votes)
        and majority > len(dissenters)
    )
    if not is_counted and not dissenters:
        return None
    return Vote(
        majority if is_counted else None,
        tuple(name for name, stance in dissenters.items() if stance is Stance.DISSENT),
        tuple(name for name, stance in dissenters.items() if stance is Stance.PARTIAL_DISSENT),
    )


def _is_bench_whole(analysis: Analysis) -> bool:
    """A list of only those who wrote may leave out the rest."""
    writers = {surname(opinion.author) for opinion in analysis.opinions if opinion.author}
    court = (analysis.court or "").lower()
    fewest = _SMALLEST_SUPREME_COURT if "supreme" in court else _SMALLEST_PANEL
    if "supreme" in court and "united states" in court:
        fewest = _QUORUM_OF_THE_UNITED_STATES
    has_lead = any(opinion.kind == OpinionKind.LEAD for opinion in analysis.opinions)
    return has_lead and len(analysis.judges) >= fewest and not writers >= set(map(surname, analysis.judges))

"""Chooses the few sentences of each part of the brief."""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from nlp.analysis import SIDES, BriefPart, BriefSentence, Side
from nlp.critical.assessment import Assessment
from nlp.critical.choosing import best_first
from nlp.critical.readings import Column, ReadOpinion
from nlp.critical.roles import Role
from nlp.critical.sentences import MASKS, NAME, sign_of
from nlp.document import Span
from nlp.lexicon.english import LITIGATION_WORDS

_MOST = 3  # sentences in a part
# How likely the best sentence must be for the part to be given, and how likely each further one.
_LEAST = {
    Role.POSTURE: (0.25, 0.7),
    Role.ISSUE: (0.15, 0.3),
    Role.ARGUMENT: (0.3, 0.7),
    Role.HOLDING: (0.2, 0.62),
}
_SURE_OF_ARGUER = 0.4  # in log odds
_LONGEST_HISTORY = 25  # sentences after the likeliest; a later ruling is probably that of a cited case
_TERSE = 0.3  # the substance of "No letter was ever sent"
_PLAIN = 0.8  # the chance of a role
_ON_APPEAL = frozenset({"affirmed", "reversed", "vacated"})
_OF_THE_SUIT = LITIGATION_WORDS | _ON_APPEAL | {*MASKS.values(), NAME}
# The substance that an answer borrows from the first issue, and from the second.
_AFTER_AN_ISSUE = (0.5, 0.02)


def write_brief(assessment: Assessment, dissents: Sequence[Span]) -> tuple[BriefSentence, ...]:
    """The holdings come best first. The other parts tell a story, and so keep the order of the text."""
    issues = _issues(assessment)
    chosen: list[tuple[BriefPart, Side | None, list[int]]] = [
        (BriefPart.POSTURE, None, sorted(_posture(assessment))),
        (BriefPart.ISSUE, None, sorted(issues)),
        *((BriefPart.ARGUMENT, side, sorted(numbers)) for side, numbers in _arguments(assessment).items()),
        (BriefPart.HOLDING, None, _holdings(assessment, issues)),
    ]
    found = [(part, side, assessment.opinion.sentences[n].span) for part, side, ns in chosen for n in ns]
    found += [(BriefPart.DISSENT, None, span) for span in dissents[:_MOST]]
    return tuple(
        BriefSentence(part, side, span.paragraph, span.start, span.end) for part, side, span in found
    )


def holdings_of(assessment: Assessment) -> list[int]:
    """The numbers of the brief's holdings, best first."""
    return _holdings(assessment, _issues(assessment))


def _posture(assessment: Assessment) -> list[int]:
    """A history that stopped short of the last court to affirm or reverse would mislead."""
    opinion = assessment.opinion
    can_be_shown = opinion.column(lambda sentence: sentence.can_be_shown and not sentence.retells)
    is_of_the_suit = opinion.column(lambda sentence: not _OF_THE_SUIT.isdisjoint(sentence.wording.words))
    chances = assessment.roles[Role.POSTURE] * can_be_shown * is_of_the_suit
    chosen = _choose(opinion, Role.POSTURE, chances, can_be_shown)
    is_on_appeal = opinion.column(lambda sentence: not _ON_APPEAL.isdisjoint(sentence.wording.words))
    rulings = (is_on_appeal * chances)[: chances.argmax() + _LONGEST_HISTORY]
    latest = np.flatnonzero(rulings >= _LEAST[Role.POSTURE][1])[-1:].tolist()
    return list(dict.fromkeys([*latest, *chosen]))[:_MOST]


def _issues(assessment: Assessment) -> list[int]:
    opinion, chances = assessment.opinion, assessment.roles[Role.ISSUE]
    is_disowned = opinion.column(lambda sentence: sentence.disowns_a_question)
    chances = chances * (1 - is_disowned)
    # An argument may stand in for an issue, but not where the court has plainly stated one.
    if (chances * (opinion.substance > 0)).max() >= _PLAIN:
        chances = chances * ((assessment.roles[Role.ARGUMENT] < _PLAIN) | (chances >= _PLAIN))
    return _choose(opinion, Role.ISSUE, chances, opinion.substance)


def _arguments(assessment: Assessment) -> dict[Side, list[int]]:
    """The sides share one part. Each has its best sentence before either has a second."""
    opinion, found = assessment.opinion, {}
    for side in SIDES:
        odds = sign_of(side) * assessment.arguer
        chances = assessment.roles[Role.ARGUMENT] * expit(odds) * (odds > _SURE_OF_ARGUER)
        found[side] = _choose(opinion, Role.ARGUMENT, chances, opinion.substance)
    turns = sorted((turn, SIDES.index(side)) for side in SIDES for turn in range(len(found[side])))[:_MOST]
    return {side: [found[side][turn] for turn, who in turns if SIDES[who] == side] for side in SIDES}


def _holdings(assessment: Assessment, issues: Sequence[int]) -> list[int]:
    """A bare "We hold that it does" says something only where its question is in the brief."""
    opinion, roles = assessment.opinion, assessment.roles
    is_terse_fact = opinion.column(lambda s: s.substance < _TERSE and not (s.wording.cues or s.ruling))
    substance = opinion.substance * (1 - is_terse_fact)
    for issue, borrowed in zip(sorted(issues), _AFTER_AN_ISSUE, strict=False):
        if issue + 1 < len(substance) and opinion.sentences[issue + 1].can_be_shown:
            substance[issue + 1] = max(substance[issue + 1], borrowed)
    chances = roles[Role.HOLDING] * opinion.column(lambda sentence: not sentence.leaves_open)
    return _choose(opinion, Role.HOLDING, chances, substance * roles[Role.KEY])


def _choose(opinion: ReadOpinion, role: Role, chances: Column, worth: Column) -> list[int]:
    """Best first. `worth` says which matter most, of those that are likely enough, and 0 rules one out."""
    first, further = _LEAST[role]
    chances = chances * (worth > 0)
    if chances.max() < first:
        return []
    scores = np.where(chances >= min(further, chances.max()), chances, 0)
    return best_first(opinion, scores * np.sqrt(worth), _MOST)

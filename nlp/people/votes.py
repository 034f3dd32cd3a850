"""How each judge voted. One whom the opinion seats, and says nothing more of, joined the court's opinion."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from nlp.analysis import Analysis, OpinionKind
from nlp.lexicon.people import surname
from nlp.lexicon.titles import PER_CURIAM, THE_CHIEF_JUSTICE
from nlp.people.judge_names import judge_name
from nlp.people.line_up import Stance, Statement, statements

DISSENTS = (Stance.DISSENT, Stance.PARTIAL_DISSENT)

_CHIEF = re.compile(r"([\w'’-]{1,40}), (?:C\. ?J\.|(?i:chief justice))|(?i:chief justice) ([A-Z][\w'’-]+)")
_EQUALLY_DIVIDED = re.compile(r"affirmed,? by an equally divided court", re.I)
_FOLLOWS = re.compile(r"concurs? with|joins? (?!in)")
_OF_THIS_OPINION = re.compile(r"\bauthori[sz]ed\b|\bjoins? me\b")
_JOINING: dict[OpinionKind | None, Stance] = {
    OpinionKind.CONCURRENCE: Stance.CONCURRENCE,
    OpinionKind.DISSENT: Stance.DISSENT,
}
_MISREAD = 0.8  # how alike two surnames are if one is a scanner's version of the other
_MOST_STATEMENTS = 200


@dataclass(frozen=True, slots=True)
class JudgesVote:
    judge: str  # as the bench has the name, if it does
    stance: Stance
    wrote: bool


def judges_votes(analysis: Analysis) -> list[JudgesVote]:
    """Those whom the opinion says most of come first. A judge who took no part is left out."""
    said = list(statements(analysis))[:_MOST_STATEMENTS]
    bench = _Bench(analysis, said)
    author = analysis.author and bench.seat(analysis.author, is_sure=True, is_author=True)
    by_judge: defaultdict[str, list[Statement]] = defaultdict(list)
    is_dissenter_unknown = False
    for statement in _with_followers(analysis, [bench.seated(one) for one in said], author):
        for name in statement.names:
            by_judge[name].append(statement)
        if statement.stance in DISSENTS and statement.is_sure:
            is_dissenter_unknown |= not statement.names or THE_CHIEF_JUSTICE in statement.names
    has_lead = not analysis.opinions or any(one.kind == OpinionKind.LEAD for one in analysis.opinions)
    is_tied = any(_EQUALLY_DIVIDED.search(one.text) for one in analysis.paragraphs if len(one.text) < 200)
    silent = Stance.COURT if has_lead and not is_dissenter_unknown and not is_tied else Stance.UNKNOWN
    is_named_author = "author" in analysis.corrected_fields
    votes = [
        JudgesVote(judge, Stance.COURT, wrote=True)
        if judge == author and has_lead and (is_named_author or _can_be_author(by_judge[judge]))
        else _vote(judge, by_judge[judge], silent)
        for judge in dict.fromkeys([*by_judge, *bench.judges])
    ]
    is_vouched_for = "judges" in analysis.corrected_fields
    return [
        replace(vote, stance=silent) if vote.stance is Stance.ABSENT else vote
        for vote in votes
        if vote.stance is not Stance.ABSENT or is_vouched_for
    ]


def _can_be_author(said: Sequence[Statement]) -> bool:
    """In a file that holds only a dissent, the record may take its writer for the court's."""
    stances = {one.stance for one in said}
    return Stance.COURT in stances or stances.isdisjoint((*DISSENTS, Stance.ABSENT))


def _vote(judge: str, said: Sequence[Statement], if_silent: Stance) -> JudgesVote:
    """A judge's own opinion counts before any that the judge only joins."""
    own = {one.stance for one in said if one.writer == judge}
    stances = {one.stance for one in said}
    if dissents := own.intersection(DISSENTS) or stances.intersection(DISSENTS):
        is_partial = Stance.PARTIAL_DISSENT in own or Stance.DISSENT not in dissents
        stance = Stance.PARTIAL_DISSENT if is_partial or Stance.CONCURRENCE in own else Stance.DISSENT
        return JudgesVote(judge, stance, wrote=bool(own))
    likeliest = (Stance.CONCURRENCE, Stance.ABSENT, Stance.COURT, Stance.UNKNOWN)
    return JudgesVote(judge, next((one for one in likeliest if one in stances), if_silent), wrote=bool(own))


def _with_followers(analysis: Analysis, said: list[Statement], author: str | None) -> list[Statement]:
    """A bare "Ott, J., concurs" under a dissent joins that dissent, unless it is the court's closing vote."""
    dissents = [one for one in said if one.stance in DISSENTS]
    dissenters = {name: one.stance for one in dissents for name in one.names}
    lines_of_votes = {one.paragraph for one in dissents}

    def is_under_dissent(one: Statement) -> bool:
        opinion = analysis.paragraphs[one.paragraph].opinion
        is_own_line = one.paragraph not in lines_of_votes and author not in one.names
        return opinion == OpinionKind.DISSENT and is_own_line

    joining = [one for one in said if one.stance is Stance.COURT and one.names]
    has_courts_vote = any(not is_under_dissent(one) and one.names != [author] for one in joining)

    def placed(one: Statement) -> Statement:
        if one.stance is not Stance.COURT or not one.names:
            return one
        if _FOLLOWS.search(one.text) and one.names[-1] in dissenters:
            return replace(one, stance=dissenters[one.names[-1]])
        opinion = analysis.paragraphs[one.paragraph].opinion
        if _OF_THIS_OPINION.search(one.text):  # which is a separate one, whether or not its heading was found
            return replace(one, stance=_JOINING.get(opinion, Stance.UNKNOWN))
        is_majority = 2 * len({*dissenters, *one.names}) >= len(analysis.judges) > 0
        if not is_under_dissent(one) or (is_majority and not has_courts_vote):
            return one
        above = [other for other in dissents if other.paragraph < one.paragraph]
        heading = max(above, key=lambda other: other.paragraph, default=None)
        return replace(one, stance=heading.stance if heading and has_courts_vote else Stance.UNKNOWN)

    return list(map(placed, said))


class _Bench:
    """The judges of the record, and any others whom the opinion shows to have voted."""

    def __init__(self, analysis: Analysis, said: Sequence[Statement]) -> None:
        self.judges = [judge for judge in dict.fromkeys(analysis.judges) if _is_someone(judge)]
        self._is_closed = "judges" in analysis.corrected_fields
        named = {surname(name): name for one in said for name in one.names}
        chiefs = named.keys() & {surname(a or b) for one in said for a, b in _CHIEF.findall(one.text)}
        self._chief = named[chiefs.pop()] if len(chiefs) == 1 else THE_CHIEF_JUSTICE

    def seated(self, said: Statement) -> Statement:
        """With the bench's names in place of its own."""
        is_sure = said.is_sure and said.stance is not Stance.ABSENT
        seats = {name: self.seat(name, is_sure=is_sure) for name in said.names}
        names = list(filter(None, seats.values()))
        return replace(said, names=names, writer=seats.get(said.writer or ""))

    def seat(self, name: str, *, is_sure: bool, is_author: bool = False) -> str | None:
        """None if it could be either of two judges."""
        name = self._chief if name == THE_CHIEF_JUSTICE else name
        if name == THE_CHIEF_JUSTICE:
            return name if is_sure else None
        if not _is_someone(name) or name in self.judges:
            return name if _is_someone(name) else None
        sought = judge_name(name)
        named = {judge: judge_name(judge) for judge in self.judges}
        fitting = [judge for judge, full in named.items() if sought.shortens(full) or full.shortens(sought)]
        if not fitting and sought.surname not in {full.surname for full in named.values()}:
            alike = get_close_matches(sought.surname, [one.surname for one in named.values()], 1, _MISREAD)
            fitting = [judge for judge, full in named.items() if full.surname in alike]
        if not fitting and is_sure and (is_author or not self._is_closed):
            self.judges.append(name)
            return name
        return fitting[0] if len(fitting) == 1 else None


def _is_someone(name: str) -> bool:
    own = judge_name(name).surname
    return name.casefold() != PER_CURIAM.casefold() and len(own) > 1 and bool(own.strip("ivx") or own == "xi")

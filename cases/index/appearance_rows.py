"""Keeps the rows of who sat and who acted in each case. They exist only for cases outside the trash."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID, uuid5

from cases import names
from cases.index import people
from cases.index.binary import add_rows
from cases.index.party_rows import result_of_side
from cases.models import Appearance, Case
from cases.models.people import UNKNOWN, JudgeResult, PersonKind
from nlp.analysis import Analysis, Counsel, Outcome, Side
from nlp.lexicon.court_names import ORDINALS, read_court_name, with_state
from nlp.lexicon.known_courts import known_courts
from nlp.lexicon.titles import THE_CHIEF_JUSTICE
from nlp.people.firms import firm_key, is_only_a_firm
from nlp.people.judge_names import JudgeName, judge_name
from nlp.people.line_up import Stance
from nlp.people.votes import DISSENTS, JudgesVote, judges_votes

_FAMILIES = UUID("0b7c5d3e-8f41-4a26-b1d9-5e2c7a90f634")
_RESULTS: dict[Outcome | None, JudgeResult] = {
    Outcome.AFFIRMED: JudgeResult.AFFIRMED,
    Outcome.REVERSED: JudgeResult.REVERSED,
    Outcome.VACATED: JudgeResult.REVERSED,
    Outcome.MIXED: JudgeResult.MIXED,
}


def replace(case: Case, new: Sequence[Appearance], *, is_first: bool) -> None:
    """The caller holds the team's lock."""
    if old := [] if is_first else list(case.appearances.all()):
        case.appearances.all().delete()
    add_rows(new)
    people.count(case.team_id, removed=old, added=new)


def appearance_rows(case: Case, analysis: Analysis) -> list[Appearance]:
    """Not yet saved. After saving them in bulk, call `people.count`."""
    rows = [*_judge_rows(case, analysis), *_counsel_rows(case, analysis)]
    for row in rows:
        row.sighting = people.sighting_id(row)
    return rows


def sighting_of(rows: Sequence[Appearance], kind: PersonKind, name: str) -> UUID | None:
    """Among one case's rows, that of the name, though the row may have another form of it."""
    own = [row for row in rows if row.kind == kind or (row.kind, row.name) == (PersonKind.FIRM, name)]
    fitting = [row for row in own if row.name == name] or [
        row for row in own if _is_same(kind, name, row.name)
    ]
    return fitting[0].sighting if len(fitting) == 1 else None


def _is_same(kind: PersonKind, name: str, other: str) -> bool:
    if kind is PersonKind.JUDGE:
        return judge_name(name).shortens(judge_name(other)) or judge_name(other).shortens(judge_name(name))
    return firm_key(name) == firm_key(other)


def _judge_rows(case: Case, analysis: Analysis) -> Iterator[Appearance]:
    """Two ways of writing one name make one row. "The Chief Justice" is nobody in particular."""
    votes: dict[JudgeName, JudgesVote] = {}
    for vote in judges_votes(analysis):
        votes.setdefault(judge_name(vote.judge), vote)
    known = known_courts().by_id.get(analysis.court_id or "")
    court = known.name if known else with_state(analysis.court or "", analysis.court_state)
    for name, vote in votes.items():
        if vote.judge != THE_CHIEF_JUSTICE:
            yield _row(
                case,
                PersonKind.JUDGE,
                vote.judge,
                _judges_family(case, analysis, name),
                court=court,
                has_namesake=any(name != other and name.shortens(other) for other in votes),
                stance=vote.stance.value,
                wrote=vote.wrote,
                result=_judges_result(vote.stance, analysis.outcome),
            )


def _judges_family(case: Case, analysis: Analysis, name: JudgeName) -> str:
    """Every state has a "Supreme Court", so there only a whole name is the same judge in two cases.
    A state's appellate districts have one id, but each has its own judges."""
    court = read_court_name(analysis.court or "")
    is_in_full = any(len(part) > 1 for part in name.given)
    words = " ".join([*sorted(court.words), court.state or ""])
    if analysis.court_id:
        place = " ".join(
            [analysis.court_id, *sorted(court.words.intersection(ORDINALS if analysis.court_state else ()))]
        )
    elif court.places or court.state:
        place = words
    else:
        return f"{words}: {name}" if is_in_full else f"{case.sha256}: {name}"
    # An Arabic name ends with an ancestor's or a tribe's, which many judges of one court share.
    return f"{place}: {name if analysis.language == 'ar' else name.surname}"


def _judges_result(stance: Stance, outcome: Outcome | None) -> JudgeResult:
    if stance in DISSENTS:
        return JudgeResult.DISSENTED
    return JudgeResult.OTHER if stance is Stance.UNKNOWN else _RESULTS.get(outcome, JudgeResult.OTHER)


def _counsel_rows(case: Case, analysis: Analysis) -> Iterator[Appearance]:
    """One who is listed twice has one row, for both sides if need be."""
    listings: defaultdict[tuple[PersonKind, str], list[tuple[str, Counsel]]] = defaultdict(list)
    for lawyer in analysis.counsel:
        if not is_only_a_firm(lawyer):
            listings[PersonKind.LAWYER, _lawyers_family(case, lawyer.name)].append((lawyer.name, lawyer))
        if firm := lawyer.firm or (lawyer.name if is_only_a_firm(lawyer) else None):
            listings[PersonKind.FIRM, firm_key(firm)].append((firm, lawyer))
    for (kind, family), listed in listings.items():
        name, first = listed[0]
        sides = {lawyer.side for _, lawyer in listed if lawyer.side}
        side = Side.BOTH if len(sides) > 1 else next(iter(sides), None)
        firm = first.firm if kind is PersonKind.LAWYER else None
        yield _row(
            case,
            kind,
            name,
            family,
            stance=str(side or UNKNOWN),
            result=result_of_side(side, analysis),
            firm=_family_id(PersonKind.FIRM, firm_key(firm)) if firm else None,
        )


def _lawyers_family(case: Case, name: str) -> str:
    """A bare "Mr. Quill" is someone else in each case."""
    parsed = names.parse(name)
    return parsed.key if len(parsed.distinctive) > 1 else f"{case.sha256}: {parsed.key}"


def _row(case: Case, kind: PersonKind, name: str, family: str, **fields: Any) -> Appearance:
    return Appearance(
        case=case,
        team_id=case.team_id,
        kind=kind,
        name=name,
        family=_family_id(kind, family),
        date=case.date,
        **{"court": "", "has_namesake": False, "wrote": False} | fields,
    )


def _family_id(kind: PersonKind, family: str) -> UUID:
    return uuid5(_FAMILIES, f"{kind} {family}")

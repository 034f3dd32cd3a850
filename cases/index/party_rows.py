"""Keeps the rows of who is named in each case. They exist only for cases outside the trash."""

from collections.abc import Sequence

from cases.index import name_changes, party_ids, profiles
from cases.index.binary import add_rows
from cases.models import Case, Gap, NonParty, Party, PartyDecision, SplitCase
from cases.models.parties import Capacity, PartyResult
from cases.names import roles, terms
from nlp.analysis import Analysis, Entity, Outcome, Side
from nlp.cross_appeals import side_in_main_appeal


def update(case: Case, analysis: Analysis, *, is_first: bool, is_new_analysis: bool) -> None:
    """The caller holds the team's lock."""
    old = [] if is_first else list(Party.objects.filter(case=case))
    if not is_first:
        case.parties.all().delete()
        case.gaps.all().delete()
    if case.deleted_at:
        name_changes.remember(case, old)
        profiles.count(case.team_id, removed=old, added=[])
        return
    parties = [entity for entity in analysis.entities if entity.side]
    former_names = [] if is_first else name_changes.follow(case, old, parties, by_models=is_new_analysis)
    decisions = list(PartyDecision.objects.filter(team=case.team_id))
    split_cases = [] if is_first else list(SplitCase.objects.filter(case=case))
    rows = party_rows(case, analysis, decisions, split_cases, former_names)
    add_rows(rows)
    profiles.count(case.team_id, removed=old, added=rows)
    Gap.objects.bulk_create(Gap(case=case, team_id=case.team_id, kind=kind) for kind in _gaps(analysis, rows))


def update_non_parties(case: Case, analysis: Analysis, *, is_first: bool) -> None:
    if not is_first:
        case.non_parties.all().delete()
    if case.deleted_at is None:
        add_rows(non_party_rows(case, analysis))


def party_rows(
    case: Case,
    analysis: Analysis,
    decisions: Sequence[PartyDecision] = (),
    split_cases: Sequence[SplitCase] = (),
    former_names: Sequence[str] = (),
) -> list[Party]:
    """Not yet saved. After saving them in bulk, call `profiles.rebuild`."""
    parties = [entity for entity in analysis.entities if entity.side]
    found = party_ids.identify([entity.name for entity in parties], decisions, split_cases, former_names)
    return [
        Party(
            case=case,
            team_id=case.team_id,
            identity=identity,
            name=entity.name,
            aliases=list(entity.aliases),
            side=str(entity.side),
            camp=_camp(entity),
            role=entity.role,
            roles=roles.role_words(entity.role),
            uncertain=entity.uncertain,
            reason=entity.reason,
            result=result_of_side(None if entity.uncertain else entity.side, analysis),
            terms=terms.index_terms(filter(None, (entity.name, entity.printed_name)), entity.aliases),
            added_at=case.created_at,
            date=case.date,
        )
        for entity, identity in zip(parties, found, strict=True)
    ]


def _gaps(analysis: Analysis, rows: Sequence[Party]) -> list[Gap.Kind]:
    found = {
        Gap.Kind.ET_AL: bool(analysis.unnamed_parties),
        Gap.Kind.UNNAMED: any(row.identity is None for row in rows),
        Gap.Kind.NO_PARTIES: not rows,
    }
    return [kind for kind, is_present in found.items() if is_present]


def non_party_rows(case: Case, analysis: Analysis) -> list[NonParty]:
    """Each has the place where it is first named."""
    places: dict[str | int, list[int]] = {}
    for source in analysis.sources:
        places.setdefault(source.value, [source.paragraph, source.start, source.end])
    for position, paragraph in enumerate(analysis.paragraphs):
        for mention in paragraph.mentions:
            places.setdefault(mention.entity, [position, mention.start, mention.end])

    bench = dict.fromkeys(filter(None, (*analysis.judges, analysis.author)))
    in_record = {*bench, *(lawyer.name for lawyer in analysis.counsel)}
    others = (entity for entity in analysis.entities if not entity.side and entity.name not in in_record)
    named = [
        *((one.name, (), Capacity.COUNSEL, one.side, places.get(one.name)) for one in analysis.counsel),
        *((judge, (), Capacity.JUDGE, None, places.get(judge)) for judge in bench),
        *((one.name, one.aliases, Capacity.OTHER, None, places.get(one.id)) for one in others),
    ]
    return [
        NonParty(
            case=case,
            team_id=case.team_id,
            name=name,
            capacity=capacity,
            side=side,
            place=place,
            terms=terms.index_terms([name], aliases),
        )
        for name, aliases, capacity, side, place in named
    ]


def _camp(entity: Entity) -> Side | None:
    """Opponents are in different camps, even in a cross-appeal."""
    return side_in_main_appeal(entity) if entity.side == Side.BOTH else entity.side


def result_of_side(side: Side | None, analysis: Analysis) -> PartyResult:
    if side is None:
        return PartyResult.UNKNOWN
    if analysis.outcome == Outcome.MIXED or analysis.winner == Side.BOTH:
        return PartyResult.MIXED
    if side == Side.BOTH:
        # An affirmance defeats its appeal and the one against it. Any other order may be on either.
        return PartyResult.MIXED if analysis.outcome == Outcome.AFFIRMED else PartyResult.UNKNOWN
    if analysis.winner is None:
        return PartyResult.UNKNOWN
    return PartyResult.WON if analysis.winner == side else PartyResult.LOST

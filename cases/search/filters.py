"""What a library can be searched by. The page, the API, its schema and the exports all read this form."""

import calendar
import re
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Any
from uuid import UUID

from django import forms
from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import BooleanField, Exists, Func, OuterRef, Prefetch, Q, QuerySet
from django.db.models.expressions import BaseExpression

from accounts.models import Team
from cases.index import full_text, labels, party_lookup, standings
from cases.index.standings import CounselFor
from cases.models import PENDING, Case, Gap, Party, Profile, Status
from cases.models.cases import DATE_OR_EARLIEST, DATE_OR_LATEST
from cases.models.parties import PartyResult
from cases.names.roles import role_words
from cases.outcomes import outcome_label
from cases.publishing import INDEX_VERSION
from cases.scope import team_cases
from cases.search.query import phrases
from nlp.analysis import Outcome, Side
from nlp.side_names import ACROSS_CASES

SIDES = {side.value: label for side, label in ACROSS_CASES.items()}
OUTCOMES = {outcome.value: outcome_label(outcome) for outcome in Outcome}
LISTED_PARTIES = party_lookup.with_notes(Party.objects.defer("terms", "aliases", "roles", "reason"))
UNSEARCHED = "unsearched"

_MOST_PHRASES = 20
_FEW_PARTIES = 1500  # up to here, fetching all their cases is the quicker way
_LONGEST = 1000  # characters; a link may carry a whole printed name
_DAY = re.compile(r"(\d{4})(?:[-/](\d\d?)(?:[-/](\d\d?))?)?")


class Sort(StrEnum):
    ADDED = "added"
    NEWEST = "newest"
    OLDEST = "oldest"


SORTS = {Sort.ADDED.value: "Last added", Sort.NEWEST.value: "Newest", Sort.OLDEST.value: "Oldest"}
ORDERINGS = {
    Sort.ADDED: ("-created_at", "id"),
    Sort.NEWEST: ("-decided", "id"),
    Sort.OLDEST: ("decided", "id"),
}


@dataclass(frozen=True, slots=True)
class Filters:
    party: str = ""
    party_id: UUID | None = None
    side: str = ""
    role: str = ""
    result: str = ""
    spelling: str = ""
    both_sides: bool | None = None
    uncertain: bool | None = None
    opponent_id: UUID | None = None
    q: str = ""
    court: str = ""
    judge: str = ""
    counsel: str = ""
    counsel_for: str = ""
    outcome: str = ""
    date_from: date | None = None
    date_to: date | None = None
    dated: bool | None = None
    status: str = ""
    needs_review: bool | None = None
    gap: str = ""
    external_id: str = ""
    sort: Sort = Sort.ADDED

    @property
    def concerns_a_party(self) -> bool:
        named = self.party or self.party_id or self.spelling
        standing = self.side or self.role or self.result or (self.both_sides, self.uncertain) != (None, None)
        return bool(named or standing or self.opponent_id or (self.counsel and self.counsel_for))

    @property
    def counsel_relation(self) -> str:
        """What the lawyer must be to the party. With no party named, the party is the lawyer's client."""
        return self.counsel_for or ("" if self.party or self.party_id else CounselFor.OWN)


class DayField(forms.CharField):
    """A day, or a month or a year, which stands for its first day or its last."""

    def __init__(self, *, is_last: bool, **options: Any) -> None:
        super().__init__(required=False, **options)
        self.is_last = is_last

    def clean(self, value: Any) -> date | None:
        if not (typed := super().clean(value)):
            return None
        refusal = forms.ValidationError("Give a year, a month or a day: 2017, 2017-06 or 2017-06-23.")
        if not (parts := _DAY.fullmatch(typed)):
            raise refusal
        try:
            year, month = int(parts[1]), int(parts[2] or (12 if self.is_last else 1))
            day = int(parts[3] or (calendar.monthrange(year, month)[1] if self.is_last else 1))
            return date(year, month, day)
        except ValueError:
            raise refusal from None


class YesOrNoField(forms.TypedChoiceField):
    """Unlike Django's own, it refuses what is neither `true` nor `false`."""


def _words(label: str, help_text: str) -> forms.CharField:
    return forms.CharField(required=False, max_length=_LONGEST, label=label, help_text=help_text)


def _choice(label: str, choices: Any, help_text: str) -> forms.ChoiceField:
    return forms.ChoiceField(required=False, choices=choices, label=label, help_text=help_text)


def _yes_or_no(label: str, yes: str, no: str, help_text: str) -> YesOrNoField:
    return YesOrNoField(
        required=False,
        choices={"true": yes, "false": no},
        coerce=lambda value: value == "true",
        empty_value=None,
        label=label,
        help_text=help_text,
    )


class FilterForm(forms.Form):
    """Checks a query string. Each help text describes the parameter in the API's schema."""

    party = _words("Party", "A party's name. Case, accents and company suffixes are ignored.")
    party_id = forms.UUIDField(required=False, label="Party", help_text="One party, and not its namesakes.")
    side = _choice("Side", SIDES, "That party's side. One that is on both sides matches either.")
    role = _words("Role", "That party's printed role. `defendant` finds a Defendant-Appellant.")
    result = _choice("Result", PartyResult.choices, "How that party fared.")
    spelling = _words("Printed as", "That party's name, exactly as the case has it.")
    both_sides = _yes_or_no("On both sides", "Yes", "No", "Whether that party is on both sides.")
    uncertain = _yes_or_no("Its side", "Uncertain", "Certain", "Whether that party's side is uncertain.")
    opponent_id = forms.UUIDField(required=False, label="Against", help_text="One of that party's opponents.")
    q = _words("Words", 'Words, "a phrase", a docket number or a citation, in the opinion or its heading.')
    court = _words("Court", "Words of the court's name, such as `Ninth Circuit`.")
    judge = _words("Judge", "Words of the name of one judge on the bench.")
    counsel = _words("Counsel", "Words of the name of one lawyer.")
    counsel_for = _choice(
        "Counsel’s side", CounselFor.choices, "What `counsel` is to that party. With no party named, `own`."
    )
    outcome = _choice("Outcome", OUTCOMES, "What the court did.")
    date_from = DayField(is_last=False, label="From", help_text="Decided in or after `2017[-06[-23]]`.")
    date_to = DayField(is_last=True, label="To", help_text="Decided in or before `2017[-06[-23]]`.")
    dated = _yes_or_no("Date", "Known", "Unknown", "Whether the date of decision is known.")
    status = _choice("Status", [*Status.choices, ("pending", "Pending")], "`pending` is queued or running.")
    needs_review = _yes_or_no("Review", "Needed", "Not needed", "Whether the case is marked for review.")
    gap = _choice(
        "Gap",
        [*Gap.Kind.choices, (UNSEARCHED, "Not searched")],
        "Cases that may have a party whom no search by name can find.",
    )
    external_id = _words("External id", "Exactly as it was given with the upload.")
    sort = forms.TypedChoiceField(
        required=False,
        choices=SORTS,
        coerce=Sort,
        empty_value=Sort.ADDED,
        label="Sort",
        help_text="The last added first, which is the default; or by date of decision, undated cases last.",
    )

    def clean_q(self) -> str:
        typed: str = self.cleaned_data["q"]
        if len(phrases(typed)) > _MOST_PHRASES:
            raise forms.ValidationError(
                f"Use at most {_MOST_PHRASES} words, or put a phrase in quotation marks."
            )
        return typed

    def clean_date_to(self) -> date | None:
        last: date | None = self.cleaned_data["date_to"]
        if last and last < (self.cleaned_data.get("date_from") or date.min):
            raise forms.ValidationError("The dates end before they begin.")
        return last

    def filters(self) -> Filters:
        return Filters(**self.cleaned_data)


@dataclass(frozen=True, slots=True)
class Found:
    cases: QuerySet[Case]  # in order
    before_party_filters: QuerySet[Case]  # those that meet the other filters
    parties: QuerySet[Party]  # those that meet the filters on a party, in any of the team's cases
    profile: Profile | None  # the party that `party_id` names
    opponent: Profile | None  # and `opponent_id`


def find_cases(team: Team, filters: Filters) -> QuerySet[Case]:
    return find(team, filters).cases


def find(team: Team, filters: Filters) -> Found:
    profile = party_lookup.profile(team, filters.party_id) if filters.party_id else None
    opponent = party_lookup.profile(team, filters.opponent_id) if filters.opponent_id else None
    parties = with_standing(_named(team, filters, profile), filters, opponent)
    cases = team_cases(team).filter(_judged_by(filters.judge), **_conditions(filters))
    if filters.q:
        cases = cases.filter(full_text.containing_in_turn(phrases(filters.q)))
    before_party_filters = cases
    if filters.concerns_a_party:
        by_index = with_standing(_named(team, filters, profile, by_index=True), filters, opponent)
        cases = cases.filter(_having(parties.order_by(), by_index))
    if filters.sort != Sort.ADDED:
        cases = cases.annotate(decided=DATE_OR_EARLIEST if filters.sort == Sort.NEWEST else DATE_OR_LATEST)
    listed = cases.defer("analysis", "labels").prefetch_related(Prefetch("parties", LISTED_PARTIES))
    return Found(listed.order_by(*ORDERINGS[filters.sort]), before_party_filters, parties, profile, opponent)


def _having(parties: QuerySet[Party], by_index: QuerySet[Party]) -> BaseExpression:
    """Postgres cannot tell a rare name from a common one. Taking it for common, it would try every case.
    `by_index` is the same parties, asked for in the way that counts them quickest."""
    if by_index.order_by().values("pk")[_FEW_PARTIES:].exists():
        return Exists(parties.filter(case=OuterRef("pk")))
    theirs = ArraySubquery(by_index.order_by().values("case"))
    return Func("pk", theirs, template="%(expressions)s)", arg_joiner=" = ANY(", output_field=BooleanField())


def _named(
    team: Team, filters: Filters, profile: Profile | None, *, by_index: bool = False
) -> QuerySet[Party]:
    parties = Party.objects.filter(team=team)
    if filters.party:
        parties = party_lookup.named(team, filters.party, by_index=by_index)
    if not filters.party_id:
        return standings.of_each_name(parties)
    return standings.of_each_party(parties.filter(identity=profile.identity) if profile else parties.none())


def with_standing(parties: QuerySet[Party], filters: Filters, opponent: Profile | None) -> QuerySet[Party]:
    """Side, role, result and the rest must hold for one and the same party."""
    nobody, on_both = Q(pk__in=[]), Q(case_side=Side.BOTH.value)
    conditions = []
    if filters.side:
        conditions.append(Q(case_side__in=[filters.side, Side.BOTH.value]))
    if filters.role:
        words = role_words(filters.role)
        conditions.append(Q(roles__contains=words) if words else nobody)
    if filters.result:
        conditions.append(Q(case_result=filters.result))
    if filters.spelling:
        conditions.append(Q(name=filters.spelling))
    if filters.both_sides is not None:
        conditions.append(on_both if filters.both_sides else ~on_both)
    if filters.uncertain is not None:
        conditions.append(Q(uncertain=filters.uncertain))
    if filters.opponent_id:
        conditions.append(
            standings.facing(Party.objects.filter(identity=opponent.identity)) if opponent else nobody
        )
    if filters.counsel and filters.counsel_relation:
        conditions.append(standings.with_counsel(filters.counsel, filters.counsel_relation))
    return parties.filter(*conditions)


def _judged_by(typed: str) -> Q:
    if not typed:
        return Q()
    by_words = Q(labels__contains=labels.query_terms("judge", typed))
    shorter = [labels.judge_term(name) for name in sorted(labels.shorter_names(typed))]
    return by_words | Q(labels__overlap=shorter) if shorter else by_words


def _conditions(filters: Filters) -> dict[str, object]:
    typed = {kind: getattr(filters, kind) for kind in labels.KINDS if kind != "judge"}
    conditions = {
        "labels__contains": [
            term for kind, name in typed.items() if name for term in labels.query_terms(kind, name)
        ],
        "outcome": filters.outcome,
        "date__gte": filters.date_from,
        "date__lte": filters.date_to,
        "status__in": PENDING if filters.status == "pending" else filters.status.split(),
        "date__isnull": None if filters.dated is None else not filters.dated,
        "gaps__kind": None if filters.gap == UNSEARCHED else filters.gap,
        "index_version__lt": INDEX_VERSION if filters.gap == UNSEARCHED else None,
        "needs_review": filters.needs_review,
        "external_id": filters.external_id,
    }
    return {lookup: value for lookup, value in conditions.items() if value or value is False}

"""What a library can be searched by."""

import re
from dataclasses import dataclass

from django import forms
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import Team
from cases.models import Case, Party, Status
from cases.parties import names
from cases.scope import team_cases
from cases.search import text
from cases.search.query import phrases
from nlp.analysis import Side

_PHRASE_OR_WORD = re.compile(r'["“”][^"“”]+["“”]|\S+')
_MOST_TERMS = 20


@dataclass(frozen=True, slots=True)
class Filters:
    party: str = ""
    side: str = ""
    q: str = ""
    status: str = ""
    needs_review: bool | None = None
    external_id: str = ""


class FilterForm(forms.Form):
    """Checks a query string, for the library page and the API alike."""

    party = forms.CharField(required=False, max_length=300)
    side = forms.ChoiceField(
        required=False,
        choices=[
            ("", "Either side"),
            (Side.PETITIONER.value, "Petitioner / appellant / plaintiff"),
            (Side.DEFENDANT.value, "Defendant / respondent / appellee"),
            (Side.BOTH.value, "Both sides (cross-appeal)"),
        ],
    )
    q = forms.CharField(required=False, max_length=300, label="Words")
    external_id = forms.CharField(required=False, max_length=300)
    status = forms.ChoiceField(required=False, choices=Status.choices)
    needs_review = forms.TypedChoiceField(
        required=False,
        choices=[("true", "true"), ("false", "false")],
        coerce=lambda value: value == "true",
        empty_value=None,
    )

    def clean_q(self) -> str:
        typed: str = self.cleaned_data["q"]
        if len(_PHRASE_OR_WORD.findall(typed)) > _MOST_TERMS:
            raise forms.ValidationError(
                f"Use at most {_MOST_TERMS} words, or put a phrase in quotation marks."
            )
        return typed

    def filters(self) -> Filters:
        return Filters(**self.cleaned_data)


def find_cases(team: Team, filters: Filters) -> QuerySet[Case]:
    cases = team_cases(team)
    if filters.party or filters.side:
        cases = cases.filter(Exists(matching_parties(filters).filter(case=OuterRef("pk"))))
    if filters.q:
        cases = cases.filter(text.containing(phrases(filters.q)))
    if filters.external_id:
        cases = cases.filter(external_id=filters.external_id)
    if filters.status:
        cases = cases.filter(status=filters.status)
    if filters.needs_review is not None:
        cases = cases.filter(needs_review=filters.needs_review)
    return cases.defer("analysis").prefetch_related("parties").order_by("-created_at", "id")


def matching_parties(filters: Filters) -> QuerySet[Party]:
    """Name and side must hold for one and the same party. Narrow the result to a team's cases."""
    parties = Party.objects.all()
    if filters.party:
        terms = names.query_terms(filters.party)
        if not terms:
            return parties.none()
        parties = parties.filter(Q(terms__contains=terms) | Q(terms__contains=[names.whole(filters.party)]))
    if filters.side:
        parties = parties.filter(side__in=[filters.side, Side.BOTH.value])
    return parties

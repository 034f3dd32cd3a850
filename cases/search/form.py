"""Reads filters from a query string. The page, the API, its schema and the exports all use this form."""

import calendar
import re
from collections.abc import Mapping
from datetime import date
from functools import cached_property
from typing import Any

from django import forms

from cases.index.standings import CounselFor
from cases.models import Gap, Status
from cases.models.parties import PartyResult
from cases.models.people import DECIDED, MAJORITY, RESULTS, STANCES
from cases.outcomes import outcome_label
from cases.search import asking, connectors
from cases.search.filters import UNSEARCHED, Filters, Sort
from legalsite.errors import RefusedError
from nlp.analysis import Outcome
from nlp.side_names import ACROSS_CASES

SIDES = {side.value: label for side, label in ACROSS_CASES.items()}
OUTCOMES = {outcome.value: outcome_label(outcome) for outcome in Outcome}
SORTS = {
    Sort.RELEVANCE.value: "Best match",
    Sort.ADDED.value: "Last added",
    Sort.NEWEST.value: "Newest",
    Sort.OLDEST.value: "Oldest",
}

_DECIDED = {DECIDED: "Decided either way"}
_LONGEST = 1000  # characters; a link may carry a whole printed name
_LONGEST_QUESTION = 2000
_DAY = re.compile(r"(\d{4})(?:[-/](\d\d?)(?:[-/](\d\d?))?)?")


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

    about = forms.CharField(
        required=False,
        max_length=_LONGEST_QUESTION,
        label="Search",
        help_text="A case's name or citation, a question or a pasted sentence. The best match comes first.",
    )
    party = _words("Party", "A party's name. Case, accents and company suffixes are ignored.")
    party_id = forms.UUIDField(required=False, label="Party", help_text="One party, and not its namesakes.")
    side = _choice("Side", SIDES, "That party's side. One that is on both sides matches either.")
    role = _words("Role", "That party's printed role. `defendant` finds a Defendant-Appellant.")
    result = _choice("Result", dict(PartyResult.choices) | _DECIDED, "How that party fared.")
    spelling = _words("Printed as", "That party's name, exactly as the case has it.")
    both_sides = _yes_or_no("On both sides", "Yes", "No", "Whether that party is on both sides.")
    uncertain = _yes_or_no("Its side", "Uncertain", "Certain", "Whether that party's side is uncertain.")
    opponent_id = forms.UUIDField(required=False, label="Against", help_text="One of that party's opponents.")
    q = _words(
        "Words",
        'Words, "a phrase", a docket number or a citation, in the opinion or its heading. '
        "They may be joined by `AND`, `OR`, `NOT`, `/s`, `/p`, `/5` and brackets. `negligen!` is a root.",
    )
    cites = forms.UUIDField(required=False, label="Cites", help_text="The id of a case that it cites.")
    authority = _words("Authority", "A citation in the lead opinion, exactly as `authorities` gives it.")
    matter = forms.UUIDField(required=False, label="Matter", help_text="The id of a matter that it is in.")
    court = _words("Court", "Words of the court's name, such as `Ninth Circuit`.")
    judge = _words("Judge", "Words of the name of one judge on the bench.")
    author = _words(
        "Author", "Words of the name of the judge who wrote the court's opinion, or `Per Curiam`."
    )
    person_id = forms.UUIDField(required=False, label="Person", help_text="One judge, lawyer or firm.")
    stance = _choice(
        "Stance",
        STANCES | {MAJORITY: "In the majority"},
        "That judge's vote, or the side that counsel was on.",
    )
    wrote = _yes_or_no("Wrote it", "Yes", "No", "Whether that judge wrote the opinion, or only joined it.")
    person_result = _choice(
        "Their result", RESULTS | _DECIDED, "What that judge did, or how that counsel fared."
    )
    printed_as = _words("Printed as", "That person's name, exactly as the case has it.")
    firm_id = forms.UUIDField(
        required=False, label="Of the firm", help_text="That lawyer's firm in the case."
    )
    with_person_id = forms.UUIDField(required=False, label="With", help_text="Another person in the case.")
    counsel = _words("Counsel", "Words of the name of one lawyer.")
    counsel_for = _choice(
        "Counsel’s side",
        CounselFor.choices,
        "What `counsel`, or `person_id`, is to that party. With no party named, `counsel` is `own`.",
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
    external_id = _words("External id", "Any one of the case's, exactly.")
    sort = forms.TypedChoiceField(
        required=False,
        choices=SORTS,
        coerce=Sort,
        empty_value=None,
        label="Sort",
        help_text="By relevance, which is the default with `about`; the last added first, which is the "
        "default without it; or by date of decision, undated cases last.",
    )

    def __init__(self, data: Mapping[str, Any], *, ranks_words: bool = False) -> None:
        """`ranks_words` makes relevance the usual order for `q` too, as it is on the page."""
        super().__init__(data)
        self._ranks_words = ranks_words

    @cached_property
    def typed(self) -> dict[str, str]:
        """For every field, valid or not."""
        return {name: self.data.get(name, "").strip() for name in self.fields}

    @property
    def usual_sort(self) -> Sort:
        is_ranked = self.cleaned_data["about"] or (self._ranks_words and self.cleaned_data["q"])
        return Sort.RELEVANCE if is_ranked else Sort.ADDED

    def clean_about(self) -> str:
        typed: str = self.cleaned_data["about"]
        return _well_formed(typed) if asking.is_terms_and_connectors(typed) else typed

    def clean_q(self) -> str:
        return _well_formed(self.cleaned_data["q"])

    def clean_date_to(self) -> date | None:
        last: date | None = self.cleaned_data["date_to"]
        if last and last < (self.cleaned_data.get("date_from") or date.min):
            raise forms.ValidationError("The dates end before they begin.")
        return last

    def filters(self) -> Filters:
        chosen = self.cleaned_data["sort"]
        if chosen == Sort.RELEVANCE and not (self.cleaned_data["about"] or self.cleaned_data["q"]):
            chosen = None  # there is nothing to be relevant to
        return Filters(**{**self.cleaned_data, "sort": chosen or self.usual_sort})


def _well_formed(typed: str) -> str:
    try:
        connectors.parse(typed)
    except RefusedError as error:
        raise forms.ValidationError(str(error)) from None
    return typed

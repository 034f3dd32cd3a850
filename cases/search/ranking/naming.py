"""Finds the cases that a search names, by their title, their citation or their docket number."""

import re
from uuid import UUID

import numpy as np

from accounts.models import Team
from cases.index import ranking_terms
from cases.index.citations.lookup import cited_as, cited_by_counts
from cases.index.words import located_words
from cases.models import RankingTerms
from cases.names import typed_titles
from cases.search.citations import case_citations
from nlp.lexicon.english import CONNECTIVES

_MOST_COMPARED = 60
_MOST_CITATIONS = 6
_SHORT = 8  # words; a longer name has capitals
_OTHER_NAME = 0.95  # what a caption or the parties count for, beside the title
_ASKS = ("?", "؟")
_YEAR = re.compile(r"\s{0,10}(?:\([^()]{0,100})?\b(\d{4})\)?\.?$")


def named(team: Team, typed: str) -> list[UUID]:
    """The likeliest first. Of namesakes, that is the one of the year given, or else the one cited most."""
    if typed.endswith(_ASKS):  # "Does Ott v. Orca still apply?" asks for another case
        return []
    citations = case_citations(typed, list(located_words(typed)))
    forms = [form for citation in citations for form in citation.typed][:_MOST_CITATIONS]
    surely = [*(case for form in forms for case in cited_as(team.pk, form)), *_by_docket(team, typed)]
    year = _YEAR.search(typed)
    name = typed[: typed.find(forms[0])] if forms else typed[: year.start()] if year else typed
    likeness = _by_title(team, name, int(year[1]) if year else None) if _could_be_name(name) else {}
    cited = cited_by_counts(likeness) if len(likeness) > 1 else {}
    by_title = sorted(likeness, key=lambda case: (likeness[case], cited.get(case, 0), case), reverse=True)
    return list(dict.fromkeys([*surely, *by_title]))


def names_a_case(typed: str) -> bool:
    """Whether it is plainly a title or a citation, and no question."""
    is_citation = any(
        one.end - one.start > len(typed) - 2 for one in case_citations(typed, list(located_words(typed)))
    )
    return not typed.endswith(_ASKS) and (
        is_citation or (typed_titles.has_versus(typed) and _could_be_name(typed))
    )


def _could_be_name(typed: str) -> bool:
    words = typed.split()
    in_lower_case = [word for word in words if word.islower() and word.isalpha() and word not in CONNECTIVES]
    return bool(words) and (len(words) <= _SHORT or len(in_lower_case) <= len(words) / 4)


def _by_docket(team: Team, typed: str) -> list[UUID]:
    label = ranking_terms.docket_label(typed)
    return [UUID(bytes=bytes(one)) for one in ranking_terms.of_labels(team.pk, [label]).ids] if label else []


def _by_title(team: Team, typed: str, year: int | None) -> dict[UUID, tuple[float, bool]]:
    """How like the name each case's is, and whether it is of that year."""
    holders = ranking_terms.of_labels(team.pk, typed_titles.labels(typed))
    scores = np.zeros(len(holders.ids))
    for cases in holders.cases:
        scores[cases] += 1 / np.sqrt(len(cases) or 1)
    likeliest = holders.ids[np.argsort(-scores, kind="stable")[:_MOST_COMPARED]]
    rows = RankingTerms.objects.filter(case__in=[UUID(bytes=bytes(one)) for one in likeliest])
    found = {}
    for case, (title, *others), date in rows.values_list("case", "names", "case__date"):
        # A caption's first word, unlike a title's, is often a given name.
        others = others if typed_titles.has_versus(typed) else []
        by_others = (_OTHER_NAME * typed_titles.likeness(typed, name) for name in others)
        if likeness := max([typed_titles.likeness(typed, title), *by_others]):
            found[case] = likeness, bool(date and date.year == year)
    return found

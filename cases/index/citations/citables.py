"""What a case can be cited by, read from its analysis."""

from itertools import takewhile

from cases.index.citations import forms, terms
from cases.index.disputes import marks
from cases.models import Case, Citable
from cases.names import identifiers, titles
from nlp.analysis import Analysis, CourtBelow

_MOST_PARTIES = 30
_MOST_PARALLEL = 4


def citable_of(case: Case, analysis: Analysis) -> Citable:
    """Not yet saved, and with no terms until it is known to be its decision's first copy."""
    below, printed = analysis.below or CourtBelow(), _own_citations(analysis)
    namesakes = (one for one in analysis.authorities if titles.have_same_sides(one.title, analysis.title))
    return Citable(
        case=case,
        team_id=case.team_id,
        first_copy=case,
        printed=printed,
        disowned=[citation for one in namesakes for citation in forms.citations_of(one)],
        terms=[],
        parties=[entity.name for entity in analysis.entities if entity.side][:_MOST_PARTIES],
        below_court=below.court,
        below_docket=below.docket,
        below_judge=below.judge,
        follows_an_appeal=marks.follows_an_appeal(analysis),
        history=marks.history(analysis),
        dispute_terms=sorted(marks.terms(case.team_id, analysis)),
    )


def terms_of(citable: Citable) -> list[int]:
    """A second copy has none, so that it is no rival to the first."""
    case = citable.case
    by_name = terms.of_name(case.team_id, case.title, case.court_id, case.date.year if case.date else None)
    is_first = citable.first_copy_id == case.pk
    return sorted(terms.of_citations(case.team_id, citable.printed) | by_name) if is_first else []


def _own_citations(analysis: Analysis) -> list[str]:
    """A report prints its parallel citations on the line of its own, or on the lines after it."""
    found = identifiers.citations_in(analysis.citation)
    source = next((source for source in analysis.sources if source.field == "citation"), None)
    if found and source:
        lines = analysis.paragraphs[source.paragraph :][:_MOST_PARALLEL]
        for listed in takewhile(bool, (identifiers.listed_citations(line.text) for line in lines)):
            found += listed
    by_series: dict[str, str] = {}
    for citation in found:
        if key := identifiers.citation_key(citation):
            by_series.setdefault(identifiers.series(key), citation)
    return list(by_series.values())

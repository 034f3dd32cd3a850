"""All that the case page shows from the citation index."""

from dataclasses import dataclass

from cases.citator import cited_by, history
from cases.citator.authorities import ListedAuthority, table_of
from cases.index.citations import lookup
from cases.index.citations.warnings import CaseWarning, warnings_on
from cases.index.disputes.chains import dispute_of
from cases.models import Case
from nlp.analysis import Analysis

_CITING_SHOWN = 3


@dataclass(frozen=True, slots=True)
class CitatorPanels:
    authorities: list[ListedAuthority]
    learned: list[str]
    citing: list[cited_by.CitingCase]  # the first few
    citing_count: int
    chain: list[history.DisputeStep]  # empty for a decision that stands alone
    warnings: list[CaseWarning]

    @property
    def cases(self) -> list[ListedAuthority]:
        return [one for one in self.authorities if one.authority.is_case]

    @property
    def statutes(self) -> list[ListedAuthority]:
        return [one for one in self.authorities if not one.authority.is_case]

    @property
    def linked_count(self) -> int:
        return sum(one.case is not None for one in self.authorities)


def describe(case: Case, analysis: Analysis) -> CitatorPanels:
    ids, chain = cited_by.CitingIds(case), history.steps(dispute_of(case))
    count = len(ids)
    return CitatorPanels(
        table_of(case, analysis),
        lookup.learned_citations(case)[:1] if count and not analysis.citation else [],
        cited_by.describe(case, ids[:_CITING_SHOWN]) if count else [],
        count,
        chain if len(chain) > 1 else [],
        warnings_on(case) if count else [],
    )

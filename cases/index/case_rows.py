"""Writes all of one case's index rows, in the order that they need."""

from collections.abc import Collection

from cases.index import (
    appearance_rows,
    duplicate_rows,
    party_rows,
    profiles,
    search_rows,
    tallies,
    vocabulary,
)
from cases.index.citations import citables, forms
from cases.index.citations import rows as citation_rows
from cases.index.places import Text
from cases.models import Case
from nlp.analysis import Analysis


def update(case: Case, analysis: Analysis, *, is_first: bool, is_new_analysis: bool) -> None:
    """The case must be locked. If this `is_first` publication, it has no old rows to look for."""
    # What takes longer for a longer text comes before the team's lock, so that no other case waits for it.
    party_rows.update_non_parties(case, analysis, is_first=is_first)
    if case.deleted_at:
        search_rows.remove_text(case)
        words: Collection[str] | None = ()
        appearances, fingerprint, citable, links = [], None, None, []
    else:
        text = Text.of(analysis.paragraphs)
        words = search_rows.write_text(case, analysis, text, is_first=is_first)
        appearances = appearance_rows.appearance_rows(case, analysis)
        fingerprint = duplicate_rows.fingerprint_of(case, text)
        citable, links = citables.citable_of(case, analysis), forms.links_of(case, analysis)

    profiles.lock(case.team_id)
    if words is not None:
        vocabulary.update(case, words, is_first=is_first)
    with tallies.following(case.team_id, [case.pk], are_new=is_first):
        party_rows.update(case, analysis, is_first=is_first, is_new_analysis=is_new_analysis)
        appearance_rows.replace(case, appearances, is_first=is_first)
    has_copies = duplicate_rows.replace(case, fingerprint, is_first=is_first)
    citation_rows.replace(case, citable, links, is_first=is_first, has_copies=has_copies)

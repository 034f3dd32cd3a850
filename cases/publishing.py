"""What the team sees of a case: the analysis with its corrections, and the indexes made from that."""

from django.db import transaction

from cases import analyses
from cases.models import Case
from cases.parties import index as party_index
from cases.search import index as search_index
from nlp.analysis import Analysis

INDEX_VERSION = 1  # raise it when `publish` would write something else; the next start publishes all anew

_COPIED_FIELDS = (
    *("language", "model_version", "title", "court", "date", "docket", "citation"),
    *("outcome", "winner", "needs_review"),
)


def current(case: Case) -> Analysis | None:
    return analyses.load(case)


def lock(case: Case) -> None:
    """Bring the case up to date, and keep other writers from it until the transaction ends."""
    case.refresh_from_db(from_queryset=Case.objects.select_for_update(no_key=True))


@transaction.atomic
def replace_analysis(case: Case, analysis: Analysis) -> None:
    lock(case)
    analyses.save(case, analysis)
    publish(case)


@transaction.atomic
def publish(case: Case) -> None:
    """Call it after any change to the analysis, the corrections or the trash."""
    lock(case)
    analysis = current(case)
    if analysis is None:
        return
    for field in _COPIED_FIELDS:
        setattr(case, field, getattr(analysis, field))
    case.index_version = INDEX_VERSION
    case.save(update_fields=[*_COPIED_FIELDS, "index_version", "updated_at"])
    for index in (party_index, search_index):
        index.remove(case)
        if case.deleted_at is None:
            index.add(case, analysis)

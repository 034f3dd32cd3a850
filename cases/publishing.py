"""What the team sees of a case: the analysis with its corrections, and the indexes made from that."""

from django.db import transaction

from cases import analyses, entity_ids, news
from cases.index import appearance_rows, duplicate_rows, party_rows, search_rows
from cases.index.citations import rows as citation_rows
from cases.models import Case
from cases.overlay.apply import overlay
from cases.overlay.changes import SignedChange
from nlp.analysis import Analysis
from nlp.citations import lacks_references, with_authorities
from nlp.cross_appeals import side_in_main_appeal
from nlp.lexicon.court_identity import with_court_identity
from nlp.lexicon.dates import DecisionDate

INDEX_VERSION = 5  # raise it when `publish` would write something else; the next start publishes all anew

_COPIED_FIELDS = (
    *("language", "model_version", "title", "court", "docket", "citation"),
    *("court_id", "court_state", "unpublished", "doubtful_fields"),
    *("outcome", "winner", "needs_review", "review_reasons", "review_codes"),
)


def current(case: Case) -> Analysis | None:
    analysis = analyses.load(case)
    if analysis and (corrections := in_force(case)):
        analysis = overlay(analysis, corrections).analysis
    # Resolved here too, for a court that a lawyer corrected, or that an earlier release stored.
    return analysis and with_court_identity(analysis)


def in_force(case: Case) -> list[SignedChange]:
    return [correction.signed() for correction in case.corrections.all() if correction.undone_at is None]


def lock(case: Case) -> None:
    """Bring the case up to date, and keep other writers from it until the transaction ends."""
    case.refresh_from_db(from_queryset=Case.objects.select_for_update(no_key=True))


@transaction.atomic
def replace_analysis(case: Case, analysis: Analysis, *, in_bulk: bool = False) -> None:
    lock(case)
    if old := analyses.load(case):
        analysis = entity_ids.carry_over(case, old, analysis)
    analyses.save(case, analysis)
    publish(case, is_new_analysis=True)
    if not old:
        news.of_arrival(case, in_bulk=in_bulk)


@transaction.atomic
def replace_key_sentences(case: Case, found: Analysis) -> bool:
    """Takes them from `found`, unless the case has meanwhile been corrected so that they no longer hold."""
    lock(case)
    models, shown = analyses.load(case), current(case)
    if not (models and shown and have_same_key_sentences(shown, found)):
        return False
    analyses.save_critical(case, models.with_digest_of(found))
    return True


def have_same_key_sentences(one: Analysis, other: Analysis) -> bool:
    """Whom a sentence favours rests on the text, on who is on which side, and on who won.

    The vote rests on the bench.
    """

    def basis(analysis: Analysis) -> object:
        sides = {(e.id, side_in_main_appeal(e) or e.side) for e in analysis.entities if e.side}
        return sides, analysis.winner, analysis.judges, [paragraph.text for paragraph in analysis.paragraphs]

    return basis(one) == basis(other)


@transaction.atomic
def publish(case: Case, *, is_new_analysis: bool = False) -> None:
    """Call it after any change to the analysis, the corrections or the trash."""
    lock(case)
    if case.index_version < INDEX_VERSION and not is_new_analysis:
        _read_citations_anew(case)
    analysis = current(case)
    if analysis is None:
        return
    for field in _COPIED_FIELDS:
        setattr(case, field, getattr(analysis, field))
    decided = DecisionDate.of(analysis.date) if analysis.date else None
    case.date = decided.first_day if decided else None
    case.partial_date = analysis.date if decided and not decided.day else None
    case.index_version = INDEX_VERSION
    case.revision += 1
    case.save(
        update_fields=[*_COPIED_FIELDS, "date", "partial_date", "index_version", "revision", "updated_at"]
    )
    party_rows.update(case, analysis, is_new_analysis=is_new_analysis)
    appearance_rows.update(case, analysis)
    search_rows.remove(case)
    if case.deleted_at is None:
        search_rows.add(case, analysis)
    duplicate_rows.update(case, analysis, is_new_analysis=is_new_analysis)
    citation_rows.update(case, analysis)
    news.check_again([case.pk])


def _read_citations_anew(case: Case) -> None:
    """An earlier release stored only each authority's first citation. The rest is in the stored text."""
    if (stored := analyses.load(case)) and lacks_references(stored):
        analyses.save_critical(case, with_authorities(stored))

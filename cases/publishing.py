"""What the team sees of a case: the analysis with its corrections, and the indexes made from that."""

from django.db import transaction

from cases import analyses, entity_ids, files, news
from cases.index import case_rows, search_rows
from cases.models import Case
from cases.overlay.apply import overlay
from cases.overlay.changes import SignedChange
from nlp.analysis import Analysis
from nlp.citations import lacks_references, with_authorities
from nlp.cross_appeals import side_in_main_appeal
from nlp.lexicon.court_identity import with_court_identity
from nlp.lexicon.dates import DecisionDate

INDEX_VERSION = 6  # raise it when `publish` would write something else; all are then published anew

_COPIED_FIELDS = (
    *("language", "model_version", "title", "court", "docket", "citation"),
    *("court_id", "court_state", "unpublished", "doubtful_fields"),
    *("outcome", "winner", "needs_review", "review_reasons", "review_codes"),
)


def current(case: Case) -> Analysis | None:
    return (models := analyses.load(case)) and _corrected(case, models)


def _corrected(case: Case, analysis: Analysis) -> Analysis:
    if corrections := in_force(case):
        analysis = overlay(analysis, corrections).analysis
    # Resolved here too, for a court that a lawyer corrected, or that an earlier release stored.
    return with_court_identity(analysis)


def in_force(case: Case) -> list[SignedChange]:
    return [correction.signed() for correction in case.corrections.all() if correction.undone_at is None]


def lock(case: Case) -> None:
    """Bring the case up to date, and keep other writers from it until the transaction ends."""
    case.refresh_from_db(from_queryset=Case.objects.select_for_update(no_key=True))


@transaction.atomic(savepoint=False)
def replace_analysis(case: Case, analysis: Analysis, *, in_bulk: bool = False) -> None:
    lock(case)
    if old := analyses.load(case):
        analysis = entity_ids.carry_over(case, old, analysis)
    analyses.save(case, analysis)
    _publish(case, analysis, is_new_analysis=True)
    if not old:
        news.of_arrival(case, in_bulk=in_bulk)


@transaction.atomic(savepoint=False)
def replace_key_sentences(case: Case, found: Analysis) -> bool:
    """Takes them from `found`, unless the case has meanwhile been corrected so that they no longer hold."""
    lock(case)
    if not ((shown := current(case)) and have_same_key_sentences(shown, found)):
        return False
    analyses.save_digest(Case.objects.filter(pk=case.pk), found)
    case.refresh_from_db(fields=["analysis"])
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
def publish(case: Case) -> None:
    """Call it after any change to the analysis, the corrections or the trash."""
    lock(case)
    if models := analyses.load(case):
        _publish(case, _brought_up_to_date(case, models), is_new_analysis=False)


def _publish(case: Case, models: Analysis, *, is_new_analysis: bool) -> None:
    analysis, is_first = _corrected(case, models), case.revision == 0
    if case.index_version < INDEX_VERSION and not (is_first and is_new_analysis):
        files.add_text_digest(case.original)  # an earlier release stored none
    decided = DecisionDate.of(analysis.date) if analysis.date else None
    columns = {
        **{field: getattr(analysis, field) for field in _COPIED_FIELDS},
        **({} if case.deleted_at else search_rows.case_columns(analysis)),
        "date": decided.first_day if decided else None,
        "partial_date": analysis.date if decided and not decided.day else None,
        "index_version": INDEX_VERSION,
        "revision": case.revision + 1,
    }
    for name, value in columns.items():
        setattr(case, name, value)
    case.save(update_fields=[*columns, "updated_at"])
    case_rows.update(case, analysis, is_first=is_first, is_new_analysis=is_new_analysis)
    if not is_first:
        news.check_again([case.pk])


def _brought_up_to_date(case: Case, models: Analysis) -> Analysis:
    """An earlier release stored only each authority's first citation. The rest is in the stored text."""
    if case.index_version < INDEX_VERSION and lacks_references(models):
        models = with_authorities(models)
        analyses.save_facts(case, models)
    return models

"""The models' own `Analysis`, to rows and back. A new field needs a default, so that older rows load."""

from collections.abc import Mapping
from dataclasses import replace

from django.db import connection, transaction
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL
from pydantic import TypeAdapter

from cases import released_analyses
from cases.models import Case, Comparison
from nlp.analysis import DIGEST_FIELDS, AnalysedParagraph, Analysis, Entity, PartyModel

ModelEntities = Mapping[PartyModel, tuple[Entity, ...]]

ANALYSIS = TypeAdapter(Analysis)
MODEL_ENTITIES: TypeAdapter[ModelEntities] = TypeAdapter(ModelEntities)
# These are dumped without pydantic's warnings, which would quote an opinion in the log.
_PARAGRAPHS = TypeAdapter(tuple[AnalysedParagraph, ...])
_ADD_PARAGRAPHS = """
    INSERT INTO cases_paragraph (case_id, position, text, details)
    SELECT %s, number - 1, paragraph ->> 'text', paragraph - 'text'
    FROM jsonb_array_elements(%s::jsonb) WITH ORDINALITY numbered(paragraph, number)"""


@transaction.atomic(savepoint=False)
def save(case: Case, analysis: Analysis) -> None:
    if case.analysis is not None:
        case.paragraphs.all().delete()
        Comparison.objects.filter(case=case).delete()
    save_facts(case, analysis)
    with connection.cursor() as cursor:
        cursor.execute(
            _ADD_PARAGRAPHS, [case.pk, _PARAGRAPHS.dump_json(analysis.paragraphs, warnings=False).decode()]
        )


def load(case: Case) -> Analysis | None:
    if case.analysis is None:
        return None
    rows = list(case.paragraphs.order_by("position").values_list("text", "details", "case__revision"))
    if rows and rows[0][2] != case.revision:  # it was published anew, so these may not be its paragraphs
        case.refresh_from_db()
        return load(case)
    paragraphs = [{"text": text, **details} for text, details, _ in rows]
    analysis = ANALYSIS.validate_python({**case.analysis, "paragraphs": paragraphs})
    return released_analyses.completed(analysis, case.analysis)


def save_facts(case: Case, analysis: Analysis) -> None:
    """All but its paragraphs."""
    case.analysis = ANALYSIS.dump_python(replace(analysis, paragraphs=()), mode="json", warnings=False)
    case.save(update_fields=["analysis"])


def save_digest(cases: QuerySet[Case], found: Analysis | None) -> bool:
    """Only the brief and the key sentences, which change no index row. Returns whether there was a case."""
    digest = Analysis(language="", model_version="").with_digest_of(found)
    fields = ANALYSIS.dump_json(digest, include={*DIGEST_FIELDS}, warnings=False).decode()
    return bool(cases.update(analysis=RawSQL("analysis || %s::jsonb", [fields])))


def save_comparison(case: Case, entities: ModelEntities) -> None:
    Comparison.objects.filter(case=case).update(entities=MODEL_ENTITIES.dump_python(entities, mode="json"))


def load_comparison(comparison: Comparison) -> ModelEntities:
    return MODEL_ENTITIES.validate_python(comparison.entities or {})

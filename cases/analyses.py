"""The models' own `Analysis`, to rows and back. A new field needs a default, so that older rows load."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from django.db import transaction
from pydantic import TypeAdapter

from cases.models import Case, Comparison, Paragraph
from nlp.analysis import AnalysedParagraph, Analysis, Entity, PartyModel
from nlp.people.firms import with_firms

ModelEntities = Mapping[PartyModel, tuple[Entity, ...]]

ANALYSIS = TypeAdapter(Analysis)
MODEL_ENTITIES: TypeAdapter[ModelEntities] = TypeAdapter(ModelEntities)


@transaction.atomic
def save(case: Case, analysis: Analysis) -> None:
    case.analysis = asdict(replace(analysis, paragraphs=()))
    case.save(update_fields=["analysis"])
    case.paragraphs.all().delete()
    rows = (_paragraph_row(case, *numbered) for numbered in enumerate(analysis.paragraphs))
    Paragraph.objects.bulk_create(rows, batch_size=500)
    Comparison.objects.filter(case=case).delete()


def load(case: Case) -> Analysis | None:
    if case.analysis is None:
        return None
    rows = list(case.paragraphs.order_by("position").values_list("text", "details", "case__revision"))
    if rows and rows[0][2] != case.revision:  # it was published anew, so these may not be its paragraphs
        case.refresh_from_db()
        return load(case)
    paragraphs = [{"text": text, **details} for text, details, _ in rows]
    analysis = ANALYSIS.validate_python({**case.analysis, "paragraphs": paragraphs})
    is_from_before_firms = any("firm" not in lawyer for lawyer in case.analysis.get("counsel", ()))
    return with_firms(analysis) if is_from_before_firms else analysis


def save_critical(case: Case, analysis: Analysis) -> None:
    """The key sentences change no paragraph and no party, so those rows stay."""
    case.analysis = asdict(replace(analysis, paragraphs=()))
    case.save(update_fields=["analysis"])


def save_comparison(case: Case, entities: ModelEntities) -> None:
    Comparison.objects.filter(case=case).update(entities=MODEL_ENTITIES.dump_python(entities, mode="json"))


def load_comparison(comparison: Comparison) -> ModelEntities:
    return MODEL_ENTITIES.validate_python(comparison.entities or {})


def _paragraph_row(case: Case, position: int, paragraph: AnalysedParagraph) -> Paragraph:
    details = asdict(paragraph)
    text = details.pop("text")
    return Paragraph(case=case, position=position, text=text, details=details)

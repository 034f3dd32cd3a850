"""An `Analysis` to rows and back. A field added later needs a default, so that older rows still load."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from django.contrib.postgres.search import SearchVector
from django.db import transaction
from django.db.models import TextField, Value
from pydantic import TypeAdapter

from cases import names
from cases.models import Case, Comparison, Paragraph, Party
from nlp.analysis import AnalysedParagraph, Analysis, Entity, PartyModel

ModelEntities = Mapping[PartyModel, tuple[Entity, ...]]

ANALYSIS = TypeAdapter(Analysis)
MODEL_ENTITIES: TypeAdapter[ModelEntities] = TypeAdapter(ModelEntities)

_COPIED_FIELDS = (
    *("language", "model_version", "title", "court", "date", "docket", "citation"),
    *("outcome", "winner", "needs_review"),
)
_SEARCHED_CHARACTERS = 200_000  # of one paragraph; a search vector holds at most a megabyte


@transaction.atomic
def save(case: Case, analysis: Analysis) -> None:
    case.analysis = asdict(replace(analysis, paragraphs=()))
    for field in _COPIED_FIELDS:
        setattr(case, field, getattr(analysis, field))
    heading = (analysis.title, analysis.court, analysis.docket, analysis.citation, case.filename)
    case.heading_search = _search_vector(" ".join(filter(None, heading)))
    case.save(update_fields=["analysis", *_COPIED_FIELDS, "heading_search", "updated_at"])

    case.paragraphs.all().delete()
    rows = (_paragraph_row(case, *numbered) for numbered in enumerate(analysis.paragraphs))
    Paragraph.objects.bulk_create(rows, batch_size=500)
    case.parties.all().delete()
    Party.objects.bulk_create(_party_row(case, entity) for entity in analysis.entities if entity.side)
    Comparison.objects.filter(case=case).delete()


def load(case: Case) -> Analysis | None:
    if case.analysis is None:
        return None
    rows = case.paragraphs.order_by("position").values_list("text", "details")
    paragraphs = [{"text": text, **details} for text, details in rows]
    return ANALYSIS.validate_python({**case.analysis, "paragraphs": paragraphs})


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
    return Paragraph(case=case, position=position, text=text, details=details, search=_search_vector(text))


def _party_row(case: Case, entity: Entity) -> Party:
    return Party(
        case=case,
        name=entity.name,
        side=str(entity.side),
        role=entity.role,
        uncertain=entity.uncertain,
        terms=names.index_terms(filter(None, (entity.name, entity.printed_name)), entity.aliases),
    )


def _search_vector(text: str) -> SearchVector:
    """Unstemmed, because stemming takes Howells for Howell and drops the "not" of "not guilty"."""
    folded = " ".join(names.words(text[:_SEARCHED_CHARACTERS]))
    return SearchVector(Value(folded, output_field=TextField()), config="simple")

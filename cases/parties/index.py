"""Keeps the `Party` rows, which exist only for cases outside the trash."""

from cases.models import Case, Party
from cases.parties import names
from nlp.analysis import Analysis, Entity


def add(case: Case, analysis: Analysis) -> None:
    Party.objects.bulk_create(_party_row(case, entity) for entity in analysis.entities if entity.side)


def remove(case: Case) -> None:
    case.parties.all().delete()


def _party_row(case: Case, entity: Entity) -> Party:
    return Party(
        case=case,
        name=entity.name,
        side=str(entity.side),
        role=entity.role,
        uncertain=entity.uncertain,
        terms=names.index_terms(filter(None, (entity.name, entity.printed_name)), entity.aliases),
    )

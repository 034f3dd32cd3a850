"""The doubtful cases, newest first."""

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Left, Length

from accounts.models import Team
from cases.models import Case, Paragraph
from cases.scope import team_cases
from nlp.analysis import OpinionKind
from nlp.document import ParagraphKind

_SHORTEST_OPENING = 120  # characters; a shorter paragraph is a byline or a heading
_OPENING = 600


def doubtful(team: Team) -> QuerySet[Case]:
    return team_cases(team).filter(needs_review=True).defer("analysis").order_by("-created_at", "-id")


def next_after(case: Case) -> Case | None:
    later = Q(created_at__lt=case.created_at) | Q(created_at=case.created_at, id__lt=case.id)
    return doubtful(case.team).filter(later).first()


def for_listing(cases: QuerySet[Case]) -> QuerySet[Case]:
    """Adds each one's `opening`, which most often says who appeals from what."""
    paragraphs = Paragraph.objects.alias(length=Length("text")).filter(
        case=OuterRef("pk"),
        details__kind=ParagraphKind.BODY,
        details__opinion=OpinionKind.LEAD,
        length__gte=_SHORTEST_OPENING,
    )
    opening = Subquery(paragraphs.order_by("position").values_list(Left("text", _OPENING))[:1])
    return cases.annotate(opening=opening).prefetch_related("parties")

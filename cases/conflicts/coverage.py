"""How much of a library a search by name can see."""

from dataclasses import dataclass

from django.db.models import Count, Q
from django.urls import reverse

from accounts.models import Team
from cases.models import Gap, Status
from cases.publishing import INDEX_VERSION
from cases.scope import team_cases_and_trash
from cases.search.filters import UNSEARCHED


@dataclass(frozen=True, slots=True)
class Limit:
    cases: int
    description: str
    url: str


@dataclass(frozen=True, slots=True)
class Coverage:
    """Numbers of cases. Those from `et_al` to `to_review` are among the searched."""

    searched: int
    waiting: int
    failed: int
    in_trash: int
    et_al: int
    unnamed: int
    no_parties: int
    to_review: int
    unindexed: int = 0

    @property
    def unsearched(self) -> list[Limit]:
        unindexed = Limit(
            self.unindexed,
            "still being indexed after an upgrade",
            _library(status=Status.DONE, gap=UNSEARCHED),
        )
        return [
            *([unindexed] if self.unindexed else []),
            Limit(self.waiting, "still being analysed", _library(status="pending", gap=UNSEARCHED)),
            Limit(self.failed, "that could not be read", _library(status=Status.FAILED, gap=UNSEARCHED)),
            Limit(self.in_trash, "in the trash", reverse("trash")),
        ]

    @property
    def incomplete(self) -> list[Limit]:
        return [
            Limit(self.et_al, "with parties behind “et al.”", _library(gap=Gap.Kind.ET_AL)),
            Limit(
                self.unnamed,
                "with a party known only as “Defendant” or the like",
                _library(gap=Gap.Kind.UNNAMED),
            ),
            Limit(self.no_parties, "in which no party was found", _library(gap=Gap.Kind.NO_PARTIES)),
            Limit(
                self.to_review, "whose parties are doubtful and await review", _library(needs_review="true")
            ),
        ]


def coverage(team: Team) -> Coverage:
    in_library = Q(deleted_at=None)
    indexed = Q(index_version__gte=INDEX_VERSION)
    failed, done = Q(status=Status.FAILED), Q(status=Status.DONE)
    cases = team_cases_and_trash(team).aggregate(
        searched=Count("pk", filter=in_library & indexed),
        waiting=Count("pk", filter=in_library & ~indexed & ~failed & ~done),
        unindexed=Count("pk", filter=in_library & ~indexed & done),
        failed=Count("pk", filter=in_library & ~indexed & failed),
        in_trash=Count("pk", filter=~in_library),
        to_review=Count("pk", filter=in_library & Q(needs_review=True)),
    )
    gaps = {kind: Count("pk", filter=Q(kind=kind)) for kind in Gap.Kind.values}
    return Coverage(**cases, **Gap.objects.filter(team=team).aggregate(**gaps))


def _library(**filters: str) -> str:
    return reverse("library", query=filters)

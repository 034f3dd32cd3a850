"""Rebuilds the index rows that an earlier version wrote, while the site runs.

Until a team's cases are all rebuilt its answers may lack some, so every page and every call says how many.
"""

from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponseBase

from accounts.models import Team, User
from cases import jobs, publishing
from cases.models import Case, Job, Status
from legalsite.middleware import Handler

HEADER = "Legalsite-Unindexed-Cases"


def outdated() -> QuerySet[Case]:
    return Case.objects.filter(status=Status.DONE, index_version__lt=publishing.INDEX_VERSION)


def count_unindexed(team: Team) -> int:
    """It costs no query, unless the team's library is being rebuilt."""
    return outdated().filter(team=team, deleted_at=None).count() if team.is_being_reindexed else 0


def leave_rest_to_worker() -> None:
    """A case keeps its place in the queue. One that the worker has failed on is queued again."""
    mark_teams(Team.objects.all())
    jobs.queue_for_each(Job.Kind.REINDEX, Job.Priority.AFTER_BULK, outdated())


def mark_teams(teams: QuerySet[Team]) -> None:
    """A mark that is left too long only costs a query, and the next start removes it."""
    is_behind = Exists(outdated().filter(team=OuterRef("pk")))
    teams.exclude(is_being_reindexed=is_behind).update(is_being_reindexed=is_behind)


def tell_of_unindexed(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        is_answer = request.path_info.startswith("/api/") and response.status_code < 300
        # The API has set the user from the token.
        if is_answer and isinstance(request.user, User) and (cases := count_unindexed(request.user.team)):
            response[HEADER] = cases
        return response

    return middleware

from uuid import NAMESPACE_OID, uuid5

from django.db.models import Model
from django.utils import timezone

from accounts.audit.actions import Action
from accounts.models import Event, Team, User

# Polling repeats these, and so can a stranger who guesses at passwords, and nothing can empty the log.
_REPEATED = (Action.READ, Action.BROWSE, Action.REFUSED, Action.SHUT_OUT)
_REPEAT_SECONDS = 15 * 60


def record(actor: User | Team, action: Action, subject: Model | None = None, detail: str = "") -> None:
    """Call it in the transaction that does the thing. A team as the actor means a command on the server.

    An event outlasts Delete for good, so `detail` must hold no word of the library, nor a party's id, which
    is made from its name. Of the subject only the id is kept, or of a member the username."""
    event = Event(action=action.code, detail=detail)
    if isinstance(actor, User):
        event.team_id, event.actor = actor.team_id, actor.username
        event.token = actor.token_in_use.label if actor.token_in_use else ""
    else:
        event.team = actor
    if subject:
        event.subject_type = subject._meta.label_lower
        event.subject_id = subject.username if isinstance(subject, User) else str(subject.pk)
    if action in _REPEATED:  # a repeat has the first one's id, so Postgres drops it unwritten
        period = timezone.now().timestamp() // _REPEAT_SECONDS
        said = (event.team_id, event.actor, event.token, event.action, event.subject_id, detail, period)
        event.id = uuid5(NAMESPACE_OID, repr(said))
    Event.objects.bulk_create([event], ignore_conflicts=True)

"""What the tests of the audit log share."""

from contextlib import contextmanager

from accounts.models import Event


@contextmanager
def recorded():
    """Gives a list, which at the end holds who did what to what, with its detail, for each new event."""
    earlier, events = list(Event.objects.values_list("pk", flat=True)), []
    yield events
    new = Event.objects.exclude(pk__in=earlier).order_by("at")
    events += new.values_list("actor", "action", "subject_id", "detail")

"""Making and undoing corrections."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from django.db import transaction
from django.db.models.functions import Now

from accounts.models import User
from cases import analyses, entity_ids, publishing
from cases.models import Case, Correction, Job
from cases.overlay.actions import Action
from cases.overlay.apply import Overlay, overlay
from cases.overlay.changes import CHANGE, PartiesConfirmed, PartyChange
from cases.overlay.drafting import Drafter
from cases.services.intake import queue_critical
from legalsite.errors import RefusedError
from nlp.analysis import Analysis


class StaleError(RefusedError):
    def __init__(self) -> None:
        super().__init__("The case has changed since you last saw it, so nothing was saved.")


@transaction.atomic
def correct(case: Case, user: User, actions: Sequence[Action]) -> list[Correction]:
    """All of them, or none."""
    models = _locked(case)
    if any(action.revision not in (None, case.revision) for action in actions):
        raise StaleError
    before = shown = overlay(models, publishing.in_force(case))
    made = []
    for action in actions:
        drafter = Drafter(models, shown, lambda name: entity_ids.reserve(case, models, name))
        change, summary = drafter.draft(action)
        correction = case.corrections.create(
            number=case.corrections.count() + 1,
            change=CHANGE.dump_python(change, mode="json"),
            summary=summary,
            made_by=user.get_username(),
        )
        shown = overlay(models, publishing.in_force(case))
        if correction.number in shown.problems:
            raise RefusedError("This name is never mentioned, so it cannot be told from its namesake.")
        made.append(correction)
    _publish(case, models, before, shown)
    return made


@transaction.atomic
def undo(case: Case, user: User, numbers: Collection[int]) -> list[Correction]:
    """Returns all that this undid. With them go those that rest on them: the renaming of a party that one
    added, say, or a confirmation of the sides that one gave."""
    models, in_force = _locked(case), publishing.in_force(case)
    before = overlay(models, in_force)
    undone = {signed.number for signed in in_force if signed.number in numbers}
    touch_parties = (s.number for s in in_force if s.number in undone and isinstance(s.change, PartyChange))
    if first := min((number for number in touch_parties if number not in before.problems), default=None):
        undone |= {s.number for s in in_force if s.number > first and isinstance(s.change, PartiesConfirmed)}
    rest = [signed for signed in in_force if signed.number not in undone]
    undone |= overlay(models, rest).problems.keys() - before.problems.keys()
    case.corrections.filter(number__in=undone).update(undone_by=user.get_username(), undone_at=Now())
    _publish(case, models, before, overlay(models, publishing.in_force(case)))
    return list(case.corrections.filter(number__in=undone))


def _locked(case: Case) -> Analysis:
    """The models' analysis, which nobody else can change until the transaction ends."""
    try:
        publishing.lock(case)
    except Case.DoesNotExist:  # it has just been purged
        raise StaleError from None
    if models := analyses.load(case):
        return models
    raise RefusedError("A case can be corrected once it has been analysed.")


def _publish(case: Case, models: Analysis, before: Overlay, after: Overlay) -> None:
    if models.language == "en" and not publishing.have_same_key_sentences(before.analysis, after.analysis):
        analyses.save_critical(case, replace(models, critical_sentences=(), impacts=()))
        if not case.is_critical_pending:  # else that job will see the change
            queue_critical(case, after=Job.Priority.WAITED_FOR)
    publishing.publish(case)

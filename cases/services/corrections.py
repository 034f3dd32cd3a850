"""Making, undoing and redoing corrections, and taking them from an upload or from a merged copy."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.db import transaction
from django.db.models.functions import Now

from accounts import audit
from accounts.models import User
from cases import analyses, entity_ids, news, publishing
from cases.models import Case, Correction, Job
from cases.overlay import undoing
from cases.overlay.actions import Action, SetRecord
from cases.overlay.apply import Overlay, overlay
from cases.overlay.changes import CHANGE, Change, PartyChange, RecordSet
from cases.overlay.drafting import Drafter, facts_of, record_summary
from cases.overlay.merging import Merger
from cases.services import events
from cases.services.intake import queue_critical
from legalsite.errors import RefusedError
from nlp.analysis import Analysis

_RESTS_ON_ANOTHER = (
    "That correction rests on something that the case no longer has. "
    "Redo what was undone after it, or make the correction again."
)


class StaleError(RefusedError):
    def __init__(self) -> None:
        super().__init__("The case has changed since you last saw it, so nothing was saved.")


@dataclass(frozen=True, slots=True)
class Reversal:
    """What an undo took out of force, or a redo brought back."""

    corrections: list[Correction]
    changed_the_case: bool  # not if other corrections overrule them


@transaction.atomic
def correct(case: Case, user: User, actions: Sequence[Action]) -> list[Correction]:
    """All of them, or none."""
    models = _locked(case, *(action.revision for action in actions))
    before = shown = overlay(models, publishing.in_force(case))
    made = []
    for action in actions:
        drafter = Drafter(shown, lambda name: entity_ids.reserve(case, models, name))
        change, summary = drafter.draft(action)
        correction = _append(case, change, summary, made_by=user.get_username())
        shown = overlay(models, publishing.in_force(case))
        if correction.number in shown.problems:
            raise RefusedError("This name is never mentioned, so it cannot be told from its namesake.")
        made.append(correction)
        audit.record(user, audit.Action.CORRECT, case, _numbered([correction]))
    _publish(case, models, before, shown)
    return made


@transaction.atomic
def take_from_upload(case: Case, user: User, record: SetRecord) -> None:
    """The case need not be analysed yet. A fact that is only sent again adds nothing, and undoes no undo."""
    publishing.lock(case)
    sent: dict[str, object] = {}
    for signed in map(Correction.signed, case.corrections.all()):
        if isinstance(signed.change, RecordSet) and signed.came_with_upload:
            sent |= signed.change.facts
    facts: Any = {field: value for field, value in facts_of(record).items() if sent.get(field) != value}
    if not facts:
        return
    in_force, summary = publishing.in_force(case), f"{record_summary(facts)[:-1]}, with an upload."
    made = _append(case, RecordSet(facts, with_upload=True), summary, made_by=user.get_username())
    audit.record(user, audit.Action.CORRECT, case, f"{_numbered([made])}, with an upload")
    if models := analyses.load(case):
        _publish(case, models, overlay(models, in_force), overlay(models, publishing.in_force(case)))


@transaction.atomic
def carry_over(copy: Case, case: Case, user: User) -> None:
    """Adds a copy's corrections to the case's history, under their makers' names. One that the case's own
    overrule comes in undone, so that it can still be seen, and redone."""
    models, in_force = _locked(case), publishing.in_force(case)
    merger = Merger(models, in_force, lambda name: entity_ids.reserve(case, models, name))
    carried_before = set(case.corrections.values_list("made_by", "made_at"))  # if a merge was taken back
    for row in copy.corrections.filter(undone_at=None):
        if (row.made_by, row.made_at) in carried_before:
            continue
        for signed, is_overruled in merger.carry(row.signed()):
            undone = {"undone_by": user.get_username(), "undone_at": Now()} if is_overruled else {}
            _append(case, signed.change, signed.summary, made_by=row.made_by, made_at=row.made_at, **undone)
    _publish(case, models, overlay(models, in_force), overlay(models, publishing.in_force(case)))


def would_undo(case: Case, numbers: Collection[int]) -> set[int]:
    """The numbers of all that `undo` would undo."""
    models = analyses.load(case)
    return undoing.with_dependants(models, publishing.in_force(case), numbers) if models else set()


@transaction.atomic
def undo(case: Case, user: User, numbers: Collection[int], revision: int | None = None) -> Reversal:
    """Those that rest on them go too."""
    models = _locked(case, revision)
    going = undoing.with_dependants(models, publishing.in_force(case), numbers)
    reversal = _reverse(case, models, going, undone_by=user.get_username(), undone_at=Now())
    if reversal.corrections:
        audit.record(user, audit.Action.UNDO, case, _numbered(reversal.corrections))
    return reversal


@transaction.atomic
def redo(case: Case, user: User, number: int, revision: int | None = None) -> Reversal:
    """Takes back the undo that removed this correction. Each returns to its own place in the history."""
    models = _locked(case, revision)
    undone_at = case.corrections.filter(number=number).values("undone_at")
    returning = list(case.corrections.filter(undone_at__in=undone_at))
    _check_confirmations(case, returning)
    reversal = _reverse(
        case,
        models,
        {correction.number for correction in returning},
        undone_by=None,
        undone_at=None,
        redone_by=user.get_username(),
        redone_at=Now(),
    )
    if reversal.corrections:
        audit.record(user, audit.Action.REDO, case, _numbered(reversal.corrections))
    return reversal


def _numbered(corrections: list[Correction]) -> str:
    """For the audit log, which cannot have their summaries, since those name the parties."""
    return ", ".join(f"no. {row.number} ({row.change['action'].replace('_', ' ')})" for row in corrections)


def _check_confirmations(case: Case, returning: list[Correction]) -> None:
    """A confirmation fixes the sides, so it must stand over the very parties that the lawyer saw."""
    on_parties = [row for row in case.corrections.all() if isinstance(row.signed().change, PartyChange)]
    for confirmation in (row for row in on_parties if row.change["action"] == "confirm"):
        for earlier in (row for row in on_parties if row.number < confirmation.number and row.undone_at):
            if earlier in returning and not confirmation.undone_at:
                raise RefusedError(
                    f"{confirmation.made_by} has confirmed the parties without that correction. "
                    "Undo the confirmation first, or make the correction again."
                )
            if confirmation in returning and earlier.undone_at > confirmation.undone_at:  # type: ignore[operator]
                raise RefusedError(_RESTS_ON_ANOTHER)


def _reverse(case: Case, models: Analysis, numbers: set[int], **marks: object) -> Reversal:
    """Those that are in force go out of it, and the others come back."""
    if not numbers:
        return Reversal([], changed_the_case=False)
    in_force = publishing.in_force(case)
    before, standing = overlay(models, in_force), {signed.number for signed in in_force}
    history = [correction.signed() for correction in case.corrections.all()]
    for swap in undoing.restated_swaps(models, history, standing, standing ^ numbers):
        case.corrections.filter(number=swap.number).update(
            change=CHANGE.dump_python(swap.change, mode="json")
        )
    case.corrections.filter(number__in=numbers).update(**marks)
    after = overlay(models, publishing.in_force(case))
    if not numbers.isdisjoint(after.problems):
        raise RefusedError(_RESTS_ON_ANOTHER)
    _publish(case, models, before, after)
    is_changed = replace(before.analysis, corrections=0) != replace(after.analysis, corrections=0)
    return Reversal(list(case.corrections.filter(number__in=numbers)), is_changed)


def _append(case: Case, change: Change, summary: str, **marks: object) -> Correction:
    stored = CHANGE.dump_python(change, mode="json")
    return case.corrections.create(
        number=case.corrections.count() + 1, change=stored, summary=summary, **marks
    )


def _locked(case: Case, *revisions: int | None) -> Analysis:
    """The models' analysis, which nobody else can change until the transaction ends."""
    try:
        publishing.lock(case)
    except Case.DoesNotExist:  # it has just been purged
        raise StaleError from None
    if not (models := analyses.load(case)):
        raise RefusedError("A case can be corrected once it has been analysed.")
    if {*revisions} - {None, case.revision}:
        raise StaleError
    return models


def _publish(case: Case, models: Analysis, before: Overlay, after: Overlay) -> None:
    if models.language == "en" and not publishing.have_same_key_sentences(before.analysis, after.analysis):
        analyses.save_digest(Case.objects.filter(pk=case.pk), None)
        if not case.is_critical_pending:  # else that job will see the change
            queue_critical(case, after=Job.Priority.WAITED_FOR)
    publishing.publish(case)
    events.case_changed(case)
    if before.analysis != after.analysis:
        news.of_correction(case)

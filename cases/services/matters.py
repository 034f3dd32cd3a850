"""Keeping cases, passages and conflict checks in a matter."""

from collections.abc import Collection, Iterable
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Max
from django.utils import timezone

from accounts import audit, members
from accounts.models import User
from cases import publishing
from cases.models import Case, Matter, SavedCase, SavedCheck, SavedHits, SavedPassage
from legalsite.errors import RefusedError

MOST_CASES = 1000
MOST_PASSAGES = 500
LONGEST_NAME = 150
LONGEST_NOTE = 10_000


@transaction.atomic
def create(user: User, name: str, note: str = "") -> Matter:
    matter = Matter(team=user.team, name=name, note=note, created_by=user.get_username())
    _save_named(matter)
    audit.record(user, audit.Action.ADD, matter)
    return matter


@transaction.atomic
def edit(user: User, matter: Matter, name: str | None = None, note: str | None = None) -> None:
    _lock(matter)
    former = {"name": matter.name, "note": matter.note}
    matter.name, matter.note = name or matter.name, matter.note if note is None else note
    _save_named(matter)
    if changed := [field for field, value in former.items() if getattr(matter, field) != value]:
        audit.record(user, audit.Action.EDIT, matter, f"its {' and '.join(changed)}")


@transaction.atomic
def delete(user: User, matter: Matter) -> None:
    """For good. Its cases stay in the library."""
    members.require_owner(user)
    _lock(matter)
    audit.record(user, audit.Action.DELETE, matter)
    matter.delete()


@transaction.atomic
def add_cases(user: User, matter: Matter, cases: Collection[UUID], note: str = "") -> int:
    """Returns how many are new to it. One that it has already gains the note."""
    _lock(matter)
    had = list(matter.saved_cases.filter(case__in=cases))
    known = {saved.case_id for saved in had}
    new = [pk for pk in dict.fromkeys(cases) if pk not in known]
    if new and matter.saved_cases.count() + len(new) > MOST_CASES:
        raise RefusedError(f"A matter holds at most {MOST_CASES:,} cases, so nothing was saved.")
    SavedCase.objects.bulk_create(
        SavedCase(matter=matter, case_id=pk, note=note, saved_by=user.get_username()) for pk in new
    )
    if note:
        for saved in had:
            saved.note = _with_note(saved.note, note)
        SavedCase.objects.bulk_update(had, ["note"])
    if touched := [*new, *(known if note else ())]:
        what = f"case {touched[0]}" if len(touched) == 1 else f"{len(touched):,} cases"
        audit.record(user, audit.Action.SAVE_TO_MATTER, matter, what)
    return len(new)


@transaction.atomic
def add_passage(
    user: User, matter: Matter, case: Case, ends: list[Any], as_saved: dict[str, Any], note: str = ""
) -> tuple[SavedPassage, bool]:
    """With its case, and whether it is new. One that the matter has already gains the note."""
    publishing.lock(case)  # or a merge at this moment would leave it with the copy
    if case.deleted_at:
        raise RefusedError("This case has been moved to the trash, so nothing was saved.")
    add_cases(user, matter, [case.pk])
    if saved := matter.passages.filter(case=case, ends=ends).first():
        set_note(user, saved, _with_note(saved.note, note))
        return saved, False
    if matter.passages.count() >= MOST_PASSAGES:
        raise RefusedError(f"A matter holds at most {MOST_PASSAGES} passages, so nothing was saved.")
    last = matter.passages.aggregate(last=Max("position", default=0))["last"]
    made = matter.passages.create(
        case=case, position=last + 1, ends=ends, as_saved=as_saved, note=note, saved_by=user.get_username()
    )
    audit.record(user, audit.Action.SAVE_TO_MATTER, matter, _described(made))
    return made, True


@transaction.atomic
def set_note(user: User, saved: SavedCase | SavedPassage, note: str) -> None:
    _lock(saved.matter)
    if note != saved.note:
        audit.record(user, audit.Action.EDIT, saved.matter, f"the note on {_described(saved)}")
    saved.note = note
    if not type(saved).objects.filter(pk=str(saved.pk)).update(note=note):
        raise RefusedError("It has been removed from the matter meanwhile, so the note was not saved.")


@transaction.atomic
def move(passage: SavedPassage, before: UUID | None) -> None:
    """In front of another passage of its matter or, with None, to the end."""
    order = _locked_order(passage)
    if before not in (*order, None):
        raise RefusedError("The other passage is not in this matter, so nothing was moved.")
    place = order.index(before) if before else len(order)
    _put_at(passage, order, place - (order.index(passage.pk) < place))


@transaction.atomic
def shift(passage: SavedPassage, steps: int) -> int:
    """Returns its new place, counted from 0."""
    order = _locked_order(passage)
    place = min(max(order.index(passage.pk) + steps, 0), len(order) - 1)
    _put_at(passage, order, place)
    return place


@transaction.atomic
def remove(user: User, saved: SavedCase | SavedPassage) -> None:
    """A case takes its passages with it."""
    _lock(saved.matter)
    audit.record(user, audit.Action.REMOVE_FROM_MATTER, saved.matter, _described(saved))
    if isinstance(saved, SavedCase):
        saved.matter.passages.filter(case=saved.case_id).delete()
    saved.delete()


@transaction.atomic
def add_check(user: User, check: SavedCheck, found: Iterable[SavedHits]) -> None:
    _lock(check.matter)
    check.save(force_insert=True)
    SavedHits.objects.bulk_create(found, batch_size=500)
    audit.record(user, audit.Action.SAVE_TO_MATTER, check.matter, "a conflict check")


@transaction.atomic
def delete_check(user: User, check: SavedCheck) -> None:
    members.require_owner(user)
    _lock(check.matter)
    audit.record(user, audit.Action.REMOVE_FROM_MATTER, check.matter, "a conflict check")
    check.delete()


def carry_over(copy: Case, case: Case) -> None:
    """When a copy is merged into the case. Nothing is then lost if the copy is deleted for good."""
    for matter in Matter.objects.filter(saved_cases__case=copy).order_by("pk").select_for_update(of=["self"]):
        for saved in matter.saved_cases.filter(case=copy):
            if kept := matter.saved_cases.filter(case=case).first():
                saved.note = _with_note(kept.note, saved.note)
                kept.delete()
            saved.case = case
            saved.save()
    for table in (SavedPassage, SavedHits):
        table.objects.filter(case=copy).update(case=case)


def _described(saved: SavedCase | SavedPassage) -> str:
    """For the audit log."""
    return f"{'case' if isinstance(saved, SavedCase) else 'a passage of case'} {saved.case_id}"


def _lock(matter: Matter) -> None:
    """Marks it as changed, which also keeps other writers from it until the transaction ends."""
    if not Matter.objects.filter(pk=matter.pk).update(updated_at=timezone.now()):
        raise RefusedError("This matter has been deleted meanwhile, so nothing was saved.")
    matter.refresh_from_db()


def _locked_order(passage: SavedPassage) -> list[UUID]:
    _lock(passage.matter)
    order = list(passage.matter.passages.values_list("pk", flat=True))
    if passage.pk not in order:
        raise RefusedError("This passage has been removed meanwhile, so nothing was moved.")
    return order


def _put_at(passage: SavedPassage, order: list[UUID], place: int) -> None:
    others = [pk for pk in order if pk != passage.pk]
    ordered = enumerate([*others[:place], passage.pk, *others[place:]], 1)
    SavedPassage.objects.bulk_update((SavedPassage(pk=pk, position=n) for n, pk in ordered), ["position"])


def _save_named(matter: Matter) -> None:
    matter.name = " ".join(matter.name.split())
    try:
        with transaction.atomic():
            matter.save()
    except IntegrityError:
        raise RefusedError(f"Your team already has a matter called “{matter.name}”.") from None


def _with_note(note: str, another: str) -> str:
    """Saving a thing again never takes away what a colleague wrote, and never says a thing twice."""
    return note if f"\n\n{another}\n\n" in f"\n\n{note}\n\n" else "\n\n".join(filter(None, (note, another)))

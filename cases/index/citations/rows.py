"""Keeps a case's links, and the forms that they share with other cases'. Only outside the trash."""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q

from cases.index.binary import add_rows
from cases.index.citations import citables, resolving
from cases.models import Case, Citable, CitationLink, CitedForm, DuplicatePair


def replace(
    case: Case, citable: Citable | None, links: Sequence[CitationLink], *, is_first: bool, has_copies: bool
) -> None:
    """The caller holds the team's lock, so that of two cases published at once, the second sees the first."""
    changed = _replace_links(case, links, is_first=is_first)
    if citable and is_first and not has_copies:  # as most are, so that no other case's first copy can change
        citable.terms = citable.watched = citables.terms_of(citable)
        citable.save(force_insert=True)
        resolving.resolve(changed | set(citable.terms))
        return
    if gone := list(Citable.objects.filter(case=case)):
        Citable.objects.filter(case=case).delete()
    if citable:
        citable.save(force_insert=True)
    _resolve_with_copies(case, changed | {term for old in gone for term in old.terms}, gone)


def after_keeping_apart(case: Case, other: Case) -> None:
    for each in (case, other):
        _resolve_with_copies(each, set(), [])


def _replace_links(case: Case, links: Sequence[CitationLink], *, is_first: bool) -> set[int]:
    """Returns the terms of the forms that have gained an opinion or lost one."""
    before = {} if is_first else _sole_voices(case)
    if not is_first:
        case.links.all().delete()
    add_rows(list({link.form.pk: link.form for link in links}.values()), unless_present=True)
    add_rows(links)
    after = _sole_voices(case)
    gained, lost = after.keys() - before.keys(), before.keys() - after.keys()
    CitedForm.objects.filter(pk__in=gained).update(opinions=F("opinions") + 1)
    if lost:
        CitedForm.objects.filter(pk__in=lost).update(opinions=F("opinions") - 1)
        CitedForm.objects.filter(pk__in=lost, opinions=0).delete()
    terms = before | after
    return {term for pk in gained | lost for term in terms[pk]}


def _sole_voices(case: Case) -> dict[UUID, list[int]]:
    """The forms that the case cites and no other copy of it does, each with its terms."""
    copies = CitationLink.objects.filter(form=OuterRef("form"), decision=OuterRef("decision")).exclude(
        case=case
    )
    return dict(case.links.filter(~Exists(copies)).values_list("form", "form__terms"))


def _resolve_with_copies(case: Case, changed: set[int], gone: list[Citable]) -> None:
    """Chooses anew the first copy of the case, and of each case that is or was a copy of it."""
    concerned = Citable.objects.filter(first_copy=case).values_list("pk", flat=True)
    ids = {case.pk, *concerned, *(pk for pair in _pairs([case.pk]) for pk in pair)}
    pairs = _pairs(ids)
    rows = resolving.CITABLES.in_bulk(ids.union(*pairs))
    for one in (rows[pk] for pk in ids if pk in rows):
        copies = {one.pk}.union(*(pair for pair in pairs if one.pk in pair))
        first = min((rows[pk] for pk in copies if pk in rows), key=_fullest_first).pk
        if one.pk == case.pk or first != one.first_copy_id:
            gone.append(Citable(case_id=one.pk, terms=one.terms, watched=one.watched))
            changed |= set(one.terms)
            one.first_copy_id, one.learned = first, []
            one.terms = one.watched = citables.terms_of(one)
            one.save(update_fields=["first_copy", "learned", "terms", "watched"])
            changed |= set(one.terms)
    resolving.resolve(changed, gone)


def _pairs(ids: Collection[UUID]) -> list[tuple[UUID, UUID]]:
    pairs = DuplicatePair.objects.filter(Q(earlier__in=ids) | Q(later__in=ids), is_dismissed=False)
    return list(pairs.values_list("earlier", "later"))


def _fullest_first(one: Citable) -> tuple[bool, int, str]:
    """The file's digest decides the rest, since that is the same in whichever order they came."""
    case = one.case
    return not one.printed, [case.title, case.court_id, case.date].count(None), case.sha256

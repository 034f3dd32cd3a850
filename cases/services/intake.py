"""Adding opinions to a library, and asking the worker for more about them."""

import hashlib
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import IO

from django.db import connection, transaction
from django.db.models import Q

from accounts import audit
from accounts.models import Team, User
from cases import bundles, files, jobs, publishing
from cases.models import Case, Comparison, Job, Status, StoredFile, Upload, UploadItem
from cases.scope import team_cases_and_trash
from cases.services import trash
from cases.services.pasted_names import name_for
from legalsite.errors import RefusedError, UploadTooLargeError
from legalsite.limits import MAX_FILE_BYTES, MAX_PASTED_BYTES, MAX_ZIP_BYTES, too_large

SAMPLES = Path(__file__).parents[1] / "samples"
_LONGEST_FILENAME = 255


@dataclass(frozen=True, slots=True)
class Sender:
    """Whose library a file is for, and whether anyone is waiting on this one file."""

    team: Team
    user: User | None
    priority: Job.Priority = Job.Priority.WAITED_FOR
    leaves_trash_alone: bool = False  # a repeated import is no wish to have a deleted case back

    @property
    def actor(self) -> User | Team:
        return self.user or self.team


def add_case(sender: Sender, stream: IO[bytes], filename: str) -> tuple[Case, bool]:
    """Store one opinion and queue its analysis. Returns the case and whether the team lacked it."""
    if bundles.is_bundle(stream):
        raise RefusedError("This file holds other files. Upload it by itself, as a batch.")
    _check_size(stream, "file", MAX_FILE_BYTES)
    digest = hashlib.sha256()
    for piece in files.pieces(stream):
        digest.update(piece)
    text_digest = files.text_digest(files.pieces(stream))
    with transaction.atomic():
        _wait_for_same_file(sender.team, text_digest or digest.hexdigest())
        if case := _known_case(sender.team, digest.hexdigest(), text_digest):
            if not (case.deleted_at and sender.leaves_trash_alone):
                _revive(case, sender)
            return case, False
        case = Case.objects.create(
            team=sender.team,
            uploaded_by=sender.user,
            filename=_printable(filename),
            sha256=digest.hexdigest(),
            original=files.store(stream, text_digest),
        )
        jobs.queue(Job.Kind.ANALYSE, sender.priority, case=case)
        audit.record(sender.actor, audit.Action.ADD, case)
    return case, True


def add_text(sender: Sender, text: str) -> tuple[Case, bool]:
    if not text.strip():
        raise RefusedError("The text is empty.")
    content = text.encode(errors="replace")
    if len(content) - content.count(b"\r\n") > MAX_PASTED_BYTES:  # a browser sends each line end as two bytes
        raise UploadTooLargeError(too_large("text", MAX_PASTED_BYTES))
    return add_case(sender, BytesIO(content), name_for(text))


def add_entry(sender: Sender, entry: bundles.BundledFile) -> tuple[Case, bool]:
    if entry.error:
        raise RefusedError(entry.error)
    return add_case(sender, BytesIO(entry.content), entry.name)


def add_samples(user: User) -> None:
    for path in sorted(SAMPLES.glob("*.txt"), reverse=True):  # the library lists the newest first
        with path.open("rb") as stream:
            add_case(Sender(user.team, user), stream, path.name)


def start_upload(user: User) -> Upload:
    return Upload.objects.create(team=user.team, uploaded_by=user)


@transaction.atomic
def add_to_upload(upload: Upload, stream: IO[bytes], filename: str, priority: Job.Priority) -> UploadItem:
    """Take one file or bundle. A refusal is recorded on the item, so that it stops no other."""
    try:
        if not bundles.is_bundle(stream):
            sender = Sender(upload.team, upload.uploaded_by, priority)
            return list_case(upload, filename, *add_case(sender, stream, filename))
        _check_size(stream, "upload", MAX_ZIP_BYTES)
    except RefusedError as error:
        return list_refusal(upload, filename, str(error))
    item = upload.items.create(filename=_printable(filename), bundle=files.store(stream))
    jobs.queue(Job.Kind.UNPACK, Job.Priority.WAITED_FOR, item=item)
    return item


def list_case(upload: Upload, filename: str, case: Case, is_new: bool) -> UploadItem:
    return upload.items.create(
        filename=_printable(filename), case=case, is_duplicate=not is_new, status=Status.DONE
    )


def list_refusal(upload: Upload, filename: str, reason: str) -> UploadItem:
    return upload.items.create(filename=_printable(filename), status=Status.FAILED, error=reason)


@transaction.atomic
def retry(case: Case, priority: Job.Priority = Job.Priority.WAITED_FOR) -> None:
    """Queue a failed case, or its failed key sentences, again. Any other is left as it is."""
    publishing.lock(case)
    if case.status == Status.FAILED:
        case.status, case.error = Status.QUEUED, None
        case.save(update_fields=["status", "error", "updated_at"])
        jobs.queue(Job.Kind.ANALYSE, priority, case=case)
    elif case.critical_status == Status.FAILED:
        queue_critical(case, after=priority)


def queue_critical(case: Case, after: Job.Priority) -> None:
    """Key sentences wait until every case as urgent as this one has its colours."""
    case.critical_status, case.critical_error = Status.QUEUED, None
    case.save(update_fields=["critical_status", "critical_error", "updated_at"])
    priority = Job.Priority.AFTER_BULK if after == Job.Priority.BULK else Job.Priority.AFTER_WAITED_FOR
    jobs.queue(Job.Kind.CRITICAL, priority, case=case)


@transaction.atomic
def request_comparison(case: Case) -> Comparison:
    if case.status != Status.DONE or case.language != "en":
        raise RefusedError("Models can be compared only on an English opinion that has been analysed.")
    comparison, is_new = Comparison.objects.select_for_update().get_or_create(case=case)
    if is_new or comparison.status == Status.FAILED:
        comparison.status, comparison.error = Status.QUEUED, None
        comparison.save()
        jobs.queue(Job.Kind.COMPARE, Job.Priority.WAITED_FOR, case=case)
    return comparison


def _wait_for_same_file(team: Team, digest: str) -> None:
    """Simultaneous uploads of one file take turns, so that the second finds the case that the first made."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, %s))", [digest, team.pk])


def _known_case(team: Team, digest: str, text_digest: str | None) -> Case | None:
    """The case that the team has for this file, locked. A copy that was merged stands for the one kept."""
    cases = team_cases_and_trash(team)
    texts = (
        StoredFile.objects.filter(text_digest=text_digest).values_list("pk", flat=True) if text_digest else ()
    )
    same = cases.filter(Q(sha256=digest) | Q(original__in=list(texts)))
    # Several may have one text, if they were stored while line ends still counted.
    ranked = same.alias(is_kept=Q(deleted_at=None), is_exact=Q(sha256=digest))
    found = ranked.order_by("-is_kept", "-is_exact", "created_at").values_list("pk", "merged_into").first()
    case = found and cases.select_for_update(no_key=True).filter(pk=found[1] or found[0]).first()
    if found and (not case or case.merged_into_id):  # purged or merged just now
        return _known_case(team, digest, text_digest)
    return case or None


def _revive(case: Case, sender: Sender) -> None:
    """Whoever sends an opinion again wants it in the library, analysed."""
    if case.deleted_at:
        trash.restore(case, sender.actor)
    if Status.FAILED in (case.status, case.critical_status):
        retry(case, sender.priority)
    if sender.priority == Job.Priority.WAITED_FOR:
        jobs.hurry(case)


def _check_size(stream: IO[bytes], what: str, limit: int) -> None:
    size = files.size_of(stream)
    if not size:
        raise RefusedError("The file is empty.")
    if size > limit:
        raise UploadTooLargeError(too_large(what, limit))


def _printable(filename: str) -> str:
    shown = "".join(character if character.isprintable() else " " for character in filename)
    return shown.strip()[-_LONGEST_FILENAME:] or "Unnamed file"

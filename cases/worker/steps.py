"""What each kind of job does: load, compute with no transaction open, then store and finish in one."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from itertools import islice
from tempfile import TemporaryFile
from typing import Protocol

from django.db import transaction
from django.db.models import Q, Sum
from django.db.models.functions import Length

from accounts.models import Team
from cases import analyses, bundles, files, jobs, publishing, reindexing
from cases.models import Case, Job, StoredFile, Upload, UploadItem
from cases.services import events, intake
from cases.worker.outages import retry_through_outage
from legalsite import COMMAND
from legalsite.errors import RefusedError, UploadTooLargeError
from legalsite.limits import MAX_BUNDLE_FILES, MAX_UNPACKED_BYTES, TOO_MANY_FILES
from nlp import critical, pipeline
from nlp.analysis import Analysis, PartyModel
from nlp.document import Document, Paragraph


class JobTools(Protocol):
    """What the worker lends a job."""

    def read(self, source: bytes) -> Document: ...
    def computing(self, job: Job, characters: int) -> AbstractContextManager[object]: ...


def _analyse(job: Job, tools: JobTools) -> None:
    document = tools.read(
        retry_through_outage(lambda: b"".join(files.fetch(StoredFile.objects.get(case=job.case_id))))
    )
    with tools.computing(job, _length(document)):
        analysis = pipeline.analyze(document)

    def store() -> None:
        with jobs.holding(job):
            case = _case(job)
            publishing.replace_analysis(case, analysis, in_bulk=job.priority != Job.Priority.WAITED_FOR)
            if analysis.language == "en":
                intake.queue_critical(case, after=Job.Priority(min(job.priority, Job.Priority.BULK)))
            finish(job)

    retry_through_outage(store)


def _find_critical(job: Job, tools: JobTools) -> None:
    # Corrected sides change whom a sentence favours.
    analysis, revision = retry_through_outage(lambda: _load(job, publishing.current))
    with tools.computing(job, _length(analysis)):
        found = critical.critical_sentences(analysis)

    def store() -> None:
        unchanged = Case.objects.filter(Q(pk=job.case_id), revision=revision)  # it need not be read again
        with jobs.holding(job):
            if analyses.save_digest(unchanged, found) or publishing.replace_key_sentences(_case(job), found):
                finish(job)
            else:  # it was corrected or analysed anew meanwhile
                jobs.hand_back(job)

    retry_through_outage(store)


def _compare(job: Job, tools: JobTools) -> None:
    analysis, _ = retry_through_outage(lambda: _load(job, analyses.load))
    # The stored text, because reading a scan again would take minutes.
    document = Document(tuple(Paragraph(p.text, p.kind, p.page) for p in analysis.paragraphs))
    with tools.computing(job, _length(document) * len(PartyModel)):
        entities = pipeline.compare_models(document)

    def store() -> None:
        with jobs.holding(job):
            case = _case(job)
            publishing.lock(case)  # before its comparison, in the order that a re-analysis takes them
            analyses.save_comparison(case, entities)
            finish(job)

    retry_through_outage(store)


def _reindex(job: Job, tools: JobTools) -> None:
    with jobs.holding(job):
        # It is no longer outdated if it has been corrected meanwhile.
        if case := reindexing.outdated().filter(job=job).first():
            characters = case.paragraphs.aggregate(all=Sum(Length("text"), default=0))["all"]
            with tools.computing(job, characters):
                publishing.publish(case)
        reindexing.mark_teams(Team.objects.filter(case=job.case_id))
        jobs.finish(job)


def _unpack(job: Job) -> None:
    item = UploadItem.objects.get(job=job)
    assert item.bundle
    with TemporaryFile() as stream:
        stream.writelines(files.fetch(item.bundle))
        entries = bundles.entries(stream, item.filename, MAX_UNPACKED_BYTES)
        for entry in islice(entries, item.entries_unpacked, None):
            if item.entries_unpacked == MAX_BUNDLE_FILES:
                raise UploadTooLargeError(f"{TOO_MANY_FILES} The rest can be loaded with {COMMAND} import.")
            with jobs.holding(job):
                _add_entry(item.upload, entry)
                item.entries_unpacked += 1
                item.save(update_fields=["entries_unpacked"])
    with jobs.holding(job):
        item.bundle.delete()
        item.delete()  # and the job with it


STEPS: dict[Job.Kind, Callable[[Job, JobTools], None]] = {
    Job.Kind.ANALYSE: _analyse,
    Job.Kind.REANALYSE: _analyse,
    Job.Kind.REINDEX: lambda job, tools: retry_through_outage(lambda: _reindex(job, tools)),
    Job.Kind.CRITICAL: _find_critical,
    Job.Kind.COMPARE: _compare,
    Job.Kind.UNPACK: lambda job, tools: retry_through_outage(lambda: _unpack(job)),
}


def finish(job: Job, error: str | None = None) -> None:
    """Inside `jobs.holding`. A re-analysis that fails changes nothing, so the webhooks hear nothing of it."""
    jobs.finish(job, error)
    if not job.case_id:
        return
    case = Case.objects.only("team", "status", "deleted_at", "external_ids").get(pk=job.case_id)
    if job.kind == Job.Kind.ANALYSE:
        events.case_arrived(case)
    elif job.kind == Job.Kind.CRITICAL or (job.kind == Job.Kind.REANALYSE and not error):
        events.case_changed(case)


def _case(job: Job) -> Case:
    return Case.objects.get(job=job)


def _length(text: Document | Analysis) -> int:
    return sum(len(paragraph.text) for paragraph in text.paragraphs)


@transaction.atomic
def _load(job: Job, load: Callable[[Case], Analysis | None]) -> tuple[Analysis, int]:
    """With the case's revision."""
    # Locked, or a re-analysis could pair one analysis with another's paragraphs.
    case = Case.objects.select_for_update(no_key=True, of=["self"]).get(job=job)
    analysis = load(case)
    assert analysis
    return analysis, case.revision


def _add_entry(upload: Upload, entry: bundles.BundledFile) -> None:
    sender = intake.Sender(upload.team, upload.uploaded_by, Job.Priority.BULK)
    try:
        intake.list_case(upload, entry.name, *intake.add_entry(sender, entry))
    except RefusedError as error:
        intake.list_refusal(upload, entry.name, str(error))

"""Takes one job from the queue and does it."""

import logging
import traceback
from contextlib import suppress
from itertools import islice
from tempfile import TemporaryFile

from celery.exceptions import SoftTimeLimitExceeded
from django.db import InterfaceError, OperationalError

from cases import analyses, bundles, files, jobs, publishing, services
from cases.errors import RefusedError, TooLargeError
from cases.models import Job, StoredFile, Upload
from cases.worker.reader import Reader
from legalsite.limits import MAX_BUNDLE_FILES
from nlp import critical, pipeline
from nlp.document import Document, Paragraph
from nlp.reading import ReadError

logger = logging.getLogger(__name__)
_reader = Reader()


def run_next_job() -> bool:
    """Returns whether there was one."""
    job = jobs.take()
    if job is None:
        return False
    with suppress(jobs.LeaseLostError), jobs.renewing(job):
        if error := _attempt(job):
            with jobs.holding(job):
                jobs.finish(job, error)
                if job.item:
                    StoredFile.objects.filter(uploaditem=job.item).delete()
    return True


def _attempt(job: Job) -> str | None:
    """Do the job and finish it, or say why it cannot be done."""
    if job.attempts > jobs.MAX_ATTEMPTS:
        return f"The worker stopped {jobs.MAX_ATTEMPTS} times on this file, perhaps for lack of memory."
    try:
        {
            Job.Kind.ANALYSE: _analyse,
            Job.Kind.CRITICAL: _find_critical,
            Job.Kind.COMPARE: _compare,
            Job.Kind.UNPACK: _unpack,
        }[Job.Kind(job.kind)](job)
    except (ReadError, RefusedError) as error:
        return str(error)
    except SoftTimeLimitExceeded:
        return "The analysis took longer than the time limit."
    except (jobs.LeaseLostError, OperationalError, InterfaceError):
        raise  # not the file's fault: the job is taken again when its lease ends
    except Exception as error:
        # An exception's message may quote the opinion, so only its type and place are logged.
        logger.error(
            "%s: %s\n%s", job, type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
        )
        return f"The analysis failed with an unexpected {type(error).__name__}. The server's log has more."
    return None


def _analyse(job: Job) -> None:
    assert job.case
    analysis = pipeline.analyze(_reader.read(b"".join(files.fetch(job.case.original))))
    with jobs.holding(job):
        publishing.replace_analysis(job.case, analysis)
        if analysis.language == "en":
            services.queue_critical(job.case, after=Job.Priority(job.priority))
        jobs.finish(job)


def _find_critical(job: Job) -> None:
    assert job.case
    analysis = analyses.load(job.case)
    assert analysis
    analysis = critical.critical_sentences(analysis)
    with jobs.holding(job):
        analyses.save_critical(job.case, analysis)
        jobs.finish(job)


def _compare(job: Job) -> None:
    assert job.case
    analysis = analyses.load(job.case)
    assert analysis
    # The stored text, because reading a scan again would take minutes.
    document = Document(tuple(Paragraph(p.text, p.kind, p.page) for p in analysis.paragraphs))
    entities = pipeline.compare_models(document)
    with jobs.holding(job):
        analyses.save_comparison(job.case, entities)
        jobs.finish(job)


def _unpack(job: Job) -> None:
    item = job.item
    assert item
    assert item.bundle
    with TemporaryFile() as stream:
        stream.writelines(files.fetch(item.bundle))
        for entry in islice(bundles.entries(stream, item.filename), item.entries_unpacked, None):
            if item.entries_unpacked == MAX_BUNDLE_FILES:
                raise TooLargeError(f"{bundles.TOO_MANY_FILES} The rest can be loaded with ./run import.")
            with jobs.holding(job):
                _add_entry(item.upload, entry)
                item.entries_unpacked += 1
                item.save(update_fields=["entries_unpacked"])
    with jobs.holding(job):
        item.bundle.delete()
        item.delete()  # and the job with it


def _add_entry(upload: Upload, entry: bundles.Entry) -> None:
    sender = services.Sender(upload.team, upload.uploaded_by, Job.Priority.BULK)
    try:
        services.list_case(upload, entry.name, *services.add_entry(sender, entry))
    except RefusedError as error:
        services.list_refusal(upload, entry.name, str(error))

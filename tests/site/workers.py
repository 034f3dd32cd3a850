"""For tests that do the worker's jobs themselves."""

import subprocess
from datetime import timedelta
from io import BytesIO

from django.db.models.functions import Now

from cases.models import Job
from cases.services import intake
from cases.worker.reader import Reader
from cases.worker.runner import run_next_job
from nlp import critical, pipeline
from nlp.document import Document, Paragraph
from tests.site.builders import analysis


def stand_in(monkeypatch):
    """Stands in for the reader and the models. A case's title is its file's text."""
    monkeypatch.setattr(Reader, "read", lambda self, source, *_: document_of(source))
    monkeypatch.setattr(pipeline, "analyze", lambda document: analysis(title=document.paragraphs[0].text))
    monkeypatch.setattr(critical, "critical_sentences", lambda found: found)


def document_of(source):
    return Document((Paragraph(source.decode()),))


def let_leases_end():
    Job.objects.update(free_at=Now() - timedelta(seconds=1))


def drain():
    while run_next_job():
        pass


def state(case):
    case.refresh_from_db()
    return case.status, case.error


def bulk_case(user, content=b"bulk"):
    return intake.add_case(intake.Sender(user.team, user, Job.Priority.BULK), BytesIO(content), "b.txt")[0]


def dead_pid():
    with subprocess.Popen(["true"]) as process:
        return process.pid


def raising(error):
    def fail(*_):
        raise error

    return fail

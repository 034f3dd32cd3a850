"""Invented analyses and files, for tests that are about the site and not about the models."""

import re
from io import BytesIO
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile

import lxml.html
from django.core.files.uploadedfile import SimpleUploadedFile

from cases import jobs, publishing
from cases.services import intake
from nlp.analysis import AnalysedParagraph, Analysis, Entity, EntityKind, Mention, Side
from nlp.document import ParagraphKind


def entity(id, name, side=None, **fields):
    return Entity(id=id, name=name, kind=EntityKind.PERSON, side=side and Side(side), **fields)


def paragraph(marked, kind=ParagraphKind.BODY, **fields):
    """In `marked`, {0|Hale} is a mention of entity 0, and {0,1|they} one of a group."""
    text, mentions = "", []
    for before, ids, words in re.findall(r"([^{]*)(?:\{([\d,]+)\|([^}]*)\})?", marked):
        text += before
        if ids:
            first, *others = map(int, ids.split(","))
            mentions.append(Mention(len(text), len(text) + len(words), first, tuple(others)))
        text += words
    return AnalysedParagraph(text=text, kind=kind, mentions=tuple(mentions), **fields)


def analysis(*paragraphs, language="en", **fields):
    paragraphs = paragraphs or (paragraph("We affirm."),)
    return Analysis(language=language, model_version="test", paragraphs=paragraphs, **fields)


def queued_case(user, content=None, name="opinion.txt"):
    content = uuid4().hex.encode() if content is None else content
    return intake.add_case(intake.Sender(user.team, user), BytesIO(content), name)[0]


def analysed_case(user, result, content=None):
    case = queued_case(user, content)
    publishing.replace_analysis(case, result)
    jobs.finish(case.job_set.get())
    case.refresh_from_db()
    return case


def case_between(user, petitioner, defendant, **fields):
    parties = (entity(0, petitioner, "petitioner"), entity(1, defendant, "defendant"))
    return analysed_case(user, analysis(title=f"{petitioner} v. {defendant}", entities=parties, **fields))


def upload(name, content):
    return SimpleUploadedFile(name, content)


def zipped(files, compression=ZIP_DEFLATED):
    stream = BytesIO()
    with ZipFile(stream, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def page_of(response):
    assert response.status_code == 200
    return lxml.html.fromstring(response.text)


def texts(elements):
    return [" ".join(element.text_content().split()) for element in elements]

"""A case as a file, for the pages and the API alike."""

import re

from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.http import content_disposition_header

from cases import files, publishing
from cases.exports import word
from cases.exports.from_library import from_library
from cases.models import Case
from legalsite.errors import RefusedError
from nlp.analysis import Analysis

_NOT_IN_A_FILENAME = re.compile(r'[\\/:*?"<>|\s\x00-\x1f]+')
_LONGEST_NAME = 100


def analysis_of(case: Case) -> Analysis:
    analysis = publishing.current(case)
    if analysis is None:
        raise RefusedError("This case has not been analysed.")
    return analysis


def original(case: Case) -> StreamingHttpResponse:
    """A PDF opens in the browser. Anything else downloads: a saved web page must never run on this site."""
    file = case.original
    response = StreamingHttpResponse(
        files.fetch(file), content_type="application/pdf" if file.is_pdf else "application/octet-stream"
    )
    response["Content-Length"] = file.size
    name = case.filename.rpartition("/")[2]
    response["Content-Disposition"] = content_disposition_header(not file.is_pdf, name) or "inline"
    return response


def coloured(case: Case) -> HttpResponseBase:
    return attachment(
        case, "docx", word.render(analysis_of(case), str(case), from_library(case)), word.CONTENT_TYPE
    )


def attachment(named: object, extension: str, content: bytes, content_type: str) -> HttpResponse:
    name = _NOT_IN_A_FILENAME.sub(" ", str(named))[:_LONGEST_NAME].strip(" .") or "Case"
    disposition = content_disposition_header(True, f"{name}.{extension}")
    return HttpResponse(content, content_type=content_type, headers={"Content-Disposition": disposition})

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

from cases import files
from cases.models import Case


def original_response(case: Case) -> StreamingHttpResponse:
    """A PDF opens in the browser. Anything else downloads: a saved web page must never run on this site."""
    file = case.original
    response = StreamingHttpResponse(
        files.fetch(file), content_type="application/pdf" if file.is_pdf else "application/octet-stream"
    )
    response["Content-Length"] = file.size
    name = case.filename.rpartition("/")[2]
    response["Content-Disposition"] = content_disposition_header(not file.is_pdf, name) or "inline"
    return response

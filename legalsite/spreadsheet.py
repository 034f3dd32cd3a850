"""CSV that a spreadsheet opens as text, whatever a cell holds."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from itertools import chain

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

# Where semicolons part the columns, as in much of Europe, a cell can begin after one too.
_BEFORE_FORMULA = re.compile(r'(?:^|(?<=;))(?=[ "]*[-=+@＝＋－＠])')
_BLANKS = re.compile(r"[\s\x00-\x1f]+")
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel misreads accents and Arabic


def csv_response(
    filename: str, header: Sequence[str], rows: Iterable[Sequence[object]]
) -> StreamingHttpResponse:
    lines = chain([_BYTE_ORDER_MARK], _lines(chain([header], rows)))
    response = StreamingHttpResponse(lines, content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, filename) or "attachment"
    return response


def _lines(rows: Iterable[Sequence[object]]) -> Iterator[str]:
    for row in rows:
        line = StringIO()
        csv.writer(line, quoting=csv.QUOTE_ALL).writerow(map(_cell, row))
        yield line.getvalue()


def _cell(value: object) -> str:
    text = "" if value is None else _BLANKS.sub(" ", str(value)).strip()
    return _BEFORE_FORMULA.sub("'", text)

"""Bulk files with one opinion to a record: JSON lines, a JSON list, and CourtListener's CSV."""

import csv
import json
import re
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import IO

from cases.bundles.members import BundledFile, in_memory
from legalsite.errors import RefusedError
from legalsite.limits import MAX_FILE_BYTES, MB, too_large
from nlp.reading.caselaw import TEXT_FIELDS

_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_JSON_OBJECT = re.compile(rb'\s*\{ *"')
# A list of records, or a page of an API's results.
_JSON_LIST = re.compile(rb'\s*(?:\{[^{}\[]*?"results"\s*:\s*)?\[(?=\s*\{\s*")')
_JSON_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[{}\[\]]', re.DOTALL)
_CSV_HEADER = re.compile(rb'"?\w+"?(?P<delimiter>[,;\t])"?\w+"?(?:(?P=delimiter)"?\w+"?)*+\r?\n(?P<quote>`)?')
_FEWEST_COLUMNS = 4  # of a table that has no opinions in it


def opener(stream: IO[bytes], head: bytes) -> Callable[[IO[bytes], str], Iterator[BundledFile]] | None:
    head = head.removeprefix(_BYTE_ORDER_MARK)
    if _JSON_OBJECT.match(head) and _is_json_lines(stream):
        return _lines
    if _JSON_LIST.match(head):
        return _listed if len(list(islice(_listed(stream, ""), 2))) > 1 else None
    if header := _CSV_HEADER.match(head):
        columns = re.findall(r"\w+", header[0].decode())
        if not set(columns).isdisjoint(TEXT_FIELDS):
            return _rows
        if len(columns) >= _FEWEST_COLUMNS and any("_" in column for column in columns):
            raise RefusedError("This table has no column with the text of opinions, such as plain_text.")
    return None


def _is_json_lines(stream: IO[bytes]) -> bool:
    """Whether a whole JSON object on the first line is followed by the start of another."""
    stream.seek(0)
    piece = ending = b""
    while (
        not piece.endswith(b"\n") and stream.tell() <= 2 * MAX_FILE_BYTES and (piece := stream.readline(MB))
    ):
        ending = piece.rstrip() or ending
    return ending.endswith(b"}") and bool(_JSON_OBJECT.match(stream.read(1024)))


def _lines(stream: IO[bytes], name: str) -> Iterator[BundledFile]:
    for number in count(1):
        line = stream.readline(MAX_FILE_BYTES + 1)
        label = f"{name}, line {number}"
        if not line:
            return
        if len(line) > MAX_FILE_BYTES:
            while line and not line.endswith(b"\n"):
                line = stream.readline(MB)
            yield BundledFile(label, error=too_large("line", MAX_FILE_BYTES))
        elif content := line.removeprefix(_BYTE_ORDER_MARK).strip():
            yield BundledFile(label, content)


def _listed(stream: IO[bytes], name: str) -> Iterator[BundledFile]:
    """Finds where each record ends without parsing it, which is left to the reader and its limits."""
    source = in_memory(stream).getvalue().removeprefix(_BYTE_ORDER_MARK)
    opening = _JSON_LIST.match(source)
    assert opening
    numbers, depth, start = count(1), 0, 0
    for token in _JSON_TOKEN.finditer(source, opening.end()):
        sign = source[token.start()]
        start = start if depth else token.start()
        depth += (sign in b"{[") - (sign in b"}]")
        if depth < 0:
            return
        if depth == 0:
            yield BundledFile(f"{name}, record {next(numbers)}", source[start : token.end()])
    raise RefusedError("This JSON is incomplete. Download it again.")


def _rows(stream: IO[bytes], name: str) -> Iterator[BundledFile]:
    """Each row as the JSON that CourtListener's API gives for it."""
    header = _CSV_HEADER.match(stream.read(MB).removeprefix(_BYTE_ORDER_MARK))
    assert header
    stream.seek(0)
    csv.field_size_limit(MAX_FILE_BYTES)
    rows = csv.reader(
        (line.decode("utf-8-sig") for line in iter(lambda: stream.readline(MAX_FILE_BYTES), b"")),
        delimiter=header["delimiter"].decode(),
        # CourtListener's exports escape with a backslash, and its older ones quote with a backtick.
        escapechar="\\" if b"cluster_id" in header[0] else None,
        quotechar="`" if header["quote"] else '"',
        strict=True,
    )
    columns, number = next(rows), 0
    try:
        for number, row in enumerate(filter(any, rows), 1):
            yield _row(f"{name}, row {number}", columns, row)
    except (csv.Error, UnicodeDecodeError) as error:
        fault = "is damaged or incomplete" if isinstance(error, csv.Error) else "is not in UTF-8"
        raise RefusedError(f"Row {number + 1:,} of this table {fault}, so the rest was not read.") from error


def _row(label: str, columns: list[str], row: list[str]) -> BundledFile:
    if len(row) != len(columns):
        return BundledFile(
            label, error=f"This row has {len(row):,} fields, and the header has {len(columns):,}."
        )
    return BundledFile(label, json.dumps(dict(zip(columns, row, strict=True)), ensure_ascii=False).encode())

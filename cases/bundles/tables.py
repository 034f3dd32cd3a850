"""CSV files with one opinion to a row, as in CourtListener's bulk data."""

import csv
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import IO

from cases.bundles.members import BundledFile
from legalsite.errors import RefusedError
from legalsite.limits import MAX_FILE_BYTES, MB
from nlp.reading.caselaw import TEXT_FIELDS

_HEADER = re.compile(r'[\w "]{1,60}(?P<delimiter>[,;\t])[\w "]{1,60}(?:(?P=delimiter)[\w "]{0,60})*')
_MOST_TITLE_LINES = 10
_FEWEST_COLUMNS = 4  # of a table that has no opinions in it


@dataclass(frozen=True, slots=True)
class _Header:
    line: int
    columns: list[str]
    delimiter: str
    quote: str


def is_table(head: bytes) -> bool:
    """Raises for a table of something else, such as CourtListener's dockets."""
    header = _header(head)
    if header and set(header.columns).isdisjoint(TEXT_FIELDS):
        raise RefusedError("This table has no column with the text of opinions, such as plain_text.")
    return header is not None


def rows(stream: IO[bytes], name: str) -> Iterator[BundledFile]:
    """Each row as the JSON that CourtListener's API gives for it."""
    header = _header(stream.read(MB))
    assert header
    stream.seek(0)
    pieces = iter(lambda: stream.readline(MAX_FILE_BYTES), b"")
    # `readline` does not stop at a lone CR, with which Excel for the Mac ends a row.
    lines = islice((line for piece in pieces for line in piece.splitlines(True)), header.line + 1, None)
    csv.field_size_limit(MAX_FILE_BYTES)
    table = csv.reader(
        (line.decode() for line in lines),
        delimiter=header.delimiter,
        quotechar=header.quote,
        escapechar="\\" if "cluster_id" in header.columns else None,  # as CourtListener's exports have it
        skipinitialspace=True,
        strict=True,
    )
    number = 0
    try:
        for number, row in enumerate((row for row in table if any(map(str.strip, row))), 1):
            yield _row(f"{name}, row {number}", header.columns, row)
    except (csv.Error, UnicodeDecodeError) as error:
        fault = "is damaged or incomplete" if isinstance(error, csv.Error) else "is not in UTF-8"
        raise RefusedError(f"Row {number + 1:,} of this table {fault}, so the rest was not read.") from error


def _header(head: bytes) -> _Header | None:
    lines = re.split(r"\r\n?|\n", head.decode("utf-8-sig", "replace"), maxsplit=_MOST_TITLE_LINES + 1)
    for number, line in enumerate(lines[:-1]):
        if not (match := _HEADER.fullmatch(line)):
            continue
        names = line.lower().split(match["delimiter"])
        columns = ["_".join(name.replace('"', "").split()) for name in names]
        is_wide = len(columns) >= _FEWEST_COLUMNS and number == 0
        # A line of an opinion may read "text, history, tradition".
        if ("id" in columns or re.search("[a-z]_[a-z]", line)) and (
            is_wide or not set(columns).isdisjoint(TEXT_FIELDS)
        ):
            quote = "`" if lines[number + 1].startswith("`") else '"'  # as in CourtListener's older exports
            return _Header(number, columns, match["delimiter"], quote)
    return None


def _row(label: str, columns: list[str], row: list[str]) -> BundledFile:
    if len(row) != len(columns):
        return BundledFile(
            label, error=f"This row has {len(row):,} fields, and the header has {len(columns):,}."
        )
    return BundledFile(label, json.dumps(dict(zip(columns, row, strict=True)), ensure_ascii=False).encode())

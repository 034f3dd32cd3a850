"""Bulk files with one opinion to a record: JSON lines, or a JSON list."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import IO

from cases.bundles.members import BundledFile, in_memory
from legalsite.errors import RefusedError
from legalsite.limits import MAX_FILE_BYTES, MB, too_large

_JSON_OBJECT = re.compile(rb'\s*\{ *"')
_CR_BETWEEN_OBJECTS = re.compile(rb'(?<=\})[ \t]*+\r\s*+(?=\{ *")')
# A list of records, or a page of an API's results.
_JSON_LIST = re.compile(rb'\s*(?:\{[^{}\[]*?"results"\s*:\s*)?\[(?=\s*\{\s*")')
_JSON_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[{}\[\]]', re.DOTALL)


def opener(stream: IO[bytes], head: bytes) -> Callable[[IO[bytes], str], Iterator[BundledFile]] | None:
    head = head.removeprefix(BOM_UTF8)
    if _JSON_OBJECT.match(head) and _is_json_lines(stream):
        return _lines
    if _JSON_LIST.match(head):
        return _listed if len(list(islice(_listed(stream, ""), 2))) > 1 else None
    return None


def _is_json_lines(stream: IO[bytes]) -> bool:
    """Whether a whole JSON object on the first line is followed by the start of another."""
    stream.seek(0)
    piece = ending = b""
    while (
        not piece.endswith(b"\n") and stream.tell() <= 2 * MAX_FILE_BYTES and (piece := stream.readline(MB))
    ):
        if _CR_BETWEEN_OBJECTS.search(piece):
            return True
        ending = piece.rstrip() or ending
    return ending.endswith(b"}") and bool(_JSON_OBJECT.match(stream.read(1024)))


def _lines(stream: IO[bytes], name: str) -> Iterator[BundledFile]:
    labels = (f"{name}, line {number}" for number in count(1))
    while line := stream.readline(MAX_FILE_BYTES + 1):
        if len(line) > MAX_FILE_BYTES:
            while line and not line.endswith(b"\n"):
                line = stream.readline(MB)
            yield BundledFile(next(labels), error=too_large("line", MAX_FILE_BYTES))
            continue
        for record, label in zip(_CR_BETWEEN_OBJECTS.split(line), labels, strict=False):
            if content := record.removeprefix(BOM_UTF8).strip():
                yield BundledFile(label, content)


def _listed(stream: IO[bytes], name: str) -> Iterator[BundledFile]:
    """Finds where each record ends without parsing it, which is left to the reader and its limits."""
    source = in_memory(stream).getvalue().removeprefix(BOM_UTF8)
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

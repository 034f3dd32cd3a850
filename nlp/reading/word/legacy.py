"""Word 97-2003 and WordPerfect, through converters that keep their tables and footnotes."""

import re

from nlp.document import Document
from nlp.reading.convert import run_program
from nlp.reading.errors import DamagedFileError, EncryptedFileError, UnsupportedFormatError
from nlp.reading.markup import markup_blocks, parse_html
from nlp.reading.programs import ANTIWORD, WPD2HTML
from nlp.reading.text import blocks_document

_TITLE = re.compile(r"<(/?)title")
_ENCRYPTED = "This {} file is encrypted. Save a copy without its password."
_DAMAGED = "This {} file is damaged or incomplete. Download it again, or save it as DOCX or PDF."


def _has_stream(source: bytes, name: str) -> bool:
    return name.encode("utf-16-le") in source


def doc_document(source: bytes) -> Document:
    """An encrypted DOCX comes in this container too."""
    if _has_stream(source, "EncryptedPackage"):
        raise EncryptedFileError(_ENCRYPTED.format("Word"))
    if not _has_stream(source, "WordDocument") and _has_stream(source, "Root Entry"):
        raise UnsupportedFormatError("This is an Office file, but not a Word document.")
    result = run_program(ANTIWORD, source, before=["-m", "UTF-8.txt", "-x", "db"])
    if b"ncrypted" in result.stderr:
        raise EncryptedFileError(_ENCRYPTED.format("Word"))
    if result.returncode or b"</book>" not in result.stdout:
        raise DamagedFileError(_DAMAGED.format("Word"))
    # DocBook, but not always well formed; the HTML parser forgives that once the titles are renamed.
    chapters = result.stdout.decode(errors="replace").partition("</bookinfo>")[2]
    return blocks_document(markup_blocks(parse_html(_TITLE.sub(r"<\1h1", chapters)), typed=True))


def wordperfect_document(source: bytes) -> Document:
    result = run_program(WPD2HTML, source)
    if b"ncrypted" in result.stderr + result.stdout[:200] or b"password" in result.stderr:
        raise EncryptedFileError(_ENCRYPTED.format("WordPerfect"))
    if result.returncode:
        raise DamagedFileError(_DAMAGED.format("WordPerfect"))
    return blocks_document(markup_blocks(parse_html(result.stdout.decode(errors="replace")), typed=True))

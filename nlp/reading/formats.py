"""Chooses a reader by what the bytes are. A file's name is never consulted."""

import io
import re
import zipfile

from nlp.document import Document
from nlp.reading.caselaw import casebody_document, json_document, xml_document
from nlp.reading.errors import (
    DamagedFileError,
    EmptyFileError,
    EncryptedFileError,
    UnsupportedFormatError,
)
from nlp.reading.limits import check_unpacked_size
from nlp.reading.mail import enclosures, is_email, message_document
from nlp.reading.pdf import pdf_document
from nlp.reading.pictures import picture_document
from nlp.reading.text import decode, text_document
from nlp.reading.web import html_document, web_archive_document
from nlp.reading.word.docx import docx_document
from nlp.reading.word.legacy import doc_document, wordperfect_document
from nlp.reading.word.odt import odt_document
from nlp.reading.word.rtf import rtf_document

_PDF = re.compile(rb"%PDF-\d\.\d[ \t]*[\r\n%]")
_RTF = re.compile(rb"(?:\xef\xbb\xbf)?\s*\{\\rtf")
_WEB_ARCHIVE = re.compile(rb"^Content-Type: multipart/related", re.IGNORECASE | re.MULTILINE)
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP", re.DOTALL)
_HEIC = re.compile(rb"....ftyp(?:hei|mif1)", re.DOTALL)
_COMPRESSED = re.compile(rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd")
_CASEBODY = re.compile(r'\s*<section class="casebody"')
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*["}]')
_XML = re.compile(r"\s*<(?:\?xml|(?:mets|casebody|opinion|akomaNtoso|root)\b)")
# A tool that strips the tags from XML may leave its declaration before the words.
_DECLARATION_ALONE = re.compile(r"\s*+<\?xml [^<>]{0,200}\?>\s*+(?=[^<])")
_HTML_PAGE = re.compile(r"<(?:!doctype html|html)\b", re.IGNORECASE)
_HTML_TAG = re.compile(
    r"<(?:head|body|meta|div|p|pre|h[1-6]|table|section|article|center|br)[\s>/]", re.IGNORECASE
)
_FENCE = re.compile(r"(?:\A|[\r\n])[ \t]*+(?:`{3,}+|~{3}(?!~))[\w-]*+[ \t]*+(?=[\r\n]|\Z)")
_LONGEST_NOTE = 300  # characters around a code fence, such as "Here is the record:"
_HEAD = 4096
_DAMAGED_ZIP = "This document or ZIP file is damaged or incomplete. Download it again."


def read_bytes(source: bytes) -> Document:
    head = source[:_HEAD]
    if not source:
        raise EmptyFileError("This file is empty.")
    if head.startswith(b"PK\x03\x04"):
        return _zip_document(source)
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        return doc_document(source)
    if head.startswith(b"\xffWPC"):
        return wordperfect_document(source)
    if is_email(source):
        return _email_document(source)
    if head.startswith(b"%PDF-") or _PDF.search(head):
        return pdf_document(source)
    if _RTF.match(head):
        return rtf_document(source[source.index(b"{") :])
    if _WEB_ARCHIVE.search(head):
        return web_archive_document(source)
    if _PICTURE.match(head):
        return picture_document(source)
    if _HEIC.match(head):
        raise UnsupportedFormatError("This is a HEIC picture. Save it as a JPEG or a PDF.")
    if _COMPRESSED.match(head):
        raise UnsupportedFormatError("This is a compressed archive. Unpack it, and upload the files.")
    return _unfenced_document(decode(source))


def _unfenced_document(text: str) -> Document:
    """What is copied from a chat or a Markdown page comes between two lines of backticks."""
    pieces = _FENCE.split(text, maxsplit=2)
    if len(pieces) == 1:
        return _textual_document(text)
    fenced = pieces.pop(1)
    note = "".join(pieces).strip()
    if note and not (len(note) <= _LONGEST_NOTE and _JSON.match(fenced)):
        return _textual_document(text)
    try:
        return _textual_document(fenced)
    except UnsupportedFormatError as error:
        raise UnsupportedFormatError(f"Take this file's contents out of their code fence. {error}") from error


def _textual_document(text: str) -> Document:
    head = text[:_HEAD]
    if _JSON.match(head):
        return json_document(text)
    if _CASEBODY.match(head):
        return casebody_document(text)
    if declaration := _DECLARATION_ALONE.match(head):
        return text_document(text[declaration.end() :])
    if _XML.match(head) and not _HTML_PAGE.search(head):
        return xml_document(text.lstrip())
    if _HTML_PAGE.search(head) or (head.lstrip().startswith("<") and _HTML_TAG.search(head)):
        return html_document(text)
    return text_document(text)


def _email_document(source: bytes) -> Document:
    found = enclosures(source)
    if not found:
        raise EmptyFileError("This email has no text, and no document is attached to it.")
    if len(found) > 1:
        raise UnsupportedFormatError(
            f"This email holds {len(found)} documents. Upload it by itself, as a batch."
        )
    return message_document(found[0]) if found[0].is_message else read_bytes(found[0].content)


def _zip_document(source: bytes) -> Document:
    try:
        package = zipfile.ZipFile(io.BytesIO(source))
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise DamagedFileError(_DAMAGED_ZIP) from error
    members = package.infolist()
    is_word = any(member.filename.startswith("word/") for member in members)
    if not is_word and not {"mimetype", "content.xml"} <= set(package.namelist()):
        raise UnsupportedFormatError(
            "This is a ZIP archive, a spreadsheet or the like, not a document that can be read."
        )
    if any(member.flag_bits & 1 for member in members):
        raise EncryptedFileError("This document is encrypted. Save a copy without its password.")
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise DamagedFileError(_DAMAGED_ZIP)  # Word uses no other, and the others inflate without a bound
    check_unpacked_size(sum(member.file_size for member in members))
    return docx_document(source) if is_word else odt_document(package)

"""What is fuzzed. Each target takes any bytes, and raises only if it has found a fault."""

import io
import re
from collections.abc import Callable

from lxml import etree

from cases import bundles
from cases.conflicts.pasted import read_names
from cases.conflicts.stretches import stretches, whole_names
from cases.names import parse, typed_titles
from cases.search import connectors
from cases.search.query import terms
from cases.search.wording import sentence
from harness.hostile.files import as_docx, as_odt
from harness.hostile.invariants import (
    check_analysis,
    check_authorities,
    check_caption,
    check_document,
    check_record,
)
from legalsite.errors import RefusedError
from nlp.analysis import AnalysedParagraph, Analysis, Entity, EntityKind
from nlp.caption import parse_caption
from nlp.citations import with_authorities
from nlp.critical import critical_sentences
from nlp.document import Document
from nlp.pipeline import analyze
from nlp.reading import ReadError, read
from nlp.reading.word.legacy import antiword_document
from nlp.record import extract_record

_LONGEST_QUERY = 2000
# PDFium finds the objects without a table of them.
_ONE_PAGE = b"""%%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources
<</Font<</F1<</Type/Font/Subtype/Type1/BaseFont/Times-Roman/Encoding/WinAnsiEncoding>>>>>>>> endobj
4 0 obj <</Length %d>> stream
%b
endstream endobj
trailer <</Root 1 0 R>>
%%%%EOF"""


def _read(reader: Callable[[], Document]) -> Document | None:
    try:
        document = reader()
    except ReadError as error:
        assert str(error).endswith("."), "a refusal that is no sentence"  # noqa: PT017
        return None
    check_document(document)
    return document


def _file(source: bytes) -> Document | None:
    return _read(lambda: read(source))


def _text(source: bytes) -> Document | None:
    """Mends the encoding, so that a broken character does not end the attempt."""
    return _file(source.decode(errors="ignore").encode())


def _page(source: bytes) -> Document | None:
    return _file(_ONE_PAGE % (len(source), source))


def _mended_xml(source: bytes) -> etree._Element | None:
    return etree.fromstring(b" " + source.strip(), etree.XMLParser(recover=True, resolve_entities=False))


def _odt(source: bytes) -> Document | None:
    """The input is the XML of its content."""
    root = _mended_xml(source)
    return _file(as_odt(b"" if root is None else etree.tostring(root)))


def _docx(source: bytes) -> Document | None:
    """The input is the XML of the parts, with a form feed between them. It is mended first."""
    roots = map(_mended_xml, source.split(b"\f"))
    parts = {str(root.tag).rpartition("}")[2]: etree.tostring(root) for root in roots if root is not None}
    return _file(as_docx(parts))


def _antiword(source: bytes) -> Document | None:
    return _read(lambda: antiword_document(source.decode(errors="replace")))


def _rules(source: bytes) -> None:
    if document := _text(source):
        caption = parse_caption(document)
        check_caption(document, caption)
        parties = [
            Entity(
                id=number,
                name=party.name,
                kind=EntityKind.PERSON,
                side=party.side,
                role=party.role,
                printed_name=party.name,
            )
            for number, party in enumerate(caption.parties)
        ]
        check_record(document, extract_record(document, caption, parties))


def _citations(source: bytes) -> None:
    if document := _text(source):
        paragraphs = tuple(AnalysedParagraph(text=each.text, kind=each.kind) for each in document.paragraphs)
        analysis = Analysis(language="en", model_version="", paragraphs=paragraphs)
        check_authorities(document, with_authorities(analysis))


def _pipeline(source: bytes) -> None:
    if document := _text(source):
        check_analysis(document, critical_sentences(analyze(document)))


def _bundle(source: bytes) -> None:
    stream = io.BytesIO(source)
    try:
        is_bundle = bundles.is_bundle(stream)
    except RefusedError:
        return
    for entry in bundles.entries(stream, "bundle") if is_bundle else ():
        assert not (entry.error and entry.content), "an entry with both"


def _query(source: bytes) -> None:
    typed = source.decode(errors="ignore")[:_LONGEST_QUERY]
    assert 0 <= typed_titles.likeness(typed, "Okafor v. Tidewater Freight Co.") <= 1
    try:
        query = connectors.parse(typed)
    except RefusedError as error:
        assert str(error).endswith("."), "a refusal that is no sentence"  # noqa: PT017
        return
    found = list(terms(query))
    assert len(found) <= connectors.MOST_TERMS
    assert all(term.typed in sentence(query) for term in found), "a term that the page would not show"
    forms = (form for term in found for slot in term.phrase for form in slot)
    assert all(re.fullmatch(r"\w+(?: \w+)*!?", form) for form in forms), "a word that a pattern must escape"


def _names(source: bytes) -> None:
    try:
        entries = read_names(source.decode(errors="ignore")[:_LONGEST_QUERY])
    except RefusedError:
        return
    for entry in entries:
        assert entry.strip(), "a blank row in the report"
        parse(entry)
        found = stretches(entry)
        assert all(0 <= one.start < one.end <= len(entry) for one in found), "a name outside its entry"
        whole_names(entry, found)


TARGETS: dict[str, Callable[[bytes], object]] = {
    "text": _text,  # and the layout of typed pages
    "markup": _text,  # HTML, XML and JSON
    "rtf": _file,
    "docx": _docx,
    "odt": _odt,
    "mail": _file,
    "doc": _antiword,  # what antiword prints
    "page": _page,  # what a PDF's page draws
    "binary": _file,  # whole PDF, DOCX and MHTML files
    "bundles": _bundle,
    "rules": _rules,  # the caption and the record alone, which run fast
    "citations": _citations,  # with their treatments and history
    "arabic": _pipeline,
    "pipeline": _pipeline,
    "query": _query,  # terms and connectors
    "names": _names,  # a list pasted for a conflict check or a watch
}

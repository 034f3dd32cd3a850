"""The files that fuzzing starts from, cut short so that each attempt is quick."""

import bz2
import io
import json
import re
import textwrap
import tomllib
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import pypdfium2
from lxml import etree

from harness.hostile.expressions import ROOT
from harness.hostile.files import as_docx
from nlp.lexicon.language import is_arabic
from nlp.reading import read
from nlp.reading.convert import run_program
from nlp.reading.markup import parse_html
from nlp.reading.pdf.glyphs import glyphs_of
from nlp.reading.pdf.words import lines_from
from nlp.reading.programs import ANTIWORD
from nlp.reading.text import decode
from nlp.reading.word.legacy import ANTIWORD_OPTIONS

LONGEST_SEED = 25_000  # bytes
_ELEMENTS = 250
_CHARACTERS = 4_000
_WEB_ARCHIVE = b'Content-Type: multipart/related; boundary="b"\n\n--b\nContent-Type: text/html\n\n%b\n--b--'
_QUERIES = (
    '(dog OR canine) /s sniff! AND "probable cause" BUT NOT luggage % bag',
    "negligen! +5 hir* w/p (Rule 12(b)(6) OR 42 U.S.C. § 1983) pre/3 No. 16-327",
    "See Ott v. Orca Co., 466 U.S. 668, 687, 104 S. Ct. 2052 (9th Cir. 1984) OR NOT «محكمة النقض»",
)
_LISTS = (
    "1. Voll, Ada R. (tenant)\n2. Orca Mut. Ins. Co., d/b/a Orca & Sons; Ben and Cy Ott, Jr.\n• شركة النورس",
    '"Estate of Ada Voll"\tclient\nIn re Ott v. State of Ohio ex rel. Pike, M.D. - adverse <ott@example.org>',
)
_TABLE = b'id,cluster_id,type,plain_text\n1,7,lead,"Voll appeals.\nWe \\"affirm\\"."\n2,7,dissent,No.\n'


def invented_files() -> Iterator[tuple[str, bytes]]:
    """The project's own fixtures, each with its suffix."""
    for folder in ("tests/reading/files", "tests/arabic/judgments", "cases/samples"):
        yield from files_in(ROOT / folder)
    for court in tomllib.loads((ROOT / "tests/record/courts.toml").read_text(encoding="utf-8")).values():
        yield ".txt", court["text"].encode()


def files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    return ((path.suffix, path.read_bytes()) for path in sorted(folder.glob("*.*")))


def seeds_of(files: Iterable[tuple[str, bytes]]) -> dict[str, list[bytes]]:
    """By target."""
    seeds = defaultdict(list)
    for suffix, source in files:
        for target, seed in _seeds(suffix, source):
            seeds[target].append(seed[:LONGEST_SEED])
    records = [json.dumps({"plain_text": text.decode(errors="ignore")[:200]}) for text in seeds["rules"][:3]]
    seeds["bundles"] = ["\n".join(records).encode(), _zipped(records), _TABLE, bz2.compress(_TABLE)]
    seeds["names"] = [names.encode() for names in _LISTS]
    seeds["query"] = [query.encode() for query in _QUERIES]
    return seeds


def _seeds(suffix: str, source: bytes) -> Iterator[tuple[str, bytes]]:
    match suffix:
        case ".txt":
            yield "text", _ends(source)
            text = "\n".join(paragraph.text for paragraph in read(source).paragraphs)
            for target in ("arabic",) if is_arabic(text) else ("rules", "citations", "pipeline"):
                yield target, _ends(text.encode())
            yield "text", "\n".join(textwrap.fill(line) for line in text[:_CHARACTERS].split("\n")).encode()
        case ".html":
            page = parse_html(decode(source))
            etree.strip_elements(page, "script", "style", "svg", with_tail=False)
            yield "markup", etree.tostring(page, method="html")
            yield "binary", _WEB_ARCHIVE % _ends(etree.tostring(page, method="html"))
        case ".xml":
            yield "markup", _pruned(source)
        case ".json":
            yield "markup", json.dumps(json.loads(source, object_hook=_shortened)).encode()
        case ".rtf":
            yield "rtf", _ends(source) + b"}" * 10
        case ".doc":
            yield "doc", _ends(run_program(ANTIWORD, source, before=ANTIWORD_OPTIONS).stdout)
        case ".docx":
            parts = _word_parts(source)
            yield from (("docx", b"\f".join(parts.values())), ("binary", as_docx(parts)))
        case ".odt":
            with zipfile.ZipFile(io.BytesIO(source)) as package:
                yield from (("odt", _pruned(package.read("content.xml"))), ("binary", source))
        case ".eml":
            yield "mail", source
        case ".pdf":
            yield "page", _drawing(source)
            if len(source) <= LONGEST_SEED:
                yield "binary", source


def _ends(source: bytes) -> bytes:
    """The caption is at one end of an opinion, and the order at the other."""
    return source[: _CHARACTERS // 2] + source[_CHARACTERS // 2 :][-_CHARACTERS // 2 :]


def _shortened(record: dict[str, object]) -> dict[str, object]:
    return {key: value[:_CHARACTERS] if isinstance(value, str) else value for key, value in record.items()}


def _pruned(xml: bytes, elements: int = _ELEMENTS) -> bytes:
    root = etree.fromstring(xml)
    for element in list(root.iter())[elements:]:
        if (parent := element.getparent()) is not None:
            parent.remove(element)
    return etree.tostring(root)


def _word_parts(source: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(source)) as archive:
        return {
            name: _pruned(archive.read(f"word/{name}.xml"), _ELEMENTS if name == "document" else 30)
            for name in ("document", "footnotes", "numbering", "styles")
            if f"word/{name}.xml" in archive.namelist()
        }


def _drawing(source: bytes) -> bytes:
    """The first page's text, as commands that put each piece of a line in its place."""
    lines = lines_from(glyphs_of(pypdfium2.PdfDocument(source)[0]))
    return b"".join(
        b"BT /F1 %d Tf %d %d Td (%b) Tj ET\n"
        % (
            cell.size,
            cell.left,
            -cell.baseline,
            re.sub(r"([()\\])", r"\\\1", cell.text).encode("cp1252", "ignore"),
        )
        for line in lines
        for cell in line.cells(gap=1)
    )


def _zipped(texts: Iterable[str]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, text in enumerate(texts):
            archive.writestr(f"opinions/é{number}.json", text)
    return file.getvalue()

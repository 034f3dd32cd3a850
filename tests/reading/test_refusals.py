import io
import random
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from nlp.reading import ReadError, errors, limits, programs, read, read_text
from tests.reading import invented
from tests.reading.invented import Printer

DOC = (Path(__file__).parent / "files" / "opinion.doc").read_bytes()
PDF = Printer().opinion().bytes()
DOCX = invented.saved(invented.word_document())
ODT = invented.as_odt()
EMAIL = bytes(invented.as_email(invented.as_text()))


def encrypted_pdf():
    pdf = Printer().opinion()
    pdf.set_encryption(owner_password="clerk", user_password="sealed")
    return pdf.bytes()


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def blank_pages(count):
    pdf, file = pypdfium2.PdfDocument.new(), io.BytesIO()
    for _ in range(count):
        pdf.new_page(612, 792)
    pdf.save(file)
    return file.getvalue()


def scans(count):
    pdf = Printer()
    for number in range(count):
        if number:
            pdf.new_page()
        pdf.image(Image.new("L", (8, 8), 255), 0, 0, 612, 792)
    return pdf.bytes()


REFUSED = {
    "empty": (lambda: b"", errors.EmptyFileError, "empty"),
    "blank": (lambda: b" \r\n\t", errors.EmptyFileError, "no text"),
    "blank pdf": (lambda: blank_pages(2), errors.EmptyFileError, "blank"),
    "noise": (lambda: random.Random(1).randbytes(4000), errors.UnsupportedFormatError, "not a PDF"),
    "zeros": (lambda: b"\x7fELF" + bytes(4000), errors.UnsupportedFormatError, "not a PDF"),
    "cut picture": (lambda: b"\x89PNG\r\n\x1a\n", errors.DamagedFileError, "picture is damaged"),
    "heic": (lambda: b"\0\0\0\x18ftypheic", errors.UnsupportedFormatError, "as a JPEG"),
    "7z": (lambda: b"7z\xbc\xaf\x27\x1c", errors.UnsupportedFormatError, "Unpack it"),
    "outlook": (
        lambda: DOC[:512] + "__substg1.0 __properties_version1.0".encode("utf-16-le"),
        errors.UnsupportedFormatError,
        "Outlook message",
    ),
    "spreadsheet": (lambda: zipped("xl/workbook.xml", "<a/>"), errors.UnsupportedFormatError, "spreadsheet"),
    "cut pdf": (lambda: PDF[: len(PDF) // 2], errors.DamagedFileError, "PDF is damaged or incomplete"),
    "cut docx": (lambda: DOCX[: len(DOCX) // 2], errors.DamagedFileError, "damaged or incomplete"),
    "hollow docx": (
        lambda: zipped("word/document.xml", "<a"),
        errors.DamagedFileError,
        "Word file is damaged",
    ),
    "cut doc": (lambda: DOC[:1500], errors.DamagedFileError, "Word file is damaged"),
    "cut rtf": (lambda: invented.as_rtf()[:400].encode(), errors.DamagedFileError, "RTF file is incomplete"),
    "cut wpd": (lambda: b"\xffWPC\x10", errors.DamagedFileError, "WordPerfect file is damaged"),
    "deep json": (lambda: b'{"a":' * 100_000, errors.DamagedFileError, "nested too deeply"),
    "encrypted pdf": (encrypted_pdf, errors.EncryptedFileError, "password"),
    "encrypted docx": (
        lambda: DOC[:512] + "EncryptedPackage".encode("utf-16-le"),
        errors.EncryptedFileError,
        "password",
    ),
    "bytes": (lambda: bytes(limits.MAX_BYTES + 1), errors.TooLargeError, "100 MB"),
    "pages": (lambda: blank_pages(limits.MAX_PAGES + 1), errors.TooLargeError, "2,001 pages"),
    "scanned pages": (lambda: scans(limits.MAX_SCANNED_PAGES + 1), errors.TooLargeError, "scanned pages"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_cannot_be_read_names_the_cause(name):
    source, error, cause = REFUSED[name]
    with pytest.raises(error, match=cause):
        read(source())


def test_a_docx_that_unpacks_too_far_is_refused_unopened(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(errors.TooLargeError, match="unpacks"):
        read(zipped("word/document.xml", bytes(1001)))


def test_pasted_text_has_a_limit_too():
    with pytest.raises(errors.TooLargeError, match="characters"):
        read_text("a" * (limits.MAX_CHARACTERS + 1))


@pytest.mark.parametrize(
    ("source", "package"),
    [(DOC, "antiword"), (invented.as_wordperfect(), "libwpd-tools"), (scans(1), "tesseract-ocr")],
    ids=["doc", "wpd", "scan"],
)
def test_a_missing_program_is_named_with_its_package(source, package, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not any(map(programs.is_installed, programs.PROGRAMS))
    with pytest.raises(errors.MissingProgramError, match=package):
        read(source)


@pytest.mark.parametrize(
    "source", [PDF, DOCX, invented.as_rtf().encode(), invented.as_html().encode(), ODT, EMAIL], ids=len
)
def test_corrupt_bytes_give_a_document_or_a_read_error(source):
    chance = random.Random(7)
    for _ in range(40):
        corrupt = bytearray(source)
        for _ in range(4):
            corrupt[chance.randrange(len(corrupt))] = chance.randrange(256)
        try:
            assert read(bytes(corrupt)).paragraphs
        except ReadError as error:
            assert str(error).endswith(".")  # noqa: PT017


def test_a_pdf_cut_after_its_first_part_is_not_read_as_whole():
    with pytest.raises(errors.DamagedFileError, match="incomplete"):
        read(PDF + b"99 0 obj\n<< /Type /Page")

"""An invented opinion, and ways to save it. No court, party or judge here is real."""

import io
import textwrap
from email.message import EmailMessage

import docx
import pypdfium2
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from fpdf import FPDF

from harness.hostile import files
from nlp.reading import read

COURT = "IN THE COURT OF APPEALS OF THE STATE OF FRANKLIN"
LEFT = ["MARLA QUINTERO,", "Plaintiff-Appellant,", "v.", "HALVERSON FREIGHT, INC.,", "Defendant-Appellee."]
RIGHT = ["No. 24-CA-1187", "Filed March 3, 2025"]
BODY = [
    "Marla Quintero sued Halverson Freight, Inc. after one of its trucks struck the awning of her shop. The "
    "trial court held that the claim came too late and entered judgment for the company, and she now "
    "appeals.",
    "The period for such a claim is two years from the day on which the owner learns of the damage. "
    "Quintero was abroad when the truck struck, and nothing in the record shows that anyone told her "
    "before she returned.",
    "Because her complaint was filed within two years of her return, it was timely. We reverse the judgment "
    "and remand the case so that the trial court may reach the merits of the dispute between the parties.",
]
WHOLE = [COURT, *LEFT, *RIGHT, *BODY]
ROWS = list(zip(LEFT, ["", RIGHT[0], "", RIGHT[1], ""], strict=True))
WORD_NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def texts(source, kind=None):
    source = source.encode() if isinstance(source, str) else source
    return [paragraph.text for paragraph in read(source).paragraphs if kind in (None, paragraph.kind)]


def wrapped(paragraph, indent="     "):
    return textwrap.fill(paragraph, 70, initial_indent=indent)


def as_text():
    caption = "\n".join(f"{left:32})   {right}" for left, right in ROWS)
    return "\n\n".join([COURT, caption, *map(wrapped, BODY)]) + "\n"


def as_html(before="", after=""):
    rows = "".join(f"<tr><td>{left}</td><td>)</td><td>{right}</td></tr>" for left, right in ROWS)
    body = "".join(f"<p>{paragraph}</p>" for paragraph in BODY)
    return (
        f"<!doctype html><html><body>{before}<h1>{COURT}</h1><table>{rows}</table>{body}{after}</body></html>"
    )


def as_rtf():
    rows = "".join(rf"\trowd\pard\intbl {left}\cell )\cell {right}\cell\row " for left, right in ROWS)
    body = "".join(rf"\pard {paragraph}\par " for paragraph in BODY)
    return rf"{{\rtf1\ansi\pard\qc {COURT}\par {rows}{body}}}"


def as_odt(body=None, styles="", media_type="text"):
    cells = ("".join(f"<table-cell><p>{text}</p></table-cell>" for text in (a, ")", b)) for a, b in ROWS)
    table = "".join(f"<table-row>{row}</table-row>" for row in cells)
    body = body or f"<p>{COURT}</p><table>{table}</table>" + "".join(f"<p>{text}</p>" for text in BODY)
    content = f'<document-content xmlns="urn:odf">{styles}<body><text>{body}</text></body></document-content>'
    return files.as_odt(content.encode(), media_type)


def as_email(text="Ada, it is attached. Harbor Bank will settle now.", attached=(), **options):
    message = EmailMessage()
    message["From"], message["Date"] = "Pat Lowe <pat@example.org>", "Tue, 02 Sep 2025 09:14:00 -0400"
    message.set_content(text, **{"cte": "quoted-printable", **options})
    for name, content in dict(attached).items():
        message.add_attachment(content, "application", "octet-stream", filename=name)
    return message


def word_document():
    document = docx.Document()
    document.add_paragraph(COURT)
    for cells, (left, right) in zip(document.add_table(len(ROWS), 3).rows, ROWS, strict=True):
        for cell, text in zip(cells.cells, (left, ")", right), strict=True):
            cell.text = text
    for paragraph in BODY:
        document.add_paragraph(paragraph)
    return document


def append_xml(paragraph, xml):
    paragraph._p.extend(parse_xml(f"<w:p {WORD_NAMESPACE}>{xml}</w:p>"))


def add_footnote(document, paragraph, text):
    note = f'<w:footnote w:id="7"><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:footnote>'
    xml = f"<w:footnotes {WORD_NAMESPACE}>{note}</w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, xml, document.part.package)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    append_xml(paragraph, '<w:r><w:footnoteReference w:id="7"/></w:r>')


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


class Printer(FPDF):
    """Sets lines down a letter page, in points."""

    def __init__(self):
        super().__init__(unit="pt", format="letter")
        self.core_fonts_encoding = "cp1252"
        self.new_page()

    def new_page(self):
        self.add_page()
        self.at = 100

    def put(self, x, y, text, size=12, style=""):
        self.set_font("Times", style, size)
        self.text(x, y, text)
        return x + self.get_string_width(text)

    def row(self, *cells, step=24):
        for x, text in cells:
            self.put(x, self.at, text)
        self.at += step

    def centred(self, text, style=""):
        self.set_font("Times", style, 12)
        self.put(306 - self.get_string_width(text) / 2, self.at, text, style=style)
        self.at += 24

    def fill(self, text, width, indent=0):
        self.set_font("Times", "", 12)
        lines = [[]]
        for word in text.split():
            if self.get_string_width(" ".join([*lines[-1], word])) > width - indent * (len(lines) == 1):
                lines.append([])
            lines[-1].append(word)
        return [" ".join(line) for line in lines]

    def prose(self, text, left=72, right=540, indent=36, step=24):
        for number, line in enumerate(self.fill(text, right - left, indent)):
            self.row((left + indent * (number == 0), line), step=step)

    def opinion(self):
        self.centred(COURT)
        for left, right in ROWS:
            self.row((72, left), (300, ")"), (340, right))
        for paragraph in BODY:
            self.prose(paragraph)
        return self

    def bytes(self):
        return bytes(self.output())


def picture_of(pdf):
    return pypdfium2.PdfDocument(pdf)[0].render(scale=2.5, grayscale=True).to_pil()


def as_wordperfect():
    """Version 5.1: a header of 16 bytes, then ASCII with a byte for each hard return."""
    header = b"\xffWPC" + (16).to_bytes(4, "little") + bytes([1, 10, 0, 1, 0, 0, 0, 0])
    return header + "\n".join([COURT, *(f"{left} ) {right}" for left, right in ROWS), *BODY, ""]).encode()

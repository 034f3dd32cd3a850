import json
import subprocess
import sys
from email.message import EmailMessage
from pathlib import Path

import pytest

from nlp.caption import parse_caption
from nlp.reading import read
from tests.reading import invented
from tests.reading.invented import BODY, LEFT, RIGHT, WHOLE, Printer, texts

FILES = Path(__file__).parent / "files"


def as_web_archive():
    message = EmailMessage()
    message.set_content(invented.as_html(), subtype="html", cte="quoted-printable")
    message.make_related()
    return bytes(message)


SAVED_AS = {
    "txt": lambda: invented.as_text().encode(),
    "docx": lambda: invented.saved(invented.word_document()),
    "html": lambda: invented.as_html().encode(),
    "pdf": lambda: Printer().opinion().bytes(),
    "rtf": lambda: invented.as_rtf().encode(),
    "odt": invented.as_odt,
    "eml": lambda: bytes(invented.as_email(invented.as_text())),
    "html eml": lambda: bytes(invented.as_email(invented.as_html(), subtype="html", cte="base64")),
    "pdf in eml": lambda: bytes(invented.as_email(attached={"a.pdf": Printer().opinion().bytes()})),
    "wpd": invented.as_wordperfect,
    "mhtml": as_web_archive,
    "json": lambda: json.dumps({"plain_text": invented.as_text()}).encode(),
}


@pytest.mark.parametrize("kind", SAVED_AS)
def test_the_same_opinion_gives_the_same_paragraphs_in_every_format(kind):
    source = SAVED_AS[kind]()
    assert texts(source) == WHOLE
    assert texts(source, "caption") == LEFT + RIGHT


@pytest.mark.parametrize("kind", SAVED_AS)
def test_the_same_opinion_gives_the_same_parties_in_every_format(kind):
    parties = parse_caption(read(SAVED_AS[kind]())).parties
    assert [(party.name.upper(), party.side) for party in parties] == [
        ("MARLA QUINTERO", "petitioner"),
        ("HALVERSON FREIGHT, INC.", "defendant"),
    ]


def test_a_word_97_file_keeps_its_caption_table_and_its_footnote():
    source = (FILES / "opinion.doc").read_bytes()
    assert texts(source) == [*WHOLE[:-3], BODY[0] + "¹", "¹ The awning has since been mended.", *BODY[1:]]


def test_importing_the_package_loads_no_parser():
    code = "import sys, nlp.reading; print({'lxml', 'pypdfium2', 'docx'} & set(sys.modules))"
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).strip() == "set()"

"""Real files, where the corpus lies beside the checkout."""

import re
from pathlib import Path

import pypdfium2
import pytest

from nlp.reading import read

FILES = Path(__file__).parents[3] / "shared" / "corpus" / "files"
pytestmark = pytest.mark.skipif(not FILES.is_dir(), reason="the corpus is not beside the checkout")


def letters(text):
    return re.sub(r"[^A-Za-z]", "", text)


def test_no_line_of_prose_is_lost_from_a_real_pdf():
    checked = 0
    for path in sorted(FILES.glob("*.pdf")):
        layer = "\n".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
        lines = [
            line for line in re.split(r"[\r\n\ufffe]", layer) if len(re.findall(r" [a-z]{2}", line)) >= 7
        ]
        if lines:
            found = letters("".join(paragraph.text for paragraph in read(path.read_bytes()).paragraphs))
            assert [line for line in lines if letters(line) not in found] == [], path.name
            checked += len(lines)
    assert checked > 1000

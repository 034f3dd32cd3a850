"""The judgment here is invented."""

import textwrap
from difflib import SequenceMatcher
from pathlib import Path

import docx
import pytest

from nlp.reading.pdf.arabic import right_to_left_words
from nlp.reading.pdf.glyphs import Glyph
from tests.reading.invented import Printer, picture_of, saved, texts

FILES = Path(__file__).parent / "files"
JUDGMENT = (FILES / "arabic.txt").read_text(encoding="utf-8").splitlines()
PROSE = JUDGMENT[-1]


def test_windows_1256():
    assert texts("\r\n".join(JUDGMENT[1:]).encode("cp1256")) == JUDGMENT[1:]


def test_docx():
    document = docx.Document()
    for line in JUDGMENT:
        document.add_paragraph(f"\u200f{line}")
    assert texts(saved(document)) == JUDGMENT


def test_rtf_in_windows_1256():
    escaped = "".join(f"\\'{byte:02x}" for byte in PROSE.encode("cp1256"))
    assert texts(rf"{{\rtf1\ansi\ansicpg1256\rtlpar {escaped}\par}}") == [PROSE]


@pytest.mark.parametrize("name", ["arabic-chromium.pdf", "arabic-writer.pdf"])
def test_a_pdf_gives_letters_numbers_and_brackets_in_reading_order(name):
    assert texts((FILES / name).read_bytes()) == JUDGMENT


def test_presentation_forms_become_plain_letters():
    assert texts((FILES / "arabic-shaped.pdf").read_bytes()) == ["الطاعن: عبد الله سلام رقم (25)"]


def test_a_scan_is_recognised_as_arabic():
    pdf = Printer()
    pdf.image(picture_of((FILES / "arabic-writer.pdf").read_bytes()), 0, 0, 612, 792)
    assert (
        SequenceMatcher(None, " ".join(texts(pdf.bytes())), " ".join(JUDGMENT), autojunk=False).ratio() > 0.85
    )


def test_wrapped_prose_is_joined_while_the_bench_and_the_orders_stay_apart():
    bench = [
        f"القاضي /{name} عضو الدائرة التجارية عضو المحكمة العليا"
        for name in ("سامر نديم الورد", "رامي فهد الغصن")
    ]
    orders = ["١- رفض الطعن موضوعاً لعدم قيام أسبابه ولما ورد في حيثيات هذا الحكم", "٢- مصادرة الكفالة."]
    lines = textwrap.wrap(PROSE, 70)
    source = "\n".join([*bench, "", *lines[:3], "", "——— صفحة 2 ———", "", *lines[3:], *orders])
    assert texts(source) == [*bench, PROSE, *orders]


def test_a_paragraph_to_a_line_is_left_as_it_is_though_few_lines_end_in_a_full_stop():
    lines = [JUDGMENT[0], "الهيئة الحاكمة برئاسة القاضي سامر نديم وعضوية القاضي رامي فهد", *JUDGMENT[1:3]]
    assert texts("\n".join(lines)) == lines


def test_a_tanwin_that_overhangs_the_space_still_ends_its_word():
    letters = ["ش", "ك", "ل", "اً", "و", "ر", "د"]
    glyphs = [Glyph(text, -5 * at - 5, -5 * at, 0, 10, False, -5 * at - 5) for at, text in enumerate(letters)]
    assert [word.text for word in right_to_left_words(glyphs)] == ["شكلاً", "ورد"]

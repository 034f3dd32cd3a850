import io
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from nlp.reading import ReadError, limits, read
from tests.reading.invented import BODY, WHOLE, Printer, picture_of, texts

PAGE = picture_of(Printer().opinion().bytes())
BLANK = Image.new("1", (40, 50), 1)
LEGEND = "I certify that this is a true and correct copy of the original that is on file in my office. " * 3


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def photograph():
    """Stored on its side, with a note of which way is up, as a phone does."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(PAGE.rotate(90, expand=True), "JPEG", exif=exif)


def transparent():
    return saved(Image.merge("LA", (Image.new("L", PAGE.size), PAGE.point(lambda grey: 255 - grey))), "PNG")


@pytest.mark.parametrize("make", [photograph, transparent])
def test_a_picture_of_an_opinion_is_read(make):
    assert texts(make())[-3:] == BODY


def test_every_page_of_a_tiff_is_read_or_reported():
    page = PAGE.convert("1", dither=Image.Dither.NONE)
    document = read(saved(BLANK, "TIFF", save_all=True, append_images=[page], compression="group4"))
    assert [(p.text, p.page) for p in document.paragraphs[-2:]] == [(text, 2) for text in BODY[1:]]
    assert document.unread_pages == (1,)


def tiff(pages):
    return saved(BLANK, "TIFF", save_all=True, append_images=[BLANK] * (pages - 1))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: saved(BLANK, "PNG"), "no legible text"),
        (lambda: saved(PAGE, "JPEG")[:20_000], "damaged or incomplete"),
        (lambda: tiff(4)[: len(tiff(2))], "damaged or incomplete"),
        (lambda: tiff(limits.MAX_SCANNED_PAGES + 1), "scanned pages"),
        (lambda: saved(Image.new("1", (10_000, 9_000)), "PNG"), "80 megapixels"),
    ],
)
def test_a_picture_that_cannot_be_read_whole_names_the_cause(make, cause):
    with pytest.raises(ReadError, match=cause):
        read(make())


def test_a_scan_under_a_long_typed_legend_is_read():
    pdf = Printer()
    pdf.image(PAGE, 0, 0, 612, 792)
    pdf.at = 700
    pdf.prose(LEGEND, step=14)
    assert set(BODY) <= set(texts(pdf.bytes()))


def test_a_searchable_scan_is_not_read_again(monkeypatch, tmp_path):
    pdf = Printer()
    pdf.image(PAGE, 0, 0, 612, 792)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert texts(pdf.opinion().bytes()) == WHOLE


def test_nothing_stays_in_the_temporary_folder_if_reading_a_scan_is_killed(tmp_path):
    programs, temporary, started = tmp_path / "bin", tmp_path / "tmp", tmp_path / "started"
    programs.mkdir()
    temporary.mkdir()
    (programs / "tesseract").write_text(f"#!/bin/sh\n: > '{started}'\nexec /bin/sleep 600\n")
    (programs / "tesseract").chmod(0o755)
    (tmp_path / "scan.png").write_bytes(saved(PAGE, "PNG"))
    code = f"from nlp.reading import read; read(open({str(tmp_path / 'scan.png')!r}, 'rb').read())"
    environment = os.environ | {"PATH": str(programs), "TMPDIR": str(temporary)}
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", code], env=environment, cwd=root, process_group=0) as reader:
        while not started.exists():
            assert reader.poll() is None
            time.sleep(0.05)
        os.killpg(reader.pid, 9)
    assert list(temporary.iterdir()) == []

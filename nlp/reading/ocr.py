"""Reads a page's picture with Tesseract."""

import io
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean, median
from subprocess import CompletedProcess

from PIL import Image

from nlp.lexicon.language import is_arabic
from nlp.reading.convert import missing, run_program
from nlp.reading.errors import DamagedFileError
from nlp.reading.layout.page import Line, Word, lines_of, mirrored
from nlp.reading.markup import Element, parse_html, text_of
from nlp.reading.programs import OCR_LANGUAGES, TESSERACT

_DOTS_PER_POINT = 300 / 72
_MOST_PIXELS = 16_000_000
_CONFIDENT = 70  # Tesseract gives a clean page about 95, and one in the wrong script about 35.
_ILLEGIBLE = 45
_TURN = re.compile(rb"Rotate: (90|180|270)")
_MISREAD_VERSUS = re.compile(r"[uvV][uvUy]\.")  # It is printed in italics, and alone.


class Scanner:
    """Tries first whichever language read the document's last page."""

    def __init__(self) -> None:
        self.languages = list(OCR_LANGUAGES)

    def lines_in(self, picture: Image.Image, scale: float) -> tuple[Line, ...]:
        """`scale` is in dots a point. No lines where it is not of text: a photograph, a map, handwriting."""
        best = _recognise(picture, self.languages[0], scale)
        if best.confidence < _CONFIDENT:
            turn = _turn_needed(picture)
            picture = picture.rotate(-turn, expand=True)
            untried = self.languages if turn else self.languages[1:]
            others = (_recognise(picture, language, scale) for language in untried)
            best = max(best, *others, key=lambda reading: reading.confidence)
            self.languages.sort(key=lambda language: language != best.language)
        words = best.words if best.confidence > _ILLEGIBLE else []
        return lines_of(mirrored(words) if is_arabic("".join(word.text for word in words)) else words)


def scale_for(width: float, height: float) -> float:
    """The dots a point at which to read a page of this size in points."""
    return min(_DOTS_PER_POINT, math.sqrt(_MOST_PIXELS / max(width * height, 1)))


@dataclass(frozen=True, slots=True)
class _Recognition:
    language: str
    confidence: float
    words: list[Word]


def _run_tesseract(picture: Image.Image, *options: str) -> CompletedProcess[bytes]:
    file = io.BytesIO()
    picture.save(file, "PPM")
    return run_program(TESSERACT, file.getvalue(), after=["stdout", *options])


def _turn_needed(picture: Image.Image) -> int:
    """Degrees clockwise, for a page that was fed in sideways or upside down."""
    found = _TURN.search(_run_tesseract(picture, "--psm", "0").stdout)
    return int(found[1]) if found else 0


def _recognise(picture: Image.Image, language: str, scale: float) -> _Recognition:
    result = _run_tesseract(picture, "-l", language, "--dpi", str(round(72 * scale)), "hocr")
    if b"Failed loading language" in result.stderr:
        raise missing(TESSERACT)
    if result.returncode:
        raise DamagedFileError("A scanned page of this file could not be recognised.")
    spans = parse_html(result.stdout.decode(errors="replace")).iter("span")
    # A line at an angle is a column of brackets, or a stamp in the margin.
    lines = [span for span in spans if _properties(span).keys() & {"x_size", "textangle"} == {"x_size"}]
    slope = median([_properties(line).get("baseline", [0])[0] for line in lines] or [0])
    found = [pair for line in lines for pair in _words(line, slope, scale)]
    if not found:
        return _Recognition(language, 0, [])
    # Measured sizes wander from line to line; small differences mean nothing.
    usual = median(word.size for _, word in found)
    words = [replace(word, size=usual) if 0.87 < word.size / usual < 1.25 else word for _, word in found]
    confidence = fmean([score for score, _ in found], [len(word.text) for word in words])
    # The Arabic model is sure of itself when it reads Latin letters as digits.
    text = "".join(word.text for word in words)
    mostly_letters = language != "ara" or 3 * sum(map(str.isalpha, text)) > 2 * len(text)
    return _Recognition(language, confidence if mostly_letters else 0, words)


def _words(line: Element, slope: float, scale: float) -> Iterator[tuple[float, Word]]:
    """`slope` is the tilt of the whole page, which is taken out."""
    properties = _properties(line)
    start, _, _, bottom = properties["bbox"]
    baseline = bottom + properties.get("baseline", [0, 0])[1] - slope * start
    size = max(properties["x_size"][0] * 1.08, scale)
    for word in line:
        text = text_of(word).strip().strip("|")  # A ruled line is read as a bar.
        if _MISREAD_VERSUS.fullmatch(text) or (text == "U." and len(line) <= 3 and word is line[-1]):
            text = "v."
        if text:
            box = _properties(word)
            left, right = (box["bbox"][side] + slope * baseline for side in (0, 2))
            yield box["x_wconf"][0], Word(text, left / scale, right / scale, baseline / scale, size / scale)


def _properties(element: Element) -> dict[str, list[float]]:
    """hOCR keeps them in the title: "bbox 10 20 90 40; x_wconf 96"."""
    fields = (field.split() for field in element.get("title", "").split(";"))
    return {name: [float(value) for value in values] for name, *values in filter(None, fields)}

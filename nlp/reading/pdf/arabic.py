"""Right-to-left pages. PDFs store Arabic in any order and often as shaped forms, so the letters are
read off the page from right to left, as a person would."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from nlp.reading.layout.page import Word
from nlp.reading.pdf.glyphs import Glyph

_PRESENTATION_FORM = re.compile(r"[\ufb50-\ufd3d\ufd50-\ufdff\ufe70-\ufefc]")
# Lam-alef and "Allah" are known in either order, so they come out right whichever PDFium chose.
_BACKWARD_LIGATURE = re.compile("[اأإآ]ل|هللا?")
# Numbers and Latin phrases run the other way, together with the punctuation inside them.
_LEFT_TO_RIGHT = re.compile(
    r"[A-Za-z\d](?:[A-Za-z\d]|[.,:/٫٬](?=[A-Za-z\d])|(?<=[A-Za-z])[ &'-]{1,3}(?=[A-Za-z]))*"
)
_BRACKETS = {sign: pair for pair in ("()", "[]", "{}", "«»") for sign in pair}
# A tanwin ends its word, but for a silent alef, and its box can overhang the space that follows.
_AFTER_TANWIN = re.compile("ا\u064b[ء-ي]|[\u064b-\u064d](?![اى])[ء-ي]")
_WORD_GAP = 0.18  # of the type size
_SAME_ROW = 0.45


def right_to_left_words(glyphs: Sequence[Glyph]) -> list[Word]:
    signs = [glyph for glyph in glyphs if _is_vowel_sign(glyph)]
    # PDFium guesses at spaces, and gives those no width. The gaps between letters are surer.
    glyphs = [glyph for glyph in glyphs if not glyph.text.isspace() or glyph.right > glyph.left]
    rows = _rows([glyph for glyph in glyphs if not _is_vowel_sign(glyph)])
    _add_vowel_signs(rows, signs)
    return [word for row in rows for word in _words(row)]


def _plain(text: str) -> str:
    return _PRESENTATION_FORM.sub(lambda form: unicodedata.normalize("NFKC", form[0]).lstrip(" "), text)


def _is_vowel_sign(glyph: Glyph) -> bool:
    return all(unicodedata.combining(character) for character in _plain(glyph.text))


def _rows(glyphs: Sequence[Glyph]) -> list[list[Glyph]]:
    """Each row from right to left."""
    rows: list[list[Glyph]] = []
    for glyph in sorted(_whole_ligatures(glyphs), key=lambda glyph: glyph.baseline):
        if rows and glyph.baseline - rows[-1][0].baseline < _SAME_ROW * glyph.size:
            rows[-1].append(glyph)
        else:
            rows.append([glyph])
    return [sorted(row, key=lambda glyph: (-glyph.origin, -glyph.right)) for row in rows]


def _whole_ligatures(glyphs: Sequence[Glyph]) -> Iterator[Glyph]:
    """PDFium gives each letter of a ligature the same box, and reverses them along with their line."""
    groups = [list(group) for _, group in groupby(glyphs, key=lambda g: (g.left, g.right, g.baseline))]
    for group in groups:
        text = "".join(glyph.text for glyph in reversed(group))
        yield group[0]._replace(text=_plain(text[::-1] if _BACKWARD_LIGATURE.fullmatch(text) else text))


def _add_vowel_signs(rows: Sequence[list[Glyph]], signs: Sequence[Glyph]) -> None:
    baselines = [row[0].baseline for row in rows]
    for sign in signs if rows else ():
        at = bisect_left(baselines, sign.baseline)
        row = min(rows[max(0, at - 1) : at + 1], key=lambda row: abs(row[0].baseline - sign.baseline))
        middle = (sign.left + sign.right) / 2
        at = min(bisect_left(row, -middle, key=lambda glyph: -glyph.origin), len(row) - 1)
        at -= at > 0 and row[at].text[0].isspace()
        # A letter and its sign that are drawn as one glyph each get half of its box.
        letter = row[at]
        left, right = min(letter.left, sign.left), max(letter.right, sign.right)
        row[at] = letter._replace(text=letter.text + _plain(sign.text), left=left, right=right)


def _words(row: Sequence[Glyph]) -> Iterator[Word]:
    cells = _spaced(row)
    texts = [cell.text for cell in cells]
    # One character stands for each cell, so that a match's offsets are cells.
    for match in _LEFT_TO_RIGHT.finditer("".join(text[:1] or " " for text in texts)):
        texts[match.start() : match.end()] = texts[match.start() : match.end()][::-1]
    _face_brackets(texts)
    baseline = row[len(row) // 2].baseline
    for is_space, group in groupby(zip(texts, cells, strict=True), key=lambda pair: pair[0].isspace()):
        if not is_space:
            letters, places = zip(*group, strict=True)
            first, last = places[0], places[-1]
            # Word prints the alef of "Allah" by itself, and then names it again in the ligature.
            yield Word(
                "".join(letters).replace("االله", "الله"),
                -first.right,
                -last.left,
                baseline,
                first.size,
                first.bold,
            )


def _spaced(row: Sequence[Glyph]) -> list[Glyph]:
    cells = [row[0]]
    for first, second in pairwise(row):
        gap = min(first.left, first.origin) - second.right
        is_gap = gap > _WORD_GAP * first.size or _AFTER_TANWIN.search(first.text + second.text)
        if is_gap and " " not in first.text + second.text:
            cells.append(first._replace(text=" "))
        cells.append(second)
    return cells


def _face_brackets(texts: list[str]) -> None:
    """Some writers store a bracket's meaning and some its shape; its place in the line tells which it is."""
    is_open = dict.fromkeys(_BRACKETS.values(), False)
    for at, text in enumerate(texts):
        if pair := _BRACKETS.get(text):
            before = texts[at - 1] if at else " "
            after = texts[at + 1] if at + 1 < len(texts) else " "
            closes = is_open[pair] or (not before.isspace() and not after[0].isalnum())
            texts[at], is_open[pair] = pair[closes], not closes

"""Groups glyphs into words by where they stand, whatever order they were drawn in."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace

from nlp.lexicon.sentences import NOTE_SYMBOLS, SUPERSCRIPT_DIGITS
from nlp.reading.layout.page import Line, Word, lines_of
from nlp.reading.pdf.glyphs import Glyph
from nlp.reading.wording import superscript, with_mark

WORD_GAP = 0.14  # of the type size; the narrowest space is about 0.2
_MARK = re.compile(rf"[0-9{NOTE_SYMBOLS}]{{1,3}}(?:,[0-9]{{1,3}})?[,/]?")
_LONGEST_SUPERSCRIPT = 7
_MOST_HOSTS = 200


def lines_from(glyphs: Sequence[Glyph]) -> tuple[Line, ...]:
    pieces = sorted(_pieces(glyphs), key=lambda piece: piece.baseline)
    largest = max((piece.size for piece in pieces), default=0)
    levelled = [_levelled(piece, pieces) if piece.size < 0.9 * largest else piece for piece in pieces]
    return tuple(Line.of(_merged(line.words)) for line in lines_of(levelled))


def _pieces(glyphs: Sequence[Glyph]) -> Iterator[Word]:
    """Runs of touching glyphs on one baseline. One that a typed space follows ends with that space."""
    run: list[Glyph] = []
    for glyph in glyphs:
        is_space = glyph.text.isspace()
        if run and (is_space or not _follows(run[-1], glyph)):
            yield _piece(run, " " if is_space else "")
            run = []
        if not is_space:
            run.append(glyph)
    if run:
        yield _piece(run, "")


def _piece(run: Sequence[Glyph], end: str) -> Word:
    text = "".join(glyph.text for glyph in run)
    return Word(
        text + end, run[0].left, run[-1].right, run[0].baseline, max(g.size for g in run), run[0].bold
    )


def _follows(first: Glyph, second: Glyph) -> bool:
    size = max(first.size, second.size)
    level = abs(first.baseline - second.baseline) < 0.12 * size
    return level and first.left - 0.1 * size <= second.left < first.right + WORD_GAP * size


def _levelled(piece: Word, pieces: Sequence[Word]) -> Word:
    """Brings a superscript down to its line. If it is a footnote's mark, its digits stay raised."""
    text = piece.text.rstrip()
    if len(text) > _LONGEST_SUPERSCRIPT:
        return piece
    start = bisect_left(pieces, piece.baseline + 0.15 * piece.size, key=lambda other: other.baseline)
    is_mark = _MARK.fullmatch(text) is not None
    for host in pieces[start : start + _MOST_HOSTS]:
        if host.baseline - piece.baseline > 1.1 * piece.size:
            break
        beside = max(piece.left - host.right, host.left - piece.right)
        near = -0.3 * host.size < beside < host.size * (4 if is_mark else WORD_GAP)
        if near and piece.size < 0.9 * host.size and host.baseline - piece.baseline < 0.7 * host.size:
            raised = superscript(piece.text) if is_mark else piece.text
            return replace(piece, text=raised, baseline=host.baseline, size=host.size, bold=host.bold)
    return piece


def _merged(pieces: Sequence[Word]) -> list[Word]:
    words: list[Word] = []
    for piece in pieces:
        if words and piece.text.strip() in (".", ",") and words[-1].text.rstrip()[-1] in SUPERSCRIPT_DIGITS:
            words[-1] = replace(words[-1], text=words[-1].text.rstrip(), right=piece.left)
        last = words[-1] if words else None
        if last and last.text.strip() == piece.text.strip() and piece.left - last.left < 0.1 * last.size:
            continue  # Some printers make bold by drawing a word twice.
        apart = last is None or last.text.endswith(" ") or piece.left - last.right >= WORD_GAP * last.size
        if last is None or apart or (last.text[-1] in SUPERSCRIPT_DIGITS and piece.text[0].isalpha()):
            words.append(piece)
        else:
            is_mark = (
                piece.text[0] in SUPERSCRIPT_DIGITS + NOTE_SYMBOLS and last.text[-1] not in SUPERSCRIPT_DIGITS
            )
            text = with_mark(last.text, piece.text) if is_mark else last.text + piece.text
            words[-1] = replace(last, text=text, right=max(last.right, piece.right))
    return [replace(word, text=word.text.rstrip()) for word in words]

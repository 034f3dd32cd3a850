"""What printing, scanning and copying do to a front page."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile, zip_longest
from random import Random

from nlp.front_page.labels import Label
from nlp.training.front_page.pages import Line, Piece, cut, joined, labels_of, marks, text_of, wrapped
from nlp.training.front_page.stock import blocks_of

_GUTTERS = (" ", " ", " ", " ) ", " ) ", " : ", " § ", " * ", " | ")
_NAMING = {Label.PARTY, Label.ALIAS, Label.DETAIL}
_MISREAD = dict(zip("IlOoeacnhSBtrm.,", [*"l10ccoeub58fn", "rn", ",", "."], strict=True))


def damaged(page: list[Line], random: Random) -> list[Line]:
    for damage, chance in _DAMAGE.items():
        if random.random() < chance:
            page = damage(page, random)
    return page


def _interleave_columns(page: list[Line], random: Random) -> list[Line]:
    """The docket and the court below, which stood to the right of the caption, share its lines."""
    blocks = blocks_of(page)
    caption = next((n for n, (part, _) in enumerate(blocks) if part == "caption"), None)
    if caption is None:
        return page
    end = caption + 1
    while end < min(len(blocks), caption + 4) and blocks[end][0] in ("other", "below", "heading", "bench"):
        end += 1
    left = [part for line in blocks[caption][1] for part in wrapped(line, random.randint(28, 44))]
    right = [part for _, block in blocks[caption + 1 : end] for line in block for part in wrapped(line, 32)]
    for _ in range(max(len(left) - len(right), 0)):
        right.insert(random.choice((0, random.randint(0, len(right)), len(right))), ())
    gutter = random.choice(_GUTTERS)
    rows = [joined(row, gutter) for row in zip_longest(left, right, fillvalue=())]
    before, after = (
        [line for _, block in part for line in block] for part in (blocks[:caption], blocks[end:])
    )
    return [*before, *rows, *after]


def _wrap_lines(page: list[Line], random: Random) -> list[Line]:
    width, share = random.choice((14, 22, 30, 40, 55, 80)), random.choice((0.3, 1))
    return [
        part
        for line in page
        for part in (wrapped(line, width) if random.random() < share and len(text_of(line)) < 300 else [line])
    ]


def _lose_line_breaks(page: list[Line], random: Random) -> list[Line]:
    share, gap = random.choice((0.1, 0.1, 0.3, 0.3, 0.6, 0.95)), random.choices((" ", ""), (20, 1))[0]
    lines: list[Line] = []
    for line in page:
        is_lost = lines and random.random() < share and Label.PROSE not in labels_of(lines[-1])
        has_case = gap or (lines and text_of(lines[-1])[-1:].islower() and text_of(line)[:1].isupper())
        lines.append(joined([lines.pop(), line], gap if has_case else " ") if is_lost else line)
    return lines


def _part_roles(page: list[Line], random: Random) -> list[Line]:
    """Each role and each "v." on a line of its own."""
    lines: list[Line] = []
    for line in page:
        for piece in line:
            if piece.label in (Label.ROLE, Label.VERSUS) and piece is not line[0] and piece in line:
                first, line = cut(line, len(text_of(line[: line.index(piece)])))
                lines.append(first)
        lines.append(line)
    return lines


def _set_roles_beside_names(page: list[Line], random: Random) -> list[Line]:
    """Each side's names wrap in a narrow column, and its role stands to the right of their first line."""
    width, lines, rows = random.randint(20, 36), list[Line](), list[Line]()
    for line in page:
        names = tuple(takewhile(lambda piece: piece.label is not Label.ROLE, line))
        role, own = line[len(names) :], labels_of(names)
        is_naming = labels_of(line) and own <= _NAMING and labels_of(role) <= {Label.ROLE}
        if is_naming and (rows or Label.PARTY in own):
            rows += wrapped(names, width) if own else ()
            if role:
                lines, rows = [*lines, joined([*rows[:1], role]), *rows[1:]], []
        else:
            lines, rows = [*lines, *rows, line], []
    return [*lines, *rows]


def _change_capitals(page: list[Line], random: Random) -> list[Line]:
    change, share = random.choice(((str.upper, 1), (str.upper, 0.3), (str.title, 0.3), (str.title, 1)))
    return [
        tuple(replace(piece, text=change(piece.text)) for piece in line)
        if random.random() < share and (change is str.upper or Label.PROSE not in labels_of(line))
        else line
        for line in page
    ]


def _lose_punctuation(page: list[Line], random: Random) -> list[Line]:
    return [cut(line, len(text_of(line).rstrip(" ,.:")))[0] for line in page]


def _misread(page: list[Line], random: Random) -> list[Line]:
    rate = random.choice((0.005, 0.02))

    def letter(found: re.Match[str]) -> str:
        if random.random() > rate:
            return found[0]
        return _MISREAD.get(found[0], found[0] + " ")

    return [tuple(replace(piece, text=re.sub(r"\S", letter, piece.text)) for piece in line) for line in page]


def _add_stray_marks(page: list[Line], random: Random) -> list[Line]:
    """Star pages, footnote marks, and the numbers of pages and lines."""
    lines: list[Line] = []
    for line in page:
        number = random.randint(1, 999)
        match random.randrange(24):
            case 0 | 1:
                lines.append((Piece.of(f"*{number}" + random.choice(("", " ", " ")), Label.OTHER), *line))
            case 2:
                lines.append((*line, marks(random.choice(("*", "¹", "†", " ²", "[*]")))))
            case 3:
                lines += [line, (Piece.of(str(number % 29), Label.OTHER),)]
            case _:
                lines.append(line)
    return lines


_DAMAGE: dict[Callable[[list[Line], Random], list[Line]], float] = {
    _part_roles: 0.08,
    _set_roles_beside_names: 0.08,
    _interleave_columns: 0.15,
    _wrap_lines: 0.2,
    _lose_punctuation: 0.05,
    _add_stray_marks: 0.1,
    _lose_line_breaks: 0.3,
    _change_capitals: 0.1,
    _misread: 0.08,
}

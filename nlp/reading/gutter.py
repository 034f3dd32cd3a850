"""Two-column captions, whatever they were typed or drawn with."""

import re
from collections.abc import Sequence

from nlp.reading.wording import is_prose, is_role, is_rule, is_versus

# Typed columns of one sign, and the pieces that tall braces are drawn from.
GUTTER_SIGN = re.compile(r"[)(\]}|§:*>│║⎫⎬⎭⎪]{1,3}")
_RIGHT_COLUMN = re.compile(
    r" (?:(?:(?:Case|Civil|Action|Cause|Docket|Appeal|CASE|CIVIL|ACTION|BAP|[A-Z][\w.]{1,5}\.) ){0,3}"
    r"(?:No|NO)[.:]:? ?(?:\d{5,}|\w{0,8}\d[-:–][\w:.–-]{2,30})(?: [A-Z()-]{2,12})?"
    r"|(?<=, )(?:[A-Z][\w.]{1,5}\. ){1,2}No\."  # with its number on the next line
    r"|(?<=[a-z], )[A-Z]{0,4}-?\d{1,2}[-:][\w:-]{6,30}"
    r"|(?:(?<=, )|(?<=^v\. ))(?:MEMORANDUM|OPINION|ORDER)(?: [A-Z&]{1,12}){0,4})$"
)
_BRACE_PIECE = re.compile(r" ?[\uf8e6-\uf8fe]")  # of the Symbol font
_FRONT_MATTER = 80  # lines
_FEWEST_ROWS = 3
_LONGEST_BREAK = 3  # rows in which a long name or a blank line hides the sign
_LONGEST_ROW = 40  # words


def gutter_position(words: Sequence[str]) -> int | None:
    """Which word of a row is the gutter's sign. A bracket that closes one of the row's own is not."""
    if len(words) > _LONGEST_ROW or (len(words) > 1 and set("".join(words)) == {"*"}):
        return None
    depth = 0
    for position, word in enumerate(words):
        if GUTTER_SIGN.fullmatch(word) and word != "(" and depth <= 0:
            return position
        depth += word.count("(") + word.count("[") - word.count(")") - word.count("]")
    return None


def gutter_runs(rows: Sequence[Sequence[str]]) -> list[range]:
    """The stretches of rows that a column of one sign runs through."""
    groups: list[list[int]] = []
    last_sign = ""
    for number, words in enumerate(rows):
        position = gutter_position(words)
        if position is None:
            last_sign = "" if is_prose(" ".join(words), words=11) else last_sign
            continue
        sign = words[position][0]
        if sign == last_sign and number - groups[-1][-1] <= _LONGEST_BREAK + 1:
            groups[-1].append(number)
        else:
            groups.append([number])
        last_sign = sign
    runs = []
    for group in groups:
        if len(group) >= _FEWEST_ROWS and _is_caption([rows[number] for number in group]):
            # The last role is often typed a line below the last sign.
            below = rows[group[-1] + 1] if group[-1] + 1 < len(rows) else []
            runs.append(range(group[0], group[-1] + 1 + is_role(" ".join(below))))
    return runs


def touching_sign(words: Sequence[str]) -> int | None:
    """Which word of a row ran into the gutter's bracket, as in "HALVERSON FREIGHT, INC.,)"."""
    depth = 0
    for position, word in enumerate(words):
        depth += word.count("(") - word.count(")")
        if depth < 0:
            return position if len(word) > 1 and word.endswith(")") else None
    return None


def _is_caption(rows: Sequence[Sequence[str]]) -> bool:
    """Lines that cite statutes have a § each, but none of them starts or ends with it in a caption's way."""
    bare = sum(gutter_position(words) in (0, len(words) - 1) for words in rows)
    prose = sum(is_prose(" ".join(words), words=9) for words in rows)
    lefts = [" ".join(words[: gutter_position(words)]) for words in rows]
    names_sides = any(is_role(left) or is_versus(left) for left in lefts)
    has_names = any(left and not is_rule(left) for left in lefts)
    return has_names and 2 * prose < len(rows) and (names_sides or 2 * bare >= len(rows))


def spread_caption(lines: Sequence[str]) -> list[str]:
    """Puts back the gap in "ACME SUPPLY No. 24-1187", where extraction closed up a caption's columns."""
    spread = list(lines)
    front = [_BRACE_PIECE.sub("", line).strip() for line in lines[:_FRONT_MATTER]]
    versus = [row for row, line in enumerate(front) if starts_with_versus(line) and len(line) < 60]
    for row, line in enumerate(front):
        match = _RIGHT_COLUMN.search(line) if len(line) < 100 and "  " not in line else None
        left = line[: match.start()] if match else ""
        is_party = left.endswith((",", ";")) or is_versus(left) or (left.isupper() and len(left.split()) > 2)
        if is_party and any(abs(row - at) <= 8 for at in versus) and gutter_position(line.split()) is None:
            spread[row] = left.ljust(max(50, len(left) + 8)) + line[len(left) :]
    return spread


def reading_order(rows: Sequence[tuple[str, str]], in_columns: bool = True) -> list[tuple[int, int]]:
    """The row and the side of each cell: down the columns, unless the right cells belong to the left."""
    cells = [(row, side) for row in range(len(rows)) for side in (0, 1) if rows[row][side]]
    if in_columns and not reads_across(rows):
        return sorted(cells, key=lambda cell: cell[1])
    # A role printed beside the first line of its parties comes after their last.
    order: list[tuple[int, int]] = []
    for row, side in cells:
        continues = side == 0 and not rows[row][1] and not starts_with_versus(rows[row][0])
        after_role = bool(order) and order[-1][1] == 1 and is_role(rows[order[-1][0]][1])
        order.insert(len(order) - (continues and after_role and bool(rows[order[-1][0]][0])), (row, side))
    return order


def starts_with_versus(text: str) -> bool:
    first = text.partition(" ")[0]
    return is_versus(text) or (first.islower() and first.startswith("v") and is_versus(first))


def reads_across(rows: Sequence[tuple[str, str]]) -> bool:
    """Whether each right cell belongs to the left one: "JANE ROE | APPELLANT", "Before: | Orwin J"."""
    pairs = [(left, right) for left, right in rows if left and right]
    labels = sum(left.endswith(":") and not right.endswith(":") for left, right in pairs)
    roles_right = sum(is_role(right) for _, right in rows)
    roles_left = sum(is_role(left) for left, _ in rows)
    docket_first = any(is_versus(right) for _, right in pairs) and not any(is_versus(x) for x, _ in rows)
    return 2 * labels > len(pairs) or roles_right > roles_left or docket_first


def last_row(rows: Sequence[tuple[str, str]]) -> int:
    """Two columns end with the right one, or with the caption's last party if that is lower."""
    last, awaits_party = 0, False
    for row, (left, right) in enumerate(rows):
        if right or is_role(left) or (awaits_party and left):
            last = row
        awaits_party = starts_with_versus(left) or (awaits_party and not left)
    return last

"""Decides where one paragraph ends and the next begins, and which are quotations."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median_low

from nlp.lexicon.language import is_arabic
from nlp.lexicon.sentences import ends_sentence
from nlp.reading.layout import cues
from nlp.reading.layout.footnotes import RAISED_MARK
from nlp.reading.layout.page import Line
from nlp.reading.layout.setting import SetLine
from nlp.reading.wording import DOCKET_START, PARAGRAPH_NUMBER, is_prose, is_rule, starts_in_lower_case

_INDENT = 0.7  # of the type size
_CAPITAL_EXTRA = 0.2  # how much wider a capital is than other letters, in the same measure
_WIDER_GAP = 1.25
_SINGLE_SPACING = 1.25


def paragraphs_of(lines: Sequence[SetLine]) -> Iterator[list[SetLine]]:
    leading = usual_leading(lines)
    paragraph: list[SetLine] = []
    for number, line in enumerate(lines):
        following = lines[number + 1] if number + 1 < len(lines) else None
        if paragraph and not _continues(paragraph, line, following, leading):
            yield paragraph
            paragraph = []
        paragraph.append(line)
    if paragraph:
        yield paragraph


def usual_leading(lines: Sequence[SetLine]) -> float:
    """The distance between the lines of a sentence, as a multiple of the type size."""
    gaps = sorted(
        gap / a.line.size
        for a, b in pairwise(lines)
        if (gap := a.gap_to(b)) and is_prose(a.line.text) and not ends_sentence(a.line.text)
    )
    return gaps[len(gaps) * 3 // 4] if gaps else _SINGLE_SPACING


def _continues(paragraph: Sequence[SetLine], new: SetLine, following: SetLine | None, leading: float) -> bool:
    last = paragraph[-1]
    above, text = last.line.text, new.line.text
    if is_rule(above) or is_rule(text) or _is_table_row(last.line) or _is_table_row(new.line):
        return False
    if last.run is not new.run and (last.run.beside_another or new.run.beside_another):
        return False
    if len(paragraph) == 1 and cues.is_bare_number(above) and not cues.is_bare_number(text):
        return True
    finished = ends_sentence(above)
    if RAISED_MARK.match(text) and (finished or text[0].isdigit()):
        return False
    in_sentence = not finished and any(_is_running_text(row) for row in paragraph[-2:])
    if cues.is_caption_break(above, text, in_sentence) or _starts_quotation(paragraph, new, following):
        return False
    full, set_off = _is_full(paragraph, new, following), _is_set_off(paragraph, new, following, leading)
    after_heading = len(paragraph) <= 2 and cues.starts_item(paragraph[0].line.text) and not text[0].islower()
    if after_heading and (PARAGRAPH_NUMBER.match(text) or _is_first_line(new, following)):
        return False
    steps_in = new.indent > last.indent + _INDENT * new.line.size or not last.fills(0.7)
    may_start = not full or (len(paragraph) > 1 and not starts_in_lower_case(text))
    if steps_in and may_start and _is_first_line(new, following):
        return False
    if in_sentence and starts_in_lower_case(text) and (full or not (set_off and above.endswith(";"))):
        return True
    if in_sentence and above.endswith(",") and text.startswith("¶") and not set_off:
        return True  # A citation's paragraph, not the opinion's.
    if set_off or _changes_type(last.line, new.line):
        return False
    if not full:
        return not finished and _runs_on(last, new)
    if finished or _ends_list_item(paragraph, new):
        return not _starts_paragraph(paragraph, new, following)
    return in_sentence or not _is_separate_line(last, new)


def _is_table_row(line: Line) -> bool:
    return len(line.cells(gap=2.0)) > 2 and not any(word.text.islower() for word in line.words)


def _is_running_text(row: SetLine) -> bool:
    if row.is_centred and (row.indent > row.run.frame.width / 5 or row.line.text.istitle()):
        return False
    return is_prose(row.line.text, words=5) or (
        row.fills(0.6) and any(w.text.islower() for w in row.line.words)
    )


def _starts_quotation(paragraph: Sequence[SetLine], new: SetLine, following: SetLine | None) -> bool:
    """A block quotation may begin in the middle of a sentence."""
    last = paragraph[-1]
    if following is None or (len(paragraph) == 1 and last.spare < 0.2 * last.run.frame.width):
        return False
    steps_in = new.indent - last.indent > 1.5 * new.line.size and abs(following.indent - new.indent) < 1
    return steps_in and new.fills(0.5) and not (new.page.typed and last.run is not new.run)


def _is_first_line(new: SetLine, following: SetLine | None) -> bool:
    """Whether the line is indented, and the next one of its sentence goes back to the margin."""
    if following is None or following.run is not new.run or new.run.beside_another or not new.fills(0.7):
        return False
    return following.indent < _INDENT * new.line.size < new.indent and not ends_sentence(new.line.text)


def _changes_type(above: Line, line: Line) -> bool:
    resized = not 0.88 < line.size / above.size < 1.14 and min(len(above.words), len(line.words)) > 2
    return resized or (above.bold != line.bold and (above.bold or ends_sentence(above.text)))


def _is_set_off(
    paragraph: Sequence[SetLine], new: SetLine, following: SetLine | None, leading: float
) -> bool:
    """Whether there is more space above the line than its neighbours have."""
    last = paragraph[-1]
    gap = last.gap_to(new)
    if gap is None:
        return False
    in_sentence = (
        not ends_sentence(last.line.text) and _is_running_text(last) and _is_full(paragraph, new, following)
    )
    if new.page.typed and in_sentence and is_prose(last.line.text, words=5):
        return False  # Blank lines inside a sentence are where a page ended.
    own = paragraph[-2].gap_to(last) if len(paragraph) > 1 else None
    usual = _SINGLE_SPACING if new.run.beside_another else leading
    if gap > _WIDER_GAP * (own or usual * max(last.line.size, new.line.size)):
        return True
    below = new.gap_to(following)
    starts_closer_block = below is not None and gap > _WIDER_GAP * below and not new.page.typed
    return starts_closer_block and not in_sentence


def _is_full(paragraph: Sequence[SetLine], new: SetLine, following: SetLine | None) -> bool:
    """Whether the line ended because the next word would not fit."""
    last, word = paragraph[-1], new.line.words[0]
    size, width, finished = last.line.size, last.run.frame.width, ends_sentence(last.line.text)
    needed = word.right - word.left + size
    # Where paragraphs start indented, a flush line is no start, though words were kept together above it.
    returns_to_margin = (
        paragraph[0].indent - new.indent > _INDENT * size and new.indent < last.indent + size / 2
    )
    if (returns_to_margin and not (finished and cues.starts_item(new.line.text))) or last.run.beside_another:
        needed += 0.15 * width
    elif last.page.typed:  # Proportional type makes full lines differ in their count of characters.
        needed += width * (0.04 if finished else 0.2)
        needed += (
            _CAPITAL_EXTRA * sum(map(str.isupper, last.line.text)) * (len(paragraph) > 1 and not finished)
        )
    if (
        last.is_centred
        and abs(last.indent - new.indent) > size / 4
        and (new.is_centred or not _is_running_text(last))
    ):
        return last.indent + last.spare < word.right - word.left + size
    inset = min(last.indent, new.indent)
    if finished and len(paragraph) == 1 and following:
        inset = min(inset, following.indent)  # Two indented first lines are not yet a block.
    if inset > 0.9 * size and not last.run.beside_another and last.fills(0.5):
        # An inset block has a right margin of its own: its longest line's, or as deep as its left.
        return last.spare - min(*(row.spare for row in (*paragraph[-4:], new)), 1.5 * inset) < needed
    return last.spare < needed


def _runs_on(last: SetLine, new: SetLine) -> bool:
    """A short line still continues if it plainly stops in mid-phrase."""
    above, text = last.line.text, new.line.text
    if cues.starts_item(text) or DOCKET_START.match(text):
        return False
    aligned = abs(last.indent - new.indent) < last.line.size or (last.is_centred and new.is_centred)
    goes_on = starts_in_lower_case(text) and (not above.endswith(",") or text.startswith("for "))
    last_word = last.run.beside_another and aligned and above[-1].isalpha() and cues.LAST_WORD.fullmatch(text)
    if goes_on or last_word or cues.NAME_ENDING.match(text) or (aligned and cues.OPEN_ENDED.search(above)):
        return True
    return is_prose(above) and last.fills(0.6) and not last.is_centred and not is_arabic(above)


def _ends_list_item(paragraph: Sequence[SetLine], new: SetLine) -> bool:
    if cues.ARABIC_ITEM.match(new.line.text):
        return True
    in_list = (
        cues.starts_item(paragraph[0].line.text) and abs(paragraph[0].indent - new.indent) < new.line.size
    )
    return (
        in_list
        and cues.starts_item(new.line.text)
        and cues.LIST_ITEM_END.search(paragraph[-1].line.text) is not None
    )


def _starts_paragraph(paragraph: Sequence[SetLine], new: SetLine, following: SetLine | None) -> bool:
    """After a full line that ends a sentence, only the next line's place or wording can tell."""
    last, text = paragraph[-1], new.line.text
    above = last.line.text
    if starts_in_lower_case(text):
        return False
    if cues.AUTHOR.match(text) or PARAGRAPH_NUMBER.match(text) or _ends_list_item(paragraph, new):
        return True
    is_title = not new.fills(0.6) and not ends_sentence(text) and not text.endswith((",", ";"))
    if is_title and not (following and starts_in_lower_case(following.line.text)):
        return True
    if last.page.typed and above.endswith(".") and is_arabic(above):
        return True  # Arabic has few abbreviations, and is seldom typed with indents.
    leaves_title = len(paragraph) <= 2 and cues.mostly_capitals(above) and not cues.mostly_capitals(text)
    if last.page.typed and leaves_title:
        return True
    step, threshold = new.indent - last.indent, _INDENT * new.line.size
    if last.is_centred and new.is_centred and abs(step) > new.line.size / 4:
        return above[-2:-1].islower()
    if len(paragraph) > 1:
        return abs(step) > threshold or (above.endswith(":") and cues.starts_item(text))
    steps_back = following is not None and following.indent < new.indent - threshold
    if step > threshold:  # A hanging indent, unless the line after it goes back to the margin.
        return steps_back or not cues.starts_item(above)
    both_items = cues.starts_item(above) and cues.starts_item(text)
    return step > -threshold and (both_items or (steps_back and not ends_sentence(text)))


def _is_separate_line(last: SetLine, new: SetLine) -> bool:
    """Among names and titles, a line that only happens to be full is not wrapped."""
    above, text = last.line.text, new.line.text
    if cues.OPEN_ENDED.search(above) or starts_in_lower_case(text) or cues.NAME_ENDING.match(text):
        return False
    if (
        PARAGRAPH_NUMBER.match(text)
        or DOCKET_START.match(text)
        or (DOCKET_START.match(above) and above[-1] not in ",-")
    ):
        return True
    if last.page.typed and above.isupper() != text.isupper() and not above.endswith((",", ";")):
        return not is_prose(text)
    moved = new.indent - last.indent > 4 * new.line.size and not new.is_centred
    return moved or (last.run.beside_another and above.endswith((",", ";")))


def is_inset(paragraph: Sequence[SetLine], body_leading: float) -> bool:
    """Whether every line stands in from the margin, and the block is narrower or closer than the body."""
    first, size = paragraph[0], paragraph[0].line.size
    if len(paragraph) < 2 or first.run.beside_another or min(row.indent for row in paragraph) < 0.9 * size:
        return False
    if not any(is_prose(row.line.text, words=5) for row in paragraph):
        return False
    gaps = [gap for a, b in pairwise(paragraph) if (gap := a.gap_to(b))]
    closer = bool(gaps) and median_low(gaps) * _WIDER_GAP < body_leading * size
    return closer or min(row.spare for row in paragraph) > 0.9 * size or not cues.starts_item(first.line.text)

"""Decides where one paragraph ends and the next begins, and which are quotations."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low

from nlp.reading.layout.columns import Run
from nlp.reading.layout.footnotes import RAISED_MARK
from nlp.reading.layout.page import Line, Page
from nlp.reading.wording import (
    DOCKET_START,
    ENUMERATOR,
    PARAGRAPH_NUMBER,
    ends_sentence,
    is_arabic,
    is_prose,
    is_role,
    is_rule,
    is_versus,
    starts_in_lower_case,
)

_OPEN_ENDED = re.compile(r"(?:\b(?:of|the|and|for|in|to|by|as|on|from|with|rel\.)|\w-|&)$", re.IGNORECASE)
_NAME_ENDING = re.compile(
    r"(?:L\.?L\.?[CP]|INC|CORP|CO|LTD|L\.?P|P\.[AC]|N\.A|JR|SR|ET AL|OF)\b", re.IGNORECASE
)
_LIST_ITEM_END = re.compile(r"[;,](?: and| or)?$")
_BARE_NUMBER = re.compile(r"\(?\d{1,3}[.)]")
_AUTHOR = re.compile(
    r"PER CURIAM|Per Curiam[.:]|(?:[A-Z][\w.'’-]* ){0,3}[A-Z][\w'’-]+, (?:[A-Z][\w.]* ){0,4}(?:Judge|Justice)[.:]$"
    r"|(?:[A-Z]\. )?[A-Z][A-Z'’-]{2,}, (?:[CP]\. ?)?J\.(?: [A-Z][a-z]|:?$)"
)
_ARABIC_ITEM = re.compile(
    r"(?:\(?\d{1,2} ?[-–ـ/)]|[-–]\d{1,2}) ?[ء-ي]|(?:أولا|ثانيا|ثالثا|رابعا|خامسا|سادسا) ?ً? ?[:-]"
)
# A row of the bench or of the parties: as wide as prose, and with no full stop to end it.
_ARABIC_ROW = re.compile(
    r".{0,20}(?:القاضي|المستشار) ?/|(?:الطاعن|المطعون|المستأنف|الملتمس|المدع)[^:]{0,20}:"
)
_COURT_LINE = re.compile(
    r"(?:IN THE|FOR THE|BEFORE THE|UNITED STATES|SUPREME|(?:\w+ )?DISTRICT OF)(?=.*\b(?:COURT|DISTRICT|CIRCUIT)\b)"
    r"|.{0,40}\b(?:DIVISION|CIRCUIT)$"
)
_COURT_WORDING = re.compile(r"(?:OF|FOR|IN AND) |.*\b(?:COURT|DISTRICT|CIRCUIT|DIVISION|APPEALS)\b")
_INDENT = 0.7  # of the type size
_WIDER_GAP = 1.25
_SINGLE_SPACING = 1.25


@dataclass(frozen=True, slots=True)
class SetLine:
    """A line together with where it was set."""

    line: Line
    run: Run
    page: Page

    @property
    def indent(self) -> float:
        return self.line.left - self.run.frame.left

    @property
    def spare(self) -> float:
        return self.run.frame.right - self.line.right

    @property
    def is_centred(self) -> bool:
        tolerance = self.line.size * (3 if self.page.typed else 1)
        return self.indent > 1.5 * self.line.size and abs(self.indent - self.spare) < tolerance

    def fills(self, share: float) -> bool:
        return self.line.width > share * self.run.frame.width

    def gap_to(self, below: "SetLine | None") -> float | None:
        return below.line.baseline - self.line.baseline if below and below.run is self.run else None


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
    if is_rule(above) or is_rule(text):
        return False
    if last.run is not new.run and (last.run.beside_another or new.run.beside_another):
        return False
    if len(paragraph) == 1 and _is_bare_number(above) and not _is_bare_number(text):
        return True
    finished = ends_sentence(above)
    if RAISED_MARK.match(text) and (finished or text[0].isdigit()):
        return False
    in_sentence = not finished and any(_is_running_text(row) for row in paragraph[-2:])
    if _is_caption_break(above, text, in_sentence) or _starts_quotation(paragraph, new, following):
        return False
    if in_sentence and starts_in_lower_case(text):
        return True
    if _changes_type(last.line, new.line) or _is_set_off(paragraph, new, following, leading):
        return False
    if not _is_full(paragraph, new):
        return not finished and _runs_on(last, new)
    if finished or _ends_list_item(paragraph, new):
        return not _starts_paragraph(paragraph, new, following)
    return in_sentence or not _is_separate_line(last, new)


def _is_running_text(row: SetLine) -> bool:
    if row.is_centred and not row.fills(0.75):
        return False
    return is_prose(row.line.text, words=5) or (
        row.fills(0.7) and any(w.text.islower() for w in row.line.words)
    )


def _is_bare_number(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern in (PARAGRAPH_NUMBER, RAISED_MARK, _BARE_NUMBER))


def _is_caption_break(above: str, text: str, in_sentence: bool) -> bool:
    if _ARABIC_ROW.match(text) or (_ARABIC_ROW.match(above) and len(above.split()) < 15):
        return True
    if _COURT_LINE.match(above) and not _OPEN_ENDED.search(above) and not _COURT_WORDING.match(text):
        return not in_sentence
    if in_sentence and not (
        is_versus(text) or (text[:1].isupper() and above.endswith(",") and is_role(text))
    ):
        return False
    if is_role(above) and is_role(text):
        return above.endswith((".", ","))
    return (
        is_versus(above) or is_versus(text) or is_role(above) or (is_role(text) and not above.endswith("-"))
    )


def _starts_quotation(paragraph: Sequence[SetLine], new: SetLine, following: SetLine | None) -> bool:
    """A block quotation may begin in the middle of a sentence."""
    last = paragraph[-1]
    if following is None or (len(paragraph) == 1 and last.spare < 0.2 * last.run.frame.width):
        return False
    steps_in = new.indent - last.indent > 1.5 * new.line.size and abs(following.indent - new.indent) < 1
    return steps_in and new.fills(0.5) and not (new.page.typed and last.run is not new.run)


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
    in_sentence = not ends_sentence(last.line.text) and _is_running_text(last) and _is_full(paragraph, new)
    if new.page.typed and in_sentence:
        return False  # Blank lines inside a sentence are where a page ended.
    own = paragraph[-2].gap_to(last) if len(paragraph) > 1 else None
    usual = _SINGLE_SPACING if new.run.beside_another and not new.page.typed else leading
    if gap > _WIDER_GAP * (own or usual * max(last.line.size, new.line.size)):
        return True
    below = new.gap_to(following)
    starts_closer_block = below is not None and gap > _WIDER_GAP * below and not new.page.typed
    return starts_closer_block and not in_sentence


def _is_full(paragraph: Sequence[SetLine], new: SetLine) -> bool:
    """Whether the line ended because the next word would not fit."""
    last, word = paragraph[-1], new.line.words[0]
    size, width, finished = last.line.size, last.run.frame.width, ends_sentence(last.line.text)
    needed = word.right - word.left + size
    # Where paragraphs start indented, a flush line is no start, though words were kept together above it.
    returns_to_margin = (
        paragraph[0].indent - new.indent > _INDENT * size and new.indent < last.indent + size / 2
    )
    if (returns_to_margin and not (finished and _starts_item(new.line.text))) or last.run.beside_another:
        needed += 0.15 * width
    elif last.page.typed:  # Proportional type makes full lines differ in their count of characters.
        needed += width * (0.04 if finished else 0.2)
    if (
        last.is_centred
        and abs(last.indent - new.indent) > size / 4
        and (new.is_centred or not last.fills(0.75))
    ):
        return last.indent + last.spare < word.right - word.left + size
    inset = min(last.indent, new.indent)
    if inset > 0.9 * size and not last.run.beside_another and last.fills(0.5):
        # An inset block has a right margin of its own: its longest line's, or as deep as its left.
        return last.spare - min(*(row.spare for row in (*paragraph[-4:], new)), 1.5 * inset) < needed
    return last.spare < needed


def _runs_on(last: SetLine, new: SetLine) -> bool:
    """A short line still continues if it plainly stops in mid-phrase."""
    above, text = last.line.text, new.line.text
    if _starts_item(text) or DOCKET_START.match(text):
        return False
    aligned = abs(last.indent - new.indent) < last.line.size or (last.is_centred and new.is_centred)
    goes_on = starts_in_lower_case(text) and (not above.endswith(",") or text.startswith("for "))
    if goes_on or _NAME_ENDING.match(text) or (aligned and _OPEN_ENDED.search(above)):
        return True
    return is_prose(above) and last.fills(0.6) and not last.is_centred and not is_arabic(above)


def _starts_item(text: str) -> bool:
    first = text.split(maxsplit=1)[0]
    numbered = ENUMERATOR.fullmatch(first) and not is_versus(first)
    return bool(numbered or PARAGRAPH_NUMBER.match(text) or _ARABIC_ITEM.match(text))


def _ends_list_item(paragraph: Sequence[SetLine], new: SetLine) -> bool:
    if _ARABIC_ITEM.match(new.line.text):
        return True
    in_list = _starts_item(paragraph[0].line.text) and abs(paragraph[0].indent - new.indent) < new.line.size
    return (
        in_list and _starts_item(new.line.text) and _LIST_ITEM_END.search(paragraph[-1].line.text) is not None
    )


def _starts_paragraph(paragraph: Sequence[SetLine], new: SetLine, following: SetLine | None) -> bool:
    """After a full line that ends a sentence, only the next line's place or wording can tell."""
    last, text = paragraph[-1], new.line.text
    above = last.line.text
    if starts_in_lower_case(text):
        return False
    if _AUTHOR.match(text) or PARAGRAPH_NUMBER.match(text) or _ends_list_item(paragraph, new):
        return True
    is_title = not new.fills(0.6) and not ends_sentence(text) and not text.endswith((",", ";"))
    if is_title and not (following and starts_in_lower_case(following.line.text)):
        return True
    if last.page.typed and len(paragraph) <= 2 and _mostly_capitals(above) and not _mostly_capitals(text):
        return True
    step, threshold = new.indent - last.indent, _INDENT * new.line.size
    if last.is_centred and new.is_centred and abs(step) > new.line.size / 4:
        return above[-2:-1].islower()
    if len(paragraph) > 1:
        return abs(step) > threshold or (above.endswith(":") and _starts_item(text))
    steps_back = following is not None and following.indent < new.indent - threshold
    if step > threshold:  # A hanging indent, unless the line after it goes back to the margin.
        return steps_back or not _starts_item(above)
    both_items = _starts_item(above) and _starts_item(text)
    return step > -threshold and (both_items or (steps_back and not ends_sentence(text)))


def _mostly_capitals(text: str) -> bool:
    return sum(map(str.isupper, text)) > 2 * sum(map(str.islower, text))


def _is_separate_line(last: SetLine, new: SetLine) -> bool:
    """Among names and titles, a line that only happens to be full is not wrapped."""
    above, text = last.line.text, new.line.text
    if _OPEN_ENDED.search(above) or starts_in_lower_case(text) or _NAME_ENDING.match(text):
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
    return closer or min(row.spare for row in paragraph) > 0.9 * size or not _starts_item(first.line.text)

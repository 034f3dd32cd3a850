"""Finds where a page's footnotes begin."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from nlp.lexicon.sentences import NOTE_SYMBOLS, SUPERSCRIPT_DIGITS, ends_sentence
from nlp.reading.layout.page import Frame, Line, Page
from nlp.reading.wording import is_rule, starts_in_lower_case, superscript, with_mark

RAISED_MARK = re.compile(rf"[{SUPERSCRIPT_DIGITS}]{{1,3}}|[{NOTE_SYMBOLS}]{{1,3}}(?! ?[{NOTE_SYMBOLS}\d])")
_TYPED_MARK = re.compile(r"(?P<number>[1-9]\d{0,2})(?:\.? (?=[^a-z\d])|(?=[A-Z][a-z ]|[“\"])|$)")
_TYPED_CALL = re.compile(
    r"(?P<word>.*(?:[A-Za-z]{2}|[)\]”\"’]|\d{4}(?=[.,]))[.,;:”\"’)]{0,3})(?P<number>\d{1,3})"
)
_FULL_STOP = re.compile(r"[a-z]{4}[)”\"]?\.[”\"]?$")  # after a word too long to be an abbreviation
_CONTINUED = re.compile(
    rf"[{SUPERSCRIPT_DIGITS} ]*\([. …]*(?:footnote )?cont(?:inued|['’]d)(?: \w+ \w+ page)?[. …]*\)",
    re.IGNORECASE,
)
_STREET = re.compile(
    r"(?:[A-Z][\w'’]*\.? ){1,3}(?:Street|St|Avenue|Ave|Square|Plaza|Place|Road|Drive|Lane|Boulevard|Way)\b"
)
_SMALLER = 0.95
_LONGEST_TYPED_PAGE, _LONGEST_PAGE = 90, 400  # lines


class _Call(NamedTuple):
    """Of a page's calls to one note, the least doubtful counts, and then the first."""

    doubt: int  # a number that stands apart is as often a quantity, above all within a sentence
    row: int
    position: int


@dataclass(frozen=True, slots=True)
class Notes:
    """The foot of one page. The next page needs it to know a note that runs on."""

    lines: tuple[Line, ...] = ()
    last_number: int = 0


def split_footnotes(page: Page, frame: Frame, before: Notes) -> tuple[tuple[Line, ...], Notes]:
    if len(page.lines) > (_LONGEST_TYPED_PAGE if page.typed else _LONGEST_PAGE):
        return page.lines, Notes()  # Its page ends are unknown, and so are the ends of its notes.
    lines, last_number = _raise_typed_marks(page, frame, before.last_number)
    start = next((n for n in range(1, len(lines)) if _starts_notes(page, lines, n, frame)), len(lines))
    if before.lines:
        start = _run_on_start(page, lines, start, frame, unfinished=not ends_sentence(before.lines[-1].text))
    notes = tuple(
        line for line in lines[start:] if not is_rule(line.text) and not _CONTINUED.fullmatch(line.text)
    )
    separator = bool(notes) and is_rule(lines[start - 1].text)
    return lines[: start - separator], Notes(notes, last_number)


def _starts_notes(page: Page, lines: Sequence[Line], number: int, frame: Frame) -> bool:
    mark = RAISED_MARK.match(lines[number].text)
    if mark is None or lines[number].left > frame.left + frame.width / 3:
        return False
    if lines[number].text == mark[0] and (mark[0][0] in NOTE_SYMBOLS or number + 1 == len(lines)):
        return _under_separator(page, lines, number, frame)
    called = any(mark[0] in line.text[1:] for line in lines[:number])
    if mark[0][0] in NOTE_SYMBOLS:
        called = any(
            word.text.endswith(mark[0]) and len(word.text) > 2 for ln in lines[:number] for word in ln.words
        )
        called = called and len(lines) - number < 15
    return called or _under_separator(page, lines, number, frame) or _smaller_from(lines, number)


def _under_separator(page: Page, lines: Sequence[Line], number: int, frame: Frame) -> bool:
    """A rule from the left margin that is too far from the line above to underline it."""
    above, line = lines[number - 1], lines[number]
    if is_rule(above.text):
        return above.left < frame.left + 2 * line.size
    return any(
        above.baseline + 0.4 * above.size < rule.y < line.baseline - 0.6 * line.size
        and abs(rule.left - frame.left) < 2 * line.size
        and rule.right - rule.left > 3 * line.size
        for rule in page.rules
    )


def _smaller_from(lines: Sequence[Line], number: int) -> bool:
    sizes = [line.size for line in lines[max(0, number - 3) : number] if not is_rule(line.text)]
    limit = _SMALLER * max(sizes, default=0)
    return all(line.size < limit for line in lines[number:] if not is_rule(line.text))


def _run_on_start(page: Page, lines: Sequence[Line], first_mark: int, frame: Frame, unfinished: bool) -> int:
    """Where the rest of the last page's note begins: above this page's first mark, if anywhere."""
    if first_mark < len(lines) and _under_separator(page, lines, first_mark, frame):
        return first_mark
    for number in range(1, first_mark):
        separated = _under_separator(page, lines, number, frame)
        smaller = lines[number].size < _SMALLER * lines[number - 1].size and _smaller_from(lines, number)
        if (separated and smaller) or ((separated or smaller) and (unfinished or first_mark < len(lines))):
            return number
    if unfinished and page.typed:
        for number in reversed(range(2, first_mark)):
            above, line = lines[number - 1], lines[number]
            gap = line.baseline - above.baseline
            set_off = gap > 1.4 * (above.baseline - lines[number - 2].baseline)
            resumes, cut_short = starts_in_lower_case(line.text), not ends_sentence(above.text)
            if (set_off and (resumes or cut_short)) or (resumes and _FULL_STOP.search(above.text)):
                return number
    return first_mark


def _raise_typed_marks(page: Page, frame: Frame, last_number: int) -> tuple[tuple[Line, ...], int]:
    """Where marks are plain digits, a line starts a note if its number is due and the page calls for it."""
    lines = list(page.lines)
    calls: dict[str, _Call] = {}
    in_notes = False
    for number, line in enumerate(page.lines):
        match = _TYPED_MARK.match(line.text)
        if match and number and (len(line.words) > 1 or (page.typed and _heads_text(lines, number))):
            mark = match["number"]
            due = int(mark) == 1 or 0 < int(mark) - last_number <= (3 if last_number else 2)
            set_apart = not page.typed and _smaller_from(lines, number)
            called = mark in calls and due and (set_apart or "." not in match[0])
            next_in_turn = int(mark) == last_number + 1 and in_notes and ends_sentence(lines[number - 1].text)
            if called or next_in_turn or (due and set_apart and _under_separator(page, lines, number, frame)):
                lines[number] = _rewrite(line, 0, _raise_start(line.words[0].text, mark))
                if mark in calls:
                    _, row, position = calls[mark]
                    lines[row] = _rewrite(
                        lines[row], position, _raise_end(lines[row].words[position].text, mark)
                    )
                last_number, in_notes = int(mark), True
                continue
        if not in_notes:
            for mark, call in _calls(page.lines, number):
                calls[mark] = min(call, calls.get(mark, call))
    return tuple(lines), last_number


def _heads_text(lines: Sequence[Line], number: int) -> bool:
    return number + 1 < len(lines) and len(lines[number + 1].words) > 1


def _calls(lines: Sequence[Line], row: int) -> Iterator[tuple[str, _Call]]:
    """The words that may end in a call to a note: "claims.²", "claims.2", "claims. 2"."""
    words = lines[row].words
    for position, word in enumerate(words):
        if not word.text[-1].isdigit() or len(word.text) > 40:
            continue
        raised = word.text[len(word.text.rstrip(SUPERSCRIPT_DIGITS)) :]
        stop = words[position - 1].text[-1] if position else ""
        if raised:
            yield "".join(str(SUPERSCRIPT_DIGITS.index(digit)) for digit in raised), _Call(0, row, position)
        elif match := _TYPED_CALL.fullmatch(word.text):
            yield match["number"], _Call(0, row, position)
        elif word.text.isdecimal() and stop and stop in '.,;:)”"':
            following = [
                *words[position + 1 :],
                *(one for line in lines[row + 1 : row + 2] for one in line.words),
            ]
            if not _STREET.match(" ".join(one.text for one in following[:4])):
                yield word.text, _Call(2 if stop in ",;:" else 1, row, position)


def _raise_start(text: str, mark: str) -> str:
    return f"{superscript(mark)} {text.removeprefix(mark).removeprefix('.')}".strip()


def _raise_end(text: str, mark: str) -> str:
    return with_mark(text.removesuffix(mark), mark) if text.endswith(mark) else text


def _rewrite(line: Line, position: int, text: str) -> Line:
    words = line.words
    return Line.of([*words[:position], replace(words[position], text=text), *words[position + 1 :]])

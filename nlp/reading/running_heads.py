"""The running heads in text that was copied from a PDF, where nothing else shows that a page ended."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, pairwise

from nlp.lexicon.sentences import ends_sentence
from nlp.reading.wording import is_prose, starts_in_lower_case

_HEAD = re.compile(r"(?P<first>\d{1,5} )?(?P<words>.{4,100}?)(?P<last> \d{1,5})?")
_BEFORE_CITED_NUMBER = re.compile(r"(?:\bat|§|¶|\bpp?\.|\d\w{0,20}\.?)$")
_END_OF_NOTE = re.compile(r"(?:[^A-Z]\.|[;,]|\b[IVX]+\.)$")
_SHORTEST_PAGE, _LONGEST_PAGE = 8, 120  # lines
_TALLEST_HEAD = 4  # lines
_FEWEST_UNNUMBERED = 4

_Series = list[tuple[int, int | None]]  # each row that has the same words, with the number beside them


def running_heads(lines: Sequence[str]) -> list[list[int]]:
    """The rows of each page's head. The first page keeps its own, which may be all that names the court."""
    texts = [" ".join(line.split()) for line in lines]
    repeated = [series for series in _series(texts) if len(series) > 1]
    interrupting = _interrupting(repeated, texts)
    found: set[int] = set()
    for series in repeated:
        is_paged = _counts_pages(series) or _spans_text(series, len(texts))
        # Headings such as "Count 2" come back as well, but never in the middle of a sentence.
        if is_paged and 4 * sum(row in interrupting for row, _ in series) > len(series):
            is_title = series[0][1] is None and series[0][0] not in interrupting
            found |= {row for row, _ in series[is_title:] if row >= _SHORTEST_PAGE}
    for _ in range(_TALLEST_HEAD - 1):
        found |= {row for series in repeated for row in _beside(series, found, interrupting)}
    heads: list[list[int]] = []
    for row in sorted(found):
        if not heads or row - heads[-1][-1] > _TALLEST_HEAD:
            heads.append([])
        heads[-1].append(row)
    return heads


def _series(texts: Sequence[str]) -> list[_Series]:
    by_words: dict[str, _Series] = defaultdict(list)
    for row, text in enumerate(texts):
        head = _HEAD.fullmatch(text)
        if not head or is_prose(text) or starts_in_lower_case(text) or not re.search("[A-Z]", text):
            continue
        number = head["first"] or head["last"]
        is_citation = head["last"] and _BEFORE_CITED_NUMBER.search(head["words"])
        is_footnote = head["first"] and _END_OF_NOTE.search(text)  # "12 Ibid." also counts up at pages' ends
        if not (is_citation or is_footnote):
            by_words[head["words"]].append((row, int(number) if number else None))
    return list(by_words.values())


def _counts_pages(series: _Series) -> bool:
    """As "2086 VOLL v. OTT" and "VOLL v. OTT 2087" do. Some heads are only on every other page."""
    steps = [(row - above, (number or 0) - (last or 0)) for (above, last), (row, number) in pairwise(series)]
    paged = sum(pages in (1, 2) and _SHORTEST_PAGE <= rows / pages <= _LONGEST_PAGE for rows, pages in steps)
    return 2 * paged > len(steps)


def _spans_text(series: _Series, length: int) -> bool:
    steps = sorted(row - above for (above, _), (row, _) in pairwise(series))
    usual = steps[len(steps) // 2]
    is_even = _SHORTEST_PAGE <= usual <= 2 * _LONGEST_PAGE and steps[-1] < 3 * usual
    return len(series) >= _FEWEST_UNNUMBERED and is_even and 2 * sum(steps) > length


def _interrupting(repeated: Sequence[_Series], texts: Sequence[str]) -> set[int]:
    """The rows in the middle of a sentence, unless the sentence itself is repeated, as boilerplate is."""
    numbers, counts = dict(chain.from_iterable(repeated)), Counter(texts)

    def nearest(row: int, direction: int) -> str:
        rows = (row + direction * step for step in range(1, 2 * _TALLEST_HEAD))
        own = (texts[near] for near in rows if 0 <= near < len(texts) and near not in numbers)
        return next((text for text in own if any(map(str.isalpha, text))), "")

    def interrupts(row: int) -> bool:
        below = nearest(row, 1)
        may_open_sentence = numbers[row] is None and ends_sentence(nearest(row, -1))
        return starts_in_lower_case(below) and counts[below] == 1 and not may_open_sentence

    return set(filter(interrupts, numbers))


def _beside(series: _Series, heads: set[int], interrupting: set[int]) -> list[int]:
    """The further lines of a head, such as "Opinion of the Court"."""
    rows = [row for row, _ in series if row - 1 in heads or row + 1 in heads]
    return rows if len(rows) > 1 and 2 * len(rows) >= len(series) and interrupting & set(rows) else []

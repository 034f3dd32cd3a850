"""A publisher's summary or commentary that follows an opinion."""

import re
from collections.abc import Sequence
from itertools import pairwise

from nlp.document import Paragraph, ParagraphKind

_SUMMARY = r"(?:summary|synopsis|digest|abstract|overview|commentary|comments?|analysis|explanation|notes?)"
_PUBLISHERS = re.compile(
    rf"""\W{{0,3}} (?: (?: plain[ -](?:english|language) | lay | press | media | editorial | AI(?:-generated)?
                         | (?:editor|publisher|reporter|annotator)(?:['’]s|s['’]?) ) \ (?:case\ )? {_SUMMARY}
                     | (?:{_SUMMARY}\ )? in\ plain\ (?:english|language)
                     | (?:{_SUMMARY}|headnotes?)\ prepared\ by | notes\ (?:and|&)\ questions )
         (?: \W{{0,3}}$ | \ ?[:—–] )""",
    re.I | re.X,
)
# A court heads its own words so too.
_ANYONES = re.compile(
    r"\W{0,3}(?:case )?(?:summary|synopsis|syllabus|digest|headnotes?|commentary|brief)(?:\W{0,3}$| ?[:—–])",
    re.I,
)
_CLOSE = re.compile(
    r"""(?: so\ ordered | \bconcur(?:s|red)? | \bdissents? | ^\W*(?:\w+\ )?(?:affirmed|reversed|dismissed)
          | (?:affirmed|reversed|vacated)\ and\ remanded ) \W{0,3}$""",
    re.I | re.X,
)
_CLOSING_WORDS = 60  # characters


def afterword_start(paragraphs: Sequence[Paragraph], start: int, end: int) -> int:
    """Where one begins within this stretch of an opinion, or else the stretch's end. A heading needs two of
    three signs: a publisher's wording, the opinion's close just above it, and a place in the latter half."""
    lines = [at for at in range(start, end) if paragraphs[at].kind is not ParagraphKind.FOOTNOTE]
    before, whole = 0, sum(len(paragraphs[at].text) for at in lines)
    for above, at in pairwise(lines):
        before += len(paragraphs[above].text)
        is_publishers = _PUBLISHERS.match(paragraphs[at].text)
        if is_publishers or _ANYONES.match(paragraphs[at].text):
            signs = (
                is_publishers,
                _CLOSE.search(paragraphs[above].text[-_CLOSING_WORDS:]),
                2 * before >= whole,
            )
            if sum(map(bool, signs)) >= 2:
                return at
    return end

"""Whether an opinion says that it is unpublished, or that it is no precedent."""

import re
from collections.abc import Iterable, Iterator

from nlp.document import Document, ParagraphKind

_NOT_PUBLISHED = r"""
    (?: not\ (?:(?:to\ be|for)\ publi(?:shed|cation)                 # NOT TO BE PUBLISHED
           | (?:designated|recommended|approved|appropriate|selected|certified|intended)
             \ for\ (?:full-text\ |official\ )?publication          # NOT DESIGNATED FOR PUBLICATION
           | precedential)
      | do\ not\ publish | non-?\ ?precedential | unpublished )
"""
# A stamp is a line to itself, or in capitals among other words. In small letters it may tell of another case.
_STAMP = re.compile(
    rf"""\W{{0,3}} (?:notice:\ )? {_NOT_PUBLISHED} (?:\ (?:opinion|disposition|order|decision))?
    (?: \W{{0,3}}$ | \.\ Tex )  # Texas adds its rule
    """,
    re.I | re.X,
)
_IN_CAPITALS = re.compile(_NOT_PUBLISHED, re.I | re.X)
_NOTICE = re.compile(
    rf"""
      \bthis\ (?:\w+\ ){{0,3}}?(?:opinion|disposition|order|judgment|decision|memorandum|case)
        \ (?:(?:is|was|has)\ (?:an?\ )?(?:{_NOT_PUBLISHED}
                | not\ (?:binding\ precedent|been\ certified\ for\ publication))
           | (?:should|shall|will)\ not\ be\ (?:published|regarded\ as\ precedent)
           | was\ filed\ under\ supreme\ court\ rule\ 23)
    | \bthis\ is\ an?\ (?:unpublished|non-?precedential)
    | \bunpublished\ opinions?\ (?:are|is)\ not\ binding
    | \ban\ unpublished\ opinion\ of\ [\w\ ]{{1,50}}\ does\ not\ constitute
    | \bsummary\ order\ do\ not\ have\ precedential
    | \bmemorandum\ decisions\ of\ this\ court\ do\ not\ create
    | \bsummary\ decisions\ issued\ by\ the\ appeals\ court
    """,
    re.I | re.X,
)
# 12 F. App'x 34, 2019 IL App (1st) 123-U, 2019 NY Slip Op 123(U), 2019 Cal. App. Unpub. LEXIS 12
_CITATION = re.compile(r"\bF(?:ed)?\. ?App['’]?x\b|\d-U[A-Z]?$|\d ?\(U\)|\bUnpub\b")
_AT_EITHER_END = 6
_FIRST_NOTES = 2
_LONGEST_NOTICE = 1000


def is_unpublished(notices: Iterable[str], citation: str | None) -> bool:
    lines = (" ".join(line[:_LONGEST_NOTICE].split()) for line in notices)
    return bool(_CITATION.search(citation or "")) or any(map(_says_so, lines))


def notice_lines(document: Document, front: Iterable[int]) -> Iterator[str]:
    """Besides the front matter, courts print the notice in a first footnote, or after the signature."""
    paragraphs = document.paragraphs
    notes = [paragraph for paragraph in paragraphs if paragraph.kind is ParagraphKind.FOOTNOTE]
    text = [paragraph for paragraph in paragraphs if paragraph.kind is not ParagraphKind.FOOTNOTE]
    yield from (paragraphs[index].text for index in front)
    for paragraph in (*text[:_AT_EITHER_END], *notes[:_FIRST_NOTES], *text[-_AT_EITHER_END:]):
        yield paragraph.text


def _says_so(line: str) -> bool:
    is_stamped = _STAMP.match(line) or any(found[0].isupper() for found in _IN_CAPITALS.finditer(line))
    return bool(is_stamped or _NOTICE.search(line))

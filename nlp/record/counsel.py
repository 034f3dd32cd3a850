"""The lawyers in the lists of counsel, and the side that each acts for."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from nlp.analysis import Counsel, Side
from nlp.caption.shapes import is_person
from nlp.document import Span
from nlp.front_page import FrontPage, Item, Label, labels
from nlp.lexicon.casing import recase
from nlp.lexicon.printed_roles import ROLE, ROLE_PATTERN
from nlp.lexicon.sentences import sentence_breaks
from nlp.record.model import Fact
from nlp.record.sides import Litigants

_CLIENT = re.compile(
    rf"""\b(?:for|on\ behalf\ of)\s(?:the\s)?
         (?: (?P<role>(?-x:{ROLE_PATTERN}))                       # for Defendant-Appellant
           | (?-i:(?=[A-Z])) | people | state | government )      # for Ada Voll
       | (?: ^(?=\w+:?$) | \( ) (?P<bare>(?-x:{ROLE_PATTERN})) \)?:?$  # "Appellant:", "(Appellant)"
    """,
    re.I | re.X,
)
_END_OF_CLIENT = re.compile(r"(?<=[a-z]{4})\.(?= [A-Z]|\W{0,4}$)|[:;]|$")
_ALSO_ON_BRIEF = re.compile(r"with (?:him|her|them|whom)|of counsel|\balso\b|on the brief|\(", re.I)
_AMICUS = re.compile(r"\bami-?c(?:us|i)\b|friends? of the court", re.I)
_OFFICER = re.compile(r"(?:(?:Acting|Assistant|Deputy) ){0,6}Solicitor[ -]General $")
_TITLED = re.compile(r"\b(?:Mrs?|Ms|Shri|Sri|Smt)\W{1,2}$")  # a lone word is otherwise part of a firm's name
_OPENING_NAME = re.compile(
    r"""(?: [A-Z][\w'’-]*,\ ){0,4}                       # the "Tarn, " of "Tarn, Velde & Ott"
        [A-Z][\w.'’-]* (?: \ (?:[A-Z][\w.'’-]*|&) ){1,6}""",
    re.X,
)
_FIRM = re.compile(r"&|\b(?:Law|LLP|PLLC|Firm)\b")
_TWO_NAMES = re.compile(r"[ .][\w'’]{2}")
_LONGEST_LINE = 8000
_START_OF_NOTE = 80  # a footnote that lists the briefs of amici names no counsel of the case
_LEAST_CHANCE = 0.35


@dataclass(frozen=True, slots=True)
class _Client:
    span: Span
    side: Side | None
    is_heading: bool  # no lawyer stands before it on its line


def counsel_paragraphs(page: FrontPage) -> list[int]:
    lines = page.lines_with(labels.COUNSEL)
    return [index for index in lines if not page.is_text(index) and not page.has(index, {Label.PARTY})]


def find_counsel(page: FrontPage, opening: int, litigants: Litigants) -> list[Fact[Counsel]]:
    found: dict[Counsel, Span] = {}
    lines = [
        index
        for index in page.lines_with(labels.COUNSEL)
        if index < opening or not _AMICUS.search(page.text_of(index), 0, _START_OF_NOTE)
    ]
    for _, numbered in groupby(
        enumerate(_with_headed_lines(page, lines, opening)), lambda line: line[1] - line[0]
    ):
        block = [index for _, index in numbered]
        lawyers = [item for index in block for item in _lawyers_in(page, index)]
        clients = [client for index in block for client in _clients_in(page, index, litigants)]
        for lawyer in lawyers:
            if not litigants.has_party(lawyer.text):
                client = _client_of(page, lawyer.spans[0], clients, lawyers)
                found.setdefault(
                    Counsel(recase(lawyer.text), client.side if client else None), lawyer.spans[0]
                )
    return [Fact(counsel, span) for counsel, span in found.items()]


def _with_headed_lines(page: FrontPage, lines: Sequence[int], opening: int) -> list[int]:
    """A bare role under a line of counsel heads the next, though its lawyer may pass for the author."""
    below = {*lines, *(index for index in page.lines_with({Label.AUTHOR}) if index < opening)}
    after = [index + 1 for index in lines if index + 2 in below]
    roles = [index for index in after if page.has(index, {Label.ROLE}) or ROLE.fullmatch(page.text_of(index))]
    return sorted({*lines, *roles, *(index + 1 for index in roles)})


def _lawyers_in(page: FrontPage, index: int) -> list[Item]:
    text = page.text_of(index)
    if page.labels_in(index).keys() - {Label.LAWYER} == {Label.AUTHOR} and is_person(text):
        return [Item(Label.LAWYER, text, (Span(index, 0, len(text)),), _LEAST_CHANCE)]
    named = [
        _in_full(text, item)
        for item in page.items_in(index)
        if item.label is Label.LAWYER and item.chance >= _LEAST_CHANCE and item.spans[0].end <= _LONGEST_LINE
    ]
    lawyers = [item for item in named if _TWO_NAMES.search(item.text) or _is_titled(text, item.spans[0])]
    # A sentence that names a client and no person opens with a firm, or with a lawyer whom the model missed.
    first = _OPENING_NAME.match(text)
    if lawyers or not first or not text.endswith(".") or not _CLIENT.search(text, first.end(), _LONGEST_LINE):
        return lawyers
    is_counsel = is_person(first[0]) or _FIRM.search(first[0])
    return [Item(Label.LAWYER, first[0], (Span(index, *first.span()),), 1.0)] if is_counsel else []


def _is_titled(text: str, name: Span) -> bool:
    return bool(_TITLED.search(text, max(name.start - len("Shri. "), 0), name.start))


def _in_full(text: str, lawyer: Item) -> Item:
    """An officer who is listed by surname alone keeps the title: "Solicitor General Lee"."""
    span = lawyer.spans[0]
    officer = None if " " in lawyer.text else _OFFICER.search(text, max(span.start - 50, 0), span.start)
    name = lawyer.text.removesuffix(" of")  # which leads to the firm
    name = (officer[0] if officer else "") + name + "." * name.lower().endswith((" jr", " sr"))
    return Item(lawyer.label, name, lawyer.spans, lawyer.chance)


def _clients_in(page: FrontPage, index: int, litigants: Litigants) -> Iterator[_Client]:
    text = page.text_of(index)[:_LONGEST_LINE]
    starts = [item.spans[0].start for item in _lawyers_in(page, index)]
    found = list(_CLIENT.finditer(text))
    for client, following in zip_longest(found, found[1:]):
        stop = _END_OF_CLIENT.search(text, client.end())
        end = min(
            [stop.start() if stop else len(text), *(start for start in starts if start > client.start())]
        )
        words = text[client.start() : end]
        # In "Attorney for the Southern District, for appellee" the first "for" is part of an office.
        if not client["role"] and following and following["role"] and following.start() < end:
            continue
        side = None if _AMICUS.search(words) else litigants.side_of(words)
        if side or client["role"] or client["bare"] or _AMICUS.search(words) or not following:
            is_heading = not starts or client.start() < starts[0] or text[end : end + 1] == ":"
            yield _Client(Span(index, client.start(), end), side, is_heading)


def _client_of(
    page: FrontPage, lawyer: Span, clients: Sequence[_Client], lawyers: Sequence[Item]
) -> _Client | None:
    at = bisect(clients, lawyer, key=lambda client: client.span)
    before, after = clients[at - 1] if at else None, clients[at] if at < len(clients) else None
    if before and before.span.paragraph == lawyer.paragraph:
        between = page.text_of(lawyer.paragraph)[before.span.end : lawyer.start]
        also = _ALSO_ON_BRIEF.search(between[:30])
        is_same_sentence = also and not next(sentence_breaks(between[also.end() :]), None)
        if before.is_heading or is_same_sentence or not (after and after.span.paragraph == lawyer.paragraph):
            return before
    if after and not after.is_heading and after.span.paragraph == lawyer.paragraph:
        return after
    # Headings stand above their lawyers, unless the list starts with a lawyer.
    are_above = bool(clients) and clients[0].span < lawyers[0].spans[0]
    return before if are_above and before and before.is_heading else after

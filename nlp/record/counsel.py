"""The lawyers in the counsel block, and the side that each acts for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from nlp.analysis import Counsel, Side
from nlp.caption import Caption
from nlp.caption.casing import recase
from nlp.caption.lines import LineKind, kind_of
from nlp.document import Document, Span
from nlp.lexicon.printed_roles import ROLE_PATTERN
from nlp.record.lawyers import firm_names, lawyer_names
from nlp.record.model import Fact
from nlp.record.sides import Litigants

_BARE_CLIENT = re.compile(rf"(?:^(?=\w+$)|\()(?P<bare>{ROLE_PATTERN})\)?$", re.I)
_CLIENT = re.compile(
    rf"\b(?:for|on behalf of)\s(?:the\s)?(?:(?P<role>{ROLE_PATTERN})"
    r"|(?P<name>(?-i:(?=[A-Z])|people|state|government)))"
    rf"|(?<=, )(?P<own>{ROLE_PATTERN}),? pro se|\bpro se\b(?!,? for)|{_BARE_CLIENT.pattern}",
    re.I,
)
_SENTENCE_END = re.compile(r"(?:(?<=[a-z]{4})|(?<=\bse))\.(?= [A-Z]|\W{0,4}$)|[:;]|$")
_ALSO_ON_BRIEF = re.compile(r"\W*(?:with (?:him|her|them|whom)|of counsel|also|on the brief|and\b)", re.I)
_HEADING = re.compile(
    r"(?:attorneys?|counsel|solicitors?|appearances?)?\W{0,2}(?:for|on behalf of)\b|\w+$", re.I
)
_IN_BRACKETS = re.compile(r"[^().]{0,80}\((?P<names>[^()]{0,400}(?:briefs?|of counsel))\)")
_NEXT_SENTENCE = re.compile(r"(?<=[a-z]{3})\. (?=[A-Z])")
_ENDS_ADDRESS = re.compile(r"(?:\d{3}-\d{4}|\b\d{5}|Box \d+)$")
_AMICUS = re.compile(r"\bami-?c(?:us|i)\b|friends? of the court", re.I)
_LONGEST_LINE = 4000
_LONGEST_BLOCK = 100
_LONGEST_ADDRESS = 14  # lines of names and addresses under one heading


@dataclass(frozen=True, slots=True)
class _Appearance:
    """A stretch of text that lists lawyers, and whom they act for."""

    span: Span
    side: Side | None
    block: int  # the paragraph that says whom they act for


def find_counsel(document: Document, indices: Sequence[int], litigants: Litigants) -> list[Fact[Counsel]]:
    """`indices` are the paragraphs of the counsel block."""
    appearances = list(_appearances(document, indices, litigants))
    people = [lawyer_names(document, appearance.span) for appearance in appearances]
    has_person = {appearance.block for appearance, spans in zip(appearances, people, strict=True) if spans}
    found: dict[Counsel, Span] = {}
    for appearance, spans in zip(appearances, people, strict=True):
        # Where no person is named, the firm is the counsel.
        for span in spans if appearance.block in has_person else firm_names(document, appearance.span):
            if not litigants.has_party(name := document.quote(span)):
                found.setdefault(Counsel(recase(name), appearance.side), span)
    return [Fact(counsel, span) for counsel, span in found.items()]


def counsel_paragraphs(document: Document, caption: Caption, closing: Sequence[int]) -> list[int]:
    """The counsel block: lines that say whom they act for, with the names and addresses under a heading."""
    candidates = sorted({*(caption.front_matter - caption.paragraphs), *closing})
    kinds = {index: _kind(document.paragraphs[index].text) for index in candidates}
    found: set[int] = set()
    for index in (index for index in candidates if kinds[index] is LineKind.COUNSEL):
        found.add(index)
        text = document.paragraphs[index].text
        if _HEADING.match(text):
            step = 1 if _lists_below(document, index, kinds) else -1
            for other in range(index + step, index + step * _LONGEST_ADDRESS, step):
                if not _is_address(document, other, kinds):
                    break
                found.add(other)
    return sorted(found)


def _kind(text: str) -> LineKind:
    """Outside the caption, "Appellant" heads a list of counsel and "A Lee (Appellant)" is one."""
    kind = kind_of(text)
    return LineKind.COUNSEL if kind is LineKind.NAMES and _BARE_CLIENT.search(text[-80:]) else kind


def _is_address(document: Document, index: int, kinds: dict[int, LineKind]) -> bool:
    kind = kinds.get(index)
    return (
        kind in (LineKind.NAMES, LineKind.DOCKET, LineKind.CITATION)
        and len(document.paragraphs[index].text) < 300
    )


def _lists_below(document: Document, heading: int, kinds: dict[int, LineKind]) -> bool:
    """Whether names follow their heading or precede it. How the block begins and ends shows which."""
    if document.paragraphs[heading].text.startswith("for "):
        return False
    first = heading
    for index in range(heading, heading - _LONGEST_BLOCK, -1):
        if kinds.get(index) is not LineKind.COUNSEL and not _is_address(document, index, kinds):
            break
        first = index if kinds[index] is LineKind.COUNSEL else first
    if _is_address(document, first - 1, kinds) and _ENDS_ADDRESS.search(document.paragraphs[first - 1].text):
        return False
    ends_in_names = False
    for index in range(heading, heading + _LONGEST_BLOCK):
        if kinds.get(index) is not LineKind.COUNSEL and not _is_address(document, index, kinds):
            break
        ends_in_names = kinds[index] is not LineKind.COUNSEL
    return ends_in_names


def _appearances(document: Document, indices: Sequence[int], litigants: Litigants) -> Iterator[_Appearance]:
    waiting: list[Span] = []  # lines whose heading is still to come
    heading: _Appearance | None = None
    for index in indices:
        text = document.paragraphs[index].text[:_LONGEST_LINE]
        line = Span(index, 0, len(text))
        if _kind(text) is not LineKind.COUNSEL:
            if heading:
                yield replace(heading, span=line)
            else:
                waiting.append(line)
        elif _HEADING.match(text) and (client := _CLIENT.search(text)):
            heading = _Appearance(
                replace(line, start=text.find(":") + 1 or line.end), _side(client, litigants), index
            )
            yield from (replace(heading, span=span) for span in (*waiting, heading.span))
            heading, waiting = None if waiting else heading, []
        else:
            heading = None
            yield from _in_line(text, index, litigants)


def _in_line(text: str, index: int, litigants: Litigants) -> Iterator[_Appearance]:
    start, side = 0, None
    for client in _CLIENT.finditer(text):
        if client.start() < start or (client["name"] is not None and _is_office(client)):
            continue
        if also := _ALSO_ON_BRIEF.match(text, start) if start else None:
            stop = _NEXT_SENTENCE.search(text, also.end(), client.start())
            if stop:
                yield _Appearance(Span(index, start, stop.start()), side, index)
                start = stop.end()
        side = _side(client, litigants)
        if not client[0].lower().endswith("pro se"):
            yield _Appearance(Span(index, start, client.start()), side, index)
        if on_brief := _IN_BRACKETS.match(text, client.end()):
            yield _Appearance(Span(index, *on_brief.span("names")), side, index)
        end = _SENTENCE_END.search(text, (on_brief or client).end())
        start = end.end() if end else len(text)
    if not start or _ALSO_ON_BRIEF.match(text, start):
        yield _Appearance(Span(index, start, len(text)), side, index)


def _is_office(client: re.Match[str]) -> bool:
    """As in "Attorney for the Southern District of New York", which is followed by the real client."""
    rest = client.string[client.end() :]
    later = _CLIENT.search(rest)
    is_sovereign = re.match(
        r"(?:united states|state|people|commonwealth|government)\b(?! att| of)", rest, re.I
    )
    return bool(later and later["role"] and not is_sovereign and "argued" not in rest[: later.start()])


def _side(client: re.Match[str], litigants: Litigants) -> Side | None:
    end = _SENTENCE_END.search(client.string, client.end())
    words = client.string[client.start() : end.start() if end else None]
    return None if _AMICUS.search(words) else litigants.side_of(words)

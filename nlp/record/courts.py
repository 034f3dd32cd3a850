"""The name of the deciding court."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from nlp.caption import Caption
from nlp.caption.casing import recase
from nlp.caption.lines import LineKind, kind_of
from nlp.caption.patterns import DATE_PATTERN
from nlp.document import Document, Span
from nlp.lexicon.courts import CITED_COURTS
from nlp.lexicon.places import STATE_PATTERN
from nlp.record.model import Fact

_NAMES_COURT = re.compile(
    r"\b(?:court|tribunal|panel|board|appellate division|house of lords|privy council)\b", re.I
)
_PART = re.compile(rf"(?:{DATE_PATTERN}\W*)?(?P<part>[^·|]+)", re.I)
_REGION = re.compile(
    r"(?:\w+ ){0,3}(?:circuit|district|department)\b(?! court)(?:,? (?:state )?of [\w ]+)?\W?$"
    r"|appellate division(?:, [\w ]+)?$"
    rf"|state of (?:{STATE_PATTERN})$",
    re.I,
)
_STATE_ABOVE = re.compile(rf"(?:the )?(?:state|commonwealth) of (?P<name>{STATE_PATTERN})", re.I)
# Its first line, where it has run into the last of the name.
_CLERKS_STAMP = re.compile(r"(?<=CIRCUIT) United States Court of Appeals$")
_IN_NOTICE = re.compile(rf"Supreme (?:Judicial Court|Court of (?:{STATE_PATTERN}))")
_BY_CITATION = {re.compile(citation): court for citation, court in CITED_COURTS.items()}
_LONGEST_LINE = 200


def find_court(
    document: Document, caption: Caption, front: Sequence[int], citation: Fact[str] | None
) -> Fact[str] | None:
    for pattern, name in _BY_CITATION.items():
        if citation and pattern.search(citation.value):
            return Fact(name, citation.span)
    lines = [index for index in front if index not in caption.paragraphs]
    found = list(islice(_printed_courts(document, lines), 2))
    # A reporter may print the name twice, once in full.
    same = [fact for fact in found if found[0].value.lower() in fact.value.lower()]
    return max(same, key=lambda fact: len(fact.value), default=None) or _court_in_notice(document, lines)


def _printed_courts(document: Document, lines: list[int]) -> Iterator[Fact[str]]:
    for index in lines:
        text = document.paragraphs[index].text
        if len(text) > _LONGEST_LINE or kind_of(text) is LineKind.HISTORY:
            continue
        for found in _PART.finditer(text):
            part = found["part"].strip()
            if (
                _NAMES_COURT.search(part)
                and kind_of(part) is LineKind.COURT
                and not re.search(r"\d{3}|clerk", part, re.I)
            ):
                yield _whole_name(document, lines, Span(index, *found.span("part")))


def _whole_name(document: Document, lines: list[int], span: Span) -> Fact[str]:
    name = document.quote(span).strip()
    above = document.paragraphs[span.paragraph - 1].text if span.paragraph - 1 in lines else ""
    if kind_of(above) is LineKind.NAMES and re.fullmatch(
        r"(?:in the )?united states(?: \w+){0,2}", above, re.I
    ):
        name = f"{above} {name}"
    for index in range(span.paragraph + 1, span.paragraph + 4):
        text = document.paragraphs[index].text.strip() if index in lines else ""
        if not text or len(text) > _LONGEST_LINE / 2 or re.search(r"\d\d", text):
            break
        if stamp := _CLERKS_STAMP.search(text):
            name += f" {text[: stamp.start()]}"
            break
        if re.match(r"(?:for|of)\b", text, re.I) or re.search(r"\b(?:of|for|the)$", name, re.I):
            name += f" {text}"
        elif _REGION.match(text):
            name += f", {text}"
        else:
            break
    name = re.sub(r"^\(?(?:in |before )?(?:the )?", "", " ".join(name.split()), flags=re.I).rstrip(" ,*_")
    name = re.sub(r"(?<=\w\w)\.$", "", name)
    if (state := _STATE_ABOVE.fullmatch(above)) and state["name"].lower() not in name.lower():
        name += f"{',' if ',' in name else ' of'} {state['name']}"
    return Fact(re.sub(r"(?<= )(?:For|Of|The)\b", lambda word: word[0].lower(), recase(name)), span)


def _court_in_notice(document: Document, lines: list[int]) -> Fact[str] | None:
    for index in lines:
        text = document.paragraphs[index].text
        if kind_of(text) is LineKind.NOTICE and (named := _IN_NOTICE.search(text)):
            return Fact(named[0], Span(index, *named.span()))
    return None

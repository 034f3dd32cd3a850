"""The docket number and the opinion's own citation, from the front matter."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from nlp.caption import Caption
from nlp.caption.lines import LineKind, kind_of
from nlp.caption.patterns import DOCKET_LABEL
from nlp.document import Document, Span
from nlp.record.authorities import find_citations
from nlp.record.model import Fact

_PREFIX = r"(?!Nos?\.)(?:[A-Z][A-Za-z.]{0,5}(?:[ -]{1,2}|(?<=\.))(?:\([A-Z]+\) )?){0,2}"
# As in "13 Civ. 4170" and "118 of 2019".
_REST = r" (?:Civ|Cr|[A-Z]{1,3}|[A-Z]\.[A-Z])\.? \d[\w-]{1,12}| (?i:of) \d{4}|, \d{4}$"
_NUMBER = rf"(?P<number>{_PREFIX}[A-Z]{{0,6}}/?\d(?:\d?,\d{{3}}\b)?[\w:./–-]{{0,30}}(?:{_REST})?)"
_LABELLED = re.compile(rf"(?<![\w.])(?i:{DOCKET_LABEL}) ?{_NUMBER}")
_ALONE = re.compile(rf"(?:^|· )\W?{_NUMBER}(?=\W{{0,2}}$|[,;] | [(\d]|(?<=\.) )")
_NOT_OURS = re.compile(r"(?:opinion|report|state file|\bbar|document|doc\.|\bid) ?$", re.I)
_COURT_BELOW = re.compile(
    r"(?:\bd\. ?c\.|(?:district|dist\.|superior|super\.|trial|lower|circuit|tax) (?:court|ct\.)"
    r"|\bl\.? ?[tc]\.?|agency|bankr\.|adv\.|county|chancery|index|tribunal)"
    r"(?: (?:case|cause|docket|civil))? ?$",
    re.I,
)
_BEFORE_CAPTION = re.compile(r"(?<=\d{4}\.) .{1,200} v\. ")
_CALENDAR_NUMBER = re.compile(r"\d{1,3}\W?|J-.*|\D*\d\d?\D*")
_TRIAL_JUDGE = re.compile(r", (?:\w+ )?(?:Judge|Chancellor)\W?$")
_NUMBER_WORD = re.compile(r"(?:nos?|number)\.? ?:? ?$", re.I)
# The judgment below, or a case that a notice cites.
_CITES_ANOTHER = re.compile(
    r"\b(?:see|appeal from|below|affirmed|reversed|vacated|remanded|dismissed)\b", re.I
)
_NO_IDENTIFIERS = (LineKind.COUNSEL, LineKind.HISTORY, LineKind.PROSE)
_LONGEST_LINE = 3000


def find_docket(document: Document, caption: Caption, front: Sequence[int]) -> Fact[str] | None:
    """The first that is not the lower court's. On a page that has none, the clerk's stamp gives it."""
    names = defaultdict(list)
    for span in (span for party in caption.parties for span in party.spans):
        names[span.paragraph].append(span)
    for index in front:
        for found in _dockets(document.paragraphs[index].text[:_LONGEST_LINE], bool(caption.is_appeal)):
            start, number = found.start("number"), found["number"].rstrip(".:-–")
            if not any(span.start <= start < span.end for span in names[index]):
                return Fact(re.sub("[–-]+", "-", number), Span(index, start, start + len(number)))
    stamped = _LABELLED.search(document.stamp or "")
    return Fact(stamped["number"], None) if stamped else None


def _dockets(text: str, is_appeal: bool) -> Iterator[re.Match[str]]:
    # An em dash is a hyphen between digits, and elsewhere parts the number from "Submitted".
    kind, text = kind_of(text), re.sub(r"—(?=\d)", "-", text)
    if kind in _NO_IDENTIFIERS or (is_appeal and _TRIAL_JUDGE.search(text)):
        return
    if not find_citations(text, 0) and not _LABELLED.match(text.lstrip("[(")):
        for found in _ALONE.finditer(text):
            stands_alone = kind is LineKind.DOCKET or (kind is LineKind.DATE and found[0].startswith("·"))
            heads_caption = kind is LineKind.NAMES and _BEFORE_CAPTION.match(text, found.end())
            if (stands_alone or heads_caption) and not _CALENDAR_NUMBER.fullmatch(found["number"]):
                yield found
    for found in _LABELLED.finditer(text):
        label = _NUMBER_WORD.sub("", text[max(found.start() - 30, 0) : found.start("number")])
        if not _NOT_OURS.search(label) and not (is_appeal and _COURT_BELOW.search(label)):
            yield found


def find_citation(document: Document, front: Sequence[int]) -> Fact[str] | None:
    for index in front:
        text = document.paragraphs[index].text[:_LONGEST_LINE]
        if kind_of(text) in _NO_IDENTIFIERS or _CITES_ANOTHER.search(text):
            continue
        if cited := next((cited for cited in find_citations(text, index) if cited.is_case), None):
            return Fact(cited.standard_form, cited.span)
    return None

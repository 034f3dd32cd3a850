"""The docket number and the opinion's own citation."""

import re
from collections.abc import Sequence
from dataclasses import replace

from nlp.citations.reporters import NEUTRAL_CITATION, find_citations
from nlp.front_page import FrontPage, Item, Label, labels
from nlp.record.model import Fact

_STAMPED = re.compile(r"\b(?:Case|Appeal|INDEX NO\.):? ?(?:No\.? ?|#)?(?P<number>[^\s\d]{0,40}\d\S*)", re.I)
_AS_SURE = 0.1
_UNCLAIMED = 0.5  # the chance of a neutral citation above the opinion that the model did not take
_DOCKET_START = re.compile(
    r"""(?<![\w.]) (?! N[Oo][Ss]?\b | CASE )
        (?: (?: [A-Z]{1,4}\ )? \d+\ (?:of|OF)\                    # "2 of" before "2025"
          | (?:^|(?<=[:.]\ )) (?:[A-Z]{1,4}/)? [A-Z]{1,4}\         # "VID" before "513 of 2020"
          | [A-Z]{1,4} [-/] | (?:[A-Z]\.){1,3}                     # "FC/", "H.P."
        )$""",
    re.X,
)
_AREA_CODE = re.compile(r"\(\d{3}\) ?$")
_DOCKET_END = re.compile(r" (?:of|OF) \d{4}\b|\([A-Z]{2,4}\)[A-Z]\b|(?<=\))[A-Z]\b")
_TERM = re.compile(r"\W{1,5}[A-Z]\w+ Term\b")  # "No. 417 -- August Term" is a place in the calendar
_JUDGES_INITIALS = re.compile(r" \([A-Z/]{2,8}\)$")
_CITE_AS = re.compile(r"\W?cite as\b", re.I)
_DIVISION = re.compile(r" ?\([A-Z][A-Za-z]{0,5}\)")  # as in "[2024] EWHC 198 (Fam)"
_LONGEST_LABEL, _IN_NOTICE = 300, 0.7  # a number so far into a line may be a notice's telephone
_TAIL = len(" (2021)")
_LONGEST_LINE = 3000


def find_docket(page: FrontPage, *, is_appeal: bool | None) -> Fact[str] | None:
    """On a page that has none, the clerk's stamp gives it."""
    dockets = [
        _docket_at(page, item)
        for item in page.items(Label.DOCKET)
        if re.search(r"\d", item.text)
        and not NEUTRAL_CITATION.fullmatch(item.text)
        and not _is_telephone(page, item)
    ]
    if dockets:
        return _first_sure([docket for docket in dockets if not _is_in_calendar(page, docket)] or dockets)
    if stamped := _STAMPED.search(page.document.stamp or ""):
        return Fact(stamped["number"], None)
    # A trial court has no court below, so such a number is its own.
    others = page.items(Label.BELOW_DOCKET) if is_appeal is False else []
    return replace(_docket_at(page, others[0]), chance=_UNCLAIMED) if others else None


def _is_telephone(page: FrontPage, item: Item) -> bool:
    start = item.spans[0].start
    return bool(_AREA_CODE.search(page.text_of(item.paragraph), max(start - len("(555) "), 0), start))


def _is_in_calendar(page: FrontPage, docket: Fact[str]) -> bool:
    return bool(docket.span and _TERM.match(page.text_of(docket.span.paragraph), docket.span.end))


def _docket_at(page: FrontPage, item: Item) -> Fact[str]:
    """With the letters and the year that belong to the number, wherever the model stopped."""
    printed = item.text.removeprefix("of ").removeprefix("OF ")  # which is found again, with its number
    span = replace(item.spans[0], start=item.spans[0].start + len(item.text) - len(printed))
    text = page.text_of(span.paragraph)
    before, after = (
        _DOCKET_START.search(text, max(span.start - 30, 0), span.start),
        _DOCKET_END.match(text, span.end),
    )
    number = (before[0] if before else "") + printed + (after[0] if after and len(item.spans) == 1 else "")
    whole = replace(
        span, start=before.start() if before else span.start, end=after.end() if after else span.end
    )
    return Fact(
        _JUDGES_INITIALS.sub("", re.sub(" ?[–—-]+ ?", "-", number)),
        whole,
        item.chance * (_IN_NOTICE if span.start > _LONGEST_LABEL else 1),
    )


def find_citation(page: FrontPage, opening: int) -> Fact[str] | None:
    """The model says which is the opinion's own, and the known forms say where it starts and ends."""
    own = [
        fact
        for item in page.items(Label.CITATION)
        if not page.is_text(item.paragraph) and (fact := _citation_at(page, item))
    ]
    unclaimed = (
        Fact(cited.standard_form, cited.span, _UNCLAIMED)
        for index in page.lines_with({Label.TITLE, Label.DOCKET, Label.OTHER})
        if index < opening and not page.is_text(index) and not page.has(index, labels.BELOW)
        for cited in find_citations(page.text_of(index)[:_LONGEST_LINE], index)
        if cited.has_page
        and (NEUTRAL_CITATION.fullmatch(cited.standard_form) or _CITE_AS.match(page.text_of(index)))
    )
    best = _first_sure(own)
    beside = (f for f in own if best and f.span and best.span and f.span.paragraph == best.span.paragraph)
    return next((fact for fact in beside if _is_preferred(fact.value)), best) or next(unclaimed, None)


def _is_preferred(citation: str) -> bool:
    """Of parallel citations, the court's own or the official reporter's."""
    return bool(re.search(r"^\d{4} [A-Z]{4}|\d U\.S\. \d", citation))


def _citation_at(page: FrontPage, item: Item) -> Fact[str] | None:
    span = item.spans[0]
    for cited in find_citations(page.text_of(span.paragraph)[:_LONGEST_LINE], span.paragraph):
        is_within = cited.span.start <= span.start + 2 and span.end - _TAIL <= cited.span.end
        if cited.has_page and is_within and span.start < cited.span.end:
            division = _DIVISION.match(page.text_of(span.paragraph), cited.span.end)
            return Fact(
                cited.standard_form
                + (division[0] if division and cited.standard_form.startswith("[") else ""),
                cited.span,
                item.chance,
            )
    printed = page.document.quote(span)
    is_whole = re.search(r"\d\D+\d|[A-Z].{0,100}\d{4}-\d", printed) and "__" not in printed
    return Fact(printed, span, item.chance) if is_whole else None


def _first_sure(facts: Sequence[Fact[str]]) -> Fact[str] | None:
    likeliest = max(facts, key=lambda fact: fact.chance, default=None)
    return next((fact for fact in facts if likeliest and fact.chance >= likeliest.chance - _AS_SURE), None)

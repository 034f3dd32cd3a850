"""Full citations: a name, one or more reporters with their pins, and a bracket with the court and year."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nlp.analysis import ReferenceKind
from nlp.citations.case_names import LONGEST_CASE_NAME, case_name_ending
from nlp.citations.model import Cite, Cited
from nlp.citations.passages import Passage
from nlp.citations.pins import read_pin
from nlp.citations.reporters import BLANK_PAGE, Citation, find_citations
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import one_of
from nlp.lexicon.months import MONTHS, SHORT_MONTHS

_YEAR = r"(?P<year>1[6-9]\d\d|20\d\d)"
_BEFORE_PARALLEL = re.compile(r"[,;] |,? [\[(]")
_BEFORE_LATER_HISTORY = re.compile(
    r"""\b (?: denied | den\. | granted | dismissed | aff['’]?d\.? | affirmed | rev['’]?d\.? | reversed
             | vacated | remanded | modified | grounds | in\ part | per\ curiam | mem\. ) ,? \ $""",
    re.X,
)
_COURT_AND_YEAR = re.compile(
    rf"""
    \]? ,? \ ? [(\[]
    (?P<court> [^()\[\]]{{0,50}}? ) ,? \ ?
    (?: {one_of([*MONTHS, *SHORT_MONTHS])} \.? \ ?\d{{1,2}} ,\ ? )?
    {_YEAR} [)\]]
    """,
    re.X,
)
_COURT_AND_YEAR_BEFORE = re.compile(rf" ?\((?P<court>[^()]{{0,30}}?) ?{_YEAR}\),? $")  # as in California
_NICKNAME = re.compile(
    r"""(?: \((?:per curiam|en banc)\))? [(\[](?:here(?:in)?after,? )?[“"]?"""
    r"""(?P<name>[A-Z][\w'’-]+(?: [A-Z&][\w'’-]*){0,3})(?: case)?[”"]?[)\]]"""
)
_NEUTRAL_YEAR = re.compile(rf"\[?{_YEAR}\b(?! (?:U\.S\.|F\.|S\.) ?\d)")


class Table:
    """The authorities met so far, in order, each under all of its citations."""

    def __init__(self) -> None:
        self.cited: list[Cited] = []
        self._by_citation: dict[tuple[str, str], Cited] = {}

    def enter(self, met: Cited) -> Cited:
        keys = [(form, fold(met.title or "") if BLANK_PAGE in form else "") for form in met.citations]
        keys = [key for key in keys if met.title or BLANK_PAGE not in key[0]]
        known = next((self._by_citation[key] for key in keys if key in self._by_citation), None)
        if known is None:
            self.cited.append(known := met)
        elif met.title and not known.title:
            known.title, known.source = met.title, met.source
        known.year, known.court = known.year or met.year, known.court or met.court
        known.times += 1
        known.nickname = known.nickname or met.nickname
        for key in keys:
            if self._by_citation.setdefault(key, known) is known and key[0] not in known.citations:
                known.citations.append(key[0])
        return known


@dataclass(slots=True)
class _Run:
    """A citation with its parallel ones."""

    citations: list[Citation]
    end: int
    pin: str | None = None
    pin_in: str | None = None


def find_full(passage: Passage, table: Table) -> Iterator[Cite]:
    """Later history, as in "aff'd, 5 U.S. 1", is of the same case, so it is no authority."""
    text, floor = passage.text, 0
    for run in _runs(passage):
        first = run.citations[0]
        forms = sorted((c.standard_form for c in run.citations), key=lambda form: BLANK_PAGE in form)
        met = Cited(forms, first.is_case, passage.printed(first.span.start, first.span.end))
        floor = max(floor, first.span.start - LONGEST_CASE_NAME)
        before, start, end = text[floor : first.span.start], first.span.start, run.end
        if first.is_case:
            after = _COURT_AND_YEAR.match(text, end)
            leading = _COURT_AND_YEAR_BEFORE.search(before[-40:])
            if bracket := after or leading:
                met.year, met.court = int(bracket["year"]), bracket["court"].strip() or None
            elif neutral := _NEUTRAL_YEAR.match(first.standard_form):
                met.year = int(neutral["year"])
            end = after.end() if after else end
            if named := case_name_ending(before.removesuffix(leading[0]) if leading else before):
                met.title, start = named[0], floor + named[1]
            met.nickname = nickname["name"] if (nickname := _NICKNAME.match(text, end)) else None
        is_history = _BEFORE_LATER_HISTORY.search(before[-20:]) and floor > 0
        is_known = not is_history and (met.title or BLANK_PAGE not in forms[0])
        cited = table.enter(met) if is_known else None
        yield Cite(ReferenceKind.FULL, start, end, cited, run.pin, run.pin_in, citations=list(forms))
        floor = end


def _runs(passage: Passage) -> list[_Run]:
    runs: list[_Run] = []
    for citation in find_citations(passage.text, passage.number):
        last, start = runs[-1] if runs else None, citation.span.start
        if last and start < last.citations[-1].span.end:
            continue
        if last and _is_parallel(citation, last, passage.text):
            last.citations.append(citation)
        else:
            if last:
                last.end = min(last.end, start)
            runs.append(last := _Run([citation], citation.span.end))
        pin, last.end = read_pin(passage.text, citation.span.end) if citation.is_case else (None, last.end)
        if pin and not last.pin:
            last.pin, last.pin_in = pin, citation.standard_form
    return runs


def _is_parallel(citation: Citation, run: _Run, text: str) -> bool:
    """A case is not reported twice in one reporter."""
    return (
        citation.is_case
        and run.citations[0].is_case
        and bool(_BEFORE_PARALLEL.fullmatch(text, run.end, citation.span.start))
        and all(_reporter(other) != _reporter(citation) for other in run.citations)
    )


def _reporter(citation: Citation) -> list[str]:
    return citation.standard_form.split()[1:-1]

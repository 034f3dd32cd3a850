"""The judges who decided the case: the panel, else those who wrote, joined or signed."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from nlp.caption import Caption
from nlp.caption.lines import LineKind, kind_of
from nlp.caption.prose import is_prose
from nlp.document import Document
from nlp.record.judges import TITLED, judge_names, surname
from nlp.record.model import Fact
from nlp.record.opinions import PER_CURIAM, Writing, closing_lines
from nlp.record.separate import THE_CHIEF_JUSTICE
from nlp.record.votes import absent_judges, signing_judges, voting_judges

_PANEL_LABEL = re.compile(
    r".{0,40}?\b(?:b ?e ?f ?o ?r ?e|present|coram|panel|bench|considered(?: and decided)? by|composed of)\b"
    r"|judges?(?:\(s\))?:|justices:",
    re.I,
)
_PANEL_END = re.compile(
    r"(?:(?<=Judges\.)|(?<=Justices\.)|(?<=JJ\.)) (?=[A-Z])| (?:OPINION|MEMORANDUM|ORDER|No\. )"
)
_LIST_END = re.compile(r"(?:judges?|justices?|JJ)\.\W?$", re.I)
_CREDIT = re.compile(
    r"(?:opinion|decision|reasons)\b.{0,25}\bby\b|delivered|authored|announced|\(per:? ", re.I
)
_ASSIGNED = re.compile(
    r"(?:^|[)§:] )(?:the )?(?:hon(?:\.|ou?rable)|(?:(?:chief|district|magistrate) )*judge:?) (?=\w)", re.I
)
_IN_BRACKETS = re.compile(r"per curiam\W{0,3}\((?P<panel>[^()]{5,200})\)", re.I)
_HEADS_PANEL = re.compile(r"[,\s](?:C\.? ?J|P\. ?J|J\. ?P|JJ|Js)\b")
_NO_PANEL = re.compile(r"\d|concur|dissent|participat", re.I)
_LISTED = (LineKind.NAMES, LineKind.AUTHOR, LineKind.BENCH, LineKind.BLANK)
_MOST_LISTED = 20
_LONGEST_LISTING = 160


def find_bench(document: Document, caption: Caption, writings: Sequence[Writing]) -> list[Fact[str]]:
    start = writings[0].start if writings else len(document.paragraphs)
    opening = [
        *(index for index in range(start) if index not in caption.paragraphs),
        *range(start, min(start + 3, len(document.paragraphs))),
    ]
    closing = [index for writing in writings for index in closing_lines(document, writing)]
    names = (
        _labelled_panel(document, opening)
        or _labelled_panel(document, [i for i in closing if document.paragraphs[i].text.startswith("Panel ")])
        or _unlabelled_panel(document, [index for index in opening if index < start])
        or _participants(document, caption, writings, opening)
    )
    if not names and not caption.is_appeal:
        names = list(_assigned_judge(document, sorted(caption.front_matter)))[:1]
    absent = {
        surname(name.value) for index in (*opening, *closing) for name in absent_judges(document, index)
    }
    return [name for name in _distinct(names) if surname(name.value) not in absent]


def find_credited_author(document: Document, caption: Caption, lead: Writing) -> Fact[str] | None:
    """The author of an opinion that does not open with a name: credited above it, or signing below."""
    for index in sorted(index for index in caption.front_matter if index < lead.start):
        text = document.paragraphs[index].text
        credit = _CREDIT.search(text)
        if credit and kind_of(text) not in (LineKind.HISTORY, LineKind.COUNSEL) and TITLED.search(text):
            names = judge_names(text, index, credit.end() if credit[0].startswith("(") else 0)
            if names:
                return names[0]
    return next(signing_judges(document, closing_lines(document, lead)), None)


def _participants(
    document: Document, caption: Caption, writings: Sequence[Writing], opening: list[int]
) -> list[Fact[str]]:
    start = writings[0].start if writings else len(document.paragraphs)
    authors = [writing.author for writing in writings if writing.author]
    authors = [author for author in authors if author.value not in (PER_CURIAM, THE_CHIEF_JUSTICE)]
    names = [
        name for index in opening for name in voting_judges(document, index, may_list_all=index <= start)
    ]
    # A signature is often a damaged image, so it counts only where nothing else names the bench.
    is_trial_judge = bool(authors) and caption.is_appeal is False
    has_line_up = len(names) > 1
    for closing in [] if has_line_up else [closing_lines(document, writing) for writing in writings]:
        names += (name for index in closing for name in voting_judges(document, index, may_list_all=False))
        names += () if is_trial_judge else signing_judges(document, closing)
    return [*authors[:1], *names, *authors[1:]]


def _labelled_panel(document: Document, opening: list[int]) -> list[Fact[str]]:
    for index in opening:
        text = document.paragraphs[index].text
        if bracketed := _IN_BRACKETS.match(text):
            return judge_names(text, index, *bracketed.span("panel"))
        label = _PANEL_LABEL.match(text)
        if not label or kind_of(text) is not LineKind.BENCH or _CREDIT.search(text[: label.end()]):
            continue
        end = _PANEL_END.search(text)
        names = judge_names(text, index, label.end(), end.start() if end else None)
        if not names or not text.rstrip("*†¹²³ ").endswith("."):
            names += _listed(
                document, index + 1, needs_titles=bool(names) and not text.endswith((",", "and"))
            )
        return names
    return []


def _unlabelled_panel(document: Document, front: list[int]) -> list[Fact[str]]:
    """As "Ann Lee, J.P., Bo Park, Cy Ruiz, JJ.", on one line or on several."""
    for index in front:
        text = document.paragraphs[index].text
        if text == "JJ.":
            above = takewhile(lambda i: document.paragraphs[i].text.endswith(","), range(index - 1, -1, -1))
            return [name for i in sorted(above) for name in judge_names(document.paragraphs[i].text, i)]
        is_short = len(text) < _LONGEST_LISTING and not _NO_PANEL.search(text)
        if is_short and _HEADS_PANEL.search(text) and kind_of(text) in _LISTED:
            names = list(_listed(document, index, needs_titles=False))
            return names if len(names) > 2 else []
    return []


def _listed(document: Document, start: int, *, needs_titles: bool) -> Iterator[Fact[str]]:
    """A panel printed one judge to a line."""
    for index in range(start, min(start + _MOST_LISTED, len(document.paragraphs))):
        text = document.paragraphs[index].text
        if text.lower() == "and":
            continue
        has_title = bool(TITLED.search(text))
        is_name = kind_of(text) in _LISTED or _ASSIGNED.match(text)
        if (
            len(text) > _LONGEST_LISTING
            or not is_name
            or re.search(r"\d\d", text)
            or (needs_titles and not has_title)
        ):
            return
        yield from judge_names(text, index)
        if _LIST_END.search(text):
            return
        needs_titles = has_title and not text.endswith((",", "and", "AND", "J.P.", "P.J."))


def _assigned_judge(document: Document, front: list[int]) -> Iterator[Fact[str]]:
    """A trial court prints its judge beside the caption."""
    for index in front:
        text = document.paragraphs[index].text
        if len(text) < _LONGEST_LISTING and not is_prose(text) and (label := _ASSIGNED.search(text)):
            yield from judge_names(text, index, label.end())


def _distinct(names: list[Fact[str]]) -> Iterator[Fact[str]]:
    """Two judges may share a surname; they differ then in their first initials."""
    initials: dict[str, set[str]] = {}
    for name in names:
        initial = name.value[0] if " " in name.value else ""
        known = initials.setdefault(surname(name.value), set())
        if not known or (initial and not known & {initial, ""}):
            yield name
        known.add(initial)

"""The heading of a concurrence or a dissent, told from a vote and from prose about one."""

import re
from dataclasses import dataclass

from nlp.analysis import OpinionKind
from nlp.document import ParagraphKind, Span
from nlp.front_page import FrontPage
from nlp.lexicon.titles import JUDGE_TITLE, THE_CHIEF_JUSTICE
from nlp.record.judges import judges_in
from nlp.record.model import Fact

_MAY_BE_HEADING = re.compile(r"concur|dissent|with whom|separate opinion")
_PARTICIPLE = re.compile(r"\b(?:concurring|dissenting)\b", re.I)
_FINITE = re.compile(r"\b(?:concurs|dissents)\b", re.I)
_JOINED = re.compile(
    r"separate opinion of|(?:mr\. )?(?:chief )?justice \w+ ?, with whom .{5,200}?joins?\b", re.I
)
_BARE = re.compile(
    r"\W{0,3}(?:(?:special(?:ly)?|separate|partial|opinion|in part|and"
    r"|concurring|concurrence|dissenting|dissent)"
    r"\W{0,3}){1,8}(?:(?:by|of):? .{3,50}|(?P<wraps>by))?",
    re.I,
)
_NAMES_A_JUDGE = re.compile(rf"\b(?:{JUDGE_TITLE})|\b(?:lord|lady)\b", re.I)
_HEADING_WORD = re.compile(
    r"with|whom|which|and|joins?|joined|joining|by|in|parts?|the|as|to|judgments?|results?|only|special(?:ly)?"
    r"|concur\w*|agrees?|dissent\w*|separate(?:ly)?|from|of|denial|except|for|all|but|opinion|reasons|assigns|pro"
    r"|tem|respectfully|certiorari|rehearing|en|banc|footnote|court|de|van|generally|dubitante|sitting|designation"
)
_STOP = re.compile(r"(?<!\b[A-Z])(?<!\b[NM][OoRr])[.:]|$")
_FIRST_PERSON = re.compile(
    r"\bI (?:\w+ly |must |would |also )?(?:dissent|concur|agree|disagree|join|write|would)\b"
)
_AGREES = re.compile(r"[\W\dA-Z]{1,16}I (?:also )?agree\b")
_DISSENTS = re.compile(r"\bI (?:\w+ly |must |therefore )*dissent\b")
_LONGEST_HEADING = 400


@dataclass(frozen=True, slots=True)
class Heading:
    start: int  # the writer's name may stand on the line above "(dissenting)."
    kind: OpinionKind
    author: Fact[str] | None


def separate_heading(page: FrontPage, index: int) -> Heading | None:
    document = page.document
    paragraph = document.paragraphs[index]
    opening = paragraph.text[:_LONGEST_HEADING]
    if paragraph.kind is ParagraphKind.FOOTNOTE:
        return None
    if "I a" in opening and (agreement := _agreement(page, index)):
        return agreement
    if not _MAY_BE_HEADING.search(opening.lower()):
        return None
    stance = _PARTICIPLE.search(opening) or _FINITE.search(opening)
    stop = _STOP.search(opening, stance.end()) if stance else None
    heading = opening[: stop.end() if stop else None]
    kind = OpinionKind.DISSENT if "dissent" in heading.lower() else OpinionKind.CONCURRENCE

    if heading[:1] in "(" or heading[0].islower() or _BARE.fullmatch(heading):
        above = document.paragraphs[index - 1].text if index else ""
        if len(above) < 80 and _is_heading(above) and not _MAY_BE_HEADING.search(above.lower()):
            return Heading(index - 1, kind, _writer(page, index - 1)) if _has_heading_words(heading) else None
    if (bare := _BARE.fullmatch(opening)) and re.search("concur|dissent", opening, re.I):
        is_named_below = bool(bare["wraps"]) and index + 1 < len(document.paragraphs)
        return Heading(index, kind, _writer(page, index + is_named_below))
    if stance and _is_heading(heading):
        following = " ".join(p.text[:300] for p in document.paragraphs[index : index + 2])
        is_vote = stance.re is _FINITE and not _FIRST_PERSON.search(following)
        return None if is_vote else Heading(index, kind, _writer(page, index))
    joined = _JOINED.match(opening)
    if joined and not stance and _has_heading_words(joined[0]) and "deliver" not in opening:
        dissents = any(_DISSENTS.search(p.text) for p in document.paragraphs[index : index + 60])
        return Heading(
            index, OpinionKind.DISSENT if dissents else OpinionKind.CONCURRENCE, _writer(page, index)
        )
    return None


def _agreement(page: FrontPage, index: int) -> Heading | None:
    """A Commonwealth judge concurs under a bare name: "Lady Justice Lee:" and then "I agree."."""
    for start in (index, index - 1)[: index + 1]:
        writer = _writer(page, start)
        text = " ".join(page.text_of(line)[:_LONGEST_HEADING] for line in range(start, index + 1))
        if writer and writer.span and _AGREES.match(text, writer.span.end):
            return Heading(start, OpinionKind.CONCURRENCE, writer)
    return None


def _is_heading(text: str) -> bool:
    is_citation = re.match(r"[\[(\"“\d]|(?:See|Cf|Id|Ante|Post|In|As|And|But)\b", text) or re.search(
        r"\bvs?\. |\([^)]{0,400}J\.|(?<![Nn][Oo]\. )(?<![\d-])\d{2}", text
    )
    return not is_citation and bool(_NAMES_A_JUDGE.search(text)) and _has_heading_words(text)


def _has_heading_words(text: str) -> bool:
    return all(map(_HEADING_WORD.fullmatch, re.findall(r"(?<![\w'’-])[a-z]+", text)))


def _writer(page: FrontPage, index: int) -> Fact[str] | None:
    if chief := re.match(r"the chief justice", page.text_of(index), re.I):
        return Fact(THE_CHIEF_JUSTICE, Span(index, *chief.span()))
    return next(iter(judges_in(page, index)), None)

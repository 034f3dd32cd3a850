"""Where the lead opinion, each concurrence and each dissent begin, and who wrote them."""

import re
from dataclasses import dataclass

from nlp.analysis import OpinionKind
from nlp.document import Document, ParagraphKind, Span
from nlp.parties.caption import Caption
from nlp.parties.caption.lines import AUTHOR, JUDGE_TITLE, LineKind, kind_of
from nlp.record.casing import recase
from nlp.record.judges import judge_names
from nlp.record.model import Fact

PER_CURIAM = "Per Curiam"

_STANCE = re.compile(
    r"\b(?:concurr(?:ing|ence)|dissenting|(?P<finite>concurs|dissents))\b|^\W*dissent\W*$", re.I
)
_ONLY_STANCE = re.compile(
    r"\W{0,3}(?:(?:special(?:ly)?|separate|partial|opinion|in part|and|concurring|concurrence|dissenting|dissent)"
    r"\W{0,3}){1,8}(?:(?:by|of):? .{3,50})?",
    re.I,
)
_NAMES_A_JUDGE = re.compile(rf"\b(?:{JUDGE_TITLE})|\b(?:lord|lady)\b", re.I)
_HEADING_WORDS = re.compile(
    r"with|whom|and|joins?|joined|joining|by|in|part|parts|the|as|to|judgment|result|only|specially|concurring"
    r"|concurs|dissenting|dissents|separately|from|of|denial|except|for|all|but|opinion|reasons|respectfully|pro|tem"
)
_FIRST_PERSON = re.compile(
    r"\bI (?:\w+ly |must |would |also )?(?:dissent|concur|agree|disagree|join|write|would)\b"
)
_NOTES = re.compile(r"\W{0,3}(?:foot|end)?notes\W{0,3}", re.I)
_DELIVERED = re.compile(
    r"\W{0,3}(?:delivered|announced) the (?:opinion|judgment)|.{0,60}(?:was|were) delivered by", re.I
)
_LONGEST_SYLLABUS = 40_000
_LONGEST_HEADING = 260


@dataclass(frozen=True, slots=True)
class Writing:
    """One opinion. It runs from the paragraph `start` up to `end`."""

    kind: OpinionKind
    author: Fact[str] | None
    start: int
    end: int


def find_writings(document: Document, caption: Caption) -> list[Writing]:
    paragraphs = document.paragraphs
    text = [
        index
        for index, paragraph in enumerate(paragraphs)
        if index not in caption.front_matter and paragraph.kind is not ParagraphKind.FOOTNOTE
    ]
    if not text:
        return []
    lead, author = _lead(document, caption, text)
    starts: list[tuple[int, OpinionKind, Fact[str] | None]] = [(lead, OpinionKind.LEAD, author)]
    end = len(paragraphs)
    for index in range(max(lead - 1, 0), len(paragraphs)):
        if index > lead and _NOTES.fullmatch(paragraphs[index].text):
            end = index
            break
        if kind := _separate_kind(document, index):
            start, writer = _separate_start(document, index)
            # A heading with no text since the last one repeats it, or the last was only a vote.
            if not _has_text(document, starts[-1][0], start, is_heading=len(starts) > 1):
                writer = writer or starts[-1][2]
                starts.pop()
            starts.append((start, kind, writer))
    ends = [start for start, _, _ in starts[1:]] + [end]
    writings = [
        Writing(kind, writer, start, end) for (start, kind, writer), end in zip(starts, ends, strict=True)
    ]
    return [
        w
        for w in writings
        if w.kind is OpinionKind.LEAD or _has_text(document, w.start, w.end, is_heading=True)
    ]


def _lead(document: Document, caption: Caption, text: list[int]) -> tuple[int, Fact[str] | None]:
    """It starts at its author's name. What stands between the caption and that name is a syllabus."""
    after_caption = [index for index in text if index > min(caption.paragraphs, default=-1)] or text
    remaining = sum(len(document.paragraphs[index].text) for index in after_caption)
    before = 0
    for index in after_caption:
        printed = document.paragraphs[index].text
        if before > min(remaining, _LONGEST_SYLLABUS) or _separate_kind(document, index):
            break
        if author := _author(document, index):
            is_titled = (
                index - 1 in after_caption[:2]
                and kind_of(document.paragraphs[index - 1].text) is LineKind.TITLE
            )
            return index - is_titled, author
        if _DELIVERED.match(printed):
            return index, None
        before, remaining = before + len(printed), remaining - len(printed)
    last_caption = max(
        (i for i in caption.paragraphs if i < after_caption[len(after_caption) // 2]), default=-1
    )
    is_syllabus_first = any(
        document.paragraphs[i].text.strip().lower() == "syllabus" for i in caption.front_matter
    )
    return next(index for index in after_caption if index > last_caption or not is_syllabus_first), None


def _author(document: Document, index: int) -> Fact[str] | None:
    text = document.paragraphs[index].text
    number = re.match(r"[\[{(¶ ]{0,3}\d{1,2}[\]}).]? ", text)
    found = AUTHOR.match(text[:200], number.end() if number else 0)
    if not found or re.match(
        r"[.,;]? ?(?:specially )?(?:concur|dissent|took no|did not|and )", text[found.end() :], re.I
    ):
        return None
    if found["court"]:
        return Fact(PER_CURIAM, Span(index, *found.span("court")))
    names = judge_names(text, index, found.start(), found.end())
    return names[0] if len(names) == 1 else None


def _separate_kind(document: Document, index: int) -> OpinionKind | None:
    paragraph = document.paragraphs[index]
    opening = paragraph.text[:_LONGEST_HEADING]
    lower = opening.lower()
    if paragraph.kind is ParagraphKind.FOOTNOTE or not ("concur" in lower or "dissent" in lower):
        return None
    stance = _STANCE.search(opening)
    if not stance:
        return None
    stop = re.compile(r"(?<!\b[A-Z])[.:]|$").search(opening, stance.end())
    heading = opening[: stop.end() if stop else None]
    if not _ONLY_STANCE.fullmatch(paragraph.text[:100]):
        words = re.findall(r"(?<![\w'’])[a-z]+", heading[: stance.start()])
        if not all(map(_HEADING_WORDS.fullmatch, words)) or not _NAMES_A_JUDGE.search(heading):
            return None
        if re.search(
            r"\d|\bvs?\. |^\W*(?:see|cf|id|ante|post)\b|\([^)]*,[^)]*$", heading[4 : stance.start()], re.I
        ):
            return None
        if re.match(r"[\[(\"“]|See|Cf|Id\b|Ante|Post\b|In\b|As\b|\d", heading) or re.match(
            r" opinion\b.{0,4}[a-z]", opening[stance.end() :]
        ):
            return None
    if stance["finite"]:
        following = [p.text[:300] for p in document.paragraphs[index : index + 2]]
        if not _FIRST_PERSON.search(" ".join(following)):
            return None
    return OpinionKind.DISSENT if "dissent" in heading.lower() else OpinionKind.CONCURRENCE


def _separate_start(document: Document, index: int) -> tuple[int, Fact[str] | None]:
    """The writer's name may stand on the line above: "HARTZ, Judge" and then "(dissenting)."."""
    text = document.paragraphs[index].text
    if index and re.match(r"\W?(?:[a-z]|Concurring|Dissenting)", text):
        above = document.paragraphs[index - 1].text
        if len(above) < 80 and _NAMES_A_JUDGE.search(above) and not re.search("concur|dissent", above, re.I):
            return index - 1, next(iter(judge_names(above, index - 1)), None)
    stance = _STANCE.search(text[:_LONGEST_HEADING])
    end = len(text) if _ONLY_STANCE.fullmatch(text[:100]) else stance.start() if stance else 0
    if chief := re.match(r"(?:mr\. )?the chief justice", text, re.I):
        return index, Fact(recase(chief[0]), Span(index, *chief.span()))
    return index, next(iter(judge_names(text, index, 0, end)), None)


def _has_text(document: Document, start: int, end: int, *, is_heading: bool) -> bool:
    if (
        is_heading
        and start < end
        and re.search(r"(?i:ing|part|judgment|result)\)?[.:] .{15}", document.paragraphs[start].text)
    ):
        return True
    return any(
        kind_of(paragraph.text) is LineKind.PROSE or len(paragraph.text) > _LONGEST_HEADING
        for paragraph in document.paragraphs[start + is_heading : end]
        if paragraph.kind is not ParagraphKind.FOOTNOTE
    ) or (not is_heading and end > start and bool(re.search(r"[a-z] [a-z]", document.paragraphs[start].text)))

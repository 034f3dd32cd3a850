"""The judges who decided the case: the panel, else those who wrote, joined or signed."""

import re
from collections.abc import Iterator, Sequence

from nlp.document import Document, ParagraphKind
from nlp.parties.caption import Caption
from nlp.parties.caption.lines import AUTHOR, JUDGE_TITLE, LineKind, is_prose, kind_of
from nlp.record.judges import judge_names, surname
from nlp.record.model import Fact
from nlp.record.opinions import PER_CURIAM, Writing
from nlp.record.separate import THE_CHIEF_JUSTICE

_PANEL = re.compile(
    r".{0,40}?\b(?:b ?e ?f ?o ?r ?e|present|coram|panel|bench|considered and decided by)\b|judges?:|justices:",
    re.I,
)
_ABSENT = re.compile(
    r"took no part|(?:did|does) not (?:participate|sit|take part)|not participating|not sitting|recused|disqualified",
    re.I,
)
_CLAUSE_START = re.compile(r"[a-z]{4}\. |; |\bexcept\b|\bin place of\b|\bfor\b")
_VOTE = re.compile(r"\b(?:concur(?:s|red|ring)?|dissent(?:s|ed|ing)?|join(?:s|ed)?|agreed?)\b", re.I)
_VOTE_WORDS = re.compile(
    r"(?:and|in|the|part|parts|result|only|specially|with|without|opinion|separate|separately|judgment|as|to|which"
    r"|who|of|filed?|files|a|an|by|for|delivered|authored|court|sitting|designation|assignment|pro|tem|concur\w*"
    r"|dissent\w*|join\w*|not|participat\w+|did|took|no|reasons|assigns|written|de|van|except|all|agreed?)"
)
_TITLE = re.compile(rf"(?<![\w.])(?:{JUDGE_TITLE})", re.I)
_WE_CONCUR = re.compile(r"\W{0,3}(?:we|i) (?:concur|dissent|agree)\b(?::|\W*$)|concur(?:ring|red)?:", re.I)
_BELOW = re.compile(r"trial|below|appeal(?:ed)? from|county|presiding\W*$|hon\.", re.I)
_TRIAL_JUDGE = re.compile(
    r"(?:the )?(?:hon(?:\.|ou?rable)|(?:(?:chief|district|magistrate) )*judge:?) (?=\w)", re.I
)
_SIGNATURE = re.compile(r"/?s/|by the court:? ?", re.I)
_CLOSING_LINES = 14


def find_bench(document: Document, caption: Caption, writings: Sequence[Writing]) -> list[Fact[str]]:
    lead_start = writings[0].start if writings else len(document.paragraphs)
    front = [index for index in sorted(caption.front_matter) if index <= lead_start + 2]
    front += [
        index
        for index in range(lead_start, min(lead_start + 3, len(document.paragraphs)))
        if index not in front
    ]
    closing = [index for writing in writings for index in closing_lines(document, writing)]
    names = list(_panel(document, front))
    if not names:
        authors = [writing.author for writing in writings if writing.author]
        authors = [author for author in authors if author.value not in (PER_CURIAM, THE_CHIEF_JUSTICE)]
        names = [
            *authors[:1],
            *_votes(document, [*front, *closing]),
            *_signatures(document, closing),
            *authors[1:],
        ]
    if not names and caption.is_appeal is not True:
        names = list(_assigned_judge(document, front))[:1]
    absent = {surname(name.value) for index in (*front, *closing) for name in _absent(document, index)}
    bench: dict[str, Fact[str]] = {}
    for name in names:
        known = bench.setdefault(surname(name.value), name)
        if _are_namesakes(known.value, name.value):
            bench[name.value] = name
    return [name for name in bench.values() if surname(name.value) not in absent]


def find_credited_author(document: Document, caption: Caption, lead: Writing) -> Fact[str] | None:
    """The author of an opinion that does not open with a name: credited above it, or signing below."""
    for index in sorted(caption.front_matter):
        text = document.paragraphs[index].text
        if index < lead.start and re.search(
            r"(?:opinion|decision)\b.{0,25}\bby\b|delivered|authored|announced", text, re.I
        ):
            if kind_of(text) in (LineKind.BENCH, LineKind.AUTHOR, LineKind.TITLE) and (
                names := judge_names(text, index)
            ):
                return names[0]
    return next(_signatures(document, closing_lines(document, lead)), None)


def closing_lines(document: Document, writing: Writing) -> list[int]:
    indices = range(max(writing.start + 1, writing.end - 80), writing.end)
    text = [index for index in indices if document.paragraphs[index].kind is not ParagraphKind.FOOTNOTE]
    return [index for index in text if len(document.paragraphs[index].text) < 500][-3 * _CLOSING_LINES :]


def _panel(document: Document, front: list[int]) -> Iterator[Fact[str]]:
    for index in front:
        text = document.paragraphs[index].text
        label = _PANEL.match(text)
        if (
            label
            and kind_of(text) is LineKind.BENCH
            and not re.search("delivered|authored", text[: label.end()])
        ):
            stop = re.search(r"(?<=Judges\.) |(?<=Justices\.) |(?<=JJ\.) (?=[A-Z])", text)
            names = judge_names(text, index, label.end(), stop.start() if stop else None)
            yield from names
            if not names or not text.rstrip("*†¹²³ ").endswith("."):
                yield from _listed_below(
                    document, index + 1, needs_titles=bool(names) and not text.endswith((",", "and"))
                )
            return


def _listed_below(document: Document, start: int, *, needs_titles: bool) -> Iterator[Fact[str]]:
    """A panel printed one judge to a line."""
    for index in range(start, min(start + _CLOSING_LINES, len(document.paragraphs))):
        text = document.paragraphs[index].text
        has_title = bool(_TITLE.search(text) or re.match(r"lord|lady|sir|dame", text, re.I))
        is_list = kind_of(text) in (LineKind.NAMES, LineKind.AUTHOR, LineKind.BLANK) or _TRIAL_JUDGE.match(
            text
        )
        if (
            len(text) > 160
            or not is_list
            or (text.endswith(":") and not has_title)
            or (needs_titles and not has_title)
        ):
            return
        yield from judge_names(text, index)
        if re.search(r"(?:judges?|justices?|JJ)\.\W?$", text, re.I):
            return
        needs_titles = has_title and not text.endswith((",", "and", "AND"))


def is_vote_line(text: str) -> bool:
    if (
        len(text) > 500
        or not (_VOTE.search(text) and _TITLE.search(text))
        or re.search(r"\d{2}|\bv\. ", text)
    ):
        return False
    return all(map(_VOTE_WORDS.fullmatch, re.findall(r"(?<![\w'’-])[a-z]+", text))) and text[0] not in "(["


def _votes(document: Document, indices: list[int]) -> Iterator[Fact[str]]:
    for index in indices:
        text = document.paragraphs[index].text
        is_roll = kind_of(text) is LineKind.BENCH or (
            len(text) < 200
            and text.endswith(("J.", "JJ."))
            and text.count(",") > 2
            and not is_prose(text)
            and kind_of(text) is not LineKind.HISTORY
            and not re.search(r"\d|\bvs?\. ", text)
        )
        if is_roll or is_vote_line(text):
            yield from judge_names(text, index)


def _signatures(document: Document, closing: list[int]) -> Iterator[Fact[str]]:
    has_concurred = False
    for index in closing[-_CLOSING_LINES:]:
        text = document.paragraphs[index].text
        concurrence = _WE_CONCUR.match(text)
        has_concurred = bool(concurrence) or (has_concurred and not is_prose(text))
        signature = _SIGNATURE.match(text)
        start = concurrence.end() if concurrence else signature.end() if signature else 0
        if len(text) > 160 or is_prose(text[start:]) or re.search(r"\d", text) or is_vote_line(text[start:]):
            continue
        if kind_of(text) in (LineKind.COUNSEL, LineKind.HISTORY) and not _TRIAL_JUDGE.match(text):
            return
        if _TITLE.fullmatch(text.strip(" .,")) and index - 1 in closing:
            above = document.paragraphs[index - 1].text
            if len(above) < 60 and not is_prose(above) and not re.search(r"\d|ordered", above, re.I):
                yield from judge_names(above, index - 1)[-1:]
        elif _TITLE.search(text) and (has_concurred or signature or AUTHOR.match(text.lstrip("_ "))):
            yield from judge_names(text, index, start)


def _assigned_judge(document: Document, front: list[int]) -> Iterator[Fact[str]]:
    """A trial court prints its judge beside the caption."""
    for index in front:
        text = document.paragraphs[index].text
        label = _TRIAL_JUDGE.search(text) if len(text) < 100 and not is_prose(text) else None
        if label and (label.start() == 0 or text[label.start() - 2] in ")§:"):
            yield from judge_names(text, index, label.end())


def _absent(document: Document, index: int) -> Iterator[Fact[str]]:
    text = document.paragraphs[index].text
    for absence in _ABSENT.finditer(text, 0, 3000):
        start = max((stop.end() for stop in _CLAUSE_START.finditer(text, 0, absence.start())), default=0)
        start = max([start, *(vote.end() for vote in _VOTE.finditer(text, start, absence.start()))])
        yield from judge_names(text, index, start, absence.start())


def _are_namesakes(one: str, other: str) -> bool:
    return " " in one and " " in other and one[0] != other[0]

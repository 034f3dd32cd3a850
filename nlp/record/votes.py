"""The lines in which judges join, dissent, sign or stand aside."""

import re
from collections.abc import Iterator, Sequence

from nlp.caption.lines import LineKind, kind_of
from nlp.caption.patterns import AUTHOR
from nlp.caption.prose import is_prose
from nlp.document import Document
from nlp.lexicon.titles import JUDGE_TITLE
from nlp.record.judges import TITLED, judge_names
from nlp.record.model import Fact

_VOTE = re.compile(r"\b(?:concur(?:s|red|ring)?|dissent(?:s|ed|ing)?|join(?:s|ed)?|agreed?)\b", re.I)
_VOTE_WORD = re.compile(
    r"and|in|the|parts?|results?|only|specially|with|without|opinion|separate|separately|judgment|as|to|which|who"
    r"|of|file[ds]?|an?|by|for|delivered|authored|court|sitting|designation|assignment|pro|tem|concur\w*|dissent\w*"
    r"|join\w*|not|participat\w+|did|took|no|reasons|assigns|written|de|van|except|all|agreed?|otherwise|was"
)
_SENTENCE = re.compile(r".{1,600}?(?:(?<=[a-z]{4})\.(?= |$)|$)")
_ABSENT = re.compile(
    r"took no part|(?:did|does) not (?:participate|sit|take part)|not participating|not sitting|recused"
    r"|disqualified",
    re.I,
)
_CLAUSE_START = re.compile(r"[a-z]{4}\. |; |\bexcept\b|\bin place of\b|\bfor\b")
_WE_CONCUR = re.compile(r"\W{0,3}(?:we|i) (?:concur|dissent|agree)\b(?::|\W*$)|concur(?:ring|red)?:", re.I)
_SIGNATURE_MARK = re.compile(r"[_ ]*+(?:/?s/|by the court:? ?)?[_ ]*+", re.I)
_TITLE_ALONE = re.compile(rf"\W*(?:{JUDGE_TITLE})(?:\W{{0,3}}| dated?\b.*)", re.I)
_COURT_BELOW = re.compile(r"\b(?:superior court|trial (?:court|judge)|county|appeal from)\b", re.I)
_SIGNATURE_LINES = 14
_LONGEST_SIGNATURE = 160
_LONGEST_LINE_UP = 3000


def voting_judges(document: Document, index: int, *, may_list_all: bool) -> Iterator[Fact[str]]:
    """`may_list_all` is for front matter. In the text, such a sentence is about the judges below."""
    text = document.paragraphs[index].text[:_LONGEST_LINE_UP]
    if not _VOTE.search(text):
        return
    if may_list_all and kind_of(text) is LineKind.BENCH:
        yield from judge_names(text, index)
        return
    for sentence in _SENTENCE.finditer(text):
        vote = _VOTE.search(sentence[0])
        # A judge may go on to explain the vote: "Lee, J., concurs except as to the award of fees."
        end = len(sentence[0]) if _is_vote(sentence[0]) else vote.end() if vote and sentence.start() else 0
        if not _is_vote(sentence[0][:end]):
            return
        yield from judge_names(text, index, sentence.start(), sentence.start() + end)


def _is_vote(text: str) -> bool:
    if not (_VOTE.search(text) and TITLED.search(text)) or re.search(r"^[(\[]|\d{2}|\bv\. ", text):
        return False
    return all(map(_VOTE_WORD.fullmatch, re.findall(r"(?<![\w'’-])[a-z]+", text)))


def signing_judges(document: Document, closing: Sequence[int]) -> Iterator[Fact[str]]:
    has_concurred = False
    for index in closing[-_SIGNATURE_LINES:]:
        text = document.paragraphs[index].text
        label = _WE_CONCUR.match(text)
        has_concurred = bool(label) or (has_concurred and not is_prose(text))
        mark = _SIGNATURE_MARK.match(text, label.end() if label else 0)
        start = mark.end() if mark else 0
        if _TITLE_ALONE.fullmatch(text[:_LONGEST_SIGNATURE]):
            yield from _name_beside(document, index)
        elif len(text) < _LONGEST_SIGNATURE and not re.search(r"\d", text) and not _is_vote(text[start:]):
            is_signed = has_concurred or start or AUTHOR.match(text.lstrip("("))
            if (
                is_signed
                and TITLED.search(text)
                and not is_prose(text[start:])
                and not _is_below(document, index)
            ):
                yield from judge_names(text, index, start)


def _name_beside(document: Document, title: int) -> list[Fact[str]]:
    """The name stands above its title, or in India below it, in brackets."""
    is_below = any(re.match(r"[(\[][A-Z]", p.text) for p in document.paragraphs[title + 1 : title + 2])
    index = title + 1 if is_below else max(title - 1, 0)
    text = document.paragraphs[index].text
    if len(text) > _LONGEST_SIGNATURE / 2 or is_prose(text) or re.search(r"\d|ordered", text, re.I):
        return []
    return judge_names(text, index)[-1:]


def _is_below(document: Document, index: int) -> bool:
    """California closes with a sheet that names the trial judge and that judge's court."""
    near = document.paragraphs[index : index + 2]
    return any(len(paragraph.text) < 80 and _COURT_BELOW.search(paragraph.text) for paragraph in near)


def absent_judges(document: Document, index: int) -> Iterator[Fact[str]]:
    text = document.paragraphs[index].text[:_LONGEST_LINE_UP]
    for absence in _ABSENT.finditer(text):
        marks = [*_CLAUSE_START.finditer(text, 0, absence.start()), *_VOTE.finditer(text, 0, absence.start())]
        start = max((mark.end() for mark in marks), default=0)
        if TITLED.search(text, start, absence.start()):
            yield from judge_names(text, index, start, absence.start())

"""The sentences in which an opinion says who wrote, joined, dissented or stood aside."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from nlp.analysis import Analysis, Opinion, OpinionKind
from nlp.document import ParagraphKind
from nlp.lexicon.casing import recase
from nlp.lexicon.lists import one_of
from nlp.lexicon.people import GENERATIONS, PARTICLES
from nlp.lexicon.titles import JUDGE_RANK, JUDGE_TITLE, STOOD_ASIDE, THE_CHIEF_JUSTICE

_MAY_HAVE_VOTES = re.compile(r"dissent|concur|join|no part|not (?:partic|sit|take)|recus|disqualif|delivered")
_CLAUSE_END = re.compile(
    r"""(?: (?: (?<=[a-z]{4})|(?<=[A-Z]{4})|(?<=[IVX]{2})|(?<=\d)|(?<=Part\ [IVX])|\) ) \.[’”]? | ; ) (?:\ |$)
      | ,\ except\ (?=[A-Z]) | \ from\ which\ (?=[A-Z])
      | (?: (?<=concur)|(?<=concurs)|(?<=concurred)|(?<=joined)|(?<=dissents)|(?<=dissent)|(?<=[Oo]pinion) )
        (?: ,|\ and ) (?=\ (?:and\ )?[A-Z])""",
    re.X,
)
# A "J." is a title after a name, and an initial before one.
_TITLE = re.compile(
    r"(?<![\w'’.])(?!(?<!, )J\. (?-i:[A-Z]\w))"
    rf"(?:{JUDGE_TITLE}|(?-i:A?DCJ\b|DP\b|Sp\. ?J\.)|(?:lord|lady|sir|dame|hon|m[rs]s?|former)\b\.?)",
    re.I,
)
_WORD = rf"(?:[A-Z]\. ?){{0,8}}(?:\b{one_of(PARTICLES)} )?[A-ZÀ-Þ][\w'’-]+"
_NAME = re.compile(rf"{_WORD}(?: {_WORD})*")
_NO_NAME = re.compile(r"\b(?:[IVX]+(?:[-–][A-Z\d]+)*(?!\. ?C\.)|AND|THE|The|[Pp]arts? \w+|Members)\b")
_NOT_A_JUDGE = re.compile(rf"\b(?:{JUDGE_RANK}|courts?|appeals?|board|supreme|{STOOD_ASIDE})\b", re.I)
_VOTE_WORD = re.compile(
    r"""and|an?|as|by|in|of|the|to|with|whom?|which|also|but|except|all|see|post|p|parts?|judgment
    |result|only|opinions?|separate(?:ly)?|special(?:ly)?|files?|filed|join(?:s|ed|ing)?|concur\w*|dissent\w*
    |sitting|designation|this|that|his|her|me|my|we|am|authori[sz]ed|state|say|votes?|affirm|reverse|written
    |delivered|authored|wrote|respect|pro|tem|denial|rehearing|en|banc|certiorari|footnotes?|statement|without|assigns|reasons|for|foregoing|respectfully|partial(?:ly)?|from|agree(?:s|ing)?""",
    re.X,
)
_OF_ANOTHER_CASE = re.compile(r"[(\[]\W{0,10}\w[^()]{0,500}, (?:C\. ?)?J\.|\bv\. |\bSee\b|\d{3}")
_NAMELESS_CHIEF = re.compile(r"(?i:the chief justice)(?!,? (?!AND)[A-Z](?!USTICE|ustice|[Rr]\.))")
_PAGES = re.compile(r" \(pp?\. ?[\d –-]+\)|,? (?:see )?post, pp?\. [\d_]+|(?<=¶)[\d ,–-]+(?=\d)")
_DELIVERS = re.compile(r"\b(?:delivered|announced) the (?:\w+ )?(?<!ing )(?:opinion|judgment)", re.I)
_DISSENTS = re.compile(r"\bdissent(?:s|ed|ing)?\b(?!['’])", re.I)
_DISSENTS_IN_PART = re.compile(
    r"""dissent\w{0,9},?\ in\ part | \bin\ part,?\ dissent | partial(?:ly)?\ dissent
      | concur\w{0,9} (?:\ in\ [\w ]{4,30}?)? \W{1,2}(?:(?:and|but|&)\ )? dissent
      | dissent\w{0,9} \W{1,2}(?:(?:and|but|&)\ )? concurr""",
    re.I | re.X,
)
_CONCURS_APART = re.compile(
    r"""concur\w{0,9},?\ (?:only\ )?(?:in\ (?:part|(?:the\ )?(?:judgment|result))\b(?!\ and\ opinion)
                               |specially|separately|in\ an?\ |with\ opinion)
      | specially\ concur | concurring\ opinion | opinion,?\ concurring | concurrence | with\ whom""",
    re.I | re.X,
)
_JOINS = re.compile(r"\b(?:concur|join)", re.I)
_FILED = re.compile(
    r"\b(?:file[sd]|delivered|authored|wrote)\b"
    r"|\bin an? (?:separate )?opinion\b(?! by)|\bwith (?:an )?opinion|with whom"
)
_MORE_VOTERS = re.compile(r"join|\bby\b|in which|with whom|\bopinion:", re.I)
_STANCE = re.compile(r"(?i:concurr(?:ing|ence)|dissent).{0,400}?(?:(?<!\b[A-Z])(?<!\bM[Rr])[.:]|$)")
_ABSENT = re.compile(STOOD_ASIDE, re.I)
_VERB = re.compile(rf" (?:dissents?|dissenting|concurs?)\b| (?:is |was )?(?:{STOOD_ASIDE})")
_PAST = re.compile(r"\b(?:dissented|concurred|joined|filed)\b")
_LONGEST_LINE_UP, _LONGEST_HEADING = 3000, 400


class Stance(StrEnum):
    """Where a judge stood."""

    COURT = "court"  # wrote or joined the court's opinion, and no other
    CONCURRENCE = "concurrence"
    PARTIAL_DISSENT = "partial_dissent"
    DISSENT = "dissent"
    ABSENT = "absent"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Statement:
    stance: Stance
    names: list[str]
    writer: str | None
    paragraph: int
    text: str
    is_sure: bool  # of this case. If not, it counts only for the judges who are known to have sat


def statements(analysis: Analysis) -> Iterator[Statement]:
    for opinion in analysis.opinions:
        if opinion.kind != OpinionKind.LEAD:
            yield _of_heading(analysis, opinion)
    for index, paragraph in enumerate(analysis.paragraphs):
        is_read = len(paragraph.text) <= _LONGEST_LINE_UP and paragraph.kind != ParagraphKind.QUOTE
        if is_read and _MAY_HAVE_VOTES.search(paragraph.text.lower()):
            for statement in _of_line(index, paragraph.text, is_front=paragraph.opinion is None):
                if paragraph.kind != ParagraphKind.FOOTNOTE or statement.stance is Stance.ABSENT:
                    yield statement


def _of_heading(analysis: Analysis, opinion: Opinion) -> Statement:
    """The writer's name may stand on a line above the rest of it."""
    lines = analysis.paragraphs[opinion.paragraph : opinion.paragraph + 2]
    text = " ".join(line.text[:_LONGEST_HEADING] for line in lines)
    end = _STANCE.search(text, 0, _LONGEST_HEADING)
    text = text[: end.end()] if end else ""
    stance = _dissent(text) if opinion.kind == OpinionKind.DISSENT else Stance.CONCURRENCE
    names = [*filter(None, [opinion.author]), *(_names(_voters(text)) if _is_plain(text) else ())]
    return Statement(stance, names, opinion.author, opinion.paragraph, text, is_sure=True)


def _of_line(index: int, text: str, *, is_front: bool) -> Iterator[Statement]:
    """A line that lists votes holds nothing else. Among other words, only a clause's subject is read."""
    is_line_up, is_delivered = True, bool(_DELIVERS.search(text))
    for clause in filter(None, _CLAUSE_END.split(_PAGES.sub("", text))):
        is_plain = _is_plain(clause) or bool(_DELIVERS.search(clause))
        verb = _VERB.search(clause)
        has_subject = verb and _is_plain(clause[: verb.start()])
        is_line_up = is_line_up and (is_plain or bool(has_subject))
        named = clause if is_plain or not verb else clause[: verb.start()]
        is_vote = (
            is_plain or has_subject or (is_delivered and _FILED.search(clause))
        ) and not _OF_ANOTHER_CASE.search(named)
        if not is_vote or not _TITLE.search(named) or not (stance := _stance(clause)):
            continue
        names = _names(_voters(named))
        is_sure = is_line_up and is_plain and (is_front or is_delivered or not _PAST.search(clause))
        if names and (is_line_up or is_delivered or not _PAST.search(clause)):
            writer = names[0] if stance is not Stance.COURT and _FILED.search(clause) else None
            yield Statement(stance, names, writer, index, clause, is_sure)


def _is_plain(words: str) -> bool:
    return all(map(_VOTE_WORD.fullmatch, set(re.findall(r"(?<![\w'’-])[a-z]+", words)) - PARTICLES))


def _stance(clause: str) -> Stance | None:
    if _DELIVERS.search(clause):
        return Stance.COURT
    if _ABSENT.search(clause):
        return Stance.ABSENT
    if _DISSENTS.search(clause) and (_JOINS.search(clause) or not re.search("['’]s dissent", clause)):
        return _dissent(clause)
    if _CONCURS_APART.search(clause):
        return Stance.CONCURRENCE
    return Stance.COURT if _JOINS.search(clause) else None


def _dissent(words: str) -> Stance:
    return Stance.PARTIAL_DISSENT if _DISSENTS_IN_PART.search(words) else Stance.DISSENT


def _voters(words: str) -> str:
    """Without what follows a byline or a heading on its line, unless that says who joined."""
    verb = _DELIVERS.search(words) or re.search("(?i:concurring|dissenting)", words)
    return words[: verb.end()] if verb and not _MORE_VOTERS.search(words, verb.end()) else words


def _names(words: str) -> list[str]:
    """Those that have a judge's title, or stand in a list that has one."""
    marked = _TITLE.sub(" § ", _NO_NAME.sub(",", _NAMELESS_CHIEF.sub(" Justice Chief_, ", words)))
    lists = re.split(rf"(?<![\w'’-])(?!(?:and|{one_of(PARTICLES)})\b)[a-z]+|\b(?:OF|TO|BY|IN|WITH)\b", marked)
    return [
        THE_CHIEF_JUSTICE if name == "Chief_" else recase(re.sub(r"['’]s$", "", name))
        for listed in lists
        if "§" in listed
        for name in _NAME.findall(listed)
        if name.lower() not in GENERATIONS
        and not _VOTE_WORD.fullmatch(name.split()[0].lower())
        and not _NOT_A_JUDGE.search(name)
    ]

"""How the bench divided. The majority is counted only where the opinion names the whole bench."""

import re
from collections.abc import Iterator

from nlp.analysis import Analysis, OpinionKind, Vote
from nlp.lexicon.people import GENERATIONS
from nlp.lexicon.titles import JUDGE_TITLE
from nlp.record.judges import surname

_CLAUSE_END = re.compile(
    r"(?:(?<=[a-z]{4})\.|;)(?: |$)|(?:(?<=concur)|(?<=concurs)|(?<=joined)),(?= (?:and )?[A-Z])"
)
# A "J." is a title after a name, and an initial before one.
_TITLE = re.compile(
    rf"(?<![\w'’.])(?!(?<!, )J\. (?-i:[A-Z][a-z]))(?:{JUDGE_TITLE}|(?:lord|lady|sir|dame|hon|m[rs]s?)\b\.?)",
    re.I,
)
_NAME = re.compile(r"(?:[A-Z]\. ?)*[A-ZÀ-Þ][\w'’-]+(?: (?:[A-Z]\. ?)*[A-ZÀ-Þ][\w'’-]+)*")
_NO_NAME = re.compile(r"\([^()]*\)|\b(?:[IVX]+(?:[-–][A-Z\d]+)*|AND|THE|The|Parts?)\b")
_DISSENTS = re.compile(r"\bdissent(?:s|ed|ing)?\b", re.I)
_IN_PART = re.compile(r"\bin part\b|\bpartial", re.I)
_CHIEF = re.compile(r"\bthe chief justice\b", re.I)
_CHIEF_BY_NAME = re.compile(r"\bC\. ?J\.")
_VOTE_WORD = re.compile(
    r"""and|an?|as|by|in|of|the|to|with|whom?|which|also|but|except|all|see|post|p|de|van|parts?|judgment|result
    |opinion|separate(?:ly)?|specially|files?|filed|join(?:s|ed|ing)?|concur\w*|dissent\w*|sitting|designation""",
    re.X,
)
_OF_ANOTHER_CASE = re.compile(r"[(\[]\W*\w[^()]*, (?:C\. ?)?J\.|\bv\. |\bSee\b|\d{3}")
_LONGEST_LINE_UP = 3000
_SMALLEST_PANEL, _SMALLEST_SUPREME_COURT, _QUORUM_OF_THE_UNITED_STATES = 3, 5, 7


def find_vote(analysis: Analysis) -> Vote | None:
    dissenters: dict[str, tuple[str, bool]] = {}  # by surname: the name, and whether only in part
    clauses = list(_dissenting_clauses(analysis))
    for clause in clauses:
        for name in _names(clause, clauses):
            is_partial = bool(_IN_PART.search(clause))
            name_before, was_partial = dissenters.get(surname(name), (name, is_partial))
            dissenters[surname(name)] = (name_before, is_partial or was_partial)
    authors = [opinion.author for opinion in analysis.opinions if opinion.kind == OpinionKind.DISSENT]
    for author in authors:
        if author and not _CHIEF.fullmatch(author):
            dissenters.setdefault(surname(author), (author, False))
    majority = len(analysis.judges) - len(dissenters)
    is_counted = (
        _is_bench_whole(analysis)
        and all(authors)
        and dissenters.keys() <= set(map(surname, analysis.judges))
        and (bool(dissenters) or not clauses)
        and majority > len(dissenters)
    )
    if not is_counted and not dissenters:
        return None
    return Vote(
        majority if is_counted else None,
        tuple(name for name, is_partial in dissenters.values() if not is_partial),
        tuple(name for name, is_partial in dissenters.values() if is_partial),
    )


def _dissenting_clauses(analysis: Analysis) -> Iterator[str]:
    """Those of a dissent's heading, and of the lines that list the votes. They hold nothing else."""
    for paragraph in analysis.paragraphs:
        if len(paragraph.text) > _LONGEST_LINE_UP or not _DISSENTS.search(paragraph.text):
            continue
        for clause in _CLAUSE_END.split(paragraph.text):
            is_vote = all(map(_VOTE_WORD.fullmatch, re.findall(r"(?<![\w'’-])[a-z]+", clause)))
            if not is_vote and not re.search(r"\b(?:delivered|announced)\b", clause):
                break
            if _DISSENTS.search(clause) and _TITLE.search(clause) and not _OF_ANOTHER_CASE.search(clause):
                yield clause


def _names(clause: str, clauses: list[str]) -> list[str]:
    names = [
        name.title() if name.isupper() else name
        for name in _NAME.findall(_TITLE.sub(",", _NO_NAME.sub(",", clause)))
        if name.lower() not in GENERATIONS and not _VOTE_WORD.fullmatch(name.split()[0].lower())
    ]
    is_nameless = re.search(r"(?i:the chief justice)(?:,| and | join)", clause)
    if is_nameless and not any(map(_CHIEF_BY_NAME.search, clauses)):
        names.append("the Chief Justice")
    return names


def _is_bench_whole(analysis: Analysis) -> bool:
    """A list of only those who wrote may leave out the rest."""
    writers = {surname(opinion.author) for opinion in analysis.opinions if opinion.author}
    court = (analysis.court or "").lower()
    fewest = _SMALLEST_SUPREME_COURT if "supreme" in court else _SMALLEST_PANEL
    if "supreme" in court and "united states" in court:
        fewest = _QUORUM_OF_THE_UNITED_STATES
    has_lead = any(opinion.kind == OpinionKind.LEAD for opinion in analysis.opinions)
    return has_lead and len(analysis.judges) >= fewest and not writers >= set(map(surname, analysis.judges))

"""The court, the docket number and the opinion's own citation, from the front matter."""

import re
from collections.abc import Sequence

from nlp.document import Document, Span
from nlp.parties.caption import Caption
from nlp.parties.caption.lines import DATE_PATTERN, DOCKET_LABEL, LineKind, kind_of
from nlp.record.authorities import NEUTRAL_CITATION, reporter_citations
from nlp.record.casing import recase
from nlp.record.model import Fact

_NAMES_COURT = re.compile(r"\b(?:court|tribunal|panel|board|appellate division)\b", re.I)
_CONTINUES_COURT = re.compile(r"(?:for|of)\b", re.I)
_REGION = re.compile(
    r"(?:\w+ ){0,3}(?:circuit|district|department)\b(?! court)(?: of [\w ]+)?\W?$|state of \w+(?: \w+)?$",
    re.I,
)
_COMMONWEALTH = re.compile(
    r"united kingdom|england|wales|scotland|ireland|canada|ontario|australia|victoria|queensland|zealand|india"
    r"|sri lanka|singapore|africa|privy council|house of lords|high court|judicature|\[\d{4}\] (?:\d )?[A-Z]",
    re.I,
)
_NUMBER = r"(?:[A-Z][A-Za-z.]{0,4}[ -]{1,2}(?:\([A-Z]+\) )?){0,2}[A-Z]{0,6}\d[\w:./–-]{0,30}"
_DOCKET = rf"(?P<number>{_NUMBER}(?: (?:Civ|Cr|CV|CR|C|[A-Z]{{2,3}})\.? \d[\w-]{{1,12}}| (?i:of) \d{{4}})?)"
_LABELLED = re.compile(rf"(?<![\w.])(?i:{DOCKET_LABEL}|file number\(s\):) ?{_DOCKET}")
_UNLABELLED = re.compile(rf"\W?{_DOCKET}\W{{0,2}}(?:[,;(].*|\S+)?")
_COURT_BELOW = re.compile(
    r"(?:\bd\. ?c\.|dist(?:rict|\.) (?:court|ct\.)|super(?:ior|\.) (?:court|ct\.)|(?:trial|lower|circuit|tax) (?:court|ct\.)"
    r"|\bl\.? ?[tc]\.?|agency|bankr\.|adv\.|county|slip opinion|chancery|\bbar|state file|\(|document|doc\.)"
    r"(?: (?:case|cause|docket|civil))? ?$",
    re.I,
)


def find_court(document: Document, caption: Caption, front: Sequence[int]) -> Fact[str] | None:
    lines = [index for index in front if index not in caption.paragraphs]
    found = []
    for index in lines:
        text = document.paragraphs[index].text
        dated = re.match(rf"{DATE_PATTERN}\W*", text, re.I)
        start = dated.end() if dated else 0
        if (
            kind_of(text[start:]) is LineKind.COURT
            and _NAMES_COURT.search(text)
            and not re.search(r"\d{3}|clerk", text[start:], re.I)
        ):
            if not index or kind_of(document.paragraphs[index - 1].text) is not LineKind.HISTORY or not found:
                found.append(_whole_name(document, lines, Span(index, start, len(text))))
    # A reporter may print the name twice, once in full.
    same_court = [fact for fact in found[:2] if fact.value.lower().startswith(found[0].value.lower())]
    return max(same_court, key=lambda fact: len(fact.value), default=None)


def _whole_name(document: Document, lines: list[int], span: Span) -> Fact[str]:
    name = document.quote(span).strip()
    for index in range(span.paragraph + 1, span.paragraph + 4):
        text = document.paragraphs[index].text.strip() if index in lines else ""
        if len(text) > 80 or re.search(r"\d\d", text):
            break
        if _CONTINUES_COURT.match(text) or re.search(r"\b(?:of|for|the)$", name, re.I):
            name += f" {text}"
        elif _REGION.match(text):
            name += f", {text}"
        else:
            break
    name = re.sub(r"^(?:in |before )?(?:the )?", "", " ".join(name.split()), flags=re.I).rstrip(" .,*_")
    return Fact(re.sub(r"(?<= )(?:For|Of|The)\b", lambda word: word[0].lower(), recase(name)), span)


def is_commonwealth(document: Document, front: Sequence[int]) -> bool:
    """Whether the court is of the British tradition, where to "dismiss" an appeal is to affirm."""
    texts = [document.paragraphs[index].text for index in front]
    return any(
        _COMMONWEALTH.search(text) and (kind_of(text) is LineKind.COURT or NEUTRAL_CITATION.search(text))
        for text in texts
        if len(text) < 300
    )


def find_docket(document: Document, caption: Caption, front: Sequence[int]) -> Fact[str] | None:
    in_names = {
        (span.paragraph, at)
        for party in caption.parties
        for span in party.spans
        for at in range(span.start, span.end)
    }
    labelled: list[Fact[str]] = []
    unlabelled: list[Fact[str]] = []
    for index in front:
        text = document.paragraphs[index].text[:3000]
        kind = kind_of(text)
        if kind in (LineKind.COUNSEL, LineKind.HISTORY, LineKind.PROSE):
            continue
        for found in _LABELLED.finditer(text):
            before = text[max(found.start() - 30, 0) : found.start("number")]
            is_below = caption.is_appeal and _COURT_BELOW.search(re.sub(r"(?i)nos?\.?:? ?$", "", before))
            if not is_below and (index, found.start("number")) not in in_names:
                labelled.append(_docket(found, index))
        whole = _UNLABELLED.fullmatch(text.strip()) if kind is LineKind.DOCKET else None
        if whole and not NEUTRAL_CITATION.search(text) and len(re.findall(r"\d", whole["number"])) > 2:
            unlabelled.append(_docket(_UNLABELLED.search(text) or whole, index))
    if (
        not labelled
        and not unlabelled
        and (stamp := _LABELLED.search(getattr(document, "stamp", None) or ""))
    ):
        return Fact(stamp["number"], None)
    return next(iter([*labelled, *unlabelled]), None)


def _docket(found: re.Match[str], paragraph: int) -> Fact[str]:
    number = found["number"].rstrip(".:-–")
    return Fact(
        number.replace("–", "-"), Span(paragraph, found.start("number"), found.start("number") + len(number))
    )


def find_citation(document: Document, caption: Caption, front: Sequence[int]) -> Fact[str] | None:
    for index in front:
        text = document.paragraphs[index].text
        if len(text) > 400 or kind_of(text) in (LineKind.COUNSEL, LineKind.HISTORY, LineKind.PROSE):
            continue
        if re.search(r"\bsee\b|appeal from|below", text, re.I):
            continue
        if cited := next(reporter_citations(text, index), None):
            return cited
    return None

"""What the words of a line say about its place on the page."""

import re

from nlp.lexicon.language import is_arabic
from nlp.lexicon.lists import one_of
from nlp.lexicon.roles import APPELLATE_ROLES, TRIAL_ROLES
from nlp.lexicon.sentences import NOTE_SYMBOLS, SUPERSCRIPT_DIGITS

NOTE_MARK = re.compile(rf"[0-9]{{1,3}}|[{NOTE_SYMBOLS}]{{1,3}}")
_RAISE = str.maketrans("0123456789", SUPERSCRIPT_DIGITS)

_ROLE_WORD = one_of({*APPELLATE_ROLES, *TRIAL_ROLES, "intervener", "employee", "employer"})
_ROLE = rf"(?:{_ROLE_WORD}|real part(?:y|ies) in interest)(?:s|\(s\))?"
_ROLE_QUALIFIER = r"(?:and|cross|counter|third|party|first|second|below|in error|\d(?:st|nd|rd|th))"
_JOINT = r"[\s,/&()\[\]‐‑–—-]{1,5}"
ROLE_LINE = re.compile(
    rf"[\s.…(\[]*(?:{_ROLE_QUALIFIER}{_JOINT}){{0,3}}{_ROLE}"
    rf"(?:{_JOINT}(?:{_ROLE}|{_ROLE_QUALIFIER})){{0,8}}[\s.,;:)\]*{SUPERSCRIPT_DIGITS}]*",
    re.IGNORECASE,
)
VERSUS_LINE = re.compile(r"[\s–—-]*(?:v|vs|v/s|versus|against|and|ضد)[\s.:–—-]*", re.IGNORECASE)
DOCKET_START = re.compile(r"\(?(?:[A-Z][\w.]{0,11} ){0,3}(?:Nos?\.|NOS?\.|No:|Number:?) ?\S{0,12}\d")
RULE_LINE = re.compile(r"[xX+]?(?:[_=─━═―—–‐-] ?){4,}+[xX+/)]?")
ENUMERATOR = re.compile(r"(?:\d{1,3}|[IVX]{1,5}|[ivx]{1,5}|[A-Za-z])[.)]|\((?:\d{1,3}|[A-Za-z]{1,4})\)|[•·▪]")
PARAGRAPH_NUMBER = re.compile(r"[{\[]?¶ ?\d{1,4}[}\].]?(?: [A-Z“\"]|$)|[{\[]\d{1,4}[}\]] [A-Z“\"]")
# What follows is the court's own order, though it is indented like a quotation.
DECREE = re.compile(r"\bORDER(?:S|ED)?\b|\b(?:hereby|orders?|ordered)\b[^.]{0,30}:$")
_LOWER_CASE_WORD = re.compile(r"(?<!\S)[a-z]{2,}")


def superscript(mark: str) -> str:
    return mark.translate(_RAISE)


def with_mark(text: str, mark: str) -> str:
    """Appends a footnote's mark so that it cannot be taken for part of a name."""
    return text + mark_after(text, mark)


def mark_after(text: str, mark: str) -> str:
    return " " * text[-1:].isalnum() + superscript(mark)


def starts_in_lower_case(text: str) -> bool:
    return text[:1].islower() and not ENUMERATOR.fullmatch(text.split(maxsplit=1)[0].replace("v.", ""))


def is_prose(text: str, words: int = 6) -> bool:
    """Running text, as opposed to names, titles and numbers."""
    count = len(text.split())
    return count >= words and (2 * len(_LOWER_CASE_WORD.findall(text)) >= count or is_arabic(text))


def is_role(text: str) -> bool:
    return len(text) < 100 and ROLE_LINE.fullmatch(text) is not None


def is_versus(text: str) -> bool:
    return len(text) < 30 and VERSUS_LINE.fullmatch(text) is not None


def is_rule(text: str) -> bool:
    return RULE_LINE.fullmatch(text) is not None

"""What the wording of two lines says about the break between them."""

import re

from nlp.lexicon.abbreviations import SHORT_WORDS
from nlp.lexicon.companies import COMPANY_SUFFIXES
from nlp.reading.layout.footnotes import RAISED_MARK
from nlp.reading.wording import ENUMERATOR, PARAGRAPH_NUMBER, is_role, is_versus

OPEN_ENDED = re.compile(r"(?:\b(?:of|the|and|for|in|to|by|as|on|from|with|rel\.)|\w-|&)$", re.IGNORECASE)
# "Company" and "Limited" also open sentences, and so do initials such as "S.A." and "L.T.D.".
_SHORT_SUFFIXES = "|".join(
    suffix if suffix in SHORT_WORDS else r"\.?".join(suffix)
    for suffix in sorted(COMPANY_SUFFIXES - {"sa", "ag", "nv", "bv"})
    if len(suffix) <= 4
)
NAME_ENDING = re.compile(rf"(?:{_SHORT_SUFFIXES}|JR|SR|ET AL|OF)\b", re.IGNORECASE)
LAST_WORD = re.compile(r"[^\W\d]{2,30}[.,;]")
LIST_ITEM_END = re.compile(r"[;,](?: and| or)?$")
AUTHOR = re.compile(
    r"PER CURIAM|Per Curiam[.:]"
    r"|(?:[A-Z][\w.'’-]* ){0,3}[A-Z][\w'’-]+, (?:[A-Z][\w.]* ){0,4}(?:Judge|Justice)[.:]$"
    r"|(?:[A-Z]\. )?[A-Z][A-Z'’-]{2,}, (?:[CP]\. ?)?J\.(?: [A-Z][a-z]|:?$)"
)
ARABIC_ITEM = re.compile(
    r"(?:\(?\d{1,2} ?[-–ـ/)]|[-–]\d{1,2}) ?[ء-ي]"  # ١- or, with the dash at the wrong end, -١
    r"|(?:أولا|ثانيا|ثالثا|رابعا|خامسا|سادسا) ?ً? ?[:-]"
)
# A row of the bench or of the parties: as wide as prose, and with no full stop to end it.
_ARABIC_ROW = re.compile(
    r".{0,20}(?:القاضي|المستشار) ?/"  # Judge /
    r"|(?:الطاعن|المطعون|المستأنف|الملتمس|المدع)[^:]{0,20}:"  # Appellant:
)
_COURT_LINE = re.compile(
    r"(?=.*\b(?:COURT|DISTRICT|CIRCUIT)\b)"
    r"(?:(?:IN|FOR|BEFORE) THE|UNITED STATES|SUPREME|(?:\w+ )?DISTRICT OF)"
    r"|.{0,40}\b(?:DIVISION|CIRCUIT)$"
)
_COURT_WORDING = re.compile(r"(?:OF|FOR|IN AND) |.*\b(?:COURT|DISTRICT|CIRCUIT|DIVISION|APPEALS)\b")
_TRIAL_JUDGE = re.compile(r"\[?(?:The )?Hon(?:\.|orable) |.{5,60} Judge, Presiding")
_LABEL = re.compile(r"(?:[A-Z][a-z]{1,12} ){0,2}[A-Z][a-z]{1,12}: ")
_BARE_NUMBER = re.compile(r"\(?\d{1,3}[.)]")


def is_bare_number(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern in (PARAGRAPH_NUMBER, RAISED_MARK, _BARE_NUMBER))


def starts_item(text: str) -> bool:
    first = text[:20].split()[0]
    numbered = ENUMERATOR.fullmatch(first) and not is_versus(first)
    return bool(numbered or PARAGRAPH_NUMBER.match(text) or ARABIC_ITEM.match(text))


def mostly_capitals(text: str) -> bool:
    return sum(map(str.isupper, text)) > 2 * sum(map(str.islower, text))


def is_caption_break(above: str, text: str, in_sentence: bool) -> bool:
    """The court, a role and the "v." each stand apart from the names, however full their lines are."""
    if _ARABIC_ROW.match(text) or (_ARABIC_ROW.match(above) and len(above.split()) < 15):
        return True
    open_ended = OPEN_ENDED.search(above) is not None
    if _TRIAL_JUDGE.match(text) and not open_ended and not above.endswith((",", ";")):
        return True
    if (_LABEL.match(above) and _LABEL.match(text)) or (text.lower() == "before" and not open_ended):
        return True
    if _COURT_LINE.match(text) and not open_ended and not mostly_capitals(above):
        return True
    if in_sentence:
        return is_versus(text) or (above.endswith(",") and text[0].isupper() and is_role(text))
    if _COURT_LINE.match(above) and not open_ended and not _COURT_WORDING.match(text):
        return True
    if text.startswith(("v. ", "vs. ")) and len(above) < 35:
        return True
    if is_role(above) and is_role(text):
        return above.endswith((".", ","))
    return (
        is_versus(above) or is_versus(text) or is_role(above) or (is_role(text) and not above.endswith("-"))
    )

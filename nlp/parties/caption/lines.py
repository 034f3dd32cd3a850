"""What kind of line of front matter a paragraph is, judged by its own words."""

import re
from enum import Enum, auto
from functools import lru_cache

from nlp.parties.caption.patterns import (
    ACTS_FOR,
    AUTHOR,
    DATE_PATTERN,
    DOCKET_LABEL,
    DOCUMENT_TITLE,
    IN_RE,
    JUDGE_TITLE,
    MONTH,
    VERSUS,
)
from nlp.parties.caption.prose import count_verbs, is_prose
from nlp.parties.caption.roles import ROLE, ROLE_PATTERN
from nlp.parties.caption.vocabulary import STATE_NAMES


class LineKind(Enum):
    BLANK = auto()  # rules, brackets, stars
    COURT = auto()
    DOCKET = auto()
    DATE = auto()
    CITATION = auto()
    HISTORY = auto()  # "Appeal from the District Court", with its judge
    BENCH = auto()
    COUNSEL = auto()
    AUTHOR = auto()
    TITLE = auto()  # "MEMORANDUM OPINION"
    NOTICE = auto()  # publication notices and clerks' stamps
    LABEL = auto()  # "Parties:" on a cover sheet
    PROSE = auto()
    NAMES = auto()  # none of the above, so perhaps a line of the caption


_COURT_WORD = (
    r"united states?|u\. ?s\.|supreme|superior|district|circuit|appellate|appeals|judicial|bankruptcy|tax|high"
    r"|federal|family|probate|county|municipal|chancery|commonwealth|intermediate|crown|civil|criminal|first"
    rf"|second|third|fourth|fifth|sixth|claims|customs|surrogate['’]s|army|air force|navy-marine corps|foreign|intelligence|surveillance|{STATE_NAMES}"
)
_COMPASS = r"(?:north|south|east|west|middle|central)\w{0,3}"
_COURT = re.compile(
    rf"\(?(?:(?:in|before) )?(?:the )?(?:(?:{_COURT_WORD}) ){{0,5}}(?:court\b|appellate (?:division|panel|term))"
    r"|in the .{0,50}\b(?:court|tribunal)\b|(?:for|of) the .{0,40}\b(?:circuit|district)\b|(?:for|in) the$"
    rf"|{_COMPASS} (?:district\b|division$)|district of (?!columbia\b[^.])[\w ]{{4,30}}\.?$"
    r"|(?:\w+ ){0,3}(?:appellate district|judicial district|circuit|jurisdiction)[.,]?$|division \w{1,5}\.?$"
    r"|at [a-z]{3,20}$|.{0,50}\b(?:appeals board|board of \w+ appeals)\.?$|house of lords|privy council"
    r"|(?:\w+ ){1,3}(?:circuit|county|superior|probate) court$|(?:summary|conference|non-argument) calendar\W?$",
    re.I,
)
_DOCKET = re.compile(
    rf"(?:[\[(]|& )?(?:(?:[\w.]{{1,8}} ){{0,4}}?(?<!dist\. )(?<!district )(?<!local )(?:{DOCKET_LABEL})"
    r" ?\S{0,12}(?: \S{0,6})?\d|chapter \d+$|consolidated\b|c/w\b|\d\d(?:\d\d)? (?:civ|cv|cr)\.? \d"
    r"|civil action$|criminal action$"
    r"|(?:[A-Z.]{1,5}[ -]?){0,2}\d[\w:./–-]{2,30}(?:[,; ]{1,2}(?:\(|(?-i:(?![A-Z]?[a-z]{3}|[A-Z]{4})))[\w:./–)-]{1,20}){0,3}$)",
    re.I,
)
_DATE = re.compile(
    rf"{DATE_PATTERN}|\b(?:{MONTH}|fall|spring) (?:term|session)\b|\bterm,? \d{{4}}|\d{{4}}: (?:{MONTH}) \d",
    re.I,
)
_CITATION = re.compile(
    r"\*?\d{1,4} [A-Z][\w.&' ]{0,25} \d{1,6}\b(?![ ,]{1,2}[A-Z][a-z]{3})|\[\d{4}\] \w|(?i:cite as|(?:neutral )?citation)\b"
)
_HISTORY = re.compile(
    r"[\[(]?(?:(?:an? |on |upon |direct |interlocutory |cross-?){0,3}(?:appeals?|appealed|petitions?|applications?"
    r"|writs?|certiorari|error|review|remand|transfer|certification|motions?|exceptions|rehearing)"
    r" (?:from|for|of cert|of error|of hab|to|of an? |of the|by|denied|granted)|on (?:[\w-]{3,20}['’]s? (?:petition|motion|appl)|appeal|review|discretionary"
    r"|certifi|petition|rehearing|bill)|(?:the )?hon(?:\.|ou?rable) |from the .{0,60}court|trial judge|judge:? \w"
    r"|original proceeding|lower court|trial court|appeals? of:? \w)",
    re.I,
)
_BENCH = re.compile(
    r"(?:(?:argued|heard|considered|submitted)(?: and decided)? )?(?:b ?e ?f ?o ?r ?e|present|coram|panel|bench)\b"
    r"(?! (?:the court|us|me|this)\b)|judges?(?:\(s\))?:|justices:|considered and decided by|\(?(?:court |panel )?composed of",
    re.I,
)
_LINE_UP = re.compile(
    r"\b(?:delivered|announced|authored|filed) (?:the|an?) [\w ]{0,20}(?:opinion|judgment)|opinion .{0,20}joined by"
)
_COUNSEL = re.compile(
    r"\b(?:on (?:the )?briefs?|argued the cause|of counsel|amic(?:us|i) curiae|argued for)\b"
    r"|^(?:attorneys?|counsel|appearances?|solicitors?|representation)(?: (?:for|of|on)\b|:|$)",
    re.I,
)
_FOR_NAMED_PARTY = re.compile(r"(?:,|submitted|brief) for (?:the )?(?!Exoneration|Use)[A-Z][^;]{0,200}\.$")
_ENDS_IN_CAPITAL_ROLE = re.compile(rf", (?=[A-Z])(?i:{ROLE_PATTERN})\.$")
_NO_COUNSEL = re.compile(r"order|memorandum|opinion|on |appeal|petition|in the ", re.I)
_TITLE = re.compile(
    rf"{DOCUMENT_TITLE}|(?:affirmed|reversed|vacated|dismissed|remanded|(?:and )?(?:granting|denying))\b",
    re.I,
)
_NOTICE = re.compile(
    r"\b(?:for (?:full-text )?publication|(?:un|not |to be )published|precedent(?:ial)?\b|formal revision"
    r"|slip op|cite as|reporter of decisions|be cited|do not publish|official reports|officially released)"
    r"|^\W?(?:notice|note:|at a stated term|filed\b|published|publish$|errata|file name|page \d"
    r"|(?:\w+ ){0,3}clerk(?: of (?:the )?\w*\W?court)?$)",
    re.I,
)
_ABOUT_PUBLICATION = re.compile(
    r"\b(?:this|all|slip) (?:\w+ )?(?:opinion|disposition|decision)|^\W?(?:note|notice|at a stated)", re.I
)
_TITLE_ALONE = re.compile(rf"(?:{JUDGE_TITLE})[.:]?", re.I)
_LABEL = re.compile(r"[A-Z][\w ()/'’]{2,30} ?:|(?i:b ?e ?t ?w ?e ?e ?n|parties)")
_ENDS_IN_ROLE = re.compile(rf"(?:^|[,(…] ?|\.\.)(?:{ROLE_PATTERN})\W{{0,4}}$", re.I)
_ENDS_IN_BARE_ROLE = re.compile(
    rf"(?<!\bfor)(?<!\bthe)(?<!\bof)(?<!\bto)(?<!\bby) (?=[A-Z])(?i:{ROLE_PATTERN})\W{{0,2}}$"
)
_ROLE_BEFORE_VERSUS = re.compile(rf", (?=[A-Z])(?i:{ROLE_PATTERN}),? vs?\.? ")
_LONGEST_SHORT_LINE = 200
_LONGEST_NOTICE = 900
_EXAMINED = 1500  # characters; a longer paragraph is judged by its start and its end


def ends_in_role(text: str) -> bool:
    ending = text[-160:]
    if not ROLE.search(ending[-60:]):
        return False
    return bool(_ENDS_IN_ROLE.search(ending)) or (
        bool(_ENDS_IN_BARE_ROLE.search(ending)) and not ACTS_FOR.search(ending) and not is_prose(ending)
    )


def kind_of(text: str) -> LineKind:
    if len(text) > _EXAMINED:
        text = f"{text[: _EXAMINED - _LONGEST_SHORT_LINE]} {text[-_LONGEST_SHORT_LINE:]}"
    return _kind_of(" ".join(text.split()))


@lru_cache(maxsize=2048)
def _kind_of(text: str) -> LineKind:
    if not re.search(r"\w\w|[vVR&]|[A-Z]\. ?[A-Z]\.", text):
        return LineKind.BLANK
    prose = is_prose(text)
    if _is_caption(text, prose):
        return LineKind.NAMES
    return (
        _roll_kind(text, prose)
        or _heading_kind(text, prose)
        or (LineKind.PROSE if prose and not ends_in_role(text) else LineKind.NAMES)
    )


def _is_caption(text: str, prose: bool) -> bool:
    if prose:
        return " v" in text and bool(_ROLE_BEFORE_VERSUS.search(text)) and count_verbs(text) < 2
    is_anchor = bool(VERSUS.search(text) or IN_RE.match(text)) and not re.search(
        r", pro se, for |^\W?Cite as", text
    )
    return is_anchor or bool(ROLE.fullmatch(text.strip(" .,;:()…")))


def _roll_kind(text: str, prose: bool) -> LineKind | None:
    """The lines that name judges and lawyers."""
    if _BENCH.match(text) and (
        not prose or (count_verbs(text[:80]) == 0 and re.search(JUDGE_TITLE, text[:80], re.I))
    ):
        return LineKind.BENCH
    if _LINE_UP.search(text[:120]) and re.search(r"join|concurr|unanimous|dissent", text):
        is_opening = re.match(
            r"(?:mr\. )?(?:chief )?justice \S+ (?:announced|delivered) the (?:opinion|judgment) of the Court",
            text,
            re.I,
        )
        if not is_opening or "concurred" in text:
            return LineKind.BENCH
    if (
        not prose
        and text.endswith((" JJ.", " Js."))
        and len(text) <= _LONGEST_SHORT_LINE
        and not _HISTORY.match(text)
    ):
        return LineKind.BENCH
    if _HISTORY.match(text) and (not prose or (len(text) <= _LONGEST_SHORT_LINE and not count_verbs(text))):
        return LineKind.AUTHOR if " delivered the opinion" in text else LineKind.HISTORY
    if _is_counsel(text):
        return LineKind.COUNSEL
    if _TITLE_ALONE.fullmatch(text):
        return LineKind.AUTHOR
    if AUTHOR.match(text[:_LONGEST_SHORT_LINE]) and not (ends_in_role(text) and not prose):
        return LineKind.AUTHOR
    return None


def _heading_kind(text: str, prose: bool) -> LineKind | None:
    if (
        len(text) < _LONGEST_NOTICE
        and _NOTICE.search(text[:300])
        and (not prose or _ABOUT_PUBLICATION.search(text))
    ):
        return LineKind.NOTICE
    if len(text) > _LONGEST_SHORT_LINE or ends_in_role(text):
        return None
    if _DATE.search(text) and (not prose or (len(text) < 100 and not count_verbs(text.replace("filed", "")))):
        return LineKind.DATE
    if re.fullmatch(r"\d\d?-\d\d?-(?:19|20)\d\d", text):
        return LineKind.DATE
    if _LABEL.fullmatch(text):
        return LineKind.LABEL
    patterns = {
        LineKind.DOCKET: _DOCKET,
        LineKind.COURT: _COURT,
        LineKind.TITLE: _TITLE,
        LineKind.CITATION: _CITATION,
    }
    return None if prose else next((kind for kind, pattern in patterns.items() if pattern.match(text)), None)


def _is_counsel(text: str) -> bool:
    """Mostly names, and no verb but those of "with whom A was on the brief"."""
    if len(re.findall(r"(?<!\S)[A-Z]", text)) < text.count(" ") * 0.25 and text.count(" ") > 8:
        return False
    is_for_party = _FOR_NAMED_PARTY.search(text) and not _ENDS_IN_CAPITAL_ROLE.search(text[-160:])
    if _NO_COUNSEL.match(text) or not (ACTS_FOR.search(text) or _COUNSEL.search(text) or is_for_party):
        return False
    if _ENDS_IN_ROLE.search(text[-160:]) and not re.search(r"\bfor\b|, pro se, .{0,12}$", text, re.I):
        return False
    rest = re.sub(
        r"\b(?:was|were|filed|argued|the cause|with|whom|him|them|briefs?|counsel|submitted)\b", "", text
    )
    return count_verbs(rest) == 0 and (
        not is_prose(rest) or len(re.findall(r"(?<!\S)[A-Z]", text)) > text.count(" ") * 0.4
    )

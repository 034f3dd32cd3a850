"""Patterns for lines of front matter. Each matches a line's start, unless its name ends in `_INSIDE`."""

import re

from nlp.caption.patterns import DATE_PATTERN, DOCKET_LABEL, DOCUMENT_TITLE
from nlp.lexicon.courts import KINDS_OF_COURT_IN_NAMES
from nlp.lexicon.lists import one_of
from nlp.lexicon.months import MONTH_PATTERN
from nlp.lexicon.places import STATE_PATTERN
from nlp.lexicon.titles import JUDGE_TITLE


def _any_of(*forms: str) -> re.Pattern[str]:
    return re.compile("|".join(forms), re.I)


_COURT_WORD = (
    rf"{one_of(KINDS_OF_COURT_IN_NAMES)}|united states?|u\. ?s\.|first|second|third|\w{{2,9}}th"
    rf"|surrogate['’]s|air force|navy-marine corps|{STATE_PATTERN}"
)
_COMPASS = r"(?:north|south|east|west|middle|central)\w{0,3}"
COURT = _any_of(
    rf"\(?(?:in |before )?(?:the )?(?:(?:{_COURT_WORD}) ){{0,5}}"
    r"(?:court|appellate (?:division|panel|term))\b",
    r"in the .{0,50}\b(?:court|tribunal)\b",
    r"(?:\w{1,30} ){1,3}(?:circuit|county|superior|probate) court$",
    r".{0,50}\b(?:appeals board|board of \w+ appeals)\.?$|house of lords|privy council",
    # The further lines of a court's name.
    r"(?:for|of) the .{0,40}\b(?:circuit|district)\b|(?:for|in) the$|at [a-z]{3,20}$",
    rf"{_COMPASS} (?:district\b|division$)|district of (?!columbia\b[^.])[\w ]{{4,30}}\.?$",
    r"(?:\w{1,30} ){0,3}(?:appellate district|judicial district|circuit|jurisdiction)[.,]?$",
    rf"\w{{1,30}} district,? (?:state )?of (?:{STATE_PATTERN})(?: at \w+(?: \w+)?)?$",
    r"division \w{1,5}\.?$|(?:summary|conference|non-argument) calendar\W?$",
)

_OPENER = r"(?:[\[(]|& )?"
_NOT_A_WORD = r"(?:\(|(?-i:(?![A-Z]?[a-z]{3}|[A-Z]{4})))[\w:./–)-]{1,20}"
DOCKET = _any_of(
    # "School District No. 4" is a name.
    rf"{_OPENER}(?:[\w.]{{1,8}} ){{0,4}}?(?<!dist\. )(?<!district )(?<!local )(?:{DOCKET_LABEL})"
    r" ?\S{0,12}(?: \S{0,6})?\d",
    rf"{_OPENER}(?:[A-Z.]{{1,5}}[ -]?){{0,2}}\d[\w:./–-]{{2,30}}(?:[,; ]{{1,2}}{_NOT_A_WORD}){{0,3}}$",
    r"\d\d(?:\d\d)? (?:civ|cv|cr)\.? \d",
    rf"{_OPENER}(?:chapter \d+$|consolidated(?: with| case|\W*$)|c/w\b|(?:civil|criminal) action$)",
)

DATE_INSIDE = _any_of(
    DATE_PATTERN,
    rf"\b(?:{MONTH_PATTERN}|fall|spring) (?:term|session)\b|\bterm,? \d{{4}}",
    rf"\d{{4}}: (?:{MONTH_PATTERN}) \d",
    r"^\d\d?-\d\d?-(?:19|20)\d\d$",
)

CITATION = _any_of(
    r"(?-i:\*?\d{1,4} [A-Z][\w.&' ]{0,25} \d{1,6}\b(?![ ,]{1,2}[A-Z][a-z]{3}))",
    r"\[\d{4}\] \w|(?:cite as|(?:neutral )?citation)\b",
)

_PROCEEDING = (
    r"appeals?|appealed|petitions?|applications?|writs?|certiorari|error|review|remand|transfer|certification"
    r"|motions?|exceptions|rehearing"
)
HISTORY = _any_of(
    rf"[\[(]?(?:an? |on |upon |direct |interlocutory |cross-?){{0,3}}(?:{_PROCEEDING})"
    r" (?:from|for|of cert|of error|of hab|to|of an? |of the|by|denied|granted)",
    r"[\[(]?on (?:[\w-]{3,20}['’]s? )?(?:appeal|review|discretionary|certifi|petition|motion|rehearing|bill)",
    r"[\[(]?(?:(?:the )?hon(?:\.|ou?rable) |from the .{0,60}court|trial judge|judge:? \w)",
    r"original proceeding|lower court|trial court|appeals? of:? \w",
)

PANEL = _any_of(
    r"(?:(?:argued|heard|considered|submitted)(?: and decided)? )?"
    r"(?:b ?e ?f ?o ?r ?e|present|coram|panel|bench)\b(?! (?:the court|us|me|this)\b)",
    r"judges?(?:\(s\))?:|justices:|considered (?:and decided )?by|panel consists",
    r"\(?(?:court |panel )?composed of",
)
LINE_UP_INSIDE = re.compile(
    r"\b(?:delivered|announced|authored|filed) (?:the|an?) [\w ]{0,20}(?:opinion|judgment)"
    r"|opinion .{0,20}joined by|^(?:Partial )?(?:Dissent|Concurrence)[\w ]{0,30} by "
)
JUSTICE_DELIVERS = _any_of(
    r"(?:mr\. )?(?:chief )?justice \S+ (?:announced|delivered) the (?:opinion|judgment) of the court"
)
JUDGE_TITLE_ALONE = _any_of(rf"(?:{JUDGE_TITLE})[.:]?$")

COUNSEL_INSIDE = _any_of(
    r"\b(?:on (?:the )?briefs?|argued the cause|of counsel|amic(?:us|i) curiae|argued for)\b",
    r"^(?:attorneys?|counsel|appearances?|solicitors?|representation)(?: (?:for|of|on)\b|:|$)",
    # For a party by name; but a caption may say "Ann Lee, for Herself".
    r"(?:,|submitted|brief) for (?:the )?(?!exoneration|use|\w+sel(?:f|ves))(?-i:[A-Z]).{0,400}\.$",
)
NO_COUNSEL = _any_of(r"order|memorandum|opinion|on |appeal|petition|in the ")

TITLE = _any_of(
    DOCUMENT_TITLE, r"(?:affirmed|reversed|vacated|dismissed|remanded|(?:and )?granting|denying)\b"
)

NOTICE_INSIDE = _any_of(
    r"\b(?:for (?:full-text )?publication|(?:un|not |to be )published|precedent(?:ial)?\b|do not publish)",
    r"\b(?:formal revision|slip op|cite as|be cited|reporter of decisions|official reports"
    r"|officially released)",
    r"^\W?(?:notice|note:|at a stated term|filed\b|published|publish$|errata|file name|page \d)",
    r"^(?:\w+ ){0,3}clerk(?: of (?:the )?\w*\W?court)?$",
)
ABOUT_PUBLICATION_INSIDE = _any_of(
    r"\b(?:this|all|slip) (?:\w+ )?(?:opinion|disposition|decision)",
    r"^\W?(?:note|notice|at a stated|to be cited)",
)

LABEL = _any_of(r"(?-i:[A-Z])[\w ()/'’]{2,30} ?:$", r"(?:b ?e ?t ?w ?e ?e ?n|parties)$")

"""Patterns for the stock phrases of front matter, shared by the caption parser and the record."""

import re

from nlp.lexicon.months import MONTH_PATTERN
from nlp.lexicon.printed_roles import ROLE_PATTERN
from nlp.lexicon.titles import JUDGE_RANK, JUDGE_TITLE

# A clerk's stamp spaces the digits of its day: "MAR 2 6 2026".
DATE_PATTERN = (
    rf"\b(?:(?:{MONTH_PATTERN})\.? ?\d ?\d?(?:st|nd|rd|th)?[,.]? ?\d{{4}}"
    rf"|\d\d?(?:st|nd|rd|th)?,?[ -](?:day of |of )?(?:{MONTH_PATTERN})\.?,?[ -](?:A\.D\.,? )?\d{{4}}"
    r"|\d\d?/\d\d?/(?:\d{4}|\d\d)|\d\d[.-]\d\d[.-]\d{4})\b"
)

_DOCKET_KIND = (
    r"case|civil|civ\.|criminal|crim\.|cause|docket|appeal|record|index|file|action|misc\.|adv\.|adversary"
    r"|bankruptcy|bankr\.|bap|c\.?a\.?|d\.c\.|supreme court|court of appeals|slip opinion|opinion|proceeding"
    r"|agency|writ|l\.?[ct]\.?|petition|claim|application"
)
DOCKET_LABEL = (
    rf"(?:(?:{_DOCKET_KIND}) ){{0,3}}(?:nos?\b\.?|numbers?\b(?:\(s\))?|#)\.? ?:?"
    r"|(?:case|docket|civil action):?(?= \S{0,6}\d)"
)
DOCUMENT_TITLE = (
    r"(?:(?:amended|corrected|final|summary|memorandum|published|unpublished|en banc|majority) ){0,3}"
    r"(?:o ?p ?i ?n ?i ?o ?n|o ?r ?d ?e ?r|memorandum|decision|judge?ment|ruling|report and recommendations?"
    r"|findings of fact|syllabus)\b"
)

_NAME = r"(?-i:(?=[^a-z]))(?:[^\W\d_][\w.'’-]{0,30},? ){0,5}[^\W\d_][\w.'’-]{1,30}"
_COURT_AS_AUTHOR = r"(?P<court>(?:per curiam|by the court)\b(?! opinion)|(?-i:THE COURT)(?= ?[:.]))"
_TITLE_THEN_NAME = (
    r"(?:(?:mr|mrs|ms|madam)\.? )?(?:the )?(?:(?:chief|presiding) )?(?:justice|judge(?= \S+ deliv))"
    r" (?-i:[A-Z])[^\s,]{1,30}"
    r"(?:(?: (?-i:[A-Z])[^\s,]{1,30})?(?=,? (?:delivered|announced|after stating))|(?=[.:,]?$))"
)
_LORD = (
    r"(?:lord|lady|sir|dame|mrs?\.? justice|h(?:is|er) honour judge)(?: (?-i:[A-Z])[\w'’-]{1,20}){1,4}"
    r"(?= ?:| \((?:with|deliv|dissent)| and l)"
)
_NAME_THEN_TITLE = (
    rf"(?:(?:opinion|decision|memorandum|order) (?:of the court )?by:? )?(?!{JUDGE_RANK}|judge)(?:{_NAME}?)"
    # "Ann J. Lee" has an initial, not a title.
    rf" ?[*¹²³\d]?(?:, ?| (?!J\. [^\W\d]))(?:{JUDGE_TITLE})"
    r"(?= ?[*¹²³\d]? ?(?:[.:,;(—–-]|$)|(?<=\.) (?![A-Z]\. )| (?:concurr|dissent|special|deliver))"
)
AUTHOR = re.compile(
    r"(?:\*\d+ ?|[\[{(¶ ]{0,3}\d{1,2}[\]}).]? )?"
    rf"(?P<author>{_COURT_AS_AUTHOR}|{_TITLE_THEN_NAME}|{_LORD}|{_NAME_THEN_TITLE})",
    re.I,
)

_DASHES = r"[-–—]{0,2}"
VERSUS = re.compile(
    # In "V. L. v. E. L." printed in small capitals, the first "v." is an initial.
    rf"(?<![^\s,)])(?!v\. [A-Z]\. v\. ){_DASHES} ?"
    rf"(?:vs?(?: ?\.)?|V[Ss]\.?|[vV]/[sS]\.?|[Vv]ersus|VERSUS) ?{_DASHES}(?![^\s,])"
    r"|(?<![^\s,])(?:vs?\.|-vs?\.?-)(?=[A-Z])|[-–—] ?(?i:against) ?[-–—]"
    # A capital "V." is an initial unless it stands alone or follows a role.
    r"|^[^\S\n]{0,200}+[-–—]? ?(?:V\.?|(?i:against)) ?[-–—]?[^\S\n]*+$"
    r"|(?<=(?i:ant|iff|lee|ner|ent), )V\.(?= )|(?<=(?i:ant|iff|lee|ner|ent)[sS], )V\.(?= )",
    re.M,
)
IN_RE_PATTERN = r"\b(?:in\s+re\b:?|in\s+the\s+(?:matters?|interests?)\s+of\b:?|matter\s+of\b|ex\s+parte\b:?)"
IN_RE = re.compile(rf"(?<!\s)\s*+(?:{IN_RE_PATTERN}\s*+)+", re.I)

APPEAL_OF = re.compile(r"^[^\S\n]*+appeals? of:", re.I | re.M)

ACTS_FOR = re.compile(
    rf"\b(?:for|on behalf of) (?:the )?(?:{ROLE_PATTERN}"
    r"|(?:united states|state|people|commonwealth|government)\b)"
    r"|\bpro se\b|\bin propria persona\b|\bpro per\b",
    re.I,
)
# Indian and Commonwealth captions give each party's address.
ADDRESS = re.compile(
    r"[a-z] ?[-–] ?\d{3} ?\d{3}\b"
    r"|\b(?:[sdwr]/o|registered office|resident of|residing at|aged? (?:about )?\d\d)\b",
    re.I,
)

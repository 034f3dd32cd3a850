"""What kind of line of front matter a paragraph is, judged by its own words."""

import re
from enum import Enum, auto
from functools import lru_cache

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
    PROSE = auto()
    NAMES = auto()  # none of the above, so perhaps a line of the caption


MONTH = (
    r"jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
DATE_PATTERN = (
    rf"\b(?:(?:{MONTH})\.? ?\d ?\d?(?:st|nd|rd|th)?[,.]? ?\d{{4}}"
    rf"|\d\d?(?:st|nd|rd|th)?,? (?:day of |of )?(?:{MONTH})\.?,? \d{{4}}|\d\d?/\d\d?/(?:\d{{4}}|\d\d))\b"
)
DOCKET_LABEL = (
    r"(?:(?:case|civil|civ\.|criminal|crim\.|cause|docket|appeal|record|index|file|action|misc\.|adv\.|adversary"
    r"|bankruptcy|bankr\.|bap|c\.?a\.?|d\.c\.|supreme court|court of appeals|slip opinion|opinion|proceeding) ){0,3}"
    r"(?:nos?\b\.?|numbers?\b|#):?|(?:case|docket|civil action):?(?= \S{0,6}\d)"
)
JUDGE_TITLE = (
    r"(?:(?:chief|senior|associate|presiding|acting|special|circuit|district|magistrate|bankruptcy|appellate"
    r"|administrative|vice|retired|trial|united states|u\. ?s\.) ){0,5}"
    r"(?:judges?|justices?|chancellor|commissioner|magistrate)\b(?: pro tem(?:pore)?\b)?"
    r"|(?-i:(?:[CPAVS]\. ?){0,3}JJ?\.(?: ?[AS]\.){0,1}(?: ?[DC]\.)?|(?:C|P|A|V|AC|AP)?JJ?A?\b(?![.'’-]))"
)
VERSUS = re.compile(
    r"(?:(?<![^\s,)])(?!v\. [A-Z]\. v\. )[-–—]{0,2} ?(?:vs?(?: ?\.)?|V[Ss]\.?|v/s\.?|V/[Ss]\.?|[Vv]ersus|VERSUS) ?[-–—]{0,2}(?![^\s,])"
    r"|(?<![^\s,])vs?\.(?=[A-Z])|^\s{0,200}[-–—]? ?(?:V\.?|(?i:against)) ?[-–—]?[^\S\n]{0,200}$"
    r"|[-–—] ?(?i:against) ?[-–—]|(?<=[a-z]s, )V\.(?= )|(?<=(?:ant|iff|lee|ner|ent), )V\.(?= ))",
    re.M,
)
IN_RE_PATTERN = r"\b(?:in\s+re\b:?|in\s+the\s+(?:matters?|interests?)\s+of\b:?|matter\s+of\b|ex\s+parte\b:?)"

_COURT_WORD = (
    r"united states?|u\. ?s\.|supreme|superior|district|circuit|appellate|appeals|judicial|bankruptcy|tax|high"
    r"|federal|family|probate|county|municipal|chancery|commonwealth|intermediate|crown|civil|criminal|first"
    rf"|second|third|fourth|fifth|sixth|foreign intelligence surveillance|{STATE_NAMES}"
)
_COURT = re.compile(
    rf"(?:(?:in|before) )?(?:the )?(?:(?:{_COURT_WORD}) ){{0,5}}(?:court\b|appellate (?:division|panel|term))"
    r"|in the .{0,50}\b(?:court|tribunal)\b|(?:for|of) the .{0,40}\b(?:circuit|district)\b|for the$"
    r"|(?:north|south|east|west|middle|central)\w{0,3} district\b|district of (?!columbia\b[^.])[\w ]{4,30}\.?$"
    r"|(?:\w+ ){0,3}(?:appellate district|judicial district|circuit)[.,]?$|division (?:\w{1,5})\.?$"
    r"|(?:north|south|east|west|middle|central)\w{0,3} division$|at [a-z]{3,20}$"
    r"|.{0,50}\b(?:appeals board|board of \w+ appeals)\.?$",
    re.I,
)
_DOCKET = re.compile(
    rf"[\[(]?(?:(?:[\w.]{{1,8}} ){{0,4}}?(?<!dist\. )(?:{DOCKET_LABEL}) ?\S{{0,12}}(?: \S{{0,6}})?\d|chapter \d+$"
    r"|(?:[A-Z.]{1,5}[ -]?){0,2}\d[\w:./–-]{2,30}(?:[,; ]{1,2}[(\w][\w:./–)-]{0,20}){0,3}$|consolidated\b|c/w\b)",
    re.I,
)
_DATE = re.compile(rf"{DATE_PATTERN}|\b(?:{MONTH}|fall|spring) (?:term|session)\b|\bterm,? \d{{4}}", re.I)
_CITATION = re.compile(
    r"\*?\d{1,4} [A-Z][\w.&' ]{0,25} \d{1,6}\b(?![ ,]{1,2}[A-Z][a-z]{3})|\[\d{4}\] \w|cite as\b"
)
_HISTORY = re.compile(
    r"[\[(]?(?:(?:an? |on |upon |direct |interlocutory |cross-?){0,3}(?:appeals?|appealed|petitions?|applications?"
    r"|writs?|certiorari|error|review|remand|transfer|certification|motions?|exceptions|rehearing)"
    r" (?:from|for|of cert|of error|of hab|to|of an? |of the|by|denied|granted)|on (?:appeal|review|discretionary"
    r"|certifi|petition|rehearing|bill)|(?:the )?hon(?:\.|ou?rable) |from the .{0,60}court|trial judge|judge:? \w"
    r"|original proceeding|lower court|trial court)",
    re.I,
)
_BENCH = re.compile(
    r"(?:(?:argued|heard|considered|submitted)(?: and decided)? )?(?:b ?e ?f ?o ?r ?e|present|coram|panel|bench)\b"
    r"(?! (?:the court|us|me|this)\b)|judges?:|justices:",
    re.I,
)
_JOINED = re.compile(r"\b(?:delivered|announced|authored|filed) (?:the|an?) [\w ]{0,20}(?:opinion|judgment)")
ACTS_FOR = re.compile(
    rf"\b(?:for|on behalf of) (?:the )?(?:{ROLE_PATTERN}|united states|state\b|people\b|commonwealth\b|government\b)"
    r"|\bpro se\b|\bin propria persona\b|\bpro per\b",
    re.I,
)
_COUNSEL = re.compile(
    r"\b(?:on (?:the )?briefs?|argued the cause|of counsel|with (?:whom|him|her|them) |amic(?:us|i) curiae)"
    r"|^(?:attorneys?|counsel|appearances?)(?: (?:for|of|on)\b|:|$)|\bargued for\b",
    re.I,
)
_NAME_WORDS = r"(?:[^\W\d_][\w.'’-]{0,30},? ){0,5}[^\W\d_][\w.'’-]{1,30}"
AUTHOR = re.compile(
    r"(?:\*\d+ )?(?:(?P<court>per curiam|by the court)\b(?! opinion)"
    r"|(?:(?:mr|mrs|ms|madam)\.? )?(?:the )?(?:chief )?(?:justice|judge) (?P<titled>[^\s,]{2,30})"
    r"(?=,? (?:delivered|announced|with whom|joined|concurr|dissent))"
    rf"|(?:(?:opinion|decision|memorandum|order) (?:of the court )?by:? )?(?P<name>(?-i:(?=[^a-z])){_NAME_WORDS}?)"
    rf"[*\d]?(?:, ?| (?!J\. [^\W\d]))(?:{JUDGE_TITLE})"
    r"(?= ?[*\d]? ?(?:[.:,;(—–-]|$)|(?<=\.) | (?:concurr|dissent|special|deliver)))",
    re.I,
)
TITLE_PATTERN = (
    r"(?:(?:amended|corrected|final|summary|memorandum|published|unpublished|en banc|majority) ){0,3}"
    r"(?:o ?p ?i ?n ?i ?o ?n|o ?r ?d ?e ?r|memorandum|decision|judge?ment|ruling|report and recommendations?"
    r"|findings of fact|syllabus)\b"
)
_TITLE = re.compile(rf"{TITLE_PATTERN}|(?:affirmed|reversed|vacated|dismissed|remanded)\b", re.I)
_NOTICE = re.compile(
    r"\b(?:for (?:full-text )?publication|(?:un|not |to be )published|precedent(?:ial)?\b|formal revision"
    r"|slip op|reporter of decisions|be cited|do not publish|official reports)|^\W?(?:notice|note:|filed\b|published"
    r"|publish$|errata|file name|page \d|(?:\w+ ){0,3}clerk(?: of (?:the )?\w*\W?court)?$)",
    re.I,
)
# Captions have descriptions in lower case too, but hardly ever a verb or a personal pronoun.
_VERB = re.compile(
    r"(?<![\w-])(?:is|was|were|are|has|had|have|[Ww]e|he|she|it|they|[Tt]his|not|did|does|be|been|would|must|may"
    r"|should|can|will|held|holds|filed|sued|brought|appeals|appealed|argues|seeks|moves|contends|said|See|see"
    r"|because|when|but|if|you|your|I(?= [a-z]))(?![\w-])"
)
_LOWER_CASE_WORD = re.compile(r"(?<![\w'’/-])[a-z]{3,}")
_CAPTION_WORD = re.compile(
    r"and|the|for|his|her|their|its|all|capacit|official|individual|behalf|other|similarly|situated|corporat"
    r"|company|limited|liability|partners|through|next|friend|minor|parent|guardian|estate|deceas|known|doing"
    r"|business|self|selves|trustee|personal|represent|admin|execut|wife|husband|also|formerly|inclusive|class"
    r"|plaintiff|defendant|appell|petitioner|respondent|versus|against|herself|himself|themselves|natural"
)
_ENDS_IN_ROLE = re.compile(rf"(?:^|[,(…] ?|\.\.)(?:{ROLE_PATTERN})\W{{0,4}}$", re.I)
_ROLE_BEFORE_VERSUS = re.compile(rf", (?=[A-Z])(?i:{ROLE_PATTERN}),? vs?\.? ")
_SELF_REPRESENTED = re.compile(r", pro se, for ")
_LONGEST_SHORT_LINE = 200
_EXAMINED = 1500


def ends_in_role(text: str) -> bool:
    return bool(_ENDS_IN_ROLE.search(text[-160:]))


def is_prose(text: str) -> bool:
    text = text[:_EXAMINED]
    verbs = len(_VERB.findall(text))
    ordinary = sum(not _CAPTION_WORD.match(word) for word in _LOWER_CASE_WORD.findall(text))
    words = text.count(" ") + 1
    return (verbs > 0 and verbs + ordinary > words / 6) or (ordinary > 2 and ordinary > words / 3)


@lru_cache(maxsize=2048)
def _kind_of(text: str) -> LineKind:
    if not re.search(r"\w\w|[vVR&]", text):
        return LineKind.BLANK
    is_short = len(text) <= _LONGEST_SHORT_LINE
    has_versus = bool(VERSUS.search(text))
    prose = is_prose(text) and not _ROLE_BEFORE_VERSUS.search(text)
    if (
        (has_versus or re.match(IN_RE_PATTERN, text, re.I))
        and not prose
        and not _SELF_REPRESENTED.search(text)
    ):
        return LineKind.NAMES
    if ROLE.fullmatch(text.strip(" .,;:()…")):
        return LineKind.NAMES
    if _BENCH.match(text) and (not prose or re.search(JUDGE_TITLE, text[:80], re.I)):
        return LineKind.BENCH
    if _is_counsel(text):
        return LineKind.COUNSEL
    if _HISTORY.match(text) and (not prose or (is_short and not _VERB.search(text))):
        return LineKind.HISTORY
    if _JOINED.search(text[:120]) and re.search(r"joined|concurr|unanimous|dissent", text):
        return LineKind.BENCH
    if AUTHOR.match(text) and not ends_in_role(text):
        return LineKind.AUTHOR
    if _NOTICE.search(text[:300]) and (not prose or re.search(r"opinion|disposition|decision", text, re.I)):
        return LineKind.NOTICE if len(text) < 700 else LineKind.PROSE
    if is_short and _DATE.search(text) and not ends_in_role(text) and len(_VERB.findall(text)) < 2:
        return LineKind.DATE if not prose or len(text) < 70 else LineKind.PROSE
    if prose and not ends_in_role(text):
        return LineKind.PROSE
    if ends_in_role(text) or not is_short:
        return LineKind.NAMES
    for kind, pattern in (
        (LineKind.COURT, _COURT),
        (LineKind.TITLE, _TITLE),
        (LineKind.CITATION, _CITATION),
        (LineKind.DOCKET, _DOCKET),
    ):
        if pattern.match(text):
            return kind
    return LineKind.NAMES


def kind_of(text: str) -> LineKind:
    if len(text) > _EXAMINED:
        text = f"{text[: _EXAMINED - 200]} {text[-200:]}"
    return _kind_of(" ".join(text.split()))


def _is_counsel(text: str) -> bool:
    if (
        not (ACTS_FOR.search(text) or _COUNSEL.search(text))
        or _ENDS_IN_ROLE.search(text)
        and "for " not in text
    ):
        return False
    if re.match(r"(?:order|memorandum|opinion|on |appeal|petition)", text, re.I):
        return False
    rest = re.sub(r"\b(?:was|were|filed)\b", "", text)
    capitalised = len(re.findall(r"(?<!\S)[A-Z]", text))
    return not is_prose(rest) or (len(_VERB.findall(rest)) < 2 and capitalised > text.count(" ") * 0.4)

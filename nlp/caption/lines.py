"""What kind of line of front matter a paragraph is, judged by its own words."""

import re
from enum import Enum, auto
from functools import lru_cache

from nlp.caption import furniture
from nlp.caption.patterns import ACTS_FOR, AUTHOR, IN_RE, VERSUS
from nlp.caption.prose import count_verbs, is_prose
from nlp.lexicon.printed_roles import ROLE, ROLE_PATTERN
from nlp.lexicon.titles import JUDGE_TITLE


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


_HEADINGS = {
    LineKind.DOCKET: furniture.DOCKET,
    LineKind.COURT: furniture.COURT,
    LineKind.TITLE: furniture.TITLE,
    LineKind.CITATION: furniture.CITATION,
}
_HAS_WORDS = re.compile(r"\w\w|[vVR&]|[A-Z]\. ?[A-Z]\.")
_ENDS_IN_ROLE = re.compile(rf"(?:^|[,(…] ?|\.\.)(?:{ROLE_PATTERN})\W{{0,4}}$", re.I)
_ENDS_IN_BARE_ROLE = re.compile(
    rf"(?<!\bfor)(?<!\bthe)(?<!\bof)(?<!\bto)(?<!\bby) (?=[A-Z])(?i:{ROLE_PATTERN})\W{{0,2}}$"
)
_ROLE_BEFORE_VERSUS = re.compile(rf", (?=[A-Z])(?i:{ROLE_PATTERN}),? vs?\.? ")
_FALSE_ANCHOR = re.compile(r", pro se, for |^\W?Cite as")
_NAMES_CLIENT = re.compile(r"\bfor\b|, pro se, .{0,12}$", re.I)
_WORDS_OF_COUNSEL = re.compile(
    r"\b(?:was|were|filed|argued|the cause|with|whom|him|them|briefs?|submitted)\b"
)
_CAPITALISED = re.compile(r"(?<!\S)[A-Z]")
_VOTE = re.compile(r"join|concurr|unanimous|dissent", re.I)
_JUDGE_TITLE = re.compile(JUDGE_TITLE, re.I)
_START = 120  # characters that show how a line begins
_END = 160
_LONGEST_DATE_LINE = 100
_LONGEST_SHORT_LINE = 200
_LONGEST_NOTICE = 900
_EXAMINED = 1500  # a longer paragraph is judged by its start and its end


def ends_in_role(text: str) -> bool:
    ending = text[-_END:]
    if not ROLE.search(ending, len(ending) // 2 if len(ending) == _END else 0):
        return False
    if _ENDS_IN_ROLE.search(ending):
        return True
    return bool(_ENDS_IN_BARE_ROLE.search(ending)) and not ACTS_FOR.search(ending) and not is_prose(ending)


def kind_of(text: str) -> LineKind:
    if len(text) > _EXAMINED:
        # After hundreds of plaintiffs, the "v." can lie between the two.
        versus = _ROLE_BEFORE_VERSUS.search(text, _EXAMINED - _END, len(text) - _END + _START)
        text = f"{text[: _EXAMINED - _END]} {versus[0] if versus else ''} {text[-_END:]}"
    return _kind_of(" ".join(text.split()))


@lru_cache(maxsize=2048)
def _kind_of(text: str) -> LineKind:
    if not _HAS_WORDS.search(text):
        return LineKind.BLANK
    prose = is_prose(text)
    if _is_caption(text, prose):
        return LineKind.NAMES
    if kind := _roll_kind(text, prose) or _heading_kind(text, prose):
        return kind
    return LineKind.PROSE if prose and not ends_in_role(text) else LineKind.NAMES


def _is_caption(text: str, prose: bool) -> bool:
    if prose:
        return " v" in text and bool(_ROLE_BEFORE_VERSUS.search(text)) and count_verbs(text) < 2
    is_anchor = bool(VERSUS.search(text) or IN_RE.match(text)) and not _FALSE_ANCHOR.search(text)
    return is_anchor or bool(ROLE.fullmatch(text.strip(" .,;:()…")))


def _roll_kind(text: str, prose: bool) -> LineKind | None:
    """The lines that name judges and lawyers."""
    is_short = len(text) <= _LONGEST_SHORT_LINE
    if _is_bench(text, prose):
        return LineKind.BENCH
    if furniture.HISTORY.match(text) and (not prose or (is_short and not count_verbs(text))):
        return LineKind.AUTHOR if " delivered the opinion" in text else LineKind.HISTORY
    if is_short and not prose and text.endswith((" JJ.", " Js.")):
        return LineKind.BENCH
    if _is_counsel(text):
        return LineKind.COUNSEL
    is_author = AUTHOR.match(text[:_LONGEST_SHORT_LINE]) and (prose or not ends_in_role(text))
    return LineKind.AUTHOR if is_author or furniture.JUDGE_TITLE_ALONE.match(text) else None


def _is_bench(text: str, prose: bool) -> bool:
    start = text[:_START]
    if furniture.PANEL.match(text):
        return not prose or (not count_verbs(start[: _START // 2]) and bool(_JUDGE_TITLE.search(start)))
    if not furniture.LINE_UP_INSIDE.search(start) or not _VOTE.search(text):
        return False
    # "Justice Lee delivered the opinion of the Court, in which..." opens the opinion itself.
    return "concurred" in text or not furniture.JUSTICE_DELIVERS.match(text)


def _is_counsel(text: str) -> bool:
    """Mostly names, and no verb but those of "with whom A was on the brief"."""
    words = text.count(" ") + 1
    capitalised = len(_CAPITALISED.findall(text)) / words
    if (capitalised < 0.25 and words > 9 and "argued the cause" not in text) or furniture.NO_COUNSEL.match(
        text
    ):
        return False
    if not (ACTS_FOR.search(text) or furniture.COUNSEL_INSIDE.search(text)):
        return False
    if _ENDS_IN_ROLE.search(text[-_END:]) and not _NAMES_CLIENT.search(text):
        return False
    if "argued the cause" in text[:_LONGEST_SHORT_LINE]:
        return True
    rest = _WORDS_OF_COUNSEL.sub("", text)
    return not count_verbs(rest) and (capitalised > 0.4 or not is_prose(rest))


def _heading_kind(text: str, prose: bool) -> LineKind | None:
    is_notice = len(text) < _LONGEST_NOTICE and (not prose or furniture.ABOUT_PUBLICATION_INSIDE.search(text))
    if is_notice and furniture.NOTICE_INSIDE.search(text):
        return LineKind.NOTICE
    if len(text) > _LONGEST_SHORT_LINE or ends_in_role(text):
        return None
    is_verbless = len(text) < _LONGEST_DATE_LINE and not count_verbs(text.replace("filed", ""))
    if furniture.DATE_INSIDE.search(text) and (not prose or is_verbless):
        return LineKind.DATE
    if furniture.LABEL.match(text):
        return LineKind.LABEL
    return None if prose else next((kind for kind, pattern in _HEADINGS.items() if pattern.match(text)), None)

"""How far a caption reaches above and below the line that holds its "v."."""

import re

from nlp.caption.lines import LineKind, ends_in_role
from nlp.caption.page import FrontPage
from nlp.caption.patterns import ADDRESS, APPEAL_OF, IN_RE, VERSUS
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.english import CONNECTIVES
from nlp.lexicon.folding import bare
from nlp.lexicon.printed_roles import ROLE

NOTE_OR_HEADING = re.compile(r"\[?[*†\d]{1,3}[\].]? ?(?!\S{0,20} ?vs?\.)[A-Z]")

_AND = re.compile(r"\W{0,3}(?:and|&)\W{0,3}", re.I)
_PART_OF_COURT = re.compile(
    r"^(?:(?:state|commonwealth|county|parish) )?(?:of|for) |"
    r"\b(?:division|district|circuit|term|department|county|panel"
    r"|session|jurisdiction)\W?$|\bcounty, [\w ]{4,20}$",
    re.I,
)
_STOPS = (LineKind.PROSE, LineKind.AUTHOR, LineKind.BENCH, LineKind.COUNSEL, LineKind.LABEL)
# A party's name or description may look like any of these: "The Superior Court", "Ann Lee, Judge".
_LOOKALIKES = (LineKind.COURT, LineKind.HISTORY, LineKind.AUTHOR, LineKind.PROSE)
_MOST_SKIPPED = 8  # lines of another column that may interrupt a caption
_MOST_LINES = 400  # in one block of names
_LONGEST_WRAPPED_LINE = 200
_DESCRIPTION_LINES = 6


def lines_above(page: FrontPage, anchor: int, floor: int, opening: str) -> list[int]:
    """`opening` is what the anchor's own line has of the first party; `floor` is the first free paragraph."""
    found: list[int] = []
    has_name = bool(opening) and not _is_filler(opening)
    below, skipped, has_address = opening, 0, False
    for index in range(anchor - 1, max(floor, anchor - _MOST_LINES) - 1, -1):
        words, kind = page.words(index), page.kind(index)
        is_lookalike = kind in _LOOKALIKES and len(words) < _LONGEST_WRAPPED_LINE and not words.endswith(".")
        is_described = kind is LineKind.PROSE and (has_address or _runs_on(page.words(index - 1), words))
        is_name = kind is LineKind.NAMES or (
            is_lookalike and (is_described or (not has_name and words.endswith(",")))
        )
        if not is_name or page.is_other_column(index):
            skipped += 1
            is_in_column = kind is LineKind.BLANK or page.is_other_column(index)
            if kind in _STOPS or skipped > _MOST_SKIPPED or (has_name and not is_in_column):
                break
            continue
        if has_name and not (_runs_on(words, below) or ends_in_role(words)):
            is_apart = bool(opening or skipped) or (not has_address and _is_heading(page, index, below))
            if is_apart or VERSUS.search(words):
                break
        found.append(index)
        has_name, below, skipped = not _is_filler(words), words, 0
        has_address = has_address or bool(ADDRESS.search(words))
    return found[::-1]


def lines_below(page: FrontPage, anchor: int, *, needs_name: bool) -> list[int]:
    """Lines up to the last role or "v." are the caption's; after that, only those that clearly run on."""
    sure: list[int] = []
    pending: list[int] = []
    above, skipped, is_unbroken, is_wrapped = page.words(anchor), 0, True, needs_name
    for index in range(anchor + 1, len(page)):
        if page.is_footnote(index) or len(pending) > _MOST_LINES:
            break
        words, kind = page.words(index), page.kind(index)
        if APPEAL_OF.match(words) and not needs_name:
            return [*sure, *pending, index]
        is_open = is_unbroken and not skipped and not ends_in_role(above)
        continues = is_open and _runs_on(above, words) and not (kind is LineKind.HISTORY and words.islower())
        is_within = (
            needs_name or continues or (kind is LineKind.AUTHOR and not skipped and not _is_closed(above))
        )
        is_lookalike = is_within and kind in _LOOKALIKES and _reaches_role(page, index)
        is_lookalike = is_lookalike and not words.endswith(" Court")  # the court below, in another column
        if not (kind is LineKind.NAMES or is_lookalike) or page.is_other_column(index):
            skipped += 1
            is_closed = kind is not LineKind.BLANK and not page.is_other_column(index) and not needs_name
            is_closed &= not (index + 1 < len(page) and VERSUS.fullmatch(page.words(index + 1)))
            if kind in _STOPS or skipped > _MOST_SKIPPED or (is_closed and _ends_caption(above, kind)):
                break
            continue
        versus = VERSUS.search(words)
        if IN_RE.match(words) or (
            versus and _starts_another(words, above, is_adjacent=not skipped, has_names=bool(pending))
        ):
            break
        pending.append(index)
        wraps = is_wrapped and is_open and words.isupper() and above.isupper() and not above.endswith(".")
        is_unbroken = needs_name or continues or wraps or ends_in_role(words) or bool(versus)
        if is_unbroken:
            sure += pending
            pending = []
        needs_name = bool(versus and not words[versus.end() :].strip())
        above, skipped = words, 0
    return sure


def _is_filler(words: str) -> bool:
    return bool(ROLE.fullmatch(words.strip(".,;:() ")) or _AND.fullmatch(words))


def _is_heading(page: FrontPage, index: int, below: str) -> bool:
    """The last line of a court's name, or a place, that stands directly above the first party."""
    words = page.words(index)
    if page.kind(index - 1) is LineKind.COURT and _PART_OF_COURT.search(words):
        return True
    return not words.isupper() and below.split(",")[0].isupper()


def _is_closed(words: str) -> bool:
    return words.endswith(".") or ends_in_role(words)


def _ends_caption(above: str, kind: LineKind) -> bool:
    return ends_in_role(above) or kind in (LineKind.HISTORY, LineKind.COURT)


def _starts_another(words: str, above: str, *, is_adjacent: bool, has_names: bool) -> bool:
    """Whether a further line with a "v." stands apart from the caption so far."""
    if NOTE_OR_HEADING.match(words) or re.match(r"[\w ]{2,30}: ", words):
        return True
    return not has_names and (above.endswith(".") or (not is_adjacent and not ends_in_role(above)))


def _reaches_role(page: FrontPage, index: int) -> bool:
    for other in range(index, min(index + _DESCRIPTION_LINES, len(page))):
        if len(page.words(other)) > _LONGEST_WRAPPED_LINE:
            return False
        if page.kind(other) is LineKind.NAMES and ends_in_role(page.words(other)):
            return True
    return False


def _runs_on(above: str, below: str) -> bool:
    if not above or not below:
        return False
    first = below.split(maxsplit=1)[0]
    return (
        above.endswith((",", ";", "-", "&"))
        or bare(above.rsplit(maxsplit=1)[-1]) in CONNECTIVES - {"a"}
        or (first[0].islower() and not VERSUS.match(below))
        or bare(first) in COMPANY_FORMS | {"and", "&", "of", "et"}
    )

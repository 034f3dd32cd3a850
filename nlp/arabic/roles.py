"""The words by which a judgment calls its parties, in every gender and number."""

import re
from dataclasses import dataclass

from nlp.analysis import SIDES, Side
from nlp.arabic.normalise import pattern
from nlp.lexicon.arabic import normalise

TRIAL = "claim"

_NUMBER = "(?:تان|تين|ان|ين|ون|ات|ة)?"
_THEM = "(?:هما|هم|هن|ها|ه)"
_AGAINST = f" (?:ضد|علي){_THEM}"
# Each kind of proceeding: who brings it, and who answers it.
_PROCEEDINGS = {
    "cassation": (f"طاعن{_NUMBER}", f"مطعون{_AGAINST}"),
    "appeal": (f"مستأنف{_NUMBER}", f"مستأنف{_AGAINST}"),
    "tamyiz": (f"مميز{_NUMBER}", f"مميز{_AGAINST}"),
    "taqib": (f"معقب{_NUMBER}", f"معقب{_AGAINST}"),
    "review": (f"ملتمس{_NUMBER}", f"ملتمس{_AGAINST}"),
    "objection": (f"معترض{_NUMBER}", f"معترض ضد{_THEM}"),
    "application": (f"مستدعي{_NUMBER}|مستدعون", f"مستدعى{_AGAINST}"),
    TRIAL: (f"مدعي{_NUMBER}|مدعون", f"مدعى{_AGAINST}"),
}
ANSWERING = "|".join(answers for _, answers in _PROCEEDINGS.values())
BRINGING = "|".join(brings for brings, _ in _PROCEEDINGS.values())
ROLE = f"(?:{ANSWERING}|{BRINGING})"

_ORDINAL_WORDS = normalise("أول ثاني ثالث رابع خامس سادس سابع ثامن تاسع عاشر").split()
ORDINAL = rf"ال(?:{'|'.join(_ORDINAL_WORDS)})[ةى]?\b"

_ROLE_WORD = pattern(
    rf"\b[وف]?(?:[بك]?ال|لل)(?P<role>{ROLE})\b"
    r"(?!(?<=مدعي) (?:به|بها|العام)\b|(?<!مدعي)(?<!طاعن)(?<![هام]) فيها?\b)"  # a thing, or the prosecutor
    rf"(?: (?P<ordinal>{ORDINAL}))?"
)
# Without its vowels, "the appealed judgment" is spelled like "the judgment, the appellant".
_THING_APPEALED = pattern(r"(?:ال|لل)(?:حكم|حكمين|قرار|قرارين|أمر|دعوى|مبالغ|مبلغ)(?: الابتدائي)? \Z")
_ROLES = [
    (pattern(forms), proceeding, side)
    for proceeding, pair in _PROCEEDINGS.items()
    for forms, side in zip(pair, SIDES, strict=True)
]


@dataclass(frozen=True, slots=True)
class ProceedingRole:
    """`side` is within `proceeding`, which may be an earlier stage of the case."""

    proceeding: str
    side: Side


@dataclass(frozen=True, slots=True)
class RoleWord:
    role: ProceedingRole
    start: int
    end: int
    stem: tuple[int, int]  # without article, clitics or ordinal
    is_plural: bool
    position: int | None  # "the second respondent" is 1


def role_of(word: str) -> ProceedingRole:
    """The role that a match of `ROLE` names."""
    return next(
        ProceedingRole(proceeding, side) for forms, proceeding, side in _ROLES if forms.fullmatch(word)
    )


def find_role_words(text: str) -> list[RoleWord]:
    """Each definite role word, with the conjunction or preposition joined to it."""
    return [
        RoleWord(
            role_of(match["role"]),
            *match.span(),
            stem=match.span("role"),
            is_plural=match["role"].endswith(("ان", "ين", "ون", "ات", "هما", "هم", "هن")),
            position=_position(match["ordinal"]),
        )
        for match in _ROLE_WORD.finditer(text)
        if not _names_a_thing(text, match)
    ]


def _names_a_thing(text: str, match: re.Match[str]) -> bool:
    could_be_passive = match[0].startswith("ال") and len(match["role"].split()) == 1
    before = text[max(0, match.start() - 24) : match.start()]
    return could_be_passive and "طاعن" not in match[0] and bool(_THING_APPEALED.search(before))


def _position(ordinal: str | None) -> int | None:
    return next((n for n, word in enumerate(_ORDINAL_WORDS) if ordinal and word in ordinal), None)

"""A role as a caption prints it, such as "Defendant/Cross-Appellee", and the side that it gives."""

import re
from dataclasses import dataclass

from nlp.analysis import Side
from nlp.lexicon.roles import APPELLATE_ROLES, ROLE_SIDES, ROLE_SYLLABLES

# What "Third-Party Defendant" amounts to, and the other roles in a counterclaim or a claim over.
THIRD_PARTY, FURTHER_CLAIM = "third party", "further claim"

# Phrases, irregular forms and misprints, beside the words of `roles`.
_PHRASES = {
    "appellant": [r"ap-?pel-?ants?", r"ap?plts?\b", r"plaintiffs?[ -]in[ -]error", "reclaimers?", "perayu"],
    "appellee": [r"ap-?pel-?ees?", r"ap?plees?\b", r"defendants?[ -]in[ -]error"],
    "petitioner": [r"pe-?ti tion-?ers?", "relatrix", r"revisionists?", r"moving part(?:y|ies)"],
    "respondent": [
        r"opposite part(?:y|ies)",
        r"opponents?",
        r"responden\b|intimée?s?",
        r"non-?applicants?",
        r"responding part(?:y|ies)",
    ],
    "plaintiff": [r"prosecuting part(?:y|ies)", "opposers?", "^prosecutor$"],
    "bystander": [
        r"debtors?[ -]in[ -]possession",
        r"(?:notice|joined|impleaded) part(?:y|ies)",
        r"(?:real )?part(?:y|ies)[ -]in[ -]interest|interested part(?:y|ies)|non-?part(?:y|ies)",
    ],
}
_MEANINGS = {
    role: "|".join([*_PHRASES.get(role, ()), *(f"{word.replace('-', '-?')}s?" for word in words)])
    for role, words in ROLE_SYLLABLES.items()
} | {"amicus": r"amic(?:us|i)(?:[ -]curiae)?"}
_DASH = r"\s{0,3}[-–—/]{1,2}\s{0,3}"
_PREFIX = r"""(?x:
      (?:cross|counter) (?:-?\s?claim)?                                  # Cross-Claim Defendant
    | (?:third|fourth|3rd|3d) [-\s]{1,3} party | part\s20 | ancillary    # Third-Party Plaintiff
    | intervening | involuntary | nominal | relief | interpleader | use  # Relief Defendant
    | consol(?:idated)?\.? | lead | additional | proposed | prospective
    | first | second | third | \d(?:st|nd|rd|th)                         # 2nd Respondent
)"""
_SUFFIX = r"""(?x:
      [-\s]{1,3} (?: in[-\s]intervention | below | on\s(?:review|appeal|certiorari) | pro\sse )
    | \(s\)                                                              # Appellant(s)
)"""
_WORD = f"(?:{'|'.join(_MEANINGS.values())})(?<!public defender)".replace("[ -]", r"[\s-]")
_TERM = rf"(?:(?:{_PREFIX})(?:{_DASH}|\s{{0,3}})){{0,2}}{_WORD}(?!(?!app)[a-z])(?:{_SUFFIX})?"
# "Claimant-Employee-Appellant": a status may stand between two role words.
_STATUS = r"employe[er]s?|insurers?|workers?|trustees?|carriers?|taxpayers?|counter|cross|witness"
_JOINT = rf"(?:{_DASH}|,?\s{{1,80}}(?:(?:and|&)\s{{1,80}})?\(?|,?)"
ROLE_PATTERN = rf"(?:(?:{_STATUS}){_DASH})?{_TERM}(?:{_JOINT}(?:(?:{_STATUS}){_DASH})?{_TERM}){{0,7}}"
ROLE = re.compile(rf"(?<![\w'’]){ROLE_PATTERN}", re.I)

_PART = re.compile(
    rf"(?P<prefix>(?:(?:{_PREFIX})(?:{_DASH}|\s{{0,3}})){{0,2}})"
    rf"(?:{'|'.join(f'(?P<{meaning}>{words})' for meaning, words in _MEANINGS.items())})"
    r"(?P<below>,? below)?(?P<by_cross> (?:by(?: way of)?|on|in) (?:the )?(?:cross|counter))?",
    re.I,
)
_INITIALS = {"P": "plaintiff", "D": "defendant", "A": "appellant", "R": "respondent"}
_INITIAL = re.compile(rf"([{''.join(_INITIALS)}])\d?")  # "(P)", "(D2)"


@dataclass(frozen=True, slots=True)
class PrintedRole:
    printed: str
    words: tuple[str, ...]  # the keys of _MEANINGS, in print order
    cross_words: tuple[str, ...]  # those that belong to a cross-appeal or cross-petition
    is_plural: bool

    @property
    def is_amicus(self) -> bool:
        return "amicus" in self.words

    @property
    def is_known(self) -> bool:
        return bool(self.words or self.cross_words)

    @property
    def has_further_claim(self) -> bool:
        return FURTHER_CLAIM in self.words

    @property
    def is_on_appeal(self) -> bool:
        return bool({"appellant", "appellee"} & {*self.words, *self.cross_words})

    @property
    def review_side(self) -> Side | None:
        """The side given by the words of an appeal or petition."""
        sides = {ROLE_SIDES[word] for word in self.cross_words}
        if word := self._governing_word():
            sides.add(ROLE_SIDES[word])
        # A "Defendant-Cross-Appellant" answers the first appeal too.
        if {"appellant", "appellee"} <= set(self.words) or (
            self.trial_side and "appellant" in self.cross_words
        ):
            return Side.BOTH
        return Side.BOTH if len(sides) > 1 else next(iter(sides), None)

    @property
    def trial_side(self) -> Side | None:
        return next((ROLE_SIDES[word] for word in self.words if word in ("plaintiff", "defendant")), None)

    def _governing_word(self) -> str | None:
        """Roles are printed oldest first, except in "Appellee-Petitioner", which ends with the role below."""
        if self.words[:1] in (("appellant",), ("appellee",)):
            return self.words[0]
        reviewing = [w for w in self.words if w in APPELLATE_ROLES]
        return reviewing[-1] if reviewing else None


def read_role(printed: str) -> PrintedRole:
    printed = " ".join(printed.split())
    printed += ")" * (printed.count("(") - printed.count(")"))
    if short := _INITIAL.fullmatch(printed):
        return PrintedRole(printed, (_INITIALS[short[1]],), (), is_plural=False)
    words: list[str] = []
    cross_words: list[str] = []
    is_plural = "(s)" in printed
    for part in _PART.finditer(printed):
        meaning = next(meaning for meaning in _MEANINGS if part[meaning])
        is_plural |= bool(re.search(r"s\b", part[meaning], re.I))
        prefix = part["prefix"].lower() + "cross" * bool(part["by_cross"])
        if part["below"] and meaning in ("petitioner", "respondent"):
            meaning = "plaintiff" if meaning == "petitioner" else "defendant"
        if meaning in ("plaintiff", "defendant") and re.search("cross|counter|part|ancillary", prefix):
            meaning = THIRD_PARTY if meaning == "defendant" and "party" in prefix else FURTHER_CLAIM
        (cross_words if "cross" in prefix and meaning in APPELLATE_ROLES else words).append(meaning)
    return PrintedRole(printed, tuple(words), tuple(cross_words), is_plural)

"""Role words, and the side that a printed role gives."""

import re
from dataclasses import dataclass

from nlp.analysis import Side

# Reporters keep the hyphen of a line break ("appel-lee"), so the words allow one at each syllable.
_APPELLANT = r"ap-?pel-?l?ants?|plaintiffs?[ -]in[ -]error"
_APPELLEE = r"ap-?pel-?l?ees?|defendants?[ -]in[ -]error"
_PETITIONER = r"pe-?ti[- ]?tion-?ers?|applicants?|relat(?:ors?|rix)|mov-?ants?"
_RESPONDENT = r"re-?spon-?d-?ents?"
_PLAINTIFF = r"plain-?tiffs?|claim-?ants?|complain-?ants?|libell?ants?|pursuers?|contestants?"
_DEFENDANT = r"de-?fen-?d-?ants?|libell?ees?|defenders?(?<!public defender)|accused|contestees?"
_AMICUS = r"amic(?:us|i)(?:[ -]curiae)?"
_BYSTANDER = (
    r"inter-?ven[oe]rs?|debtors?(?:[ -]in[ -]possession)?|bankrupts?|creditors?|garnishees?|objectors?"
    r"|(?:real )?part(?:y|ies)[ -]in[ -]interest|interested part(?:y|ies)|non-?part(?:y|ies)"
)
_MEANINGS = {
    "appellant": _APPELLANT,
    "appellee": _APPELLEE,
    "petitioner": _PETITIONER,
    "respondent": _RESPONDENT,
    "plaintiff": _PLAINTIFF,
    "defendant": _DEFENDANT,
    "amicus": _AMICUS,
    "bystander": _BYSTANDER,
}
_DASH = r"\s{0,3}[-–—/]{1,2}\s{0,3}"
_PREFIX = (
    r"(?:cross|counter)(?:-?\s?claim)?|(?:third|fourth|3rd|3d)[-\s]{1,3}party|intervening|involuntary|nominal"
    r"|consol(?:idated)?\.?|relief|lead|additional|proposed|interpleader|use|first|second|third|\d(?:st|nd|rd|th)"
)
_SUFFIX = r"[-\s]{1,3}(?:in[-\s]intervention|below|on\s(?:review|appeal|certiorari)|pro\sse)|\(s\)"
_WORD = "|".join(_MEANINGS.values()).replace("[ -]", r"[\s-]")
_TERM = rf"(?:(?:{_PREFIX})(?:{_DASH}|\s{{0,3}})){{0,2}}(?:{_WORD})(?!(?!app)[a-z])(?:{_SUFFIX})?"
# "Claimant-Employee-Appellant": a status may stand between two role words.
_STATUS = r"employe[er]s?|insurers?|workers?|trustees?|carriers?|taxpayers?|counter|cross|witness"
_JOINT = rf"(?:{_DASH}|,?\s{{1,80}}(?:(?:and|&)\s{{1,80}})?\(?|,?)"
ROLE_PATTERN = rf"(?:(?:{_STATUS}){_DASH})?{_TERM}(?:{_JOINT}(?:(?:{_STATUS}){_DASH})?{_TERM}){{0,7}}"
ROLE = re.compile(rf"(?<![\w'’]){ROLE_PATTERN}", re.I)

_PART = re.compile(
    rf"(?P<prefix>(?:(?:{_PREFIX})(?:{_DASH}|\s{{0,3}})){{0,2}})"
    rf"(?:{'|'.join(f'(?P<{meaning}>{words})' for meaning, words in _MEANINGS.items())})"
    rf"(?P<below> below)?",
    re.I,
)
_MOVES = ("appellant", "petitioner", "plaintiff")
_REVIEWING = ("appellant", "appellee", "petitioner", "respondent")


@dataclass(frozen=True, slots=True)
class Role:
    printed: str
    words: tuple[str, ...]  # the keys of _MEANINGS, in print order
    cross_words: tuple[str, ...]  # those that belong to a cross-appeal or cross-petition
    is_plural: bool

    @property
    def is_amicus(self) -> bool:
        return "amicus" in self.words

    @property
    def is_on_appeal(self) -> bool:
        return bool({"appellant", "appellee"} & {*self.words, *self.cross_words})

    @property
    def review_side(self) -> Side | None:
        """The side given by the words of an appeal or petition."""
        sides = {_side_of(word) for word in self.cross_words}
        if word := self._governing_word():
            sides.add(_side_of(word))
        if {"appellant", "appellee"} <= set(self.words):
            return Side.BOTH
        return Side.BOTH if len(sides) > 1 else next(iter(sides), None)

    @property
    def trial_side(self) -> Side | None:
        return next((_side_of(word) for word in self.words if word in ("plaintiff", "defendant")), None)

    def _governing_word(self) -> str | None:
        """Roles are printed oldest first, except in "Appellee-Petitioner", which ends with the role below."""
        if self.words[:1] in (("appellant",), ("appellee",)):
            return self.words[0]
        reviewing = [w for w in self.words if w in _REVIEWING]
        return reviewing[-1] if reviewing else None


def read_role(printed: str) -> Role:
    printed = " ".join(printed.split())
    printed += ")" * (printed.count("(") - printed.count(")"))
    words: list[str] = []
    cross_words: list[str] = []
    is_plural = "(s)" in printed
    for part in _PART.finditer(printed):
        meaning = next(meaning for meaning in _MEANINGS if part[meaning])
        is_plural |= bool(re.search(r"s\b", part[meaning], re.I))
        prefix = part["prefix"].lower()
        if part["below"] and meaning in ("petitioner", "respondent"):
            meaning = "plaintiff" if meaning == "petitioner" else "defendant"
        if meaning in ("plaintiff", "defendant") and re.search("cross|counter|party", prefix):
            meaning = "third party" if meaning == "defendant" and "party" in prefix else "bystander"
        (cross_words if "cross" in prefix and meaning in _REVIEWING else words).append(meaning)
    return Role(printed, tuple(words), tuple(cross_words), is_plural)


def _side_of(word: str) -> Side:
    return Side.PETITIONER if word in _MOVES else Side.DEFENDANT

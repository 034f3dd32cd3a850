"""The set phrases by which a court passes on a party or on the court below.

Each ruling is 1 for the petitioner, -1 for the defendant, and 0 for neither.
"""

import re

from nlp.critical.phrases import (
    ADVERBS,
    ARGUMENT,
    COURT_BELOW,
    OWN,
    PARTY,
    RIGHTLY,
    WE,
    WORD,
    WRONGLY,
    any_of,
    compiled,
)
from nlp.critical.sentences import SIGNS

_BASELESS = any_of(
    r"""(?:without|no|lacks?) (?:\w+ )?merit; meritless; unavailing; unpersuasive; misplaced; frivolous;
    untenable; unconvincing; mistaken; not (?:well[ -]taken|persuasive|convincing); fails?; foreclosed;
    waived; forfeited; barred; time-barred; untimely; preempted; denied; overruled"""
)
_PROVE = any_of(
    """shown?; prove[dn]?; establish(?:ed)?; demonstrated?; meet; met; carry; carried; satisfy; satisfied;
    stated?; alleged?; present(?:ed)?; produced?; offer(?:ed)?; raised?; preserved?; identify; identified;
    make out; point; cited?; rebut; overcome"""
)
_PROVED = any_of(
    """shown; established; demonstrated; met; carried; satisfied; proved; stated a; made out;
    (?<=ly )(?:alleged|pleaded|pled)"""
)
_OFFERED = any_of("present(?:ed|s); offer(?:ed|s); produced; adduced; introduced; shown; cite[sd]; points to")
_HAS = rf"{ADVERBS}(?:(?:has|have|had) )?{ADVERBS}"
_IS = rf"{ADVERBS}(?:is|are|was|were) {ADVERBS}"
_FOR_A_PARTY = rf"""(?<!not )agrees? with (?:the )?{PARTY};
    (?<!not )(?:favou?rs|weighs? (?:\w+ )?in favou?r of) (?:the )?{PARTY};
    {PARTY} {ADVERBS}(?:has|have) {ADVERBS}{_PROVED}(?! no | neither | nothing );
    {PARTY} {_HAS}{_OFFERED} (?:sufficient|ample|enough|more than enough|substantial);
    {PARTY} {_IS}(?:entitled|correct|right|immune|prejudiced|not (?:liable|negligent|barred|required));
    {PARTY} {ADVERBS}(?:(?:owed|owes|had) {WORD}?no duty|did not (?:owe|breach|violate|waive|forfeit))"""
_AGAINST_A_PARTY = rf"""(?:rejects?|disagree with|not agree with|not accept) (?:the )?{PARTY};
    no merit (?:in|to) (?:the )?{PARTY};
    (?:not |un)persuaded by (?:the )?{PARTY}; not (?:violate|prejudice|deprive) (?:the )?{PARTY};
    {PARTY} {OWN}{WORD}{{0,4}}?{ARGUMENT} {WORD}{{0,14}}?(?<!not )(?<!to be ){_BASELESS};
    {PARTY} {_HAS}(?:fail(?:s|ed)? to|(?:did |does |do |could )?not|cannot) {ADVERBS}{_PROVE};
    {PARTY} {_HAS}(?:{_OFFERED}|makes|made) (?:no|nothing|neither|insufficient);
    {PARTY} {_IS}(?:liable|negligent|wrong|mistaken|incorrect|barred|estopped);
    {PARTY} {_IS}not (?:entitled|prejudiced|immune|denied|deprived);
    {PARTY} {_HAS}(?:waived|forfeited|lacks? standing|cannot (?:prevail|recover))"""

_FAULT = any_of(
    r"err(?:ed|s)?; abused? (?:its|his|her) (?:\w+ )?discretion; commit(?:ted)? (?:\w+ ){0,2}error"
)
_ERROR = any_of(r"error; erroneous; (?:an )?abuse of (?:\w+ )?discretion")
_VERDICT = rf"(?:evidence )?to (?:support|sustain) {WORD}{{0,4}}(?:convictions?|verdict|findings?|judgment)"
_BELIEVE = any_of("say; conclude; find; hold; think; believe; feel; agree; see")
_DENIES_FAULT = rf"""not {ADVERBS}{_FAULT}; nor did {WORD}{{1,6}}?{_FAULT};
    (?:no|not|without) (?:\w+ ){{0,2}}{_ERROR}; error (?:[\w,]+ ){{0,8}}(?:was|is) harmless"""
_WENT_WRONG = any_of(f"{WRONGLY}; mis(?:applied|read|construed|interpreted); was (?:wrong|mistaken)")
_FAULTS = rf"""(?<!to ){_FAULT}; (?:was|is|constitutes?|constituted) (?:\w+ )?{_ERROR};
    not (?:supported by|based on) substantial evidence;
    {COURT_BELOW} (?:(?:\w+ )?{_WENT_WRONG}|should (?:not )?have);
    (?:disagree|not agree) with the {COURT_BELOW};
    (?:insufficient|not sufficient|no (?:substantial )?evidence) {_VERDICT}"""
_UPHOLDS = rf"""{COURT_BELOW} (?:(?:\w+ )?{RIGHTLY}|was (?:correct|right)); (?:was|were) {RIGHTLY};
    agree with the {COURT_BELOW}; within (?:its|the \w+ court 's) (?:\w+ )?discretion;
    (?:sufficient|substantial|ample) {_VERDICT}"""


_MASK = re.compile(PARTY)
_ON_A_PARTY = ((compiled(_FOR_A_PARTY), 1), (compiled(_AGAINST_A_PARTY), -1))
# Whoever appeals gains when the court below is faulted. The first that matches counts: it may deny the next.
_ON_THE_COURT_BELOW = ((compiled(_DENIES_FAULT), -1), (compiled(_FAULTS), 1), (compiled(_UPHOLDS), -1))
_ORDERS = (
    (compiled(f"{WE}(?:reverse|vacate); (?:is|are) {ADVERBS}(?:reversed|vacated)"), 1),
    (compiled(f"{WE}affirm; (?:is|are) {ADVERBS}affirmed"), -1),
)
# Each of those phrases holds one of these. Few sentences do, and they are much quicker to look for.
_PASSES_ON_A_COURT = re.compile(
    """err|discretion|substantial|properly|correct|right|wrong|mis(?:app|read|cons|int|tak)|should|agree|support
    |sustain|reverse|vacate|affirm""",
    re.X,
)
_THAT_ARGUMENT = rf"(?:this|that|these|those|such) {WORD}?(?:argument|contention|assertion|suggestion)s?"
_REBUFF = compiled(
    rf"""{WE}(?:disagree|(?:do not|cannot) agree|are (?:not |un)(?:persuaded|convinced)|think not) \.;
    {WE}(?:must )?(?:reject|cannot accept|(?:find|see) no merit (?:in|to)) {_THAT_ARGUMENT};
    {_THAT_ARGUMENT} {WORD}{{0,4}}?(?<!not ){_BASELESS}"""
)
_SUPPOSITION = re.compile(r"\b(?:if|assuming|unless|whether|although|while|even though)\b[^,;]*|^when\b.*")
_DOUBT = compiled(
    rf"""(?:cannot|not|nor (?:can|do) we|unable to|decline to) {ADVERBS}(?:{_BELIEVE}|mean|follow)(?! with);
    (?:not |un)(?:persuaded|convinced) that; no (?:basis|reason|showing) (?:\w+ ){{0,2}}that;
    (?:not|fail(?:s|ed)? to) (?:shown?|demonstrated?|established?) that"""
)
_CLAUSE_END = re.compile(r" (?:;|but|because|, and|and (?:we|therefore|thus)) ")


def ruling_on_parties(text: str) -> int:
    """Rulings each way cancel."""
    if not _MASK.search(text):
        return 0
    asserted = _SUPPOSITION.sub("", text)
    found = ((sign, phrase) for pattern, sign in _ON_A_PARTY for phrase in pattern.finditer(asserted))
    return sum({sign * _belief(phrase) * SIGNS[_MASK.findall(phrase[0])[0]] for sign, phrase in found})


def ruling_on_court_below(text: str) -> int:
    if not _PASSES_ON_A_COURT.search(text):
        return 0
    asserted = _SUPPOSITION.sub("", text)
    for pattern, sign in _ON_THE_COURT_BELOW:
        if phrase := pattern.search(asserted):
            return sign * _belief(phrase)
    return sum(sign for pattern, sign in _ORDERS if pattern.search(asserted))


def is_rebuff(text: str) -> bool:
    """It rejects what was just argued, by whomever: "We disagree", "That argument fails"."""
    return bool(_REBUFF.search(text))


def _belief(phrase: re.Match[str]) -> int:
    """-1 for a phrase that the court denies, as after "we cannot say that", and otherwise 1."""
    clause = _CLAUSE_END.split(phrase.string[: phrase.start()])[-1]
    return -1 if _DOUBT.search(clause) else 1

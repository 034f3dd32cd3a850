"""The set phrases by which a court passes on a party or on the court below.

Each function gives 1 for the petitioner, -1 for the defendant, and 0 for neither.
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
_DENIES_FAULT = rf"""not {ADVERBS}{_FAULT}; (?:cannot (?:say|conclude|find)|nor did) {WORD}{{1,6}}?{_FAULT};
    (?:no|not|without) (?:\w+ ){{0,2}}{_ERROR}; error (?:[\w,]+ ){{0,8}}(?:was|is) harmless"""
_FAULTS = rf"""(?<!to ){_FAULT}; (?:was|is|constitutes?|constituted) (?:\w+ )?{_ERROR};
    {COURT_BELOW} (?:\w+ )?(?:{WRONGLY}|mis(?:applied|read|construed|interpreted)|was (?:wrong|mistaken));
    {COURT_BELOW} should (?:not )?have; (?:disagree|not agree) with the {COURT_BELOW};
    (?:insufficient|not sufficient|no (?:substantial )?evidence) {_VERDICT}"""
_UPHOLDS = rf"""(?:{COURT_BELOW} (?:\w+ )?|was |were ){RIGHTLY}; {COURT_BELOW} was (?:correct|right);
    agree with the {COURT_BELOW}; within (?:its|the \w+ court 's) (?:\w+ )?discretion;
    (?:sufficient|substantial|ample) {_VERDICT}"""


def _compile(phrases: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^ ]){any_of(phrases)}(?![^ ])")


_MASK = re.compile(PARTY)
_ON_A_PARTY = ((_compile(_FOR_A_PARTY), 1), (_compile(_AGAINST_A_PARTY), -1))
# Whoever appeals gains when the court below is faulted. The first that matches counts: it may deny the next.
_ON_THE_COURT_BELOW = ((_compile(_DENIES_FAULT), -1), (_compile(_FAULTS), 1), (_compile(_UPHOLDS), -1))
_ORDERS = (
    (_compile(f"{WE}(?:reverse|vacate); (?:is|are) {ADVERBS}(?:reversed|vacated)"), 1),
    (_compile(f"{WE}affirm; (?:is|are) {ADVERBS}affirmed"), -1),
)
_SUPPOSITION = re.compile(r"\b(?:if|assuming|unless|whether|although|while|even though)\b[^,;]*|^when\b.*")


def ruling_on_parties(text: str) -> int:
    """Rulings each way cancel."""
    if not _MASK.search(text):
        return 0
    asserted = _SUPPOSITION.sub("", text)
    found = ((sign, phrase) for pattern, sign in _ON_A_PARTY for phrase in pattern.findall(asserted))
    return sum({sign * SIGNS[_MASK.findall(phrase)[0]] for sign, phrase in found})


def ruling_on_court_below(text: str) -> int:
    asserted = _SUPPOSITION.sub("", text)
    found = next((sign for pattern, sign in _ON_THE_COURT_BELOW if pattern.search(asserted)), 0)
    return found or sum(sign for pattern, sign in _ORDERS if pattern.search(asserted))

"""The set phrases by which a court passes on a party or on the court below.

Each ruling is 1 for the petitioner, -1 for the defendant, and 0 for neither.
"""

import re

from nlp.critical.phrases import (
    ADVERBS,
    ARGUMENT,
    BASELESS,
    COURT_BELOW,
    OWN,
    PARTY,
    RIGHTLY,
    SOUND,
    TOKEN,
    WE,
    WORD,
    WRONGLY,
    any_of,
    compiled,
)
from nlp.critical.sentences import SIGNS

_PROVE = any_of(
    """shown?; prove[dn]?; establish(?:ed)?; demonstrated?; meet; met; carry; carried; satisfy; satisfied;
    stated?; alleged?; present(?:ed)?; produced?; offer(?:ed)?; raised?; preserved?; identify; identified;
    make out; point(?:ed)?; cited?; rebut(?:ted)?; overcome; persuade; explain(?:ed)?; object(?:ed)?;
    argued?; dispute; contest; comply; set forth; put forth; provided? any; made (?:an?|the) \\w+ showing"""
)
_PROVED = any_of(
    """shown; established; demonstrated; met; carried; satisfied; prove[dn]; stated a; made out;
    raised an? (?:genuine|triable|cognizable|actionable); (?<=ly )(?:alleged|pleaded|pled)"""
)
_OFFERED = any_of(
    """present(?:ed|s); offer(?:ed|s)?; produced; adduced; introduced; shown; cite[sd]?; point(?:ed|s)? to;
    provide[sd]?; identifie[sd]; put forth; given us; makes?; made"""
)
_HAS = rf"{ADVERBS}(?:(?:has|have|had) )?{ADVERBS}"
_IS = rf"{ADVERBS}(?:is|are|was|were) {ADVERBS}"
_FAILS_TO = any_of("fail(?:s|ed)? (?:, however , )?to; (?:did |does |do |could )?not; cannot")
_THEIRS = rf"{PARTY} {OWN}{WORD}{{0,4}}?"
_REQUEST = any_of("motions?; requests?; petition; application")
_TO_THE_VERB = rf"(?:(?!but |that <){TOKEN}){{0,24}}?(?<!not )(?<!to be )"
_FOR_A_PARTY = rf"""(?<!not )agrees? with (?:the |both of )?{PARTY};
    (?<!no )(?<!any )(?<!without )(?<!little )merit (?:in|to) {PARTY};
    (?<!not )(?:favou?rs|weighs? (?:\w+ )?in favou?r of) (?:the )?{PARTY}; grants? {_THEIRS}{_REQUEST};
    {_THEIRS}{ARGUMENT} {WORD}{{0,8}}?(?<!not ){SOUND}; {_THEIRS}{_REQUEST} {_TO_THE_VERB}(?:is|be) granted;
    {PARTY} {ADVERBS}(?:has|have) {ADVERBS}{_PROVED}(?! no | neither | nothing );
    {PARTY} {ADVERBS}(?:met|carried|satisfied) {WORD}{{1,2}}(?:burden|obligations?|requirements?);
    {PARTY} {_HAS}{_OFFERED} (?:sufficient|ample|enough|more than enough|substantial);
    {PARTY} {_IS}(?:entitled|correct|right|immune|prejudiced|not (?:liable|negligent|barred|required));
    {PARTY} {ADVERBS}(?:(?:owed|owes|had) {WORD}?no duty|did not (?:owe|breach|violate|waive|forfeit));
    {PARTY} (?:cannot be (?:held )?liable|correctly (?:argues|notes|points out))"""
_AGAINST_A_PARTY = rf"""(?:rejects?|disagree with|not agree with) (?:the )?{PARTY};
    (?:can)?not (?:accept|sustain) (?:the )?{PARTY};
    (?:no|little) merit (?:in|to) (?:the )?{PARTY};
    (?:decline|deny|denies|overrule) {_THEIRS}(?:{ARGUMENT}|{_REQUEST});
    (?:not |un)persuaded by (?:the )?{PARTY}; not (?:violate|prejudice|deprive|help|assist) (?:the )?{PARTY};
    (?:contrary to|despite|unpersuasive) {_THEIRS}{ARGUMENT}; unfortunately for {PARTY};
    {_THEIRS}(?:{ARGUMENT}|{_REQUEST}) {_TO_THE_VERB}{BASELESS};
    {PARTY} {_HAS}{_FAILS_TO} {ADVERBS}{_PROVE};
    nor (?:did|does|do|has|have) {PARTY} {_PROVE};
    {PARTY} {_HAS}{_OFFERED} (?:no|nothing|neither|insufficient|little);
    {PARTY} {_IS}(?:liable|negligent|wrong|mistaken|incorrect|barred|estopped);
    {PARTY} {_IS}not (?:entitled|prejudiced|immune|denied|deprived);
    {PARTY} {ADVERBS}(?:mis(?:reads?|construes?|understands?|apprehends?)|overlooks?|ignores?);
    {PARTY} {_HAS}(?:waived|forfeited|lacks? standing|cannot (?:prevail|recover|complain|rely))"""

_FAULT = any_of(
    r"""err(?:ed|s)?; (?:abused?|exceed(?:ed)?) (?:its|his|her) (?:\w+ )?discretion;
    commit(?:ted)? (?:\w+ ){0,2}error"""
)
_ERROR = any_of(r"error; erroneous; (?:an )?abuse of (?:\w+ )?discretion")
_VERDICT = any_of(
    rf"""(?:evidence )?to (?:support|sustain) {WORD}{{0,4}}(?:convictions?|verdict|findings?|judgment);
    (?:evidence (?:existed )?)?to convict"""
)
_BELIEVE = any_of("say; conclude; find; hold; think; believe; feel; agree; see")
_DENIES_FAULT = rf"""not {ADVERBS}{_FAULT}; nor did {WORD}{{1,6}}?{_FAULT}; (?:was|is|were) harmless error;
    (?:no|not|without) (?:\w+ ){{0,2}}{_ERROR}; no (?:hint of )?abuse(?! of);
    errors? {TOKEN}{{0,20}}?(?:was|is|were|be) {ADVERBS}harmless"""
_WENT_WRONG = any_of(f"{WRONGLY}; mis(?:applied|read|construed|interpreted); was (?:wrong|mistaken)")
_FAULTS = rf"""(?<!to ){_FAULT}; (?:was|is|constitutes?|constituted) (?:\w+ )?{_ERROR};
    not (?:supported by|based on) substantial evidence; not harmless;
    {COURT_BELOW} (?:(?:\w+ )?{_WENT_WRONG}|should (?:not )?have);
    (?:disagree|not agree) with the {COURT_BELOW};
    (?:insufficient|not sufficient|no (?:substantial )?evidence) {_VERDICT}"""
_UPHOLDS = rf"""{COURT_BELOW} (?:(?:\w+ )?(?:{RIGHTLY}|appropriately)|was (?:correct|right));
    (?:was|were) {RIGHTLY}; agree with the {COURT_BELOW};
    within (?:its|the (?:\w+ )?court 's) (?:\w+ )?discretion; (?:sufficient|substantial|ample) {_VERDICT};
    (?:is|are|was|were) {ADVERBS}supported by (?:\w+ ){{0,2}}(?:evidence|record)"""


# A ruling on a search, an arrest or a confession names neither side, but it is always on the government.
_POLICE_WORK = any_of(
    """search(?:es)?; seizures?; stop; arrest; detention; frisk; warrant; affidavit; confession; consent;
    identification; wiretap"""
)
_GROUNDS = any_of("probable cause; (?:a )?reasonable suspicion; (?:a )?substantial basis")
_LAWFUL = any_of(
    "lawful; legal; valid; reasonable; justified; proper; permissible; voluntary; sufficient; admissible"
)
_UNLAWFUL = any_of(
    """unlawful; illegal; invalid; unreasonable; unjustified; improper; impermissible; involuntary;
    insufficient; inadmissible; unconstitutional; defective"""
)
_WAS = rf"{_POLICE_WORK} (?:(?!that |which ){WORD}){{0,5}}?{_IS}"
_FOR_THE_GOVERNMENT = rf"""{_WAS}(?:{_LAWFUL}|not (?:to be deemed )?{_UNLAWFUL});
    (?:had|(?<=there )was|established|provided|supported by) (?:ample |sufficient )?{_GROUNDS};
    suppression (?:is|was) not; (?:weighs?|counsels?) against (?:suppress\w+|exclusion)"""
_AGAINST_THE_GOVERNMENT = rf"""{_WAS}(?:{_UNLAWFUL}|not {_LAWFUL});
    (?:lacked|(?:was|had) no|not (?:have|establish|supported by)) {_GROUNDS};
    (?:must be|should have been) suppressed; (?<!not )(?:favou?rs|in favou?r of) (?:suppress\w+|exclusion)"""

_MASK = re.compile(PARTY)
_ON_A_PARTY = ((compiled(_FOR_A_PARTY), 1), (compiled(_AGAINST_A_PARTY), -1))
# Whoever appeals gains when the court below is faulted. The first that matches counts: it may deny the next.
_ON_THE_COURT_BELOW = ((compiled(_DENIES_FAULT), -1), (compiled(_FAULTS), 1), (compiled(_UPHOLDS), -1))
_ON_THE_GOVERNMENT = ((compiled(_AGAINST_THE_GOVERNMENT), -1), (compiled(_FOR_THE_GOVERNMENT), 1))
_ORDERS = (
    (compiled(f"{WE}(?:reverse|vacate); (?:is|are|(?:must|should) be) {ADVERBS}(?:reversed|vacated)"), 1),
    (compiled(f"{WE}affirm; (?:is|are|must be) {ADVERBS}affirmed"), -1),
)
# Each of those phrases holds one of these. Few sentences do, and they are much quicker to look for.
_PASSES_ON_A_COURT = re.compile(
    """err|discretion|substantial|properly|correct|right|wrong|mis(?:app|read|cons|int|tak)|should|agree|support
    |sustain|convict|abuse|harmless|appropriately|reverse|vacate|affirm""",
    re.X,
)
_SUPPOSITION = re.compile(
    r"\b(?:if|assuming|unless|whether|although|while|though|notwithstanding)\b[^,;]*|^when\b.*"
)
_CLAIMED = re.compile(r"\b(?:argu(?:ments?|ing)|claims?|insistence|contentions?) that [^,;]*")
_DOUBT = compiled(
    rf"""(?:cannot|not|nor (?:can|do) we|unable to|decline to) {ADVERBS}(?:{_BELIEVE}|mean|follow)(?! with);
    (?:not |un)(?:persuaded|convinced) that; no (?:basis|reason|showing) (?:\w+ ){{0,2}}that;
    (?:not|fail(?:s|ed)? to) (?:shown?|demonstrated?|established?) that; fail to see how;
    (?:no allegation|not (?:asserted|alleged|claim|require)) that"""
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
    asserted = _CLAIMED.sub("", _SUPPOSITION.sub("", text))
    for pattern, sign in _ON_THE_COURT_BELOW:
        if phrase := pattern.search(asserted):
            return sign * _belief(phrase)
    return sum(sign for pattern, sign in _ORDERS if pattern.search(asserted))


def ruling_on_government(text: str) -> int:
    """1 for the government and -1 against it, whichever side it is on."""
    asserted = _CLAIMED.sub("", _SUPPOSITION.sub("", text))
    found = ((sign, pattern.search(asserted)) for pattern, sign in _ON_THE_GOVERNMENT)
    return next((sign * _belief(phrase) for sign, phrase in found if phrase), 0)


def _belief(phrase: re.Match[str]) -> int:
    """-1 for a phrase that the court denies, as after "we cannot say that", and otherwise 1."""
    clause = _CLAUSE_END.split(phrase.string[: phrase.start()])[-1]
    return -1 if _DOUBT.search(clause) else 1

"""The set phrases by which a court holds, recites an argument, or passes on a party or the court below."""

import re
from enum import StrEnum
from functools import lru_cache

from nlp.critical.sentences import SIGNS, Words

_REMEMBERED = 4096  # sentences; each model asks about the same ones

_PARTY = r"(?P<party><petitioner>|<defendant>)"
_ANY_PARTY = r"(?:<petitioner>|<defendant>)"
_ADVERB = r"(?:(?:, )?(?:\w+ly|also|thus|therefore|however|then|now|next|first|further|too|today|still) (?:, )?){0,2}"
_DOUBTING_ADVERB = rf"(?!(?:proper|correct|right|erroneous|improper|incorrect|wrong)ly){_ADVERB}"
_FEW_WORDS = r"(?:[\w<>'-]+ ){0,4}?"
_WE = rf"(?:we|this court|the court(?= \w+s\b)|i) {_ADVERB}"
_BELOW = (
    r"(?:(?:trial|district|circuit|lower|superior|chancery|family|bankruptcy|tax|probate|juvenile|sentencing|"
    r"appellate|state|supreme) (?:court|judge|justice)|court of (?:\w+ )?appeals?|court below|\w+ circuit|"
    r"the court|the judge|magistrate|chancellor|alj|bia|ij|board|commission|hearing officer|wcj|panel|jury)"
)
_ARGUE = (
    r"(?:argu(?:es?|ed|ing)|contend(?:s|ed|ing)?|assert(?:s|ed|ing)?|claim(?:s|ed|ing)|claim(?= that)|insists?|"
    r"maintains?|urges?|submits?|suggests?|alleg(?:es?|ed|ing)|responds?|counters?|complains?|challenges?|"
    r"says|posits?|avers?|points? (?:out|to)|rel(?:y|ies) (?:\w+ )?(?:up)?on|cites?|asks?|raises?|believes?|"
    r"emphasizes?|stresses|notes|reasons|attempts|seeks|invokes?|assigns?|takes? the position|would have us)"
)
_ARGUMENT = (
    r"(?:argument|contention|claim|assertion|position|reliance|challenge|objection|theory|reading|"
    r"interpretation|suggestion|attempt|assignment|point|appeal|petition|motion|complaint|action|suit)s?"
)
_BASELESS = (
    r"(?:without (?:\w+ )?merit|no merit|lacks? (?:\w+ )?merit|meritless|unavailing|unpersuasive|misplaced|"
    r"frivolous|untenable|unconvincing|mistaken|not (?:well[ -]taken|persuasive|convincing)|fails?|foreclosed|"
    r"waived|forfeited|barred|time-barred|untimely|denied|dismissed|overruled)"
)
_PROVE = (
    r"(?:show|shown|prove|proven|proved|establish|demonstrate|meet|met|carry|carried|satisfy|satisfied|state|"
    r"allege|present|produce|offer|raise|preserve|identify|identified|make|made|point|cite|rebut|overcome)(?:e?d)?"
)
_OFFERED = r"(?:present(?:ed|s)|offer(?:ed|s)|produced|adduced|introduced|shown|cites|cited|points to)"
_VERDICT = (
    r"to (?:support|sustain|convict) (?:[\w<>']+ ){0,4}(?:convictions?|verdict|findings?|judgment|award)"
)
# What a court only supposes, or leaves open, is no ruling.
_SUPPOSITION = re.compile(r"\b(?:if|assuming|unless|whether|although|while|even though)\b[^,;]*|^when\b.*")


class Cue(StrEnum):
    HOLDS = "holds"  # the court speaks for itself
    INFERS = "infers"
    APPLIES = "applies"
    RECITES = "recites"  # an argument, which the court has yet to pass on
    REPORTS = "reports"  # what another court or a witness said
    ASKS = "asks"
    ORDERS = "orders"


_CUES = {
    Cue.HOLDS: rf"(?<!if )\b{_WE}(?:must |do not |cannot |can not |now )?(?:holds?|concludes?|finds?|agrees?|disagrees?|"
    r"rejects?|declines?|think|believe|see no|discern|perceive|say|(?:determine|decide)(?! whether)|are (?:not )?"
    r"(?:persuaded|convinced|satisfied|unpersuaded|of (?:the )?opinion))\b|\bin our (?:view|opinion|judgment)\b",
    Cue.INFERS: r"\b(?:therefore|thus|accordingly|consequently|hence|it follows|in (?:sum|short)|as a result)\b",
    Cue.APPLIES: r"\b(?:here|(?:this|the instant|the present) case|case (?:at bar|before us)|"
    r"(?:these|the) (?:facts|circumstances)|(?:this|the) record)\b",
    Cue.RECITES: rf"(?:{_ANY_PARTY}|<name>|\b(?:he|she|they|plaintiffs?|defendants?|appell\w+|petitioners?|"
    rf"respondents?|government|state|dissent|amic\w+|parties|counsel)) {_ADVERB}{_ARGUE}\b"
    rf"|\baccording to (?:the )?(?:{_ANY_PARTY}|<name>)|\bin (?:the )?{_ANY_PARTY} (?:'s? )?view\b"
    rf"|\bit is {_ADVERB}(?:argued|contended|urged|insisted|said|claimed|suggested)\b"
    r"|\b(?:argument|contention|assertion|position|theory|assignment of error) (?:\w+ ){0,2}is (?:that|made)\b"
    rf"|\bit is (?:the )?{_ANY_PARTY} (?:'s? )?{_ARGUMENT}\b",
    Cue.REPORTS: rf"(?:\b{_BELOW}|\bcourt|\bwe|\bit|\bmajority|<name>|<cite>) (?:, )?{_DOUBTING_ADVERB}(?:held|found|concluded|ruled|"
    r"reasoned|stated|said|noted|determined|explained|observed|affirmed|reversed|granted|denied|rejected|agreed|"
    r"dismissed|acknowledged|thought|believed|dissented|relied|instructed|wrote|"
    r"ha(?:ve|s) (?:\w+ )?(?:held|said|stated))\b|^in (?:<cite>|that case)|\btestified\b",
    Cue.ASKS: r"\?|\b(?:question|issue)s? (?:\w+ ){0,6}(?:is|are|becomes) (?:\w+ )?whether\b"
    rf"|\b{_WE}(?:must |will |need (?:not |only )?|do not )?(?:consider|address|turn|review|reach|examine|"
    r"express no|(?:decide|determine) whether)\b|\bneed not (?:\w+ )?(?:decide|resolve|consider|address|reach)\b",
    Cue.ORDERS: rf"\b(?:{_WE}|(?:is|are|be) (?:hereby )?{_ADVERB})(?:affirm|reverse|vacate|remand)(?:e?d)?\b",
}

# Each is a ruling for (1) or against (-1) the party that it names.
_ON_A_PARTY = {
    rf"\b(?:reject|disagree with|not (?:agree with|accept|persuaded by)|unpersuaded by|no merit (?:in|to)|decline) "
    rf"(?:the )?{_PARTY}": -1,
    rf"\b(?<!not )agrees? with (?:the )?{_PARTY}": 1,
    rf"{_PARTY} (?:'s? )?{_FEW_WORDS}{_ARGUMENT} (?:[\w<>'-]+ ){{0,14}}?(?<!not )(?<!to be ){_BASELESS}\b": -1,
    rf"{_PARTY} {_ADVERB}(?:(?:has|have|had) )?{_ADVERB}(?:fail(?:s|ed)? to|(?:did |does |do |could )?not|cannot) "
    rf"{_ADVERB}{_PROVE}\b": -1,
    rf"{_PARTY} {_ADVERB}(?:has|have) {_ADVERB}(?:shown|established|demonstrated|met|carried|satisfied|proved|"
    r"stated a|made out) (?!no|neither)": 1,
    rf"{_PARTY} {_ADVERB}(?:is|are|was|were) {_ADVERB}(?:entitled|correct|right|immune|prejudiced|"
    r"not (?:liable|negligent|barred|required))\b": 1,
    rf"{_PARTY} {_ADVERB}(?:is|are|was|were) {_ADVERB}(?:liable|negligent|wrong|mistaken|incorrect|barred|estopped|"
    r"not (?:entitled|prejudiced|immune|denied|deprived))\b": -1,
    rf"{_PARTY} {_ADVERB}(?:(?:has |have )?(?:waived|forfeited)|lacks? standing|cannot (?:prevail|recover))\b": -1,
    rf"{_PARTY} {_ADVERB}(?:has |have )?{_OFFERED} (?:sufficient|ample|enough|more than enough|substantial)\b": 1,
    rf"{_PARTY} {_ADVERB}(?:has |have )?{_OFFERED} (?:no|nothing|neither|insufficient)\b": -1,
    rf"\bnot (?:violate|prejudice|deprive) (?:the )?{_PARTY}": -1,
    rf"{_PARTY} {_ADVERB}(?:(?:owed|owes|had) (?:[\w<>]+ )?no duty|did not (?:owe|breach|violate))\b": 1,
}
_FAULT = r"(?:err(?:ed|s)?|abused? (?:its|his|her) (?:\w+ )?discretion|commit(?:ted)? (?:\w+ ){0,2}error)"
# Whoever appeals gains when the court below is faulted. The first that matches counts, as it may deny a later one.
_ON_THE_COURT_BELOW = {
    rf"\b(?:not|cannot (?:say|conclude|find)(?: [\w<>']+){{1,6}}|nor did(?: [\w<>']+){{1,4}}) {_ADVERB}{_FAULT}\b": -1,
    r"\b(?:no|not(?: an?| in)?|without) (?:\w+ ){0,2}(?:error|erroneous|abuse of (?:\w+ )?discretion)\b": -1,
    r"\berror (?:[\w,]+ ){0,8}(?:was|is) harmless\b|\bwithin (?:its|the \w+ court 's) (?:\w+ )?discretion\b": -1,
    rf"\b{_BELOW} (?:\w+ )?(?:properly|correctly|rightly|was (?:correct|right))\b|\b(?:was|were) (?:properly|correctly)\b": -1,
    rf"\b(?<!not )agree with the {_BELOW}": -1,
    rf"\b(?:insufficient|not sufficient|no(?: substantial)?(?= evidence)) (?:evidence )?{_VERDICT}": 1,
    rf"\b(?:sufficient|substantial|ample) (?:evidence )?{_VERDICT}": -1,
    rf"\b(?<!to ){_FAULT}\b|\b(?:was|is|constitutes?|constituted) (?:\w+ )?(?:error|erroneous|an abuse of)\b": 1,
    rf"\b{_BELOW} (?:\w+ )?(?:erroneously|improperly|incorrectly|wrongly|mis(?:applied|read|construed|interpreted)|"
    r"should (?:not )?have|was (?:wrong|mistaken))\b": 1,
    rf"\b(?:disagree|not agree) with the {_BELOW}": 1,
}

_CUE_PATTERNS = {cue: re.compile(pattern) for cue, pattern in _CUES.items()}
_PARTY_PATTERNS = {re.compile(pattern): sign for pattern, sign in _ON_A_PARTY.items()}
_BELOW_PATTERNS = {re.compile(pattern): sign for pattern, sign in _ON_THE_COURT_BELOW.items()}


@lru_cache(maxsize=_REMEMBERED)
def find_cues(words: Words) -> frozenset[Cue]:
    text = " ".join(words)
    return frozenset(cue for cue, pattern in _CUE_PATTERNS.items() if pattern.search(text))


@lru_cache(maxsize=_REMEMBERED)
def ruling_on_parties(words: Words) -> int:
    """1 for the petitioner, -1 for the defendant, 0 where there is no ruling or there is one each way."""
    if SIGNS.keys().isdisjoint(words):
        return 0
    text = _asserted(words)
    found = ((sign, match) for pattern, sign in _PARTY_PATTERNS.items() for match in pattern.finditer(text))
    return sum({sign * SIGNS[match["party"]] for sign, match in found})


@lru_cache(maxsize=_REMEMBERED)
def ruling_on_court_below(words: Words) -> int:
    """1 where it is faulted, -1 where it is upheld, else 0."""
    text = _asserted(words)
    return next((sign for pattern, sign in _BELOW_PATTERNS.items() if pattern.search(text)), 0)


def _asserted(words: Words) -> str:
    return _SUPPOSITION.sub("", " ".join(words))

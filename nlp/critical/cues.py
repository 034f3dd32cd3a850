"""The set phrases that tell whether a court is holding, reciting an argument or telling what others did."""

import re
from enum import StrEnum

from nlp.critical.phrases import (
    ADVERBS,
    ARGUMENT,
    COURT_BELOW,
    OWN,
    PARTY,
    RIGHTLY,
    TOKEN,
    WE,
    WRONGLY,
    any_of,
    compiled,
)
from nlp.critical.sentences import SIGNS


class Cue(StrEnum):
    HOLDS = "holds"  # the court speaks for itself
    INFERS = "infers"
    APPLIES = "applies"
    RECITES = "recites"  # an argument, which the court has yet to pass on
    REPORTS = "reports"  # what another court or a witness said
    ASKS = "asks"  # poses the question, or the test
    POSES = "poses"  # names what is to be decided
    ORDERS = "orders"
    CONCEDES = "concedes"  # grants a point, and takes none of it back
    TURNS = "turns"  # from what was just said


_HOLD = any_of(
    """holds?; concludes?; finds?(?! it unnecessary); agrees?; disagrees?; rejects?; think; believe; see no;
    declines?(?! to (?:address|consider|reach|decide)); discern; perceive; say; (?:determine|decide) that;
    are (?:not )?(?:persuaded|convinced|satisfied|unpersuaded|of (?:the )?opinion)"""
)
_ARGUER = any_of(
    rf"""{PARTY}; <name>; he; she; they; plaintiffs?; defendants?; appell\w+; petitioners?; respondents?;
    government; state; dissent; amic\w+; parties; counsel"""
)
_ARGUE = any_of(
    r"""argu(?:es?|ed|ing); (?:contend|assert|insist|maintain)(?:s|ed|ing)?; claim(?:s|ed|ing); claim that;
    urge[sd]?; submits?; suggests?; alleg(?:es?|ed|ing); responds?; counters?; complains?; challenges?; says;
    posits?; avers?; points? (?:out|to)(?! no); rel(?:y|ies) (?:\w+ )?(?:up)?on; cites?(?! no); asks?;
    raises?; believes?; emphasizes?; stresses; notes; reasons; attempts; seeks; invokes?; assigns?; answers;
    takes? the position; would have us; moves?"""
)
_SPEAKER = any_of(f"{COURT_BELOW}; court; we; it; majority; <name>; <cite>; {PARTY}(?= (?:held|ruled))")
_SAID = any_of(
    r"""held; found; concluded; ruled; reasoned; stated; said; noted; determined; explained; observed; wrote;
    affirmed; reversed; granted; denied; rejected; agreed; disagreed; dismissed; acknowledged; thought;
    believed; dissented; relied; instructed; ha(?:ve|s) (?:\w+ )?(?:held|said|stated|recognized)"""
)
_CONSIDER = any_of(
    "consider; address; turn; review; reach; examine; express no; assume; (?:decide|determine) whether"
)
_QUESTION = any_of("questions?; issues?; inquiry")
_DECIDE = any_of("decide; determine; resolve; consider; address; examine; asks?")
_IS_ABOUT = any_of(
    "involves?; concerns?; turns?; presents?; raises?; requires? us; asks?; calls?; poses?; hinges"
)
_FOREMOST = any_of(
    """first; second; third; next; final; last; remaining; sole; only; single; central; principal; main;
    primary; pivotal; dispositive; threshold; narrow; controlling; critical; precise"""
)
_GRANT = any_of(
    rf"""it is {ADVERBS}(?:no doubt |quite |, of course , )?true; true ,; to be sure; admittedly; concededly;
    granted ,; no doubt; {WE}(?:agree|recogni[sz]e|acknowledge|concede|reali[sz]e|sympathi[sz]e);
    {WE}(?:do not (?:doubt|dispute|question|deny|condone|disagree)|are (?:sympathetic|troubled|mindful));
    (?:the )?{PARTY} (?:is|are) {ADVERBS}(?:correct|right)"""
)
_PHRASES = {
    Cue.HOLDS: rf"""(?<!if )(?<!unless ){WE}(?:must |do not |cannot |can not )?{_HOLD};
        in our (?:view|opinion|judgment)""",
    Cue.INFERS: "therefore; thus; accordingly; consequently; hence; it follows; in sum; in short",
    Cue.APPLIES: """here; (?:this|the instant|the present) case; case (?:at bar|before us); evidence; proof;
        (?:these|the) (?:facts|circumstances); (?:this|the) record""",
    Cue.RECITES: rf"""{_ARGUER} {ADVERBS}{_ARGUE}; according to (?:the )?(?:{PARTY}|<name>);
        in (?:the )?{PARTY} {OWN}view; it is {ADVERBS}(?:argued|contended|urged|insisted|said|claimed);
        {ARGUMENT} (?:\w+ ){{0,3}}is (?:that|made); {PARTY} {OWN}{ARGUMENT} (?:relies|rests);
        it is (?:the )?{PARTY} {OWN}{ARGUMENT}""",
    Cue.REPORTS: rf"""{_SPEAKER} (?:, )?(?!{RIGHTLY}|{WRONGLY}){ADVERBS}{_SAID};
        ^in (?:<cite>|that case|<name> ,)""",
    Cue.ASKS: rf"""\?; (?:question|issue)s? (?:\w+ ){{0,6}}(?:is|are|becomes) (?:\w+ )?whether;
        {WE}(?:must |will |need (?:not |only )?|do not )?{_CONSIDER}; granted certiorari;
        need not (?:\w+ )?(?:decide|resolve|consider|address|reach); ^to (?:prevail|succeed|establish|prove);
        must (?:\w+ )?(?:show|prove|establish|demonstrate); light most favou?rable to; de novo""",
    Cue.POSES: rf"""(?:{_QUESTION}|disputes?|{_DECIDE}|turns (?:up)?on) {TOKEN}{{0,10}}?whether; ^whether;
        (?:this|the) (?:\w+ )?(?:case|appeal)s? {ADVERBS}{_IS_ABOUT}; {_FOREMOST} (?:\w+ )?{_QUESTION};
        {_QUESTION} (?:presented|raised|before (?:us|this court|the court)|on appeal|here|for decision);
        we (?:are|have been) {ADVERBS}(?:asked|called|concerned|urged); {WE}(?:turn|begin|come)""",
    Cue.ORDERS: rf"(?:{WE}|(?:is|are|be) (?:hereby )?{ADVERBS})(?:affirm|reverse|vacate|remand)(?:e?d)?",
    Cue.CONCEDES: rf"^(?:and |now , )?{_GRANT}(?= )(?!.* (?:but|yet|however|nevertheless|nonetheless) )",
    Cue.TURNS: r"""^(?:but|yet|still|even so|that said|all the same); ^the (?:problem|difficulty|trouble);
        ^(?:\S+ ){0,9}(?:however|nevertheless|nonetheless|though ,)""",
}
_PATTERNS = {cue: compiled(phrases) for cue, phrases in _PHRASES.items()}

_ARGUING_PARTY = re.compile(rf"({PARTY}) (?:{ADVERBS}{_ARGUE}|{OWN}(?:\w+ ){{0,2}}{ARGUMENT})(?![^ ])")


def arguer_of(text: str) -> int:
    """1 or -1 where the petitioner or the defendant is said to argue."""
    found = _ARGUING_PARTY.search(text)
    return SIGNS[found[1]] if found else 0


def find_cues(text: str) -> frozenset[Cue]:
    return frozenset(cue for cue, pattern in _PATTERNS.items() if pattern.search(text))

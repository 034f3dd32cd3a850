"""Whether a sentence says anything about the case to someone who reads it alone."""

import re

from nlp.critical.sentences import Words
from nlp.critical.subjects import STEM, is_telling
from nlp.lexicon.english import AUXILIARIES
from nlp.lexicon.lists import word_set

_SIGNAL = re.compile(r"(?:see|cf\.?|compare|accord|but see|e\.g\.?|id\.?) ")
_TRANSCRIPT = re.compile(r"(?:[qa] ?[.:]|(?:the )?(?:court|witness|<\w+>) :|' .* ') ")
_HOUSEKEEPING = re.compile(
    r"""took\ no\ part | (?:did|does)\ not\ participate\ in\ (?:the|this)\ (?:decision|consideration|case)
    | (?:delivered|announced|filed)\ (?:the|an?)\ (?:\w+\ )?(?:opinion|judgment\ of\ the\ court)
    | (?:^|\ )(?:jj?\.?|justices?|judges?)\ (?:,\ )?(?:concur|dissent|join)(?:s|red|ed|ring|ing)?\ [.;]
    | \b(?:justices?|judges?)\ (?:\S+\ ){1,6}(?:concur|join)s?\ \.
    | (?:case|file|matter|action)\ (?:\w+\ ){0,2}closed | ^(?:the\ )?clerk\ (?:\w+\ ){0,3}(?:is|shall)
    | bear\ (?:\w+\ )?own\ costs | ^costs\ | ^it\ is\ so\ ordered | mandate\ shall\ issue
    | dispense\ with\ oral\ argument | oral\ argument\ (?:\w+\ ){0,2}(?:unnecessary|not\ (?:necessary|aid))
    | submitted\ without\ oral\ argument | not\ (?:binding\ )?precedent\b | not\ be\ published
    | (?:appropriate|separate)\ (?:order|judgment)\ (?:\w+\ ){0,2}(?:follows?|issue|enter)""",
    re.X,
)
# With these a court passes on something, without saying on what.
_COURTS_TALK = frozenset(
    word[:STEM]
    for word in word_set(
        """hold holds held conclude find finds finding think believe agree agrees disagree reject persuaded
        unpersuasive unconvincing merit meritless fail fails error erred erroneous abuse abused discretion
        affirm affirmed reverse vacate vacated remand judgment decision ruling order court courts district
        trial circuit appeal appeals below case cases argument contention claim claims point issue question
        answer reason reasons foregoing further proceedings consistent opinion contrary otherwise therefore
        thus accordingly consequently however also here there this these those both been being doing done
        more nothing said view event follows clear clearly plain correct instant situation"""
    )
)
_UNFINISHED = AUXILIARIES | {"not", "to", "so"}
_ENOUGH = 8  # words that tell what a sentence is about


def is_housekeeping(words: Words) -> bool:
    """Or else a string of citations, or a line of a transcript."""
    text = " ".join(words) + " "
    return bool(_SIGNAL.match(text) or _TRANSCRIPT.match(text) or _HOUSEKEEPING.search(text))


def substance(words: Words) -> float:
    """From 0 for "We hold that it does not" to 1 for a sentence that names its own subject."""
    told = {word[:STEM] for word in filter(is_telling, words)} - _COURTS_TALK
    last = next((word for word in reversed(words) if word[0].isalpha() or word[0] == "<"), "")
    # "It is not required to" leaves its subject to the sentence before.
    return min(max(len(told) - 1 - 2 * (last in _UNFINISHED), 0) / (_ENOUGH - 1), 1)

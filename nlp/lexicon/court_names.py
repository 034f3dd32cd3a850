"""Takes a court's name apart, so that "W.D. Okla." and "Western District of Oklahoma" are the same words."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from nlp.lexicon.folding import fold, plain
from nlp.lexicon.lists import word_set
from nlp.lexicon.state_names import NAMED_STATE, state_named

ORDINALS = (
    *"first second third fourth fifth sixth seventh eighth ninth tenth".split(),
    *"eleventh twelfth thirteenth fourteenth fifteenth".split(),
)
NUMERALS = ("1st", "2d", "3d", *(f"{number}th" for number in range(4, len(ORDINALS) + 1)))
QUARTERS = ("northern", "southern", "eastern", "western", "middle", "central")
FEDERAL = "unitedstates"

BODIES = word_set("court tribunal board commission panel council office")
# One of these makes another court: the Court of Criminal Appeals is not the Court of Appeals.
KINDS = BODIES | word_set(
    """appeal bankruptcy business chancery civil claims common commonwealth compensation constitutional
    criminal crown customs environmental errors family federal high housing intermediate juvenile land law
    magistrate military municipal orphans patent pleas probate provincial review special superior supreme
    surrogates tax term trial veteran water workers"""
)
# These mostly say which part of one court sat.
PARTS = frozenset({*ORDINALS, *QUARTERS}) | word_set(
    """appellate circuit city county department district division judicial parish part section
    one two three four five six seven eight i ii iii iv v"""
)

_FILLER = word_set("the of for and in state america republic judicature sitting")
_SPELLINGS = {
    **dict(zip(NUMERALS, ORDINALS, strict=True)),
    **{"2nd": "second", "3rd": "third", "courts": "court", "appeals": "appeal", "veterans": "veteran"},
    **{"ct": "court", "app": "appeal", "cir": "circuit", "dist": "district", "div": "division"},
    **{"bankr": "bankruptcy", "crim": "criminal", "civ": "civil", "super": "superior", "dept": "department"},
}
_UNITED_STATES = re.compile(r"\bunited states\b|\bu\.? ?s\b\.?", re.I)
_SHORT_DISTRICT = re.compile(rf"\b((?:[nsewmc]\.? ?)?)d(?:\. ?| )(?:of )?(?={NAMED_STATE.pattern})", re.I)
_QUARTER_OF = {quarter[0]: quarter for quarter in QUARTERS}
# Delaware County is in Pennsylvania, and Kansas City in Missouri.
_STATE = re.compile(rf"(?<!county of )(?:{NAMED_STATE.pattern})(?! (?:county|city|parish|beach)\b)", re.I)
_SEAT = re.compile(r"\bat .*|\b(?:county|parish|city) of \w+|\b(?:\w+ ){1,2}(?:county|parish|division)\b")
_LONGEST = 300


@dataclass(frozen=True, slots=True)
class CourtName:
    spelled: str  # every word, folded and in full
    words: frozenset[str]  # those that count, without the state
    state: str | None
    kinds: frozenset[str]  # the words that say what kind of court it is
    places: frozenset[str]  # the words that are no court's vocabulary, as "Ontario" and "Tampa" are
    seats: frozenset[str]  # those of them that name only a county or a courthouse


@lru_cache(maxsize=5000)
def read_court_name(name: str) -> CourtName:
    text = _UNITED_STATES.sub(f" {FEDERAL} ", " ".join(name[:_LONGEST].split()))
    text = _SHORT_DISTRICT.sub(lambda short: f"{_QUARTER_OF.get(fold(short[1]), '')} district of ", text)
    states = [state for form in _STATE.findall(text) if (state := state_named(form))]
    text = _STATE.sub(lambda form: f" {fold(state_named(form[0]) or form[0])} ", text)
    spelled = [_SPELLINGS.get(word, word) for word in re.findall(r"[^\W_]+", plain(text))]
    words = frozenset(spelled) - _FILLER - {"at", *map(fold, states)}
    places = frozenset(word for word in words - KINDS - PARTS - {FEDERAL} if word[1:].isalpha())
    # In "Circuit Court" the word is the kind of court. In "Circuit Court of Appeal" it is only a part.
    named = {word for word, after in pairwise(spelled) if after == "court" and "appeal" not in words}
    return CourtName(
        " ".join(spelled),
        words,
        states[0] if states else None,
        words & (KINDS | (named & {"appellate", "circuit", "district"})),
        places,
        places & frozenset(" ".join(_SEAT.findall(" ".join(spelled))).split()),
    )


def with_state(printed: str, state: str | None) -> str:
    """The printed name, and its state where only the rest of the front page told it."""
    return printed if state in (None, read_court_name(printed).state) else f"{printed}, {state}"

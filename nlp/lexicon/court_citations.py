"""A court's name as American citations abbreviate it."""

import re

from nlp.lexicon.court_names import FEDERAL, read_court_name
from nlp.lexicon.known_courts import Court
from nlp.lexicon.lists import readings
from nlp.lexicon.state_names import CITED_STATES, NAMED_STATE

_SHORT = readings(
    """appeal=App. appeals=App. appellate=App. board=Bd. chancery=Ch. circuit=Cir. civil=Civ. claims=Cl.
    commission=Comm'n common=Com. commonwealth=Commw. compensation=Comp. county=Cnty. court=Ct. courts=Ct.
    criminal=Crim. department=Dep't district=Dist. division=Div. family=Fam. judicial=Jud. juvenile=Juv.
    municipal=Mun. pleas=Pl. probate=Prob. special=Spec. superior=Super. supreme=Sup. surrogate's=Sur."""
)
_UNCITED = frozenset(["the", "of", "for", "in", "and", "state"])
_OTHER_STATE = re.compile(r"(?P<kind>.{1,200}) of the State of (?P<state>[^,]+)(?:,.*)?", re.I)


def abbreviate_court(court: Court) -> str:
    """The state always stays, and comes first. Another country's court keeps its whole name."""
    if court.cited:
        return court.cited
    if court.state and FEDERAL not in read_court_name(court.name).words:
        kind = NAMED_STATE.sub(lambda state: "" if _is(state[0], court) else state[0], court.name)
        return f"{CITED_STATES[court.state]} {_shortened(kind)}"
    if other := _OTHER_STATE.fullmatch(court.name):
        return f"{other['state']} {_shortened(other['kind'])}"
    return court.name


def _is(form: str, court: Court) -> bool:
    return read_court_name(form).state == court.state


def _shortened(name: str) -> str:
    words = (word for word in re.findall(r"[^\s,]+", name) if word.lower() not in _UNCITED)
    return " ".join(_SHORT.get(word.lower(), [word])[0] for word in words)

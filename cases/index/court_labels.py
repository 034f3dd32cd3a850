"""How a court is matched: by its identity where the typed words name one, and otherwise word by word."""

from functools import lru_cache
from typing import NamedTuple

from cases import names
from nlp.lexicon.court_identity import listed_court
from nlp.lexicon.court_names import ORDINALS, read_court_name, with_state
from nlp.lexicon.folding import fold
from nlp.lexicon.known_courts import known_courts


class CaseCourt(NamedTuple):
    printed: str | None
    id: str | None
    state: str | None


def wanted(typed: str) -> frozenset[str]:
    """A state's appellate districts are one court, but a typed "Second District" still narrows it."""
    if not (court := listed_court(typed)):
        return _words(typed)
    return frozenset({f"={court.id}", *(_words(typed).intersection(ORDINALS) if court.state else ())})


@lru_cache(maxsize=5000)
def held(court: CaseCourt) -> frozenset[str]:
    """A case is found by whatever wants no more than these."""
    known = known_courts().by_id.get(court.id or "")
    spellings = [name for name in (court.printed, court.state, known and known.name) if name]
    words = {word for name in spellings for word in (*_words(name), *names.words(name))}
    if court.state == "West Virginia":
        words.discard("virginia")
    return frozenset(words | {f"={known.id}"} if known else words)


@lru_cache(maxsize=5000)
def implied_by(typed: str) -> frozenset[str]:
    """What every case that the typed name finds must hold."""
    court = listed_court(typed)
    return held(CaseCourt(None, court.id, court.state)) if court else _words(typed)


@lru_cache(maxsize=5000)
def offered_name(court: CaseCourt) -> str:
    """The printed name where it finds the whole court and says no more than that, or else the usual one."""
    printed, known = court.printed or "", known_courts().by_id.get(court.id or "")
    if not known:
        return with_state(printed, court.state)
    is_plain = wanted(printed) == {f"={known.id}"} and _words(printed) <= _words(known.name)
    return printed if is_plain and not printed.isupper() else known.name


def _words(name: str) -> frozenset[str]:
    read = read_court_name(name)
    return frozenset(names.words(" ".join([*read.words, fold(read.state or "")])))

"""Whether two titles name one case: "NLRB v. Ark. Elec. Co." and "National Labor Relations Board v. Arkansas
Electric Company"."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise, product

from cases.names.abbreviations import other_forms
from cases.names.parsing import parse, words
from nlp.lexicon.companies import COMMON_SUFFIXES
from nlp.lexicon.english import CONNECTIVES
from nlp.lexicon.organizations import ORGANIZATION_WORDS, PUBLIC_BODIES
from nlp.lexicon.people import GENERATIONS
from nlp.lexicon.places import SOVEREIGN, STATE_WORDS
from nlp.lexicon.state_names import NAMED_STATE, state_named
from nlp.lexicon.versus import sides_of_title

ANY_SOVEREIGN = "*"

_MATTER = re.compile(r"^(?:in re|ex parte|(?:in the )?matter of)\b:? ?", re.I)
_ADDED = re.compile(r",? et\.? (?:al|ux|vir)\b\.?|\bex rel\b\.?|\([^()]*\)", re.I)
_STYLE_OF_STATE = re.compile(r"^(?:(?:the )?(?:state|commonwealth|people) of )+", re.I)
_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")
_SHORTENED = re.compile(r"[^\W\d_]{1,40}(?:['’][a-z]+|\.)", re.I)
_UNTELLING = CONNECTIVES | COMMON_SUFFIXES | GENERATIONS
_MOST_WORDS, _INDEXED_WORDS = 16, 5
_STEM = 4  # letters that most abbreviations keep
_SLIP = 0.75  # how alike a misspelt word must be


@dataclass(frozen=True, slots=True)
class Litigant:
    """One side of a title, or a party's whole name."""

    words: tuple[str, ...]
    shortened: frozenset[str]  # those of them that were printed as abbreviations
    unbroken: str  # a hyphen or a space may be printed in one place and not in another
    is_sovereign: bool
    state: str | None

    @property
    def initials(self) -> str:
        return "".join(word[0] for word in self.words)

    @property
    def is_public(self) -> bool:
        return self.is_sovereign or not PUBLIC_BODIES.isdisjoint(self.words)

    @property
    def telling_words(self) -> list[str]:
        """Those that few other parties have."""
        own = (word for word in self.words if word not in ORGANIZATION_WORDS and not state_named(word))
        return [] if self.is_sovereign else [word for word in own if len(word) > 1]


@lru_cache(maxsize=50_000)
def litigant(name: str) -> Litigant:
    name = _ADDED.sub(" ", name).strip(" ,")
    state = NAMED_STATE.fullmatch(_STYLE_OF_STATE.sub("", name))
    if state or SOVEREIGN.fullmatch(name.removesuffix(".")) or SOVEREIGN.fullmatch(name):
        own = state_named(state[0]) if state else None
        style = "state" if state or STATE_WORDS.intersection(words(name)) else "nation"
        return Litigant((*words(own or style),), frozenset(), style, True, own)
    written = parse(_HYPHEN.sub("", name)).as_written[:_MOST_WORDS]
    kept = tuple(word for word in written if word not in _UNTELLING) or written
    shortened = frozenset(word for printed in _SHORTENED.findall(name) for word in words(printed))
    return Litigant(kept, shortened, "".join(kept), False, None)


def halves(title: str | None) -> list[str]:
    return sides_of_title(_MATTER.sub("", title or ""))


@lru_cache(maxsize=50_000)
def sides(title: str | None) -> tuple[Litigant, ...]:
    """Two, or one for a matter."""
    return tuple(side for half in halves(title) if (side := litigant(half)).words)


@lru_cache(maxsize=50_000)
def are_same(one: str | None, other: str | None) -> bool:
    """Each side of one is that side of the other."""
    return _line_up(sides(one), sides(other))


def have_same_sides(one: str | None, other: str | None) -> bool:
    """In either order, since an appeal may turn a title round."""
    return are_same(one, other) or _line_up(sides(one), sides(other)[::-1])


@lru_cache(maxsize=50_000)
def conflict(one: str | None, other: str | None) -> bool:
    """They are plainly two cases' titles. One that has lost a party, or misspells it, is not."""
    if not (sides(one) and sides(other)) or have_same_sides(one, other):
        return False
    return not any(are_akin(*pair) for pair in product(sides(one), sides(other)))


def is_same_party(one: Litigant, other: Litigant) -> bool:
    """A citation leaves words out, so it is enough that one name has all the words of the other."""
    if one.is_sovereign and other.is_sovereign:
        return one.unbroken == other.unbroken and (
            one.state == other.state or not one.state or not other.state
        )
    if one.is_sovereign or other.is_sovereign:
        return one.words == other.words
    if one.unbroken == other.unbroken:
        return True
    return _lies_within(one, other) or _lies_within(other, one)


def are_akin(one: Litigant, other: Litigant) -> bool:
    """A state is a party to too many cases to say anything."""
    if one.is_sovereign or other.is_sovereign:
        return False
    pairs = product(one.telling_words, other.telling_words)
    return is_same_party(one, other) or any(SequenceMatcher(None, *pair).ratio() >= _SLIP for pair in pairs)


def keys(title: str | None) -> set[str]:
    """Two titles that `are_same` have one of these in common, and few others do."""
    return {" v ".join(choice) for choice in product(*map(_stems, sides(title))) if choice}


def _stems(side: Litigant) -> set[str]:
    if side.is_sovereign:
        return {ANY_SOVEREIGN}
    spelled = {form for word in side.words[:_INDEXED_WORDS] for form in _spelled_out(word, side)}
    return {word[:_STEM] for word in (*spelled, side.words[-1], *[side.initials] * (len(side.words) > 2))}


def _spelled_out(word: str, side: Litigant) -> set[str]:
    return {word, *other_forms(word)} if word in side.shortened else {word}


def _line_up(one: tuple[Litigant, ...], other: tuple[Litigant, ...]) -> bool:
    if not one or len(one) != len(other) or not all(map(is_same_party, one, other)):
        return False
    # Where one name is all that tells the case from thousands, Morgan is not Morgan Stanley.
    private = [pair for pair in zip(one, other, strict=True) if not pair[0].is_sovereign]
    return len(private) != 1 or _end_alike(*private[0])


def _end_alike(one: Litigant, other: Litigant) -> bool:
    short, long = sorted((one, other), key=lambda side: len(side.words))
    is_whole = short.unbroken in (long.unbroken, long.initials)
    return len(short.words) > 1 or is_whole or _is_same_word(short.words[0], short, long.words[-1], long)


def _lies_within(short: Litigant, long: Litigant) -> bool:
    def is_found(word: str) -> bool:
        is_acronym = len(word) > 1 and (word == long.initials or (len(word) > 2 and word in long.initials))
        return is_acronym or any(_is_same_word(word, short, other, long) for other in long.words)

    # "Pro-Choice" is one word, and "Pro Choice" two.
    hyphened = {word for pair in pairwise(short.words) if "".join(pair) in long.words for word in pair}
    hyphened.update(map("".join, pairwise(long.words)))
    unexplained = [word for word in short.words if word not in hyphened and not is_found(word)]
    # "U.S." and "N.Y." are one word each, and two when they are written out.
    return all(any(_has_run(long, form.split()) for form in other_forms(word)) for word in unexplained)


def _has_run(side: Litigant, run: list[str]) -> bool:
    return set(run) <= set(side.words)


def _is_same_word(one: str, one_in: Litigant, other: str, other_in: Litigant) -> bool:
    return (
        one == other
        or other in other_forms(one)
        or (one in one_in.shortened and _abbreviates(one, other))
        or (other in other_in.shortened and _abbreviates(other, one))
    )


def _abbreviates(short: str, long: str) -> bool:
    letters = iter(long)
    return short[0] == long[0] and all(letter in letters for letter in short)

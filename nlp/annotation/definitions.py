"""Short forms that an opinion defines: Tallis Marine Towing, LLC ("Tallis")."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlp.annotation.name_keys import acronyms, is_sovereign, name_key
from nlp.annotation.name_repairs import NameInText
from nlp.annotation.tokens import POSSESSIVES, QUOTES, Tokens
from nlp.annotation.words import is_capitalised
from nlp.lexicon.courts import COURTS
from nlp.lexicon.english import INSTRUMENTS, OPENERS
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set
from nlp.lexicon.months import CALENDAR
from nlp.lexicon.roles import role_of

_LEAD_IN = word_set(
    """hereinafter hereafter herein referred to as called sometimes collectively together jointly the simply
    individually"""
)
_COLLECTIVE = word_set("collectively together jointly")
_THINGS = INSTRUMENTS | word_set("action proceeding case lawsuit property loan note account lease")
_LONGEST_BRACKET = 22
_LONGEST_FORM = 5
_LONGEST_APPOSITION = 14
_LIST_GLUE = frozenset({",", "and", ";", "&", "the", "his", "her", "wife", "husband", "Dr.", "Mr.", "Mrs."})


@dataclass(frozen=True, slots=True)
class Definition:
    """`names` is empty where the thing defined is a law or a court, which is no entity."""

    words: tuple[str, ...]
    names: tuple[NameInText, ...]


def find_definitions(tokens: Tokens, names: Sequence[NameInText]) -> Iterator[Definition]:
    stops = [name.stop for name in names]
    for at, word in enumerate(tokens.words):
        if word != "(" or ")" not in (inside := tokens.words[at + 1 : at + _LONGEST_BRACKET]):
            continue
        inside = inside[: inside.index(")")]
        if not (forms := _forms(inside)):
            continue
        earlier = names[bisect_right(stops, tokens.sentence_at(at).start) : bisect_right(stops, at)]
        for form in forms:
            if _COLLECTIVE.intersection(inside) or _is_family(form, earlier):
                meant = _listed(tokens, earlier, at)
            else:
                meant = _meant(tokens, form, earlier, at, is_marked=len(inside) > len(form))
            if meant or _follows_a_law(tokens, at):
                yield Definition(form, meant)


def _forms(inside: Sequence[str]) -> list[tuple[str, ...]]:
    """The short forms in a bracket, or none if it holds anything else."""
    is_quoted = not QUOTES.isdisjoint(inside)
    is_announced = any(word.startswith("here") for word in inside)
    forms: list[list[str]] = [[]]
    for word in inside:
        if word in {"or", ","} or word in QUOTES:
            forms.append([])
        elif word.lower() not in _LEAD_IN or (forms[-1] and word in {"to", "as"}):
            forms[-1].append(word)
    forms = [form for form in forms if form]
    for form in forms:
        is_name = all(is_capitalised(word) or word in {"&", "of"} or word.isdigit() for word in form)
        is_label = len(form) <= 2 and (is_quoted or is_announced) and all(word.isalpha() for word in form)
        if len(form) > _LONGEST_FORM or not (is_name or is_label) or len(fold("".join(form))) < 2:
            return []
    return [
        tuple(f)
        for f in forms
        if not role_of(f[-1]) and f[0].lower() not in OPENERS and f[0] not in CALENDAR and not f[0].isdigit()
    ]


def _is_family(form: tuple[str, ...], earlier: Sequence[NameInText]) -> bool:
    return bool(earlier) and fold(form[-1]) in {f"{earlier[-1].key[-1]}s", f"{earlier[-1].key[-1]}es"}


def _listed(tokens: Tokens, earlier: Sequence[NameInText], bracket: int) -> tuple[NameInText, ...]:
    """The names of the list that ends at a bracket, passing over their own definitions."""
    listed: list[NameInText] = []
    for name in reversed(earlier):
        if tokens.words[name.start - 1] in QUOTES | {"("}:
            continue
        gap = tokens.words[name.stop : listed[-1].start if listed else bracket]
        outside = gap[len(gap) - gap[::-1].index(")") :] if ")" in gap else gap
        if not _LIST_GLUE.issuperset(outside):
            break
        listed.append(name)
    return tuple(reversed(listed))


def _meant(
    tokens: Tokens, form: tuple[str, ...], earlier: Sequence[NameInText], bracket: int, *, is_marked: bool
) -> tuple[NameInText, ...]:
    key = name_key(form)
    if _follows_a_law(tokens, bracket):
        return ()
    for name in reversed(earlier):
        is_near = bracket - name.stop <= _LONGEST_APPOSITION
        if is_near and (
            set(key) <= set(name.key) or fold("".join(form)) in acronyms(tokens.quote(name.start, name.stop))
        ):
            return (name,)
    is_adjacent = earlier and POSSESSIVES.issuperset(set(tokens.words[earlier[-1].stop : bracket]) - {","})
    # Without quotation marks, "Dana Reyes (Ohio)" says where she is from.
    if (
        is_adjacent
        and fold(form[-1]) not in _THINGS
        and (is_marked or len(form) == 1)
        and not is_sovereign(key)
    ):
        is_place = is_sovereign(earlier[-1].key) and tokens.words[earlier[-1].start - 1] == ","
        return () if is_place else (earlier[-1],)
    return ()


def _follows_a_law(tokens: Tokens, bracket: int) -> bool:
    before = tokens.words[bracket - 3 : bracket]
    last = before[0] if before[-1].isdigit() and before[-2] == "of" else before[-1]  # "Act of 1974"
    return fold(last) in INSTRUMENTS or fold(last) in COURTS

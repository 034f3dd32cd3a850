"""One party from its several printings in repeated and consolidated captions."""

from collections import defaultdict
from dataclasses import replace

from nlp.analysis import Side
from nlp.parties.caption.model import CaptionParty, SideBasis
from nlp.parties.caption.shapes import bare_words
from nlp.parties.caption.vocabulary import COMPANY_FORMS, GENERATIONS, ORGANIZATION_WORDS

_STRENGTH = {basis: -rank for rank, basis in enumerate(SideBasis)}
_IGNORED = COMPANY_FORMS | {"the", "of", "america", "and", "&"}
_MOST_COMPARED = 50  # parties that share a word with the name


def merge_parties(printings: list[tuple[int, CaptionParty]]) -> list[CaptionParty]:
    """Each printing comes with the number of its case; within one case only equal names are one party."""
    parties: list[CaptionParty] = []
    cases: list[int] = []
    exact: dict[str, int] = {}
    by_word: dict[str, list[int]] = defaultdict(list)
    for case, party in printings:
        key, words = "".join(w for w in bare_words(party.name) if w != "the"), _words(party.name)
        same = exact.get(key)
        if same is None:
            near = {
                index for word in words for index in by_word[word][:_MOST_COMPARED] if cases[index] != case
            }
            alike = [index for index in near if _is_same(parties[index], party)]
            same = alike[0] if len(alike) == 1 else None
        if same is None:
            same = len(parties)
            parties.append(party)
            cases.append(case)
            for word in words:
                by_word[word].append(same)
        else:
            parties[same], cases[same] = _combine(parties[same], party), case
        exact[key] = same
    return parties


def _words(name: str) -> set[str]:
    return set(bare_words(name)) - _IGNORED


def _is_same(one: CaptionParty, other: CaptionParty) -> bool:
    """One name shortens the other: "Kirk" and "Daniel Kirk", but not "Alaska" and "Alaska Council"."""
    short, long = sorted((_words(one.name), _words(other.name)), key=len)
    added = long - short
    if not short or not short <= long or (added & ORGANIZATION_WORDS and added != {"state"}):
        return False
    if added & GENERATIONS and len(short) > 1:
        return False
    forms = [set(bare_words(party.name)) & COMPANY_FORMS for party in (one, other)]
    if bool(forms[0]) != bool(forms[1]) and short != long:
        return False
    if all(forms):
        return short == long and {form[:2] for form in forms[0]} == {form[:2] for form in forms[1]}
    return short == long or one.side == other.side or None in (one.side, other.side)


def _combine(first: CaptionParty, again: CaptionParty) -> CaptionParty:
    best = max(
        first, again, key=lambda party: (party.side is not None, _STRENGTH[party.basis], bool(party.role))
    )
    side = best.side
    if (
        first.side
        and again.side
        and first.side != again.side
        and first.basis == again.basis != SideBasis.ORDER
    ):
        side = Side.BOTH
    return replace(
        best,
        name=max(first.name, again.name, key=lambda name: len("".join(bare_words(name)))),
        side=side,
        group=first.group if first.side else best.group,
        aliases=tuple(dict.fromkeys((*first.aliases, *again.aliases))),
        description=first.description or again.description,
        spans=(*first.spans, *again.spans),
    )

"""One party from its several printings in repeated and consolidated captions."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from nlp.analysis import Side
from nlp.caption.model import CaptionParty, SideBasis
from nlp.caption.shapes import bare_words
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.organizations import ORGANIZATION_WORDS
from nlp.lexicon.people import GENERATIONS

_STRENGTH = {basis: -rank for rank, basis in enumerate(SideBasis)}
_IGNORED = COMPANY_FORMS | {"the", "of", "america", "and", "&"}
_STEM = 8  # letters, so that "Argentine Republic" is the "Republic of Argentina"
_MOST_COMPARED = 20  # parties that share one word with a name
_MOST_PRINTINGS = 500


class MergedParties:
    """The parties so far. Within one case only equal names are one party; across cases, short forms too."""

    def __init__(self) -> None:
        self.parties: list[CaptionParty] = []
        self._by_name: dict[str, int] = {}
        self._by_word: dict[str, list[int]] = defaultdict(list)

    def add_case(self, parties: Sequence[CaptionParty], *, is_further_claim: bool = False) -> None:
        """A counterclaim or a claim over leaves known parties on the sides that they have."""
        earlier = len(self.parties)
        for party in parties:
            index = self._find(party, earlier)
            if index is None:
                index = len(self.parties)
                self.parties.append(party)
                for word in _words(party.name):
                    self._by_word[word].append(index)
            else:
                known = self.parties[index]
                sided = known if is_further_claim and known.side else _with_standing(known, party)
                self.parties[index] = _with_printing(sided, party)
            self._by_name[_key(party.name)] = index

    def add_repeat(self, parties: Sequence[CaptionParty]) -> None:
        """A repeat lends known parties its spans and fuller names, and nothing else."""
        for party in parties:
            if (index := self._find(replace(party, side=None), len(self.parties))) is not None:
                self.parties[index] = _with_printing(self.parties[index], party)

    def _find(self, party: CaptionParty, earlier: int) -> int | None:
        if (index := self._by_name.get(_key(party.name))) is not None:
            # In "Stanton v. Stanton" one surname is two people.
            is_namesake = (
                index >= earlier and " " not in party.name and self.parties[index].group != party.group
            )
            return None if is_namesake else index
        near = {i for word in _words(party.name) for i in self._by_word[word][:_MOST_COMPARED] if i < earlier}
        alike = [index for index in near if _is_same(self.parties[index], party)]
        return alike[0] if len(alike) == 1 else None


def _key(name: str) -> str:
    return "".join(word for word in bare_words(name) if word != "the")


def _words(name: str) -> set[str]:
    return {word[:_STEM] for word in bare_words(name) if word not in _IGNORED}


def _is_same(one: CaptionParty, other: CaptionParty) -> bool:
    """One name shortens the other: "Kirk" and "Daniel Kirk", but not "Alaska" and "Alaska Council"."""
    short, long = sorted((_words(one.name), _words(other.name)), key=len)
    added = long - short
    if not short or not short <= long or (added & GENERATIONS and len(short) > 1):
        return False
    if added != {"state"} and any(word[:_STEM] in added for word in ORGANIZATION_WORDS):
        return False
    forms = [{word[:3] for word in bare_words(party.name) if word in COMPANY_FORMS} for party in (one, other)]
    forms = [{re.sub("^co[mr]?", "co", form) for form in each} for each in forms]
    if any(forms):
        return short == long and (forms[0] <= forms[1] or forms[1] <= forms[0])
    return short == long or one.side == other.side or None in (one.side, other.side)


def _with_standing(known: CaptionParty, again: CaptionParty) -> CaptionParty:
    """The better-founded side wins. Two equally founded sides make a cross-appeal."""
    best = max(known, again, key=lambda party: (bool(party.side), _STRENGTH[party.basis], bool(party.role)))
    is_crossed = known.side and again.side and known.side != again.side and known.basis == again.basis
    return replace(
        known,
        side=Side.BOTH if is_crossed and best.basis is not SideBasis.ORDER else best.side,
        role=best.role,
        basis=best.basis,
        signs=best.signs,
        group=known.group if known.side else best.group,
        is_amicus=best.is_amicus,
    )


def _with_printing(known: CaptionParty, again: CaptionParty) -> CaptionParty:
    return replace(
        known,
        name=max(known.name, again.name, key=lambda name: len(_key(name))),
        aliases=tuple(dict.fromkeys((*known.aliases, *again.aliases)))[:_MOST_PRINTINGS],
        description=known.description or again.description,
        spans=(*known.spans, *again.spans)[:_MOST_PRINTINGS],
    )

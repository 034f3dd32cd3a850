"""Weighs the caption against the text: are its sides the right way round, and is each name a party's?"""

import math
from collections.abc import Sequence

from nlp.analysis import SIDES, Side
from nlp.annotation.referents import Annotations
from nlp.caption import CaptionParty, SideBasis
from nlp.lexicon.roles import roles_in
from nlp.linear import Features, logit
from nlp.parties.extractor import Probabilities

_FAINTEST = 0.02  # a party that the text never mentions is no evidence either way


def text_agreement(parties: Sequence[CaptionParty], annotations: Annotations, text: Probabilities) -> float:
    """How far the text favours the caption's sides over their opposite, in log odds."""
    roles = {referent.role: number for number, referent in enumerate(annotations.referents) if referent.role}
    total = 0.0
    for column, side in enumerate(SIDES):
        members = [number for number, party in enumerate(parties) if party.side is side]
        printed = {word for number in members for word in roles_in(parties[number].role or "")}
        members += [roles[word] for word in printed if word in roles]
        own, other = (float(text[members, c].max(initial=_FAINTEST)) for c in (column, 1 - column))
        total += logit(own) - logit(other)
    return total / 4


def orientation_features(basis: SideBasis, is_appeal: bool | None, agreement: float) -> Features:
    is_guess = basis is SideBasis.ORDER
    return {
        f"basis: {basis}": 1,
        "order, at trial": is_guess and is_appeal is False,
        "text agrees": agreement,
        "text agrees, with no role printed": agreement * is_guess,
    }


def membership_features(party: CaptionParty | None, by_text: float, mentions: int) -> Features:
    """`party` is None for an entity that the caption does not put on a side."""
    if party is None:
        return {"outside the caption": 1, "outside, by the text": logit(by_text) / 2}
    return {
        "in the caption": 1,
        "by the text": by_text,
        "mentions": math.log1p(mentions) / 2,
        "long name": max(0, len(party.name.split()) - 6) / 4,
        "cross-appeal": party.side is Side.BOTH,
    }

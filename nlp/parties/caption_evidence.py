"""Weighs the caption against the text: are its sides the right way round, and is each name a party's?"""

import math
from collections.abc import Sequence
from dataclasses import asdict

from nlp.analysis import SIDES, Side
from nlp.annotation.referents import Annotations
from nlp.caption import CaptionParty, SideBasis
from nlp.lexicon.roles import roles_in
from nlp.linear import Features, logit
from nlp.parties.extractor import Probabilities

_FIXED = (SideBasis.ROLE, SideBasis.SUPREME_COURT_ORDER, SideBasis.TRIAL_ORDER)
_STRONGEST_TEXT = 2  # log odds
_FAINTEST = 0.02  # a party that the text never mentions is no evidence either way


def text_agreement(parties: Sequence[CaptionParty], annotations: Annotations, text: Probabilities) -> float:
    """How far the text favours the caption's sides over their opposite, in log odds."""
    # The network takes "Respondent" for a side on appeal, though a board keeps the name from the hearing.
    if any(p.basis is not SideBasis.ROLE and "respondent" in roles_in(p.role or "") for p in parties):
        return 0
    roles = {referent.role: number for number, referent in enumerate(annotations.referents) if referent.role}
    total = 0.0
    for column, side in enumerate(SIDES):
        members = [number for number, party in enumerate(parties) if party.side is side]
        printed = {word for number in members for word in roles_in(parties[number].role or "")}
        members += [roles[word] for word in printed if word in roles]
        own, other = (float(text[members, c].max(initial=_FAINTEST)) for c in (column, 1 - column))
        total += logit(own) - logit(other)
    return max(-_STRONGEST_TEXT, min(total / 4, _STRONGEST_TEXT))


def orientation_features(party: CaptionParty, agreement: float) -> Features:
    if party.basis in _FIXED:
        printed = "a role" if party.basis is SideBasis.ROLE else "the order"
        return {f"basis: {party.basis}": 1, f"text agrees with {printed}": agreement}
    if party.side is Side.BOTH:
        return {"a cross-appeal": 1}
    signs = {f"sign: {name}": sign for name, sign in asdict(party.signs).items()}
    return signs | {"text agrees with a guess": agreement}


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

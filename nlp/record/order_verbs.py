"""The verbs with which courts order, and what each does to what."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from nlp.record.order_targets import Thing


class Act(Enum):
    AFFIRM = auto()
    REVERSE = auto()
    VACATE = auto()
    MODIFY = auto()
    REMAND = auto()
    DISMISS = auto()
    GRANT = auto()
    DENY = auto()
    CLOSE = auto()  # ends the case and says no more: "The petition is disposed of"


@dataclass(frozen=True, slots=True)
class Verb:
    present: str  # a pattern, as is the participle
    participle: str
    usual: Act | None  # None for an everyday word: to uphold a statute or reject a theory decides nothing
    special: Mapping[Thing, Act] = field(default_factory=dict)

    def act_on(self, thing: Thing | None) -> Act | None:
        return self.special.get(thing, self.usual) if thing else self.usual


def _on_requests(act: Act) -> dict[Thing, Act]:
    return dict.fromkeys((Thing.APPEAL, Thing.PETITION, Thing.MOTION), act)


_UPHOLDS = {Thing.JUDGMENT: Act.AFFIRM, **_on_requests(Act.GRANT)}
_VERBS = (
    Verb("affirms?", "affirmed", Act.AFFIRM),
    Verb("upholds?|sustains?", "upheld|sustained", None, _UPHOLDS),
    Verb("confirms?|approves?", "confirmed|approved", None, {Thing.JUDGMENT: Act.AFFIRM}),
    Verb("reverses?", "reversed", Act.REVERSE),
    Verb("overturns?", "overturned", None, {Thing.JUDGMENT: Act.REVERSE}),
    Verb("vacates?|sets? aside", "vacated|set aside", Act.VACATE),
    Verb("annuls?", "annulled", Act.VACATE, {Thing.PETITION: Act.DENY}),
    Verb("quash(?:es)?", "quashed", Act.VACATE, {Thing.APPEAL: Act.DISMISS, Thing.PETITION: Act.DENY}),
    Verb("modify|modifies", "modified", Act.MODIFY),
    Verb("remands?|remits?", "remanded|remitted", Act.REMAND),
    Verb("dismiss(?:es)?|strikes? out", "dismissed|struck (?:out|(?:from|off) the roll)", Act.DISMISS),
    Verb("grants?", "granted|made (?:absolute|permanent|peremptory)", Act.GRANT),
    Verb("allows?", "allowed", None, {**_on_requests(Act.GRANT), Thing.CLAIM: Act.GRANT}),
    Verb("enforces?", "enforced", None, {Thing.JUDGMENT: Act.GRANT, Thing.PETITION: Act.GRANT}),
    Verb("deny|denies|refuses?(?!s? to)", "denied|refused", Act.DENY),
    Verb(
        "rejects?|overrules?|declines?(?!s? to)", "rejected|overruled|declined", None, _on_requests(Act.DENY)
    ),
    Verb("discharges?", "discharged", None, {Thing.PETITION: Act.DENY}),
    Verb("disposes? of", "disposed of", None, _on_requests(Act.CLOSE)),
)

PRESENT = "|".join(verb.present for verb in _VERBS)
PARTICIPLE = "|".join(verb.participle for verb in _VERBS)
GERUND = "affirming|reversing|vacating|dismissing|granting|allowing|denying|refusing|overruling|sustaining"
_FORMS = re.compile("|".join(f"({verb.present}|{verb.participle})" for verb in _VERBS), re.I)


def verb_of(printed: str) -> Verb | None:
    """Also reads "granting" and "vacating"."""
    stem = re.sub(r"(?i)ing$", "", printed)
    found = _FORMS.fullmatch(stem) or _FORMS.fullmatch(f"{stem}e")
    return _VERBS[found.lastindex - 1] if found and found.lastindex else None

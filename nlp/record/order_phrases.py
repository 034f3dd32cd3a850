"""The grammar of a court's orders. Each pattern's `verb` group is the word that orders."""

import re
from enum import Enum, auto


class Act(Enum):
    AFFIRM = auto()
    REVERSE = auto()
    VACATE = auto()
    MODIFY = auto()
    REMAND = auto()
    DISMISS = auto()
    GRANT = auto()
    DENY = auto()


# To uphold a statute or a principle decides nothing.
_UPHOLD = r"uphold(?= (?:\S+ ){0,4}(?:judgment|order|decision|ruling|conviction|sentence|award))"
_PRESENT_AND_PARTICIPLE = {
    Act.AFFIRM: (f"affirm|{_UPHOLD}", "affirmed|upheld"),
    Act.REVERSE: ("reverse", "reversed"),
    Act.VACATE: ("vacate|set aside|quash|annul", "vacated|set aside|quashed|annulled"),
    Act.MODIFY: ("modify", "modified"),
    Act.REMAND: ("remand", "remanded"),
    Act.DISMISS: ("dismiss", "dismissed"),
    Act.GRANT: ("grant|allow|enforce", "granted|allowed|enforced|made absolute"),
    Act.DENY: ("deny|denie|refuse(?!s? to)", "denied|refused|discharged"),
}
STEMS = {
    Act.AFFIRM: ("affirm", "uph"),
    Act.REVERSE: ("revers",),
    Act.VACATE: ("vacat", "set aside", "quash", "annul"),
    Act.MODIFY: ("modif",),
    Act.REMAND: ("remand",),
    Act.DISMISS: ("dismiss",),
    Act.GRANT: ("grant", "allow", "enforce", "made absolute"),
    Act.DENY: ("deny", "denie", "refuse", "discharged"),
}

_PRESENT = rf"(?P<verb>(?:{'|'.join(present for present, _ in _PRESENT_AND_PARTICIPLE.values())})s?)\b"
_PARTICIPLE = rf"(?P<verb>{'|'.join(participle for _, participle in _PRESENT_AND_PARTICIPLE.values())})\b"
_ADVERB = (
    r"\w+ly|therefore|thus|hereby|now|also|further|then|hence|however|nonetheless|nevertheless|otherwise"
    r"|again|likewise|each|both|all|of course|in part|in each instance"
    r"|in (?:all|every|other) (?:\w+ )?(?:respects?|things)"
)
_ADVERBS = rf"(?:,? (?:{_ADVERB}),?){{0,3}}"
_MODAL = r"(?: (?:must|will|shall|should|do|are \w+ to|have no \w+ but to|need only|ought to))?"
_PASSIVE_MODAL = r"must|should|will|shall|ought to|(?:is|are) due to|is to|hereby"
_AND = r"(?:\band|\bbut|[,;])"
_THE_COURT = r"we|(?:the|this) (?:court|undersigned)(?! set )"
_REASONS = r"hold|conclude|agree|disagree|find|reject|decline|see|answer|overrule|do|are"
_SHORT_SUBJECT = (
    r"(?: (?:the|its|his|her|their) (?:[\w'’-]+ ){0,3}[\w'’-]+(?<!court)(?<!was)(?<!were)(?<!had))?"
)

WE_ORDER = re.compile(rf"\b(?:{_THE_COURT}|I){_ADVERBS}{_MODAL}{_ADVERBS} {_PRESENT}", re.I)
I_WOULD_ORDER = re.compile(rf"\b(?:I|we) would{_ADVERBS} {_PRESENT}", re.I)
WE_HOLD_AND_ORDER = re.compile(
    rf"\bwe (?:\w+ )?(?:{_REASONS})\b[^;]{{0,400}}?"
    rf"(?:\band|\bso|,){_ADVERBS} (?P<verb>affirm|reverse|vacate)\b",
    re.I,
)
AND_ORDER = re.compile(rf"{_AND}(?: \(\w\))?{_ADVERBS}{_MODAL} {_PRESENT}(?! of\b)", re.I)
# New York drops the verb: "Order, entered May 1, 2020, unanimously affirmed."
_IS = rf"is|are|stands?|(?:{_PASSIVE_MODAL}){_ADVERBS} be|and is,|(?<=, )unanimously"
IS_ORDERED = re.compile(rf"\b(?:{_IS}){_ADVERBS}:?[ -]?{_PARTICIPLE}", re.I)
ORDERED_THAT_IT_BE = re.compile(
    rf"\b(?:ordered|adjudged|decreed)\b.{{0,200}}?\bbe(?<!to be){_ADVERBS} {_PARTICIPLE}", re.I
)
AND_ORDERED = re.compile(rf"{_AND}{_SHORT_SUBJECT}{_ADVERBS} {_PARTICIPLE}", re.I)
ANY_PARTICIPLE = re.compile(rf"\b{_PARTICIPLE}", re.I)

_NUMBER = r"\W{0,3}(?:(?:No\. )?[\d-]{1,8}\W{1,3})?"
_FORMULA_WORD = (
    r"judge?ments?|orders?|decrees?|decisions?|appeals?|petitions?|writs?|motions?|applications?|convictions?"
    r"|sentences?|awards?|cases?|causes?|cross|review|enforcement|certiorari|mandamus|rehearing|stay|leave"
    r"|direct|the|of|for|to|on|in|and|as|part|all|both|with|so|court|district|trial|circuit|below|\w+ly"
)
_COURT_AS_SUBJECT = r"(?:on \w+,? )?(?:the )?(?:\w+ ){0,2}(?:court|circuit)\b"
_OF_A_COURT = r"(?:judgments?|orders?|decrees?) of (?:(?:(?-i:[A-Z])\S*|the|for|of) ){1,12}?"
_AGENT_OR_OBJECT = r" by (?!un|pub)| (?:the|an?|his|her|its|their|that)\b"
# "Judgment affirmed.", but not the history "The Court of Appeals affirmed the judgment."
FORMULA = re.compile(
    rf"(?>{_NUMBER})(?!{_COURT_AS_SUBJECT})(?:{_OF_A_COURT}|(?:(?:{_FORMULA_WORD})[ ,-]+){{0,8}})"
    rf"{_PARTICIPLE}(?!{_AGENT_OR_OBJECT})",
    re.I,
)
IMPERATIVE = re.compile(r"\W{0,3}(?:\w{1,2}\W{1,3})?(?P<verb>allow|dismiss) the appeal", re.I)
IN_TITLE = re.compile(r"\b(?P<verb>granting|denying|dismissing|affirming)\b", re.I)

_REPORTING_VERB = (
    r"argu|contend|claim(?:s|ed)|assert|urg|maintain|insist|submit|request|ask|suggest|pray|recommend|propos"
    r"|says|state[sd]"
)
# What stands before a verb that is not the court's own order: a party's request, a condition, a general rule.
NOT_AN_ORDER_BEFORE = re.compile(
    rf"\b(?:{_REPORTING_VERB})\w*(?:,? [\w'’]+){{0,4}},? (?:that|us|this court)\b[^;]{{0,200}}$"
    r"|\b(?:argues?|contends?|asserts?|urges?|maintains?|says?)\b[^;]{0,200}$"
    r"|\b(?:if|unless|whether|when|whenever|until|before|once|where)\b[^,;]{0,120}$|^If\b|; otherwise, "
    r"|\b(?:not|never|cannot|may|might|could|would|can|generally|ordinarily|normally|only) (?:\w+ )?$",
    re.I,
)
# "We reverse only if" states a standard of review.
NOT_AN_ORDER_AFTER = re.compile(
    r"[^;,]{0,90}?\b(?:only (?:for|on|upon|where)|unless|if|when|whenever|absent|so long as|as long as)\b",
    re.I,
)

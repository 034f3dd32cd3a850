"""The words in which a court itself orders something: "We affirm", "The motion is DENIED", "Reversed."."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from nlp.document import Span


class Act(Enum):
    AFFIRM = auto()
    REVERSE = auto()
    VACATE = auto()
    MODIFY = auto()
    REMAND = auto()
    DISMISS = auto()
    GRANT = auto()
    DENY = auto()


@dataclass(frozen=True, slots=True)
class Order:
    act: Act
    target: str  # the words that say what is affirmed or denied
    is_partial: bool
    is_formula: bool  # a sentence with no finite verb, as "Judgment affirmed."
    span: Span  # its sentence


_VERBS = {
    Act.AFFIRM: ("affirm|uphold", "affirmed|upheld"),
    Act.REVERSE: ("reverse", "reversed"),
    Act.VACATE: ("vacate|set aside|quash|annul", "vacated|set aside|quashed|annulled"),
    Act.MODIFY: ("modify", "modified"),
    Act.REMAND: ("remand", "remanded"),
    Act.DISMISS: ("dismiss", "dismissed"),
    Act.GRANT: ("grant|allow|enforce", "granted|allowed|enforced|made absolute"),
    Act.DENY: ("deny|denie|refuse(?!s? to)", "denied|refused|discharged"),
}
_ACTS = {act: re.compile(f"(?:{base})s?|{participle}", re.I) for act, (base, participle) in _VERBS.items()}
_BASE = "|".join(base for base, _ in _VERBS.values())
_PARTICIPLE = "|".join(participle for _, participle in _VERBS.values())
_ADVERB = (
    r"(?:,? (?:\w+ly|therefore|thus|hereby|now|also|further|then|hence|however|nonetheless|nevertheless|otherwise"
    r"|again|likewise|each|both|all|of course|in (?:all|every|other) (?:\w+ )?(?:respects?|things)|in part|in each instance),?){0,3}"
)
_MODAL = r"(?: (?:must|will|shall|should|do|are (?:\w+ to)|have no \w+ but to|need only|ought to))?"
_TRIGGER = re.compile(
    r"affirm|uph[eo]ld|revers|vacat|aside|quash|annul|modif|remand|dismiss|grant|allow|enforce|den[yi]|refuse|absolute|discharged"
)
_SENTENCE_END = re.compile(
    r"(?:(?<=[a-z]{3})|(?<=[A-Z]{4})|(?<=[\d)\]”\"]))(?<!Inc)(?<!Corp)[.?!][”\"]?(?:\[?\d{0,2}\]?) +(?=[A-Z“\"(\[{¶])"
)
_ACTIVE = rf"\b(?:we|(?:the|this) (?:court|undersigned)(?! set )|{{judge}}){_ADVERB}{_MODAL}{_ADVERB} (?P<verb>(?:{_BASE})s?)\b"
_WE_HOLD_AND = re.compile(
    r"\bwe (?:\w+ )?(?:hold|conclude|agree|disagree|find|reject|decline|see|answer|overrule|do|are)\b[^;]{0,400}?"
    rf"(?:\band|\bso|,){_ADVERB} (?P<verb>affirm|reverse|vacate)\b",
    re.I,
)
_WE_ORDER = re.compile(_ACTIVE.replace("{judge}", "I(?! would)"), re.I)
_I_WOULD_ORDER = re.compile(_ACTIVE.replace("{judge}", "(?:I|we) would|I"), re.I)
_AND_ORDER = re.compile(
    rf"(?:\band|\bbut|[,;])(?: \(\w\))?{_ADVERB}{_MODAL} (?P<verb>(?:{_BASE})s?)\b(?! of\b)", re.I
)
_IS_ORDERED = re.compile(
    rf"\b(?:is|are|stands?|(?:must|should|will|shall|ought to|(?:is|are) due to|is to|is|hereby){_ADVERB} be|and is,){_ADVERB}:?[ -]?(?P<verb>{_PARTICIPLE})\b"
    rf"|\bbe(?<!to be){_ADVERB} (?P<subjunctive>{_PARTICIPLE})\b",
    re.I,
)
_AND_ORDERED = re.compile(
    rf"(?:\band|\bbut|[,;])(?: (?:the|its|his|her|their) (?:[\w'’-]+ ){{0,3}}[\w'’-]+(?<!court)(?<!was)(?<!were)(?<!had))?{_ADVERB} (?P<verb>{_PARTICIPLE})\b",
    re.I,
)
_FORMULA_WORDS = (
    r"judge?ments?|orders?|decrees?|decisions?|appeals?|petitions?|writs?|motions?|applications?|convictions?"
    r"|sentences?|awards?|cases?|causes?|cross|review|enforcement|certiorari|mandamus|rehearing|stay|leave|direct"
    r"|the|of|for|to|on|in|and|as|part|all|both|with|is|so|court|appeals|district|trial|circuit|below|\w+ly"
)
_FORMULA = re.compile(
    rf"\W{{0,3}}(?:(?:No\. )?[\d-]{{1,8}}\W{{1,3}})?(?:(?:{_FORMULA_WORDS})[ ,-]+){{0,8}}(?P<verb>{_PARTICIPLE})\b(?! by (?!un|pub)| (?:the|an?|his|her|its|their|that)\b)",
    re.I,
)
_COURT_AS_SUBJECT = re.compile(r"\W{0,3}(?:on \w+,? )?(?:the )?(?:\w+ ){0,2}(?:court|circuit)\b", re.I)
_IMPERATIVE = re.compile(r"\W{0,3}(?:\w{1,2}\W{1,3})?(?P<verb>allow|dismiss) the appeal", re.I)
_ACTS_IN_TITLES = {
    "granting": Act.GRANT,
    "denying": Act.DENY,
    "dismissing": Act.DISMISS,
    "affirming": Act.AFFIRM,
}
_IN_TITLE = re.compile(
    rf"\b(?P<verb>{'|'.join(_ACTS_IN_TITLES)})(?P<partly>,? in part)?(?=(?P<target>.{{0,120}}))", re.I
)
_ANY_PARTICIPLE = re.compile(rf"\b(?P<verb>{_PARTICIPLE})\b", re.I)
_REPORTED = re.compile(
    r"\b(?:argu|contend|claim(?:s|ed)|assert|urg|maintain|insist|submit|request|ask|suggest|pray|recommend"
    r"|propos|says|state[sd])\w*(?:,? [\w'’]+){0,4},? (?:that|us|this court)\b[^;]{0,200}$"
    r"|\b(?:argues?|contends?|asserts?|urges?|maintains?|says?)\b[^;]{0,200}$|\b(?:if|unless|whether|when|whenever|until|before|once|where)\b[^,;]{0,120}$|^If\b"
    r"|\b(?:not|never|cannot|may|might|could|would|can|generally|ordinarily|normally|only) (?:\w+ )?$",
    re.I,
)
_CONDITION = re.compile(
    r"[^;,]{0,90}?\b(?:only|unless|if|when|whenever|absent|so long as|as long as)\b", re.I
)
_FIRST_PERSON = re.compile(r"\bI (?:would|believe|think)\b|\b[Ii]n my (?:view|opinion)")
_LONGEST_SENTENCE = 1200


def find_orders(text: str, paragraph: int, *, proposes: bool = False) -> list[Order]:
    """`proposes` is for courts whose judges give judgment by saying what they "would" do."""
    if not _TRIGGER.search(text.lower()):
        return []
    orders, start = [], 0
    for stop in (*_SENTENCE_END.finditer(text), None):
        end = stop.start() + 1 if stop else len(text)
        span = Span(paragraph, max(start, end - _LONGEST_SENTENCE), end)
        sentence = text[span.start : end]
        if _TRIGGER.search(sentence.lower()):
            orders += _in_sentence(sentence, span, proposes)
        start = stop.end() if stop else end
    return orders


def _in_sentence(sentence: str, span: Span, proposes: bool) -> Iterator[Order]:
    if re.match(r"[^“\"]*[”\"]\W{0,3}$", sentence) or (_FIRST_PERSON.search(sentence) and not proposes):
        return
    sentence = re.sub(r'“[^“”]*”|"[^"]*"|\([^()]{25,}\)', lambda found: "·" * len(found[0]), sentence)
    is_formula = bool(_FORMULA.match(sentence)) and not _COURT_AS_SUBJECT.match(sentence)
    is_formula = is_formula and len(sentence) < 300 and not _IS_ORDERED.search(sentence)
    verbs: dict[tuple[int, int], bool] = {}  # whether the verb is active
    if is_formula:
        verbs = {found.span("verb"): False for found in _ANY_PARTICIPLE.finditer(sentence)}
    elif proposes and (imperative := _IMPERATIVE.match(sentence)):
        is_formula, verbs = True, {imperative.span("verb"): True}
    for first, further, is_active in (
        (_I_WOULD_ORDER if proposes else _WE_ORDER, _AND_ORDER, True),
        (_WE_HOLD_AND, _AND_ORDER, True),
        (_IS_ORDERED, _AND_ORDERED, False),
    ):
        for found in first.finditer(sentence):
            group = found.lastgroup or "verb"
            before = sentence[: found.start()]
            if _REPORTED.search(before[-220:]) or _is_conditional(sentence, found.end()):
                continue
            if group == "subjunctive" and not re.search(r"\b(?:order|adjudg|decree)", before, re.I):
                continue
            verbs[found.span(group)] = is_active
            verbs |= {more.span("verb"): is_active for more in further.finditer(sentence, found.end())}
    bounds = sorted(verbs)
    for index, (start, end) in enumerate(bounds):
        before = sentence[bounds[index - 1][1] if index else 0 : start]
        after = sentence[end : bounds[index + 1][0] if index + 1 < len(bounds) else None]
        act = next((act for act, words in _ACTS.items() if words.fullmatch(sentence[start:end])), None)
        is_partial = bool(
            re.match(r"\W+(?:\w+ )?in part\b", after, re.I)
            or re.search(r"(?:partially|in part) $", before, re.I)
        )
        if act:
            yield Order(act, after if verbs[start, end] else before, is_partial, is_formula, span)


def _is_conditional(sentence: str, verb_end: int) -> bool:
    """A standard of review ("we reverse only if") is no order."""
    return bool(_CONDITION.match(sentence, verb_end))


def titled_orders(title: str, paragraph: int) -> list[Order]:
    """What a title such as "ORDER GRANTING DEFENDANT'S MOTION TO DISMISS" announces."""
    span = Span(paragraph, 0, len(title))
    return [
        Order(_ACTS_IN_TITLES[found["verb"].lower()], found["target"], bool(found["partly"]), True, span)
        for found in _IN_TITLE.finditer(title)
    ]

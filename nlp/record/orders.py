"""The sentences in which a court itself orders something: "We affirm", "The motion is DENIED"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from nlp.document import Span
from nlp.lexicon.folding import lower_as_matched
from nlp.lexicon.sentences import sentence_breaks
from nlp.record import order_phrases as phrases
from nlp.record.order_targets import OFF_THE_MERITS, Target, Thing, read_target
from nlp.record.order_verbs import Act, verb_of


class Form(Enum):
    FORMULA = auto()  # a sentence with no finite verb: "Judgment affirmed."
    STATEMENT = auto()  # "We affirm."
    PROPOSAL = auto()  # "I would allow the appeal", which the other judges may not follow
    HINT = auto()  # "The appeal must fail", "I allowed the appeal"


@dataclass(frozen=True, slots=True)
class Order:
    act: Act
    target: Target
    form: Form
    is_partial: bool
    span: Span  # its sentence

    @property
    def is_formula(self) -> bool:
        return self.form is Form.FORMULA


@dataclass(frozen=True, slots=True)
class _Clause:
    pattern: re.Pattern[str]
    is_active: bool  # so its target follows the verb
    form: Form = Form.STATEMENT
    acts_on: frozenset[Thing | None] = frozenset({*Thing, None})


_NAMED = frozenset({Thing.APPEAL, Thing.JUDGMENT, Thing.PETITION, Thing.MOTION})
_EVERYWHERE = (
    _Clause(phrases.WE_ORDER, is_active=True),
    _Clause(phrases.WE_HOLD_AND_ORDER, is_active=True),
    _Clause(phrases.WE_HOLD_AND_RULE, is_active=True, acts_on=_NAMED),
    _Clause(phrases.ORDER_DOING, is_active=True),
    _Clause(phrases.DECIDED_TO, is_active=True, acts_on=_NAMED),
    _Clause(phrases.WE_ORDER_IT, is_active=False),
    _Clause(phrases.BODY_ORDERS, is_active=True, acts_on=_NAMED),
    _Clause(phrases.IS_ORDERED, is_active=False),
    _Clause(phrases.ORDERED_THAT_IT_BE, is_active=False),
    _Clause(phrases.OWN_RECOMMENDATION, is_active=False, form=Form.PROPOSAL),
    _Clause(phrases.RECOMMENDS_THAT_IT, is_active=True, form=Form.PROPOSAL),
)
_IN_THE_COMMONWEALTH = (
    *_EVERYWHERE,
    _Clause(phrases.I_WOULD_ORDER, is_active=True, form=Form.PROPOSAL),
    _Clause(phrases.I_ORDERED, is_active=True, form=Form.HINT, acts_on=_NAMED),
)
_IN_CAPITALS = (
    _Clause(phrases.CAPITAL_ACTIVE, is_active=True),
    _Clause(phrases.CAPITAL_PASSIVE, is_active=False),
)
_FORMULA = _Clause(phrases.ANY_PARTICIPLE, is_active=False, form=Form.FORMULA)
_LISTED = _Clause(phrases.LISTED_ORDER, is_active=True, acts_on=_NAMED)
_HEADLINE = _Clause(phrases.IN_TITLE, is_active=True, form=Form.FORMULA)

_QUOTED = re.compile(
    r"""
      “[^“”]*” | "[^"]*"
    | (?<!\w) ‘ (?: [^‘’] | ’(?=\w) )* ’(?!\w)    # single marks, around any apostrophes
    | \( [^()]{25,} \)                            # what a cited case did
    | \b in\ (?:lieu\ thereof|its\ place) \b .*   # what is ordered for the court below
    """,
    re.X,
)
_ENDS_QUOTATION = re.compile(r'[^“"]*[”"]\W{0,3}$')
_OWN_VIEW = re.compile(r"\bI (?:would|believe|think)\b|\b[Ii]n my (?:view|opinion)")
_PARTLY_AFTER = re.compile(
    r"""
      \W+ (?:but\s)? (?:\w+\s)? in\ part\b   # "affirmed, but in part"
    | ,? \s (?: except | only\ (?:as\ to|to\ the\ extent) ) \b
    | \s the \s (?:[\w'’]+\s)? (?:appeal|motion|petition|application)s? ,? \s in\ part\b
    """,
    re.I | re.X,
)
_PARTLY_BEFORE = re.compile(r"(?:partially|partly|in part) $", re.I)
_THE_REST = re.compile(r"\b(?:all other (?:respects|grounds|issues)|otherwise affirm)", re.I)
# Between the verbs of "The motion is granted in part and is otherwise denied".
_SAME_SUBJECT = re.compile(r"\b(?:and|but)(?: is| are| otherwise| hereby| \w+ly){0,3} $", re.I)
_ON_REQUESTS = re.compile(r"dismiss|allow|refuse|grant|den", re.I)
_ON_THE_LAW = re.compile(r",? on the (?:law|facts)\b")  # New York modifies where others reverse in part
_SHOULD_BE = re.compile(r"\b(?:should|ought to) be $")
_EVERYDAY_PARTICIPLES = frozenset({"granted", "denied", "refused", "set aside"})
_COMMON_IN_REASONING = frozenset({"granted", "denied", "refused", "allowed", "dismissed"})
_QUICK_TESTS = (phrases.ANY_VERB, phrases.MAY_HOLD_IDIOM, phrases.MAY_END_OTHERWISE)
_LONGEST_SENTENCE = 1200
_LONGEST_UNMARKED = 160  # a longer sentence with nothing to mark it as an order is probably reasoning
_LONGEST_FORMULA = 300
_LOOKBACK = 220

_Verbs = dict[tuple[int, int], _Clause]  # by where each verb stands


def find_orders(text: str, paragraph: int, *, is_commonwealth: bool = False) -> list[Order]:
    """Commonwealth judges give judgment by saying what they "would" do. Elsewhere that is a dissent."""
    orders: list[Order] = []
    start, before = 0, ""
    for stop in (*sentence_breaks(text), None):
        end = stop.start() + 1 if stop else len(text)
        span = Span(paragraph, max(start, end - _LONGEST_SENTENCE), end)
        sentence = text[span.start : end]
        if _may_order(sentence, is_commonwealth):
            sentence = _QUOTED.sub(lambda found: "·" * len(found[0]), sentence)
            clauses = _IN_THE_COMMONWEALTH if is_commonwealth else _EVERYWHERE
            verbs = _clause_verbs(sentence, clauses) or _formula_verbs(sentence)
            verbs = _clause_verbs(sentence, _IN_CAPITALS) | verbs
            orders += list(_orders(sentence, verbs, span, before)) or _idioms(sentence, span)
        start, before = stop.end() if stop else end, sentence
    return orders


def titled_orders(title: str, paragraph: int) -> list[Order]:
    """What a title such as "ORDER GRANTING DEFENDANT'S MOTION TO DISMISS" announces."""
    verbs = {found.span("verb"): _HEADLINE for found in _HEADLINE.pattern.finditer(title)}
    return list(_orders(title, verbs, Span(paragraph, 0, len(title))))


def _may_order(sentence: str, is_commonwealth: bool) -> bool:
    lower = lower_as_matched(sentence)
    if not any(quick.search(lower) for quick in _QUICK_TESTS):
        return False
    return not _ENDS_QUOTATION.match(sentence) and (is_commonwealth or not _OWN_VIEW.search(sentence))


def _is_courts_own(found: re.Match[str]) -> bool:
    before = found.string[: found.start()][-_LOOKBACK:]
    answer = phrases.OWN_ANSWER.search(found.string, 0, found.end())
    is_answer = answer and answer.end() > found.start()
    is_reported = not is_answer and phrases.NOT_AN_ORDER_BEFORE.search(before)
    return not is_reported and not phrases.NOT_AN_ORDER_AFTER.match(found.string, found.end())


def _clause_verbs(sentence: str, clauses: tuple[_Clause, ...]) -> _Verbs:
    verbs: _Verbs = {}
    for clause in clauses:
        further = phrases.AND_ORDER if clause.is_active else phrases.AND_ORDERED
        for found in filter(_is_courts_own, clause.pattern.finditer(sentence)):
            for verb in (found, *further.finditer(sentence, found.end())):
                verbs[verb.span("verb")] = clause
    return verbs


def _formula_verbs(sentence: str) -> _Verbs:
    if len(sentence) >= _LONGEST_FORMULA:
        return {}
    if phrases.FORMULA.match(sentence) or phrases.LONG_FORMULA.match(sentence):
        return {found.span("verb"): _FORMULA for found in _FORMULA.pattern.finditer(sentence)}
    listed = _LISTED.pattern.match(sentence)
    return {listed.span("verb"): _LISTED} if listed else {}


def _orders(sentence: str, verbs: _Verbs, span: Span, sentence_before: str = "") -> Iterator[Order]:
    bounds = [(0, 0), *sorted(verbs), (len(sentence), len(sentence))]
    last: Target | None = None
    for (_, last_end), (start, end), (next_start, _) in zip(bounds, bounds[1:], bounds[2:], strict=False):
        clause, before, after = verbs[start, end], sentence[last_end:start], sentence[end:next_start]
        if clause.is_active:
            # The "it" of "we dismiss it" is the appeal just named, but that of "we uphold it" is not.
            earlier = f"{sentence_before} {sentence[:start]}" if _ON_REQUESTS.match(sentence, start) else ""
            target = read_target(after, follows_verb=True, sentence_before=earlier)
        else:
            target = read_target(before, follows_verb=False, sentence_before=sentence_before)
        if last and not clause.is_active and _SAME_SUBJECT.search(before):
            target = last
        last, verb = target, verb_of(sentence[start:end])
        if ground := OFF_THE_MERITS.match(after):
            target = replace(target, phrase=target.phrase + ground[0])
        if verb and target.thing in clause.acts_on and (act := verb.act_on(target.thing)):
            is_partial = bool(_PARTLY_AFTER.match(after) or _PARTLY_BEFORE.search(before))
            is_partial |= act is Act.MODIFY and bool(_ON_THE_LAW.match(after))
            is_partial |= act is Act.AFFIRM and bool(_THE_REST.search(sentence, last_end, next_start))
            yield Order(
                act, target, _form(clause, target, before, sentence[start:end], sentence), is_partial, span
            )


def _form(clause: _Clause, target: Target, before: str, verb: str, sentence: str) -> Form:
    # Florida quashes one decision and approves its rival. Pennsylvania's bare "We quash" ends an appeal.
    if verb.startswith("approve") or (verb == "quash" and not target.thing):
        return Form.HINT
    if clause.form is not Form.STATEMENT or clause.is_active:
        return clause.form
    if verb in _COMMON_IN_REASONING and _is_reasoning(sentence, before):
        return Form.HINT
    # Many things besides motions are granted or set aside.
    if not target.thing and verb in _EVERYDAY_PARTICIPLES and not _SAME_SUBJECT.search(before):
        return Form.HINT
    return Form.PROPOSAL if _SHOULD_BE.search(before) else Form.STATEMENT


def _is_reasoning(sentence: str, subject: str) -> bool:
    is_wordy = len(sentence) > _LONGEST_UNMARKED
    return not phrases.CONCLUDING.search(sentence) and (
        is_wordy or bool(phrases.GENERAL_SUBJECT.search(subject))
    )


def _idioms(sentence: str, span: Span) -> list[Order]:
    orders = []
    for act, idiom in (*phrases.IDIOMS, (Act.CLOSE, phrases.OTHER_ENDING)):
        if (found := idiom.search(sentence)) and _is_courts_own(found):
            target = read_target(found.groupdict().get("target", ""), follows_verb=True)
            is_partial = bool(_PARTLY_AFTER.match(sentence, found.end()))
            form = Form.FORMULA if found[0] == sentence else Form.HINT
            orders.append(Order(act, target, form, is_partial, span))
    return orders

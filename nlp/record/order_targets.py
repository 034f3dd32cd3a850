"""What an order acts on. The same verb means one thing of an appeal and another of a judgment."""

import re
from dataclasses import dataclass
from enum import Enum, auto


class Thing(Enum):
    APPEAL = auto()
    JUDGMENT = auto()  # whatever was decided below
    PETITION = auto()  # which starts a proceeding of its own
    MOTION = auto()
    CLAIM = auto()
    ASIDE = auto()  # costs, a hearing or an argument, on which the case does not turn


@dataclass(frozen=True, slots=True)
class Target:
    words: str  # all that stand between the verb and its neighbour
    phrase: str  # those of them that name the thing
    thing: Thing | None

    @property
    def is_incidental(self) -> bool:
        if self.thing is Thing.JUDGMENT:
            return bool(_OWN_EARLIER_ORDER.search(self.phrase))
        if self.thing is Thing.APPEAL:
            return bool(_CROSS_APPEAL.search(self.phrase))
        return self.thing is Thing.ASIDE or bool(_SIDE_ISSUE.search(self.phrase))

    def is_raised_in(self, text: str) -> bool:
        issue = _SIDE_ISSUE.search(self.phrase) or _NOUN.search(self.phrase)
        return issue is None or issue[0].lower() in text.lower()

    @property
    def is_cross_appeal(self) -> bool:
        return self.thing is Thing.APPEAL and self.is_incidental


# Grounds on which a case ends without being decided.
OFF_THE_MERITS = re.compile(
    r""" \s (?: as \s (?:being\s|having\ become\s)?
                (?:moot|withdrawn|abandoned|infructuous|incompetent|not\ pressed)
              | for \s (?:want|lack) \s of \s (?:prosecution|jurisdiction)
              | for \s (?:default|non-prosecution) )\b""",
    re.I | re.X,
)

_NOUNS = {
    Thing.APPEAL: "appeal|reclaiming motion",
    Thing.JUDGMENT: "judge?ment|order|decree|decision|ruling|conviction|sentence|award|verdict|determination"
    "|redetermination|result|denial|dismissal|refusal|assessment|opinion|finding|injunction|grant",
    Thing.PETITION: "petition|writ|application|certiorari|mandamus|review|certificate|protest|reference"
    "|opposition|revision|rule(?! \\d)",
    Thing.MOTION: "motion|request|demurrer|summons|relief|prayer|bail",
    Thing.CLAIM: "claim|complaint|action|suit|case|proceeding|cause|counterclaim|indictment|charge|count",
    Thing.ASIDE: "cost|fee|hearing|conference|trial|date|deadline|stay|bond|argument|contention|submission"
    "|allegation|assignment|exception|objection|credit|time|day|week",
}
_NOUN = re.compile(
    rf"\b(?:{'|'.join(f'(?P<{thing.name}>{nouns})' for thing, nouns in _NOUNS.items())})s?\b"
    r"(?!['’]| (?:court|judge|board|officer|tribunal|division|panel)\b)",  # not "the trial court"
    re.I,
)
_CLAUSE_BREAK = re.compile(r"[;:]|,(?! \d{4})| (?:that|but|so|because|and(?= the| its| his| her)) ", re.I)
_COURT_OF_APPEAL = re.compile(r"\b(?:court|board) of (?:\w+ )?appeals?\b", re.I)
_SHARE_OF = re.compile(r"\b(?:part|portion|remainder|rest|much|all|each|both)s? of\b", re.I)
_PREPOSITION = "of|for|from|to|in|on|at|by|as|with|without|against|under|upon|after"
# The name of a thing ends where the words that describe it begin: "application | for leave to appeal".
_DESCRIPTION = re.compile(
    rf"""\b(?: {_PREPOSITION} | which | entered | filed | dated | made
             | (?:seek|grant|deny|dismiss|affirm|award|sustain)ing )\b""",
    re.I | re.X,
)
# "In view of the above | the appeal", with no comma
_OPENING_PHRASE = re.compile(
    rf"""^ [\W\d]* (?:{_PREPOSITION}) \b .{{0,120}}?
    \s (?!(?:{_PREPOSITION}|all)\s) \w+ \s (?= (?:the|this|these|\w+['’]s) \s )""",
    re.I | re.X,
)
_UP_TO_OWNER = re.compile(r".{0,80}?\w['’]s? ")  # "The Department of Health's | appeal"
_ENDS_A_LIST = re.compile(r" (?:and )?\w+(?: (?:is|are|\w+ly))* ?$")  # "for judgment, costs, and fees is"
_PRONOUN = re.compile(r"(?:^|, |and )(?:it|they|the same|both)(?: \w+){1,4},? ?$", re.I)
_OBJECT_PRONOUN = re.compile(r" (?:it|them|the same)\b")
_CROSS_APPEAL = re.compile(r"cross[- ]appeal", re.I)
_OWN_EARLIER_ORDER = re.compile(
    r"""\b(?: our \s decision
            | (?:our|this\ court['’]s|prior|former|previous) \s (?:\w+\s)? opinion   # on rehearing
            | (?:interim|stay|scheduling|costs) \s (?:order|award)
            | order \s .{0,30} of \s this \s court )\b""",
    re.I | re.X,
)
_SIDE_ISSUE = re.compile(
    r"""\b(?: stay | rehearing | reconsideration | oral\ argument
            | (?:for|to)\ costs | attorneys?['’s]{0,2}\ fees | forma\ pauperis | IFP | appoint\w+
            | strike(?!\ out) | judicial\ notice | seal | to\ amend | expedite | immediate\ consideration
            | (?:leave|permission)\ to\ (?:file|appeal|adduce|intervene) | (?:fresh|further)\ evidence
            | condon\w+ | exemption | extension\ of\ time | extend\ (?:the\ )?time   # excusing a late appeal
            | (?:pending|interlocutory|interim|miscellaneous|connected|other|remaining|outstanding|further)
              \ (?:\w+\ )? (?:application|motion|request|relief)s? | any\ relief
            | leave\ to\ withdraw | excess\ pages | sur-?reply | sanctions
            | cross-\w+\ (?:for\ enforcement|to\ enforce)
            | prepayment | COA | certificate\ of\ appealability
            | (?:motion|request|cross-claim)s?\b.{0,500}\ as\ moot )\b""",
    re.I | re.X,
)
_LONGEST_PHRASE = 110  # characters; further on, a target only describes what the court below did


def read_target(words: str, *, follows_verb: bool, sentence_before: str = "") -> Target:
    """The thing is named in the clause nearest to the verb: "The judgment, accordingly, is affirmed"."""
    clauses = _CLAUSE_BREAK.split(words)
    for clause in clauses[:2] if follows_verb else reversed(clauses):
        thing = _thing_in(clause if follows_verb else _after(_OPENING_PHRASE, clause))
        if thing and not (thing is Thing.ASIDE and clause != clauses[0] and _ENDS_A_LIST.match(clause)):
            return Target(words, clause[:_LONGEST_PHRASE], thing)
    if follows_verb and _OBJECT_PRONOUN.match(words):
        return _last_named(words, sentence_before)
    if not follows_verb and _PRONOUN.search(words):
        return _last_named(words, f"{sentence_before} {words}")
    return Target(words, words[:_LONGEST_PHRASE] if follows_verb else words[-_LONGEST_PHRASE:], None)


def _thing_in(clause: str) -> Thing | None:
    """The last noun of a name is its head, so a "summary judgment motion" is a motion."""
    clause = _SHARE_OF.sub("", _COURT_OF_APPEAL.sub("court", clause))
    for text in (clause, _after(_UP_TO_OWNER, clause)):
        for name in _DESCRIPTION.split(text, maxsplit=1)[0].split(" and "):
            if nouns := list(_NOUN.finditer(name)):
                return Thing[nouns[-1].lastgroup or ""]
    return None


def _after(start: re.Pattern[str], text: str) -> str:
    return text[found.end() :] if (found := start.match(text)) else text


def _last_named(words: str, text: str) -> Target:
    """For "We find no merit in these appeals. They are rejected"."""
    for noun in reversed(list(_NOUN.finditer(_COURT_OF_APPEAL.sub("court", text)))):
        if (thing := Thing[noun.lastgroup or ""]) in (Thing.APPEAL, Thing.PETITION, Thing.MOTION):
            return Target(words, noun.string[noun.start() :][:_LONGEST_PHRASE], thing)
    return Target(words, words[-_LONGEST_PHRASE:], None)

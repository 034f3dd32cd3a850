"""What the opinion's own opening says of who appeals, for a caption that does not print it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlp.analysis import Side
from nlp.caption.shapes import bare_words
from nlp.front_page import FrontPage
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.english import AUXILIARIES, CONNECTIVES
from nlp.lexicon.places import SOVEREIGN, STATE_WORDS
from nlp.lexicon.printed_roles import read_role
from nlp.lexicon.sentences import sentence_breaks

_APPEALS = re.compile(
    r"""(?<!cross[- ]) (?<!\bo[fn]\ ) (?<!\b[Tt]he\ ) (?<!\b[Tt]hese\ ) (?<!his\ ) (?<!\bits\ ) (?<!['’]s\ )
        (?<!\bbe\ ) (?<!\bnot\ ) (?<!\btwo\ ) (?<!\bboth\ ) (?<!ated\ ) (?<!civil\ ) (?<!tory\ ) \b
      (?: (?P<now> appeals\b                                                            # Voll appeals
            | (?:(?<=[s,)]\ )|(?<=now\ )) appeal(?=\ (?:from|the|an?|their|as)\b|\.)  # tenants appeal from
            | ha(?:s|ve)\ (?:\w+\ )?(?:appealed|petitioned)                             # has timely appealed
            | (?:petitions?|applies)\ (?:this\ [Cc]ourt\ |us\ )?for\ (?:review|a\ writ|leave)
            | (?:seeks?|requests?)\ (?:\w+\ )?(?:review|writ)  # seeks judicial review
            | (?:brings?|takes?)\ this\ (?:\w+\ )?appeal
            | (?:filed|brought)\ this\ original\ (?:action|proceeding)
            | protests(?=\ the\b) )                                                     # protests the award
        | (?P<here> (?:appealed|appeal|review)\ (?:to|in)\ this\ [Cc]ourt )   # leave to appeal in this Court
        | (?P<then> appealed
            | filed\ (?:a|this|his|her|its|their)\ (?:\w+\ )?(?:notice\ of\ )?appeal
            | (?:petitioned|applied)\ (?:this\ [Cc]ourt\ |us\ )?for\ (?:\w+\ )?(?:review|certiorari) )
        | (?P<argues> (?:argues?|contends?|asserts?|claims?)(?:\ on\ appeal)? )  # On appeal, Voll argues
        | (?P<moves> moves | (?P<moved> filed\ a\ motion ) ) )\b""",
    re.X,
)
_GRANTED = re.compile(
    r"""\b (?:[Ww]e|[Tt]his\ [Cc]ourt) \ (?:\w+\ )? (?:granted|allowed|accepted) \s
      (?: (?P<owner> [^.;\n]{2,60}? ) ['’]s?\ (?:\w+\ )?(?:petition|application|appeal)  # Voll's appeal
        | the\ (?:petition|application)\ of\ (?P<filer> [^,;\n]{2,40} ) )  # the petition of Voll""",
    re.X,
)
_REVERSED_BELOW = re.compile(
    r"""\b (?: court\ of\ (?:\w+\ )?appeals? | appellate\ (?:court|division) )
        (?: ,[^.\n]{1,80}, | \ \w+ (?:\ and)? )?                            # The Court of Appeals agreed and
        \ (?:reversed|vacated|allowed\ the\ appeal) \b""",
    re.I | re.X,
)
_NAMED_APPELLANT = re.compile(
    r"(?<![Cc]ross-)\b(?:[Aa]ppellants?|Relators?)(?:,| is| are)? (?P<name>(?:[A-Z][\w.'’-]*,? ){1,4})"
)
_CROSS_APPEAL = re.compile(
    r"""(?<!not\ ) (?<!no\ ) \b cross[- ]?appeal(?:s|ed)\b                  # Ott cross-appeals
      | \b filed\ a\ cross[- ]?appeal
      | \b (?:both|the)\ (?:parties|sides)\ (?:now\ |have\ )? (?:each|both)\ appeal
      | \b both\ \w+\ appeal\b                                             # both parents appeal""",
    re.I | re.X,
)
_DEFINITION = re.compile(r"""(?P<meant>[^()\n]{2,40}) \((?:the )?[“"]?(?P<term>\w{2,20})[”"]?\)""")
_ASIDE = re.compile(r"\([^()]*\)")
_NEW_CLAUSE = re.compile(r"(?:[a-z]{3}|\d),? and (?=(?:the )?\w+ $)|, and |; |: |\bwhich\b")
_GOVERNMENT = STATE_WORDS | {"government", "crown", "prosecution"}
_OPENING = 14_000  # characters
_FIRST_PARAGRAPHS = 3500
_LONGEST_SUBJECT = 250
_MOST_NAMES = 20
_DEFINED_WORDS = 3
PLAIN = 3.0  # the weight of "Voll appeals" at the start of an opinion
_HINT = 1.5  # of "Voll appealed", which may tell of an earlier appeal


Definitions = tuple[tuple[str, tuple[str, ...]], ...]


@dataclass(frozen=True, slots=True)
class Statement:
    subject: tuple[str, ...]  # its words
    weight: float  # for its being the one who appeals now, or against
    is_motion: bool = False


def opening_text(page: FrontPage, opening: int) -> str:
    text = ""
    for index in range(opening, len(page.document.paragraphs)):
        text += f"{page.text_of(index)[:_OPENING]}\n" if page.is_text(index) else ""
        if len(text) > _OPENING:
            break
    return text[:_OPENING]


def find_statements(text: str) -> Iterator[Statement]:
    for granted in _GRANTED.finditer(text):
        yield Statement(_subject(granted["owner"] or granted["filer"]), PLAIN)
    yield from _by_verbs(text)
    if named := _NAMED_APPELLANT.search(text, 0, _FIRST_PARAGRAPHS):
        yield Statement(_subject(named["name"]), PLAIN)


def tells_of_cross_appeal(text: str) -> bool:
    return bool(_CROSS_APPEAL.search(text, 0, _FIRST_PARAGRAPHS))


def find_definitions(text: str) -> Definitions:
    """In "the defendant, Ben Ott (husband)", the term and the last words before it."""
    found = _DEFINITION.finditer(text, 0, _FIRST_PARAGRAPHS)
    return tuple((each["term"].lower(), _subject(each["meant"])[-_DEFINED_WORDS:]) for each in found)


def _subject(text: str) -> tuple[str, ...]:
    return tuple(bare_words(re.sub(r"['’]s\b", "", text)))


def _by_verbs(text: str) -> Iterator[Statement]:
    reversal = max((found.start() for found in _REVERSED_BELOW.finditer(text)), default=0)
    for verb in _APPEALS.finditer(text):
        before = _ASIDE.sub("", text[max(verb.start() - _LONGEST_SUBJECT, 0) : verb.start()]).split("\n")[-1]
        start = max(
            (mark.end() for mark in (*sentence_breaks(before), *_NEW_CLAUSE.finditer(before))), default=0
        )
        words = _subject(before[start:])
        if verb["argues"] and "appeal" not in (*words, *verb[0].split()):
            continue
        is_present = verb["now"] or (verb["moves"] and not verb["moved"])
        is_plain = is_present and (verb.start() < _FIRST_PARAGRAPHS or "now" in words[-2:])
        # Whoever won an earlier appeal is answering this one.
        hint = -_HINT if verb["then"] and verb.start() < reversal else _HINT
        yield Statement(words, PLAIN if is_plain or verb["here"] else hint, is_motion=bool(verb["moves"]))


def support_for_first_wing(
    statements: Sequence[Statement], wings: Sequence[Sequence[str]], definitions: Definitions
) -> float:
    """How strongly the text has the party before the "v." appealing. It is negative for the party after."""
    first, second = (_words_for(names[:_MOST_NAMES]) for names in wings[:2])
    for term, meant in definitions:
        if wing := _wing_meant(meant, first - second, second - first):
            (first if wing > 0 else second).add(term)
    votes = [
        statement.weight * sign
        for statement in statements
        if not statement.is_motion
        and (sign := _wing_meant(statement.subject, first - second, second - first))
    ]
    plain = [vote for vote in votes if abs(vote) == PLAIN]
    # Of several appeals in a case's history, the last is this one.
    return plain[0] if plain else sum(votes[-2:]) / 1.5 + sum(votes[-1:]) / 6


def support_for_subject(
    statements: Sequence[Statement], names: Sequence[str], role_words: Sequence[str]
) -> float:
    """From 1 to -1, by whether the first to appeal or move is the subject of an "In re", or another."""
    own = _words_for(names[:_MOST_NAMES]) | {*role_words, *(f"{word}s" for word in role_words)}
    first = min(statements, key=lambda statement: (-statement.weight, statement.is_motion), default=None)
    if not first or first.weight < 0:
        return 0
    return first.weight / PLAIN * (1 if own.intersection(first.subject) else -1)


def _words_for(names: Sequence[str]) -> set[str]:
    words = (
        {word for name in names for word in bare_words(name) if len(word) > 1} - CONNECTIVES - COMPANY_FORMS
    )
    initials = ("".join(word[0] for word in bare_words(name) if word not in CONNECTIVES) for name in names)
    words |= {short for short in initials if len(short) > 2} - CONNECTIVES - AUXILIARIES
    return words | _GOVERNMENT if any(map(SOVEREIGN.fullmatch, names)) else words


def _wing_meant(subject: Sequence[str], first: set[str], second: set[str]) -> int:
    """1 or -1 by the subject's first telling name, or else by its role at trial."""
    for word in subject:
        if word in first or word in second:
            return 1 if word in first else -1
    for role in map(read_role, subject):
        if side := role.trial_side or (Side.DEFENDANT if role.words == ("respondent",) else None):
            return 0 if "government" in second else 1 if side is Side.PETITIONER else -1
    return 0

"""Things that an opinion says of its parties in so many words: "Hale appeals", "judgment for Orr"."""

import re
from collections import defaultdict
from dataclasses import dataclass

from nlp.annotation.phrases import phrase_start
from nlp.annotation.referents import Annotations
from nlp.annotation.tokens import Tokens
from nlp.lexicon.roles import role_of

_ADVERBS = r"(?:(?:now|timely|then|also|first|further|thereafter|here|has|have) ){0,2}"
_AFTER = re.compile(
    _ADVERBS
    + r"""(?:
      (?P<appeals>appeals\b|appeal\ from|petitions\b|seeks?\ (?:review|reversal)|challenges\b
        |brings\ this\ appeal)
    | (?P<appealed>appealed|petitioned|sought\ (?:review|certiorari))
    | (?P<argues>argues|contends|asserts|claims\ that|maintains|urges|insists|assigns|raises)
    | (?P<answers>responds|counters|concedes|cross-appeals)
    | (?P<sued>sued|brought|filed\ (?:suit|this|an?\ (?:action|complaint|lawsuit))|commenced)
    | (?P<convicted>(?:was|were)\ (?:convicted|sentenced|indicted|charged|tried)|pleaded|pled)
    | (?P<testified>testified)
    | ['’]s\ (?P<its_appeal>appeal\b|petition\ for\ (?:review|certiorari|a\ writ\ of\ certiorari))
    )""",
    re.VERBOSE,
)
_BEFORE = re.compile(
    r"(?:(?P<won_below>(?:in )?favor of|judgment (?:for|to))"
    r"|(?P<against>against|sued)|(?P<counsel>attorney|counsel)) $"
)
_LONGEST_ASIDE = 20


@dataclass(frozen=True, slots=True)
class SideCue:
    kind: str
    start: int
    stop: int


def find_cues(annotations: Annotations) -> defaultdict[int, list[SideCue]]:
    tokens = annotations.tokens
    cues: defaultdict[int, list[SideCue]] = defaultdict(list)
    for reference in annotations.references:
        verb = _past_asides(tokens, reference.stop)
        first = phrase_start(tokens, reference.start)
        first = phrase_start(tokens, first - 1) if role_of(tokens.words[first - 1]) else first
        found = []
        if match := _AFTER.match(" ".join(tokens.words[verb : verb + 8])):
            found.append(SideCue(str(match.lastgroup), reference.start, verb + match[0].count(" ") + 1))
        if match := _BEFORE.search(" ".join(tokens.words[max(0, first - 3) : first]) + " "):
            found.append(SideCue(str(match.lastgroup), first - match[0].count(" "), reference.stop))
        for referent in reference.referents:
            cues[referent] += found
    return cues


def _past_asides(tokens: Tokens, at: int) -> int:
    """Skips a bracket and then a phrase between commas: Hale ("Father"), a veteran, appeals."""
    for opener, closer in ("()", ",,"):
        ahead = tokens.words[at + 1 : min(at + _LONGEST_ASIDE, tokens.sentence_at(at - 1).stop)]
        if tokens.words[at] == opener and closer in ahead:
            is_verb_next = opener == "," and _AFTER.match(" ".join(ahead))
            at += 1 if is_verb_next else ahead.index(closer) + 2
    return at

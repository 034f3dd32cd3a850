"""The phrases by which a sentence points at cases: "the rule of Jones", "Booth and Gathers", "that decision".

The patterns read `Sentence.words`.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlp.citations.model import Cite
from nlp.citations.patterns import compiled, prose
from nlp.citations.sentences import CASE, QUOTED, Sentence

# What a trial court overrules, or what is a reader's and not the case's own.
_NO_CASE = compiled(r"""
    \b(?:objection | motion | demurrer | exception to | assignment | point of error | points?\b(?! of)
    | issues?\b | ground | contention | argument | claim | reliance | reading | petition | protest | request
    | challenge | attempt | effort)
""")
_THING = re.compile(rf"(?:'s?(?: \w+)?)? {_NO_CASE.pattern}")  # "his Batson challenge"
_DECISION = r"(?:decision|case|opinion|precedent|holding|ruling|authorit(?:y|ie))s?"
_PIECE = prose("""
    (?:portion | part | aspect | much | language | dicta | dictum | statement | suggestion | implication
    | comment | inference | intimation | expression | observation | footnote | anything)s?
""")
_TEACHING = prose("""
    (?:rule | doctrine | test | requirement | rationale | reasoning | principle | standard | approach | line
    | teaching | branch | theory | distinction | presumption | prong | limitation)s?
""")
_THOUGHT = prose("""
    (?:analysis | conclusion | position | view | result | interpretation | construction | indication | said
    | held | those | discussion)s?
""")
_WORD = (
    rf"(?:referred to )?(?!(?:but|with|we|is|are|not|to|under|by|on|than|which|because)\b)[\w'{QUOTED}.§-]+ "
)
_CONTRARY = "(?:to the contrary |contrary |otherwise )?"
_LEAD_IN = prose(rf"""
    (?:(?:{_WORD}){{0,6}}?
      (?:(?:{_DECISION}|{_PIECE}|{_TEACHING}) {_CONTRARY}(?:{_WORD}){{0,4}}?(?:in|of|from)
      | {_THOUGHT} {_CONTRARY}(?:{_WORD}){{0,4}}?in   # but an "analysis of" it is someone else's
      | {_DECISION}(?: to the contrary)?(?:,? (?:such as|like|including|namely|e\.g\.|beginning with),?|[:,]?)
      | {_DECISION} (?:that|which|\w+ing|to the)\b[^,;{CASE}]{{1,150}}, (?:such as|including)
      | {_TEACHING} (?:announced|adopted|established|created) by
      )\s){{0,3}}
    (?:(?:both|the|our|its|either) )?(?:(?:conflicting|contrary|earlier) )?
""")
_UNKNOWN = r"[^,;]{1,40}? v\. [^,;]{1,60}?(?=[,;]| and )"  # it is named, but never cited
_ONE = rf"{CASE}(?: i{{1,3}}\b)?(?: (?:court|{_DECISION}|{_TEACHING})\b)?(?:,? (?:both |all )?supra)?"
_ANY = rf"(?:(?:the )?{_ONE}|{_UNKNOWN}(?:, supra)?)"
_LIST = rf"{_ONE}(?:[,;] {_ANY})*(?:[,;]? (?:and|or|as well as),? {_LEAD_IN}{_ONE}(?:,? and {_ONE})?)?"
_NAMED = re.compile(rf"(?P<lead>{_LEAD_IN}){_LIST}")
_POINTER = compiled(rf"""
    (?P<pronoun>it|they|them|both|each)\b(?! (?:{_DECISION}|of)\b)
    | (?:(?:that|those|this|the|any|such) (?:\w+ )?{_PIECE} (?:of|in) )?
      (?:(?:any|each of|both of|all of) )?
      (?:that|those|these|this(?! case)|such|both|its|their|the(?= (?:\w+ )?(?:decisions|cases)\b))
      \s(?:(?:two|three|earlier|prior|contrary|erroneous) )?
      (?P<noun>{_DECISION}|{_PIECE}|interpretation|line of cases)\b
      (?! (?:of|in|below)\b(?! (?:part|so far|that|this)))
""")
_CLAUSE_START = compiled(rf"""
    ^(?:\W*\d+\W+)? | [,;:] (?:and |but )? | (?<!{CASE}) (?:and|but)\s | \s(?=(?:it|they) $)
    | \b(?:that|extent|(?:insofar|so far|inasmuch) as|because|since|although|while|where|if
      | conclude|hold|think|believe|accordingly|therefore|thus|consequently|hence)\s
""")
# What may stand between a subject and its verb.
_SUBJECTS_TAIL = compiled(rf"""
    (?:,? (?:and|or|as well as|together with)\s
      (?:its|their|any|all|other|similar|like|those|the {_DECISION}|cases)\b
      [^,;]{{0,160}}?)?
    (?:'s? [^,;]{{0,160}}
    | ,? (?:that|which|to the|insofar|in so far|so far|\w+ing|(?:in)?consistent|contrary|in conflict)\b
      [^;]{{0,250}}
    | , (?!and\b|but\b|{CASE})[^;]{{0,300}},
    )?
    (?:,? (?:therefore|accordingly|however|then|thus|too|also|now|hereby|likewise))?,? ?
""")
# No two choices may match one word, as "accordingly" and `\w+ly` would: each repeat would double the time.
_NO_SUBJECT_OF_ITS_OWN = compiled(r"""
    \W*(?:(?:therefore|thus|and|for th\w+ reasons?|to that extent
      | we|now|must|hereby|\w+ly|overrule|disapprove|of|conclude|hold|think|that)\W+)*
    (?:$|(?:(?:to the extent|insofar as|(?:in )?so far as|because)(?: that)? )?
      (?:it|they|(?:that|those|these) (?:case|decision)s?)\b)
""")
_CITATION_SENTENCE = compiled(rf"""
    \W*(?:(?:see|also|cf|e\.g|accord|compare|but|generally)\W+)+ | \W*{CASE}(?:[.;]|$)
""")
_ONLY_EXAMPLES = re.compile(rf"(?:see,? )?(?:e\.g\., )?{CASE}(?:[;,] (?:and |see also )?{CASE})*\.")
_SOME_CASES = re.compile(r"\b(?:cases|decisions|opinions|precedents)\b")
_PLURAL = re.compile(r"they|them|both|each|.*s")
_FURTHEST_BACK = 5  # sentences that are more than citations


@dataclass(frozen=True, slots=True)
class Target:
    cites: Sequence[Cite]
    is_piece: bool  # only some of what the cases say
    is_named: bool = True  # in this sentence
    is_pointed_at: bool = False  # as "it" or "that decision"


def object_at(sentence: Sentence, at: int, earlier: Sequence[Sentence]) -> Target | None:
    """The cases that the words from `at` point at. `earlier` are the sentences before, the nearest last."""
    if named := _named_at(sentence, at):
        return _target(sentence, named)
    pointer = _POINTER.match(sentence.words, at)
    return _antecedent(sentence, pointer, earlier) if pointer else None


def case_before(sentence: Sentence, at: int) -> Target:
    return Target([sentence.cites[at - 1]], is_piece=False)


def subject_before(sentence: Sentence, verb: int, earlier: Sequence[Sentence]) -> tuple[Target, int] | None:
    """The cases that are the subject of the verb, and where that subject starts."""
    words = sentence.words[:verb]
    starts = list(_clause_starts(words))
    subjects = [(start, _named_at(sentence, start, verb) or _POINTER.match(words, start)) for start in starts]
    phrases = [(start, found) for start, found in subjects if found]
    close = [(start, found) for start, found in phrases if words[found.end() :] in (" ", ", ")]
    fitting = close or [(s, found) for s, found in phrases if _leads_to_verb(words, found.end())]
    if not fitting and words.endswith((" and ", " and therefore ", " and thus ")):  # "X was wrong and is"
        fitting = [(s, found) for s, found in phrases if not _NO_CASE.search(words, found.end())][:1]
    if (following := words.find("the following ")) >= 0 and (colon := sentence.words.find(": ", verb)) > 0:
        listed = _named_at(sentence, colon + 2)
        return (_target(sentence, listed), following) if listed else None
    for start, found in fitting[:1]:
        target = _target(sentence, found) if found.re is _NAMED else _antecedent(sentence, found, earlier)
        return (target, start) if target else None
    return None


def _leads_to_verb(words: str, subject_end: int) -> bool:
    is_cut_off = _NO_CASE.search(words, max(subject_end, len(words) - 40))
    return bool(_SUBJECTS_TAIL.fullmatch(words, subject_end)) and not is_cut_off


def _named_at(sentence: Sentence, start: int, end: int | None = None) -> re.Match[str] | None:
    end = len(sentence.words) if end is None else end
    if sentence.words.find(CASE, start, min(end, start + 200)) < 0:
        return None
    found = _NAMED.match(sentence.words, start, end)
    is_thing = found and _THING.match(sentence.words, found.end())
    return found if found and not is_thing and not _NO_CASE.search(found["lead"]) else None


def _target(sentence: Sentence, named: re.Match[str]) -> Target:
    is_piece = re.search(rf"\b{_PIECE}\b", named["lead"] + sentence.words[named.end() : named.end() + 14])
    return Target(sentence.cites_within(*named.span()), bool(is_piece))


def _antecedent(sentence: Sentence, pointer: re.Match[str], earlier: Sequence[Sentence]) -> Target | None:
    """The first cases that this sentence speaks of, or else that the nearest one before it does."""
    if pointer["pronoun"]:  # "Reconsidering these decisions, we conclude that they"
        others = (
            _POINTER.match(sentence.words, word.start()) for word in re.finditer(r"\bth", sentence.words)
        )
        pointer = next((p for p in others if p and p["noun"] and p.start() < pointer.start()), pointer)
    is_plural = bool(_PLURAL.fullmatch(pointer["pronoun"] or pointer["noun"]))
    is_piece = bool(re.search(rf"\b{_PIECE}\b", pointer[0]))
    before = [each for each in reversed(earlier) if not _CITATION_SENTENCE.match(each.words)]
    for distance, other in enumerate([sentence, *before[:_FURTHEST_BACK]]):
        end = len(other.words) if distance else pointer.start()
        is_second_verb = not distance and other.words.startswith("we ")  # "we revisit Pike and overrule it"
        if named := _topic(other, end, anywhere=bool(pointer["noun"]) or is_second_verb):
            target = _target(other, named)
            is_passing = distance > 1 and any(c.cited and c.cited.times < 2 for c in target.cites)
            if is_passing or (distance and is_plural != (len(target.cites) > 1) and not is_piece):
                return None
            return Target(target.cites, is_piece or target.is_piece, not distance, is_pointed_at=True)
        if is_plural and distance == 1 and (examples := _examples(other, earlier[-1])):
            return Target(examples, is_piece, is_named=False, is_pointed_at=True)
        if pointer["pronoun"] and not _NO_SUBJECT_OF_ITS_OWN.match(other.words[:end]):
            return None
    return None


def _examples(statement: Sentence, following: Sentence) -> list[Cite]:
    """As in "Some of our cases say otherwise. See Pike; Ott."."""
    is_list = following is not statement and _ONLY_EXAMPLES.fullmatch(following.words)
    return list(following.cites.values()) if is_list and _SOME_CASES.search(statement.words) else []


def _topic(sentence: Sentence, end: int, *, anywhere: bool) -> re.Match[str] | None:
    """A pronoun takes up a subject. "That case" can take up any."""
    starts = list(_clause_starts(sentence.words[:end]))
    if anywhere:
        starts = sorted([*starts, *(at for at in sentence.cites if at < end)])
    return next(filter(None, (_named_at(sentence, start, end) for start in starts)), None)


def _clause_starts(words: str) -> Iterator[int]:
    return (found.end() for found in _CLAUSE_START.finditer(words))

"""The lawyers who act for a party, by rule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlp.analysis import Side
from nlp.arabic.gazetteer import ADDRESS_HEADS, TOWNS
from nlp.arabic.names import (
    LONGEST_NAME,
    ArabicName,
    name_from,
    person_in_prose,
    split_at_conjunctions,
    without_honorifics,
)
from nlp.arabic.normalise import NormalisedText, pattern, vocabulary
from nlp.arabic.tokens import Token, tokenize

Line = tuple[int, int]

LAWYER_TITLES = vocabulary(
    "المحامي المحامية المحاميان المحاميين المحاميتان المحاميتين المحامون المحامين المحاميات"
)
_LAWYER = f"(?:{'|'.join(sorted(LAWYER_TITLES))})"
_THEIR = "(?:هما|هم|هن|ها|ه)"
_AGENT = f"(?:وكيل(?:ت|ا|تا|ي)?|وكلاؤ|وكلائ|وكلاء|محامي(?:ت|ا)?|محامو){_THEIR}"
COUNSEL_LABEL = pattern(
    rf"\b[وب]?(?:{_AGENT}|وكالة(?= {_LAWYER})|(?:ينوب|النائب) عن{_THEIR}|[يت]مثل{_THEIR}(?= {_LAWYER}))\b"
    rf"(?: العام)?|^\W{{0,3}}{_LAWYER}\b"
)
_AND_OR = pattern(r"\bو ?[/\\] ?أو\b|\bأو\b")
_MANNER = vocabulary("مجتمعين مجتمعون منفردين منفردون ومنفردين ومنفردون من بموجب بصفته")
_IN_PROSE = pattern(
    rf"\b[وب]?(?:(?P<agent>{_AGENT}|بوكالة|حضر|تنصيب|تمثيل|توكيل|وكل|من|قدم|تقدم|أفاد|ترافع) )?"
    rf"(?:ال|لل)محامية?(?: المنص\w+)?\b ?[/:]?|\b[وب]?(?P<own>محامي{_THEIR})\b ?[/:]?"
)
_ACTS_FOR = pattern(r"[ ،]{0,2}(?:عن|وكيلا?|بصفته وكيلا|بالوكالة|نيابة)\b(?: عن)?")


@dataclass(frozen=True, slots=True)
class Lawyer:
    """`side` is known in the header; in the text, `client_at` is where the client would be named."""

    name: ArabicName
    side: Side | None = None
    client_at: int | None = None


def separate_counsel(text: str, lines: Sequence[Line]) -> tuple[list[Line], list[Line]]:
    """Part one side's header lines into those that name parties and those that name their lawyers."""
    parties, lawyers = [], []
    among_lawyers = is_open_list = False
    for start, end in lines:
        if label := COUNSEL_LABEL.search(text[start:end]):
            parties.append((start, start + label.start()))
            lawyers.append((start + label.end(), end))
            among_lawyers, is_open_list = True, not any(_listed_names(text, *lawyers[-1]))
        elif is_open_list or (among_lawyers and text.endswith(("،", " و", "او"), *lawyers[-1])):
            lawyers.append((start, end))
        elif not among_lawyers or text[start:end].lstrip(" (")[:1].isdigit():
            parties.append((start, end))
            among_lawyers = False
    return parties, lawyers


def listed_counsel(judgment: NormalisedText, lines: Sequence[Line], side: Side) -> list[Lawyer]:
    listed = (words for line in lines for words in _listed_names(judgment.text, *line))
    return [Lawyer(name_from(judgment, words), side) for words in listed]


def _listed_names(text: str, start: int, end: int) -> Iterator[list[Token]]:
    """Names joined by commas, "and" or "and/or". A slash or a dash after a name opens its address."""
    row = _AND_OR.sub(lambda match: "،".ljust(len(match[0])), text[start:end])
    cells: list[list[Token]] = [[]]
    in_address = False
    for word in (Token(t.text, start + t.start, start + t.end) for t in tokenize(row)):
        if word.text in ("،", ",") or not LAWYER_TITLES.isdisjoint({word.text, word.text[1:]}):
            cells.append([])
            in_address = False
        elif not word.text.isalpha() or word.text in _MANNER or word.text in TOWNS | ADDRESS_HEADS - {"م"}:
            if word.text.isdigit() and in_address:
                return
            in_address |= bool(without_honorifics(cells[-1])) and not word.text.isdigit()
            cells += [[]] if word.text.isdigit() else []
        elif not in_address:
            cells[-1].append(word)
    names = (without_honorifics(name) for cell in cells for name in split_at_conjunctions(cell))
    yield from (name for name in names if 1 < len(name) <= LONGEST_NAME)


def counsel_in_text(judgment: NormalisedText, start: int, end: int) -> list[Lawyer]:
    """A lawyer may also be an arbitrator or a witness, so the words around must say that they act."""
    lawyers = []
    for title in _IN_PROSE.finditer(judgment.text, start, end):
        following = tokenize(judgment.text, title.end(), min(end, title.end() + 100))
        words = person_in_prose(judgment, [word for word in following if word.text != "/"])
        acts_for = words and _ACTS_FOR.match(judgment.text, words[-1].end)
        if acts_for:
            lawyers.append(Lawyer(name_from(judgment, words), client_at=acts_for.end() + 1))
        elif words and (title["agent"] or title["own"]):
            lawyers.append(Lawyer(name_from(judgment, words)))
    return lawyers

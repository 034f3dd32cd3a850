"""A footnote's own number, and the marks in the text that call footnotes."""

import re
from collections.abc import Iterator, Set
from unicodedata import normalize

from nlp.analysis import AnalysedParagraph, Analysis
from nlp.document import ParagraphKind
from nlp.lexicon.abbreviations import is_abbreviation
from nlp.lexicon.sentences import NOTE_SYMBOLS, SUPERSCRIPT_DIGITS

_RAISED = f"[{SUPERSCRIPT_DIGITS}]{{1,3}}"
_LABEL = re.compile(
    rf"""
      (?P<raised> {_RAISED} )
    | \[? (?:Footnote\ |FN\ ?)? (?P<plain> \d{{1,3}} ) (?: [\].] | (?=\ |$|[A-Z][a-z]) )   # "[Footnote 5]"
      (?! \ (?:U\.\ ?S|F\.|C\.F\.R) )                                                      # not "49 U.S.C."
    | (?P<symbol> [{NOTE_SYMBOLS}] ) (?! \ ?[*\d] )
    """,
    re.X,
)
# Raised digits are plain to see. Pasted text has lost that, and only their place gives a mark away.
_MARK = re.compile(
    rf"""
      (?: (?<=\w)\  | (?<![^\W{SUPERSCRIPT_DIGITS}]) | (?<=[a-z]{{3}}) )   # not "m²"
      {_RAISED} (?:,{_RAISED}){{0,9}}
    | \ ? \[ (?:Footnote\ |FN\ ?|fn\.?\ ?) \d{{1,3}} \] | (?<=[.,;”]) FN\d{{1,3}}
    | (?: (?<=[a-z]{{2}}[.,;:?]) | (?<=[)\]”][.,;:]) | (?<=[a-z.,?’]”) | (?<=[a-z][.,]") )
      (?P<glued> \d{{1,3}} | \[\d{{1,3}}\] ) (?=\ |$)                             # "jury.2", "jury.[2]"
    | (?<=[a-z]{{4}}) \[\d{{1,3}}\] (?=\W|$)                                      # "jury[2]"
    | (?: (?<=[a-z]{{4}}) | (?<=[a-z]{{4}}[.,]) (?=[{NOTE_SYMBOLS}]) | (?<=[a-z][.,”]) \ (?=\[) )
      \[? (?P<if_noted> \d{{1,3}} | [{NOTE_SYMBOLS}] ) \]? (?=\ |$) (?!\ \*)      # "jury2", "jury. [2]"
    """,
    re.X,
)
_WORD_BEFORE = re.compile(r"([^\W\d]{1,20})\.$")
_LONGEST_WORD = 12


def note_label(paragraph: AnalysedParagraph) -> re.Match[str] | None:
    return _LABEL.match(paragraph.text) if paragraph.kind == ParagraphKind.FOOTNOTE else None


def footnote_number(analysis: Analysis, index: int) -> str | None:
    """Of the note that this paragraph begins or continues."""
    while index >= 0 and analysis.paragraphs[index].kind == ParagraphKind.FOOTNOTE:
        if label := note_label(analysis.paragraphs[index]):
            return _number(label)
        index -= 1
    return None


def footnote_numbers(analysis: Analysis) -> set[str]:
    return {_number(label) for label in map(note_label, analysis.paragraphs) if label}


def footnote_marks(text: str, numbers: Set[str]) -> Iterator[tuple[int, int]]:
    """`numbers` are those of the opinion's notes. Some forms are marks only if there is such a note."""
    for mark in _MARK.finditer(text):
        before = _WORD_BEFORE.search(text, max(mark.start() - _LONGEST_WORD, 0), mark.start())
        is_reference = mark["glued"] and before and (is_abbreviation(before[1]) or before[1] in ("no", "art"))
        if not is_reference and (not mark["if_noted"] or mark["if_noted"] in numbers):
            yield mark.span()


def _number(label: re.Match[str]) -> str:
    return normalize("NFKC", label["raised"] or label["plain"] or label["symbol"])

"""Finds every place where an opinion has a name or a phrase."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from cases.corrections.roll import name_key
from nlp.analysis import AnalysedParagraph
from nlp.document import ParagraphKind, Span

# Letters with their accents or Arabic vowels, and the apostrophe of "O'Hara" but not of "Hale's".
_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u064b-\u0652]|(?<=\w)['’](?![sS]\b)(?=\w))+")
_VERSUS = " v. "
_ARTICLE = re.compile(r"^the\s+", re.I)


class Wording:
    def __init__(self, paragraphs: Sequence[AnalysedParagraph]) -> None:
        self._paragraphs = paragraphs

    def places(self, phrase: str) -> Iterator[Span]:
        """Whole words, whatever their case, accents and punctuation. "Baker" is not "baker", nor the Baker
        of a cited case."""
        wanted = "".join(name_key(phrase))
        for number, (words, folded) in enumerate(self._words):
            paragraph = self._paragraphs[number]
            text = paragraph.text
            for first, last in _runs(folded, wanted):
                start, end = words[first].start(), words[last].end()
                end += phrase.endswith(".") and text.startswith(".", end)
                is_common_word = _is_lower_case(text[start:end]) and not _is_lower_case(phrase)
                is_cited = text.endswith(_VERSUS, 0, start) or text.startswith(_VERSUS, end)
                if not is_common_word and (not is_cited or paragraph.kind == ParagraphKind.CAPTION):
                    yield Span(number, start, end)

    @cached_property
    def _words(self) -> list[tuple[list[re.Match[str]], list[str]]]:
        found = (list(_WORD.finditer(paragraph.text)) for paragraph in self._paragraphs)
        return [(words, [_folded(word[0]) for word in words]) for words in found]


def _runs(words: list[str], wanted: str) -> Iterator[tuple[int, int]]:
    """The first and the last of each run of words that spells it."""
    for first, spelt in enumerate(words):
        last = first
        while spelt and spelt != wanted and wanted.startswith(spelt) and last + 1 < len(words):
            last += 1
            spelt += words[last]
        if spelt and spelt == wanted:
            yield first, last


def _is_lower_case(words: str) -> bool:
    return _ARTICLE.sub("", words).islower()


@lru_cache(maxsize=20_000)
def _folded(word: str) -> str:
    return "".join(name_key(word))

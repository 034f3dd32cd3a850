"""Finds every place where an opinion has a name or a phrase."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from cases.overlay.entity_finder import name_key
from nlp.analysis import AnalysedParagraph
from nlp.document import ParagraphKind, Span

# Letters with their accents or Arabic vowels, and the apostrophe of "O'Hara" but not of "Hale's".
_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u064b-\u0652]|(?<=\w)['’](?![sS]\b)(?=\w))+")
_VERSUS = " v. "
_ARTICLE = re.compile(r"^the\s+", re.I)


class PhraseFinder:
    def __init__(self, paragraphs: Sequence[AnalysedParagraph]) -> None:
        self._paragraphs = paragraphs

    def places(self, phrase: str) -> Iterator[Span]:
        """Whole words, whatever their case, accents and punctuation. "Baker" is not "baker", nor the Baker
        of a cited case."""
        wanted = "".join(name_key(phrase))
        beginnings = (wanted[:end] for end in range(1, len(wanted) + 1))
        for number, first in sorted(place for word in beginnings for place in self._index.get(word, ())):
            paragraph, words = self._paragraphs[number], self._words[number]
            if (last := _end_of_run(words, first, wanted)) is None:
                continue
            text, start, end = paragraph.text, words[first].start(), words[last].end()
            end += phrase.endswith(".") and text.startswith(".", end)
            is_common_word = _is_lower_case(text[start:end]) and not _is_lower_case(phrase)
            is_cited = text.endswith(_VERSUS, 0, start) or text.startswith(_VERSUS, end)
            if not is_common_word and (not is_cited or paragraph.kind == ParagraphKind.CAPTION):
                yield Span(number, start, end)

    @cached_property
    def _words(self) -> list[list[re.Match[str]]]:
        return [list(_WORD.finditer(paragraph.text)) for paragraph in self._paragraphs]

    @cached_property
    def _index(self) -> dict[str, list[tuple[int, int]]]:
        """Where each word stands, so that a hundred typed names do not read the opinion a hundred times."""
        index = defaultdict(list)
        for number, words in enumerate(self._words):
            for position, word in enumerate(words):
                index[_folded(word[0])].append((number, position))
        return index


def _end_of_run(words: list[re.Match[str]], first: int, wanted: str) -> int | None:
    """The last of the words that spell it, from this one on."""
    spelt = ""
    for last in range(first, len(words)):
        spelt += _folded(words[last][0])
        if spelt == wanted:
            return last
        if not wanted.startswith(spelt):
            break
    return None


def _is_lower_case(words: str) -> bool:
    return _ARTICLE.sub("", words).islower()


@lru_cache(maxsize=20_000)
def _folded(word: str) -> str:
    return "".join(name_key(word))

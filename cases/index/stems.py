"""The stem of a word, which its other forms share. Ranking goes by stems, and `q` by the words themselves."""

from functools import lru_cache

from Stemmer import Stemmer

from nlp.lexicon.arabic import without_prefix
from nlp.lexicon.english import ARTICLES, AUXILIARIES, CONJUNCTIONS, PREPOSITIONS, PRONOUNS
from nlp.lexicon.lists import word_set

# These say nothing of what a text is about.
FUNCTION_WORDS = (ARTICLES | AUXILIARIES | CONJUNCTIONS | PREPOSITIONS | PRONOUNS) - {
    "will",
    "without",
} | word_set(
    "be been being this these those there we our s v vs في من علي الي عن ان او هل ما التي الذي هذا هذه"
)


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Of a word as `words` spells it. The index holds these, so any change needs a new `INDEX_VERSION`."""
    # A stemmer must not be shared between threads, and takes a microsecond to make.
    if "ء" <= word[:1] <= "ي":  # with the article it is stemmed as a noun, whatever was attached to it
        return str(Stemmer("arabic", 0).stemWord(f"ال{without_prefix(word)}"))
    return str(Stemmer("english", 0).stemWord(word))

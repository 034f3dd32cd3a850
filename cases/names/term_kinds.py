"""Each kind of term that a name is indexed under, besides its plain words.

A term bears a mark that no word can have, so that all kinds can share one column. Libraries store these
terms, so changing a mark means raising `publishing.INDEX_VERSION`.
"""

PERSON = "#p"  # the name looks like a person's
LONE_SURNAME = "#1"  # and it has only one word besides initials

_LONGEST_PREFIX = 12


def same_name(key: str) -> str:
    """Every way of writing the name whose `ParsedName.key` this is."""
    return f"={key}"


def whole_name(run_together: str) -> str:
    """The name's distinctive words are these and no others: "acme" for Acme Corp."""
    return f"=={run_together}"


def initial(letter: str) -> str:
    """The letter stands alone, as in "J. Smith"."""
    return f"{letter}!"


def word_begins(letters: str) -> str:
    """A word begins with these letters. Only profiles are indexed under more than the first letter."""
    return f"{letters[:_LONGEST_PREFIX]}{'*' if len(letters) > 1 else '.'}"


def two_words_begin(letter: str) -> str:
    return f"{letter}.."


# The rest find near names, and only profiles are indexed under them.


def less_a_letter(rest: str) -> str:
    """A word with one letter left out. Two words that are a slip apart have one of these in common."""
    return f"-{rest}"


def sound(consonants: str) -> str:
    """A word's consonants, which Mohammed shares with Muhammad."""
    return f"~{consonants}"


def acronym(letters: str) -> str:
    return f"^{letters}"


def within_longer_name(words: list[str]) -> str:
    """The name's words less its initials, by which Ann Lee is found within "Ann Lee Family Trust"."""
    return f"<{''.join(words)}"

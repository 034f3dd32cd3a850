"""The words of a pasted entry: what kind each is, and where one name is likely to end."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cases.names.abbreviations import other_forms
from nlp.annotation.gender import given_name_gender
from nlp.lexicon.abbreviations import is_abbreviation
from nlp.lexicon.arabic import AND, DIACRITICS
from nlp.lexicon.companies import ARABIC_COMPANY_WORDS, COMPANY_FORMS, COMPANY_SUFFIXES
from nlp.lexicon.english import AUXILIARIES, OPENERS
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set
from nlp.lexicon.months import MONTHS
from nlp.lexicon.organizations import ORGANIZATION_WORDS
from nlp.lexicon.people import GENERATIONS
from nlp.lexicon.roles import NICKNAMES, role_of
from nlp.lexicon.titles import DEGREES_IN_TEXT, OFFICES, TITLES

CAPTIONS = word_set(  # what a list says of its names, as a role does
    """client clients adverse opposing related other party parties witness witnesses co spouse husband wife
    counsel attorney trustee executor ceo cfo individually as and of"""
)
_NOTES = CAPTIONS | OFFICES | TITLES | NICKNAMES | GENERATIONS | DEGREES_IN_TEXT | {*map(str.lower, MONTHS)}
_IN_ANY_ADDRESS = word_set("mailto http https www com org net edu gov")  # in lower case: Net is a name
_SMALL_WORDS = OPENERS | AUXILIARIES | ARABIC_COMPANY_WORDS
JOINING = word_set("and of for")  # small in any case, unlike An, Do and He, which may be names
# A company's whole name may be one of these and a trade: General Electric.
OPENING_TRADES = word_set("american capital federal general global international national pacific united")
TRADES = (ORGANIZATION_WORDS - COMPANY_FORMS) | OPENING_TRADES

_LETTER = rf"(?:[^\W\d_]|[\u0300-\u036f{DIACRITICS}])"
_WORD = re.compile(
    rf"""
      {_LETTER} (?:\.{_LETTER}(?!{_LETTER}))+                 # U.S.
    | {_LETTER}+ (?: ['’] (?![sS]\b) {_LETTER}+ )*            # O'Brien, but not the end of Voll's
    | \d+ (?: [A-Z]\b )?                                      # 84, 3M
    """,
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class EntryWord:
    start: int
    end: int
    text: str
    folded: str
    gap: str  # between it and the word before
    after: str  # the next few characters

    @property
    def shape(self) -> tuple[bool, ...]:
        return self.text.islower(), self.text.isupper() and not self.is_initial, self.text.isdigit()

    @property
    def is_initial(self) -> bool:
        return len(self.folded) == 1 and self.text.isupper()

    @property
    def is_small(self) -> bool:
        is_letter = len(self.folded) == 1 and not self.is_number
        is_slight = not self.text[0].isupper() and (self.folded in _SMALL_WORDS or is_letter)
        return is_slight or self.folded in JOINING

    @property
    def is_number(self) -> bool:
        return self.text.isdigit()

    @property
    def is_given_name(self) -> bool:
        return given_name_gender(self.folded) is not None

    @property
    def is_note(self) -> bool:
        if self.text in _IN_ANY_ADDRESS:
            return True
        return (self.folded in _NOTES and not self.is_given_name) or role_of(self.folded) is not None

    @property
    def names_a_trade(self) -> bool:
        return self.is_one_of(TRADES) and not (self.is_given_name or self.text in _IN_ANY_ADDRESS)

    @property
    def is_common(self) -> bool:
        is_slight = self.folded in _SMALL_WORDS or self.is_number or self.is_initial
        return is_slight or self.is_note or self.names_a_trade or self.folded in COMPANY_SUFFIXES

    @property
    def keeps_stop(self) -> bool:
        """In lower case, "mut." is an abbreviation too, unless a capital begins a new sentence after it."""
        written = self.text if self.after.lstrip(". ")[:1].isupper() else self.text[0].upper() + self.text[1:]
        is_short = written[0].isupper() and any(
            len(form) > len(self.folded) for form in other_forms(self.folded)
        )
        return self.is_initial or is_short or is_abbreviation(self.text) or is_abbreviation(written)

    def is_one_of(self, listed: frozenset[str]) -> bool:
        return not listed.isdisjoint({self.folded, *other_forms(self.folded)})


def entry_words(text: str) -> Iterator[EntryWord]:
    done = 0
    for match in _WORD.finditer(text):
        if folded := fold(match[0]):
            start, end = match.span()
            yield EntryWord(start, end, match[0], folded, text[done:start], text[end : end + 4])
            done = end


def is_break(before: EntryWord, word: EntryWord) -> bool:
    """Whether one name is likely to end here, and another thing to begin."""
    if word.gap not in (" ", "-", *((". ", ".") if before.keeps_stop else ())):
        return True
    if before.folded in COMPANY_SUFFIXES or word.text.startswith(AND):
        return True
    if any(one.is_small or one.is_note for one in (before, word)):
        return True
    # Capitals run on through an initial, as in ADA J. VOLL, and reporters print Ada VOLL and Ada J. VOLL.
    runs_on = word.text.isupper() and (
        before.text.isupper() or (before.is_given_name and before.text.istitle())
    )
    return before.shape != word.shape and not runs_on

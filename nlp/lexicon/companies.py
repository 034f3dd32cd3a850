"""The legal forms that end a company's name."""

from nlp.lexicon.arabic import fold_arabic
from nlp.lexicon.lists import word_set

COMMON_SUFFIXES = word_set(
    """co cos company companies corp corporation inc incorporated ltd limited llc llp lllp lp pllc plc pc pa
    na fsb sa ag nv bv gmbh pty"""
)
ARABIC_COMPANY_WORDS = word_set(fold_arabic("شركة المحدودة ذمم شمع شمم"))
# These mark a company wherever they stand, even in running text.
COMPANY_SUFFIXES = COMMON_SUFFIXES | word_set("spa sarl srl ltda pte pvt ulc")
# The rest are as often initials or acronyms, so they count only at the end of what is known to be a name.
# A plural is no legal form: "Orca Companies, Inc." goes on after it.
COMPANY_FORMS = (COMPANY_SUFFIXES - {"cos", "companies"}) | word_set(
    "ab asa cv fa kg kk lc lpa oy psc sas sau sc se ssb unlimited"
)
FORMS_THAT_ARE_NAMES = word_set("asa fa sas sau se spa")  # when only their first letter is a capital
FORMS_IN_CAPITALS = word_set("llc llp lllp lp plc pllc pc ag sarl ulc")

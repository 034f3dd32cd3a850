"""The American states, and the sovereigns that are parties."""

import re

from nlp.lexicon.lists import one_of, readings, word_set

STATE_NAMES = tuple(
    """Alabama,Alaska,Arizona,Arkansas,California,Colorado,Connecticut,Delaware,Florida,Georgia,Hawaii,Idaho,
Illinois,Indiana,Iowa,Kansas,Kentucky,Louisiana,Maine,Maryland,Massachusetts,Michigan,Minnesota,Mississippi,
Missouri,Montana,Nebraska,Nevada,New Hampshire,New Jersey,New Mexico,New York,North Carolina,North Dakota,
Ohio,Oklahoma,Oregon,Pennsylvania,Puerto Rico,Rhode Island,South Carolina,South Dakota,Tennessee,Texas,Utah,
Vermont,Virginia,Washington,West Virginia,Wisconsin,Wyoming""".replace("\n", "").split(",")
)
STATES = frozenset(map(str.lower, STATE_NAMES))
STATE_WORDS = word_set("state commonwealth people")  # what a state calls itself as a party

SHORT_STATES = readings(
    """ariz=arizona calif=california colo=colorado fla=florida mich=michigan minn=minnesota okla=oklahoma
    tenn=tennessee wyo=wyoming"""
)
# These are also words or names of their own.
SHORT_STATES_WITH_STOP = readings(
    """ala=alabama ark=arkansas cal=california conn=connecticut del=delaware ga=georgia haw=hawaii
    ill=illinois ind=indiana kan=kansas ky=kentucky la=louisiana md=maryland mass=massachusetts
    miss=mississippi mo=missouri mont=montana neb=nebraska nev=nevada or=oregon pa=pennsylvania tex=texas
    va=virginia vt=vermont wash=washington wis=wisconsin"""
)
STATE_INITIALS = readings(
    """nh=new+hampshire nj=new+jersey nm=new+mexico ny=new+york nc=north+carolina nd=north+dakota
    pr=puerto+rico ri=rhode+island sc=south+carolina sd=south+dakota dc=district+columbia"""
)
# These end many a company's name, so they count only at the start or after a small word.
COUNTRIES = readings("us=united+states usa=united+states+america uk=united+kingdom")

STATE_PATTERN = "|".join([*STATE_NAMES, "Hawai[‘ʻ'’]i", "Guam", "District of Columbia", "Virgin Islands"])
# Match it without regard to case.
SHORT_STATE_PATTERN = "|".join(
    [
        one_of([*SHORT_STATES, *SHORT_STATES_WITH_STOP, "me", "ore"]),
        *(rf"{first}\. ?{second}" for first, second in map(tuple, STATE_INITIALS)),
        r"w\. ?va",
    ]
)
STATE = re.compile(rf"(?:{STATE_PATTERN})\.?|(?:{SHORT_STATE_PATTERN})\.?|U\.? ?S\.? ?A\.?", re.I)
SOVEREIGN = re.compile(
    r"(?:the )?(?:united states(?: of america)?|u\. ?s\.(?: ?a\.)?|crown|r\.?|regina|rex"
    r"|(?:h[ie][sr] majesty )?the (?:king|queen)"
    rf"|(?:people|state|commonwealth)(?: of (?:the state of )?(?:{STATE_PATTERN}))?)",
    re.I,
)

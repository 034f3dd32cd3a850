"""Words that more than one stage must know. Each stage keeps its own lists beside its rules."""


def word_set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def lower_as_matched(text: str) -> str:
    """Lower case as `re.IGNORECASE` sees it, to which "ſ" is an s, and "ı" and "İ" are an i."""
    return text.replace("İ", "i").replace("ı", "i").casefold()


MONTHS = tuple(
    "January February March April May June July August September October November December".split()
)
MONTH_PATTERN = "|".join(dict.fromkeys([*MONTHS, "Sept", *(month[:3] for month in MONTHS)])).lower()

STATE_NAMES = tuple(
    """Alabama,Alaska,Arizona,Arkansas,California,Colorado,Connecticut,Delaware,Florida,Georgia,Hawaii,Idaho,
Illinois,Indiana,Iowa,Kansas,Kentucky,Louisiana,Maine,Maryland,Massachusetts,Michigan,Minnesota,Mississippi,
Missouri,Montana,Nebraska,Nevada,New Hampshire,New Jersey,New Mexico,New York,North Carolina,North Dakota,
Ohio,Oklahoma,Oregon,Pennsylvania,Puerto Rico,Rhode Island,South Carolina,South Dakota,Tennessee,Texas,Utah,
Vermont,Virginia,Washington,West Virginia,Wisconsin,Wyoming""".replace("\n", "").split(",")
)

# The parts of names, in lower case and without their full stops.
COMPANY_SUFFIXES = word_set(
    """inc incorporated co cos company companies corp corporation ltd limited llc llp lp plc pllc pc pa na
    fsb sa ag gmbh nv bv spa pty"""
)
GENERATIONS = word_set("jr sr ii iii iv")
PARTICLES = word_set("de del della der den di da du la las le los van von y el al bin ibn")

"""The months, as courts print them and as citations shorten them."""

MONTHS = tuple(
    "January February March April May June July August September October November December".split()
)
CITED_MONTHS = tuple("Jan. Feb. Mar. Apr. May June July Aug. Sept. Oct. Nov. Dec.".split())
SHORT_MONTHS = ("Sept", *(month[:3] for month in MONTHS))

MONTH_PATTERN = "|".join(dict.fromkeys([*MONTHS, *SHORT_MONTHS])).lower()
CALENDAR = frozenset({*MONTHS, *(f"{month}." for month in SHORT_MONTHS)})  # as tokens of running text

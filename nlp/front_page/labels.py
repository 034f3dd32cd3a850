"""What a word of a front page can be."""

from enum import StrEnum, auto


class Label(StrEnum):
    """The network has an output for each, in this order."""

    PROSE = auto()  # the opinion's own text
    SUMMARY = auto()  # a publisher's syllabus, headnotes or list of cited cases
    OTHER = auto()  # the names of fields, other days, notices and stamps
    HEADING = auto()  # "MEMORANDUM OPINION", "Affirmed."
    TITLE = auto()  # the case's short name, outside the caption
    COURT = auto()
    DOCKET = auto()
    DATE = auto()  # of the decision
    CITATION = auto()  # the decision's own
    PARTY = auto()
    ALIAS = auto()
    DETAIL = auto()  # a caption's other words: capacities, titles, "et al."
    ADDRESS = auto()
    ROLE = auto()
    VERSUS = auto()
    MATTER = auto()  # "In re", and a subject that is no litigant
    BELOW = auto()  # "Appeal from", and the rest of such a line
    BELOW_COURT = auto()
    BELOW_DOCKET = auto()
    BELOW_JUDGE = auto()
    BENCH = auto()  # the words around the judges' names
    JUDGE = auto()
    AUTHOR = auto()  # of the lead opinion
    COUNSEL = auto()  # the words around the lawyers' names
    LAWYER = auto()


LABELS = tuple(Label)
CAPTION = frozenset(
    {Label.PARTY, Label.ALIAS, Label.DETAIL, Label.ADDRESS, Label.ROLE, Label.VERSUS, Label.MATTER}
)
BELOW = frozenset({Label.BELOW, Label.BELOW_COURT, Label.BELOW_DOCKET, Label.BELOW_JUDGE})
BENCH = frozenset({Label.BENCH, Label.JUDGE, Label.AUTHOR})
COUNSEL = frozenset({Label.COUNSEL, Label.LAWYER})
PEOPLE = frozenset({Label.JUDGE, Label.AUTHOR, Label.LAWYER, Label.BELOW_JUDGE})
TEXT = frozenset({Label.PROSE, Label.SUMMARY})
# These come one at a time, so the network also says at which word each begins.
ITEMS = (BELOW - {Label.BELOW}) | {
    *(Label.COURT, Label.DOCKET, Label.DATE, Label.CITATION),
    *(Label.PARTY, Label.ALIAS, Label.ROLE, Label.JUDGE, Label.AUTHOR, Label.LAWYER),
}

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.caption.layouts import document
from tests.record.opinions import APPEAL, FACTS, record_from, record_of

LAW = "We must decide whether a pier is a vessel. See Pike v. Tern, 417 U.S. 90, 95 (1974). It is not."
OPINION = f"""{APPEAL}
    No. 19-417
    Decided May 4, 2021
    Held: a pier is not a vessel, and the owner of the barge is liable for it.
    Cy Rusk for appellant.
    Before OTT and TERN, Judges.
    OTT, Judge.
    {FACTS}
    DISCUSSION
    {LAW}
    CONCLUSION
    We reverse.
    TERN, Judge, concurring.
    I agree, but I would rest the decision on the statute alone."""


def test_each_paragraph_has_its_section_and_opinion():
    assert [(p.section, p.opinion) for p in record_of(OPINION).paragraphs] == [
        *[("caption", None)] * 4,
        ("syllabus", None),
        ("counsel", None),
        ("caption", None),
        *[("facts", "lead")] * 2,
        *[("reasoning", "lead")] * 2,
        *[("disposition", "lead")] * 2,
        *[("reasoning", "concurrence")] * 2,
    ]


def test_without_headings_the_facts_end_where_argument_begins():
    sections = [p.section for p in record_of(FACTS, FACTS, LAW, LAW, "We affirm.").paragraphs]
    assert sections == ["facts", "facts", "reasoning", "reasoning", "disposition"]


def test_each_fact_points_at_its_words():
    paragraphs = document(OPINION).paragraphs
    quoted = {(s.field, paragraphs[s.paragraph].text[s.start : s.end]) for s in record_of(OPINION).sources}
    assert quoted == {
        ("title", "ADA VOLL"),
        ("court", "COURT OF APPEALS OF OREGON"),
        ("docket", "19-417"),
        ("date", "May 4, 2021"),
        ("counsel", "Cy Rusk"),
        ("judges", "OTT"),
        ("judges", "TERN"),
        ("author", "OTT"),
        ("outcome", "We reverse."),
        ("winner", "We reverse."),
    }


@pytest.mark.parametrize("form", ["¶ {}", "{{¶ {}}}", "{{{}}}", "[{}]", "{}."])
def test_the_courts_own_paragraph_numbers_are_kept(form):
    record = record_of(APPEAL, *(f"{form.format(number)} {FACTS}" for number in (1, 2, 3)))
    assert [p.printed_number for p in record.paragraphs] == [None, None, "1", "2", "3"]


def test_a_numbered_list_is_no_paragraph_numbering():
    record = record_of(APPEAL, *[FACTS] * 8, *(f"{number}. {FACTS}" for number in (1, 2, 3)))
    assert {p.printed_number for p in record.paragraphs} == {None}


def test_a_star_page_is_told_from_a_pin_cite():
    record = record_of(APPEAL, "The barge *91 was adrift. See 2019 WL 417, at *4.")
    assert [(star.page, star.paragraph, star.start) for star in record.star_pages] == [("91", 2, 10)]


@pytest.mark.parametrize(
    ("text", "stars"),
    [
        ("It is the Elm *72Valley line, in her best inter*73ests.", ["*72", "*73"]),
        ("It is in NMSA 1978, *490§ 34, and she was at *491home.", ["*490", "*491"]),
        ("*492Nor does 105 Idaho *493649 help her.", ["*492", "*493"]),
        ("She left *211 and arrived at *212 the pier *213 by noon.", ["*211", "*212", "*213"]),
        ("She *193 left *1944 early.", ["*193", "*1944"]),
        ("See 2019 WL 417, *4, and id. at *4-*5, *9, where 5*3 and x*2 are worked out.", []),
    ],
)
def test_a_star_page_is_found_whatever_it_touches(text, stars):
    found = record_of(APPEAL, text).star_pages
    assert [text[star.start : star.end] for star in found] == [f"*{star.page}" for star in found] == stars


PIECES = [
    *OPINION.splitlines(),
    "\n",
    "\n",
    "NOTES",
    "dissenting.",
    "Before",
    "ATTORNEYS FOR APPELLANT",
    "J.",
    ",",
    "(",
    "*1",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25), st.sampled_from([" ", "\n"]))
def test_any_jumble_gives_a_record_that_fits_the_document(pieces, joint):
    jumble = document(joint.join(pieces))
    record = record_from(jumble)
    assert len(record.paragraphs) == len(jumble.paragraphs)
    assert all(0 <= s.start < s.end <= len(jumble.paragraphs[s.paragraph].text) for s in record.sources)
    starts = [opinion.paragraph for opinion in record.opinions]
    assert starts == sorted(set(starts))

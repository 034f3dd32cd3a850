"""A publisher's words after an opinion. Every name here is invented."""

import pytest

from tests.record.opinions import APPEAL, FACTS, record_of

SUMMARY = "A woman was hurt on a pier and sued. The judgment for her was reversed, and so she lost the case."
DISSENT = ("PIKE, J., dissenting.", "I would send the case to a jury, and so I must respectfully dissent.")


def parts(*after):
    record = record_of(APPEAL, "OTT, Judge.", FACTS, FACTS, FACTS, "The judgment is affirmed.", *after)
    return record, [(one.section, one.opinion) for one in record.paragraphs]


@pytest.mark.parametrize("close", [(), ("RUSK and PIKE, JJ., concur.",), DISSENT])
@pytest.mark.parametrize("heading", ["Plain English summary:", "EDITOR’S NOTE", "Plain-language summary"])
def test_a_publishers_summary_belongs_to_no_opinion(close, heading):
    record, found = parts(*close, heading, SUMMARY)
    assert found[-2:] == [("syllabus", None)] * 2
    assert found[-3][1] == ("dissent" if close == DISSENT else "lead")
    assert record.outcome == "affirmed"


def test_it_may_run_on_from_its_heading_or_stand_between_two_opinions():
    _, found = parts("It is so ordered.", f"Case summary: {SUMMARY}", *DISSENT)
    assert [opinion for _, opinion in found[-4:]] == ["lead", None, "dissent", "dissent"]


def test_the_courts_own_summary_stays_the_courts():
    record = record_of(APPEAL, "OTT, Judge.", FACTS, FACTS, FACTS, "Summary", SUMMARY, "We affirm.")
    assert {one.opinion for one in record.paragraphs[-3:]} == {"lead"}

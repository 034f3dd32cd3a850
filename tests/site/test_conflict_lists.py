"""How a pasted list is read into names."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cases.conflicts import pasted
from legalsite.errors import RefusedError


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\ufeffAda Voll\r\n\r\n  Acme\u00a0Corp.\u200e \r\nADA VOLL\n---\n", ["Ada Voll", "Acme Corp."]),
        (
            "• Ada Voll\n- Ben Ott\n* Cy Orr\n\uf0b7\tDi Lee\no Ed Kay",
            ["Ada Voll", "Ben Ott", "Cy Orr", "Di Lee", "Ed Kay"],
        ),
        (
            "1. Ada Voll\n2) Ben Ott\n(c) Cy Orr\niv. Di Lee\n[5] Ed Kay",
            ["Ada Voll", "Ben Ott", "Cy Orr", "Di Lee", "Ed Kay"],
        ),
        ("1 Ada Voll\n2 Ben Ott", ["Ada Voll", "Ben Ott"]),
        ("١- سالم راشد\n٢. فاطمة علي", ["سالم راشد", "فاطمة علي"]),
        (
            "84 Lumber\n3M Co.\n7-Eleven, Inc.\nJ. Smith\nV. Ott",
            ["84 Lumber", "3M Co.", "7-Eleven, Inc.", "J. Smith", "V. Ott"],
        ),
        (
            '"Voll, Ada"\n“Acme, Inc.”,\n"Ott, Ben, Jr.","Cy Orr"',
            ["Voll, Ada", "Acme, Inc.", "Ott, Ben, Jr.", "Cy Orr"],
        ),
        ("7\tAda Voll\tClient\t555-0100\nBen Ott; Cy Orr", ["Ada Voll", "Ben Ott", "Cy Orr"]),
        ("Ada Voll (witness)\nBen Ott - defendant\nDoe", ["Ada Voll (witness)", "Ben Ott", "Doe"]),
        ("Voll v. Ott\nJohn V. Lee", ["Voll", "Ott", "John V. Lee"]),
        ("Orca, Inc., d/b/a Blue Gull (formerly Red Gull)", ["Orca, Inc.", "Blue Gull", "Red Gull"]),
        ("Ada Voll, Acme, Inc., and Ben Ott", ["Ada Voll", "Acme, Inc.", "Ben Ott"]),
        ("Orca Fire & Marine Insurance Co.", ["Orca Fire & Marine Insurance Co."]),
        ("Johnson & Johnson\nTown of Chester, New York", ["Johnson & Johnson", "Town of Chester, New York"]),
        ("Voll, Ada Mary\nSmith, John Q.", ["Voll, Ada Mary", "Smith, John Q."]),
        ('"Voll, Ada",witness\nclient,"Ott, Ben",2024', ["Voll, Ada", "Ott, Ben"]),
        ("Client: Ada Voll\nWitness 2: **Ben Ott**\nCy Orr—spouse", ["Ada Voll", "Ben Ott", "Cy Orr"]),
        ("Estate of Ada Voll\nIn re Ott", ["Ada Voll", "Ott"]),
        ("Orca, a subsidiary of Blue Gull", ["Orca, a subsidiary of Blue Gull"]),
    ],
)
def test_a_list_is_read_as_people_paste_it(text, expected):
    assert pasted.read_names(text) == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n•\n12\n", "no name"),
        ("\n".join(f"Local {number}" for number in range(1001)), "1,001 names"),
        ("a\n" * 40_000, "60,000 characters"),
    ],
    ids=["empty", "many", "long list"],
)
def test_a_list_past_a_limit_is_refused_with_the_reason(text, reason):
    with pytest.raises(RefusedError, match=reason):
        pasted.read_names(text)


SYLLABLE = st.text("aeiklmnrst", min_size=1, max_size=5)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.lists(
        st.builds("Za{}{} Oz{}".format, SYLLABLE, st.sampled_from(["", ","]), SYLLABLE),
        min_size=1,
        unique_by=lambda name: name.replace(",", ""),
    ),
    st.sampled_from(["{1}", "• {1}", "{0}. {1}", "({0}) {1}", '"{1}"', "{0}\t{1}\t", "  - “{1}”,"]),
    st.sampled_from(["\n", "\r\n", "\n\n", "\r"]),
)
def test_no_layout_of_a_list_changes_its_names(listed, layout, line_end):
    assert pasted.read_names(line_end.join(layout.format(*line) for line in enumerate(listed, 1))) == listed

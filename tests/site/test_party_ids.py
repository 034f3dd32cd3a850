"""A party's id is in links, in API answers and in a team's merges, so no release may change it."""

import hashlib

import pytest

from cases import names
from nlp.lexicon import abbreviations, companies, organizations, people, places, roles, titles


@pytest.mark.parametrize(
    ("name", "released"),
    [
        ("Orca SARL", "4ca595a9-621c-5f71-bf89-5c9ea7ff7860"),
        ("Orca, S.p.A.", "3bab04b4-98ca-5206-abb6-0a507e3cb0ea"),
        ("Orca Med. Ctr.", "151f7a5f-3295-55cb-8053-bd0d0fdb6733"),
        ("Voll, Ada, M.D.", "109cdf23-9d33-5b59-ae15-c09a7a89fb05"),
        ("Dr. Søren Muñoz", "936e1217-fd28-5b70-989c-ae48db0ddb94"),
        ("State of Fla.", "b75f6e50-bd22-59a4-b0b5-6e5a6129029b"),
        ("N.Y. Orca Co.", "677e3c4b-bde0-54a4-8548-4eed88d175d3"),
        ("سالم بن راشد", "6b282727-6fdc-5081-bee7-923a792af5fa"),
    ],
)
def test_a_party_has_the_id_that_version_0_2_0_gave_it(name, released):
    assert str(names.party_id(name)) == released


def test_the_lists_that_decide_ids_are_those_of_version_0_2_0():
    """A new word belongs in a wider list, such as COMPANY_SUFFIXES, which ids do not depend on."""
    tables = [
        abbreviations.ABBREVIATIONS,
        abbreviations.ABBREVIATIONS_WITH_STOP,
        abbreviations.ABBREVIATIONS_IN_LONG_NAMES,
        places.COUNTRIES,
    ]
    lists = [
        *({f"{short}={long[0]}" for short, long in table.items()} for table in tables),
        companies.COMMON_SUFFIXES | companies.ARABIC_COMPANY_WORDS,
        organizations.INSTITUTIONS | organizations.TRADE_WORDS | organizations.ARABIC_TRADE_WORDS,
        people.GENERATIONS,
        people.ARABIC_PARTICLES,
        places.STATES,
        places.STATE_WORDS,
        roles.PLACEHOLDERS,
        titles.SHORT_HONORIFICS | titles.ARABIC_HONORIFICS,
        titles.COMMON_DEGREES,
    ]
    listed = "\n".join(" ".join(sorted(words)) for words in lists)
    assert hashlib.sha256(listed.encode()).hexdigest()[:16] == "f3692fd50dac6ea8"

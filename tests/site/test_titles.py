"""When two titles, citations or docket numbers are the same. The names are invented."""

import random

import pytest

from cases.names import identifiers, titles


@pytest.mark.parametrize(
    ("cited", "held"),
    [
        ("NHPB v. Marlow Int'l, Inc.", "National Harbor Pilots Board v. Marlow International"),
        ("Marlow v. Dep't of Revenue of Ill.", "Marlow v. Department of Revenue of the State of Illinois"),
        ("Marlow v. Pro-Rail Network of N. Y.", "Marlow v. Pro Rail Network of New York"),
        ("U.S. v. Dávila", "United States of America v. DAVILA"),
        ("State v. Ott", "State of Ohio v. Ott"),
        ("Ohio v. Ott", "State v. Ott"),
        ("In re Estate of Voll", "Matter of Estate of Voll"),
        ("Ames v Bolt Ry. Co.", "Ames et al. v. Bolt Railway Company"),
    ],
)
def test_a_cited_title_is_its_cases_and_is_filed_with_it(cited, held):
    assert (titles.are_same(cited, held), titles.are_same(held, cited)) == (True, True)
    assert titles.keys(cited) & titles.keys(held)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ames v. Bolt", "Amesbury v. Bolt"),
        ("Ohio v. Ott", "Texas v. Ott"),
        ("United States v. Ott", "State v. Ott"),
        ("Ames v. Department of Labor", "Ames v. Department of Revenue"),
        ("In re Voll", "Voll v. Ames"),
        (None, None),
    ],
)
def test_other_titles_are_not_the_same(one, other):
    assert not titles.are_same(one, other)


@pytest.mark.parametrize(
    ("key_of", "spellings"),
    [
        (identifiers.citation_key, ["5 U.S. 137", "5 U. S. 137", "1 Cranch 137", "5 U.S. (1 Cranch) 137"]),
        (identifiers.citation_key, ["12 F.3d 9", "12 F. 3rd 9", "12 F3d 9 (5th Cir. 1994)"]),
        (identifiers.docket_keys, ["95-3377", "2:95-cv-03377-EEF", "CV-1995-3377", "1:95-cr-03377-JMS-1"]),
    ],
)
def test_an_identifier_has_one_key(key_of, spellings):
    assert [key_of(one) for one in spellings] == [key_of(spellings[0])] * len(spellings)


def test_any_text_can_be_compared_as_a_title():
    chance = random.Random(16)
    pieces = [*"v. v In re of the Inc. ( ) , - et al. State U.S. A.B. Ott's 12 ضد".split(), " ", "\u00ad"]
    for _ in range(3000):
        one, other = (" ".join(chance.choices(pieces, k=chance.randrange(7))) for _ in range(2))
        assert titles.conflict(one, other) == titles.conflict(other, one)
        assert titles.are_same(one, other) == titles.are_same(other, one)
        assert titles.are_same(one, one) == bool(titles.keys(one))

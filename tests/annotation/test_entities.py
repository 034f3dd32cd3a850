"""Every person, company and event here is invented."""

import pytest

from nlp.analysis import EntityKind
from nlp.annotation.annotator import annotate
from nlp.annotation.name_fit import Fit, Spelling, fit_of
from nlp.annotation.name_keys import key_of, kind_of_name
from nlp.annotation.names import find_names
from nlp.annotation.referents import KnownParty
from nlp.annotation.tokens import tokenize
from nlp.reading import read_text


def annotated(text, *known):
    tokens = tokenize(read_text(text))
    return annotate(tokens, find_names(tokens), [KnownParty(name) for name in known])


def groups(text, *known):
    annotations = annotated(text, *known)
    found = {}
    for reference in annotations.references:
        for number in reference.referents:
            name = annotations.referents[number].name
            found.setdefault(name, []).append(annotations.tokens.quote(reference.start, reference.stop))
    return found


def test_the_tagger_tells_people_organizations_and_places_apart():
    annotations = annotated("Dara Whitcombe worked for Kestrel Freight Company in Toledo before she retired.")
    assert {referent.name: referent.kind for referent in annotations.referents} == {
        "Dara Whitcombe": EntityKind.PERSON,
        "Kestrel Freight Company": EntityKind.ORGANIZATION,
        "Toledo": EntityKind.LOCATION,
    }


@pytest.mark.parametrize(
    ("text", "name", "mentions"),
    [
        (
            "Omar T. Hale sued. Mr. Hale lost, and Hale appeals.",
            "Omar T. Hale",
            ["Omar T. Hale", "Hale", "Hale"],
        ),
        ("Hale testified first. Then Omar Hale left.", "Omar Hale", ["Hale", "Omar Hale"]),
        (
            "The Harbor Safety Commission fined her. The HSC erred, but the Commission disagrees.",
            "Harbor Safety Commission",
            ["Harbor Safety Commission", "HSC", "Commission"],
        ),
        (
            "Northfield Holdings, Inc. (“Sunny”) runs a motel. Sunny denies fault.",
            "Northfield Holdings, Inc.",
            ["Northfield Holdings, Inc.", "Sunny", "Sunny"],
        ),
        (
            "Omar Hale, also known as Victor Marsh, was arrested. Marsh confessed.",
            "Omar Hale",
            ["Omar Hale", "Victor Marsh", "Marsh"],
        ),
        ("He sued Pike, Orr & Company for fraud.", "Pike, Orr & Company", ["Pike, Orr & Company"]),
        ("Robert and Marilyn Quill sued. The Quills won.", "Robert Quill", ["Robert", "Quills"]),
        ("The State of Ohio charged him. The State appeals.", "State of Ohio", ["State of Ohio", "State"]),
    ],
)
def test_one_entity_stands_under_its_fullest_name(text, name, mentions):
    assert groups(text)[name] == mentions


def test_a_title_tells_apart_two_people_with_one_surname():
    found = groups("Paul Vanterpool married Susan Vanterpool. Mrs. Vanterpool left, and Mr. Vanterpool sued.")
    assert [len(mentions) for mentions in found.values()] == [2, 2]


def test_a_judge_is_not_the_party_of_the_same_surname():
    annotations = annotated("Omar Hale appeals. Judge Hale denied the motion.", "OMAR HALE")
    assert [reference.referents == (0,) for reference in annotations.references] == [True, False]


def test_a_law_and_its_initials_are_not_entities():
    assert groups("She sued under the Harbor Workers Safety Act (HWSA). The HWSA is broad.") == {}


def test_a_month_is_not_a_given_name():
    assert groups("On two days in June Okafor had rested.", "MIRIAM OKAFOR") == {"Okafor": ["Okafor"]}


@pytest.mark.parametrize("degree", ["Ph.D.", "M.D."])
def test_a_degree_that_ends_a_sentence_is_not_the_next_names_initial(degree):
    found = groups(f"Dara Whitcombe met Wanda Reyes, {degree} Whitcombe told her of the pain.")
    assert found["Dara Whitcombe"] == ["Dara Whitcombe", "Whitcombe"]


def test_a_scanning_error_does_not_hide_a_party():
    annotations = annotated("Vincent Bama sued. Later Bama appealed.", "Vincent E. BARNA")
    assert [reference.referents for reference in annotations.references] == [(0,), (0,)]


def test_a_town_takes_its_state_with_it():
    assert list(groups("The City of Akron, Ohio, appeals the order.")) == ["City of Akron, Ohio"]


@pytest.mark.parametrize(
    ("found", "full", "is_same"),
    [
        ("O. Hale", "Omar T. Hale", True),
        ("Steven Quill", "Stephen Quill", True),
        ("Ana Vega", "Ana Vega Ortiz", True),
        ("Ana Vega-Ortiz", "Ana Vega Ortiz", True),
        ("Paula Quill", "Paul Quill", False),
        ("Johnny Quill", "Peter J. Quill", False),
        ("Prairie Mutual", "Prairie Mutual Insurance Co.", True),
        ("Prairie Mut. Ins. Co.", "PRAIRIE MUTUAL INSURANCE COMPANY", True),
        ("Kern County", "County of Kern", True),
        ("Alder County", "Alder County Detention Center", False),
        ("National", "National Harbor Bank", False),
    ],
)
def test_which_names_are_the_same(found, full, is_same):
    one, other = (Spelling(key_of(name), kind_of_name(name), name) for name in (found, full))
    assert (fit_of(one, other, is_party=False) >= Fit.SHORTENED) is is_same


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Kestrel, Inc., was sued by a buyer of the Kestrel Software Systems.", "Kestrel, Inc."),
        (
            "The Harbor League sued. We think that the Harbor League may speak, and so the Harbor League "
            "wins. It also runs the Harbor League Victory Fund.",
            "Harbor League",
        ),
        ("She sued Kestrel Corp., whose full name is Kestrel Freight Corp.", "Kestrel Freight Corp."),
    ],
)
def test_a_body_is_not_named_after_its_product_or_offshoot(text, name):
    assert list(groups(text)) == [name]

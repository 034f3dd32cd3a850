"""Every person, company and event here is invented."""

import numpy as np
import pytest

from nlp.caption import Caption
from nlp.linear import shipped_models
from nlp.parties.combined import read_for_sides
from nlp.parties.uncaptioned import weigh_together
from nlp.reading import read_text

APART = "Dara Whitcombe lost at trial. The court heard from Omar Hale."
LISTED = "Dara Whitcombe and Omar Hale lost at trial. The court heard from nobody."


def weighed(text, *alone):
    """The chances of Whitcombe and then of Hale, as petitioner and as defendant."""
    reading = read_for_sides(read_text(text), Caption())
    return weigh_together(reading, np.array(alone, np.float32), shipped_models("uncaptioned")["side"])


def test_an_entity_is_less_likely_when_a_rival_fills_its_side():
    unrivalled, rivalled = (weighed(APART, (rival, 0), (0.6, 0))[1, 0] for rival in (0.02, 0.98))
    assert rivalled < 0.5 < unrivalled


def test_an_entity_that_is_listed_with_a_party_is_likelier_on_that_side():
    listed, apart = (weighed(text, (0.98, 0), (0.4, 0.4))[1] for text in (LISTED, APART))
    assert listed[0] > apart[0]
    assert listed[1] < apart[1]


def test_an_entity_with_no_chance_gains_none():
    assert weighed(LISTED, (0.98, 0), (0.001, 0))[1].tolist() == pytest.approx([0.001, 0])


@pytest.mark.parametrize("alone", [(0.5, 0.5), (0.99, 0.01), (0.01, 0.99)])
def test_the_chances_of_both_sides_never_exceed_one(alone):
    assert weighed(APART, alone, (0, 0)).sum(axis=1).max() <= 1 + 1e-6

"""Every name and case here is invented."""

import numpy as np
import pytest

from nlp.front_page.labels import LABELS, Label
from nlp.front_page.plain_forms import favour_plain_forms
from nlp.front_page.words import cut_words


def labels_after_forms(line, as_address):
    """The network takes every word for an address, and spreads the rest of its chance evenly."""
    words = cut_words(line)
    chances = np.full((len(words), len(LABELS)), (1 - as_address) / (len(LABELS) - 1), np.float32)
    chances[:, LABELS.index(Label.ADDRESS)] = as_address
    favour_plain_forms(line, words, chances, np.zeros(len(words), np.float32))
    return " ".join(LABELS[number] for number in chances.argmax(1)).replace("address", "-")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("VOLL : IN THE SUPERIOR COURT OF", "party other other court court court"),
        ("(In re: Town of Elm", "matter matter party party party"),
        ("CV 28-417-BLG", "docket docket"),
        ("COURT OF APPEAL BEN OTT FIFTH CIRCUIT", "- - - party party - -"),
        ("COURT OF APPEAL STATE OF LOUISIANA FIRST CIRCUIT", "- - - - - - - -"),
        ("(A MINOR)", "detail detail"),
        ("APPEAL OF: BEN OTT", "role role - -"),
        ("Voll v. Orca Bank, Appellant.", "party versus - - -"),
        ("Ott and Company", "party party party"),
        ("Ott, C.J., Rusk, Pike, JJ.", "- - - judge judge -"),
        ("ORCA BANK & others", "- - detail"),
        ("Ott (Appellant) (Scotland)", "- - detail"),
        ("THIRD", "role"),
        ("ARGUED: Cy Rusk, Elmstead", "- lawyer lawyer -"),
        ("Rusk J", "judge bench"),
        ("On May 4, 2019, Voll fell.", "prose prose prose prose prose prose"),
    ],
)
def test_a_plain_form_decides_only_where_the_network_hesitates(line, expected):
    assert labels_after_forms(line, 0.5) == expected
    assert set(labels_after_forms(line, 0.8).split()) == {"-"}

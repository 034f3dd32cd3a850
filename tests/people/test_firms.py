import pytest

from nlp.analysis import Counsel
from nlp.people.firms import is_only_a_firm
from tests.people.opinions import analysis_of
from tests.record.opinions import APPEAL, FACTS

FOR_ORCA = "Ann J. Tern, Assistant Attorney General, Department of Health & Human Services, for appellee."


def firms(*lines):
    return {
        one.name: one.firm for one in analysis_of(APPEAL, "May 4, 2021", *lines, "OTT, Judge.", FACTS).counsel
    }


@pytest.mark.parametrize(
    ("line", "firm"),
    [
        ("Cy B. Rusk, {}, San Francisco, CA, for Plaintiff-Appellant.", "Tarn, Velde & Pike, LLP"),
        ("Cy B. Rusk, Esq., {}, Elmstead, Pa., for appellant.", "Tarn and Velde"),
        ("Cy B. Rusk (argued), {}, Salem, OR, for appellant.", "Tarn Velde, P.C."),
        ("Cy B. Rusk, {}, Salem, OR, for appellant.", "Law Offices of Cy B. Rusk"),
        ("Cy B. Rusk, {}, Salem, OR, for appellant.", "Cy B. Rusk, P.C."),
        ("Cy B. Rusk, of {}, of Elmstead, for appellant.", "The Velde Law Firm"),
        ("Cy B. Rusk (of {}), for appellant.", "Tarn Velde, PLLC"),
        ("Cy B. Rusk, with whom {} was on brief, for appellant.", "Tarn, Velde & Pike"),
        ("Cy B. Rusk argued the cause for appellant ({}, attorneys).", "Tarn & Velde"),
        ("Cy B. Rusk argued the cause for appellant. With him on the brief was {}.", "Tarn & Velde LLP"),
        ("{}, Little Rock, by: Cy B. Rusk, for appellant.", "Tarn, Velde & Pike, P.A."),
        ("{}, New York City (Cy B. Rusk of counsel), for appellant.", "Tarn & Velde, LLP"),
        ("{}, Cy B. Rusk, Elmstead, for appellant.", "Tarn, Velde & Pike"),
        ("ATTORNEY FOR APPELLANT\nCy B. Rusk\n{}\nFort Wayne, Indiana", "Tarn & Velde"),
        ("Cy B. Rusk, instructed by {}, for the appellant.", "Tarn & Co"),
    ],
)
def test_a_lawyer_has_the_firm_listed_beside_the_name_and_a_public_office_is_none(line, firm):
    found = firms(line.format(firm), FOR_ORCA)
    assert (found["Cy B. Rusk"], found["Ann J. Tern"]) == (firm, None)


def test_each_firm_of_a_side_has_its_own_lawyers():
    line = (
        "Cy B. Rusk, Ida M. Hale, Tarn & Velde, Salem, OR, Omar T. Quill, Elmstead, OR, "
        "Benjamin R. Holt, Pike, Marsh & Lowe, P.C., Boise, ID, for appellant."
    )
    assert firms(line) == {
        "Cy B. Rusk": "Tarn & Velde",
        "Ida M. Hale": "Tarn & Velde",
        "Omar T. Quill": None,
        "Benjamin R. Holt": "Pike, Marsh & Lowe, P.C.",
    }


def test_a_client_is_no_firm():
    assert firms("Cy B. Rusk, Salem, for appellee Quill, Marsh & Co.") == {"Cy B. Rusk": None}


def test_a_firm_is_spelled_without_a_reporters_capitals_and_line_breaks():
    assert firms("Cy B. Rusk, TARN & VELDE LLP, Salem, for appellant.") == {"Cy B. Rusk": "Tarn & Velde LLP"}
    assert firms("Cy B. Rusk, Tarn & Vel-de, Salem, for appellant.") == {"Cy B. Rusk": "Tarn & Velde"}


def test_a_firm_that_names_no_lawyer_is_its_own_firm():
    assert firms("Tarn, Velde & Pike, for appellant.") == {"Tarn, Velde & Pike": "Tarn, Velde & Pike"}
    assert is_only_a_firm(Counsel("Tarn Velde Pike", None, "Tarn Velde Pike & Ott"))
    assert not is_only_a_firm(Counsel("Cy B. Rusk", None, "Cy B. Rusk, P.C."))

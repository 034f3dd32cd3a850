import csv
from dataclasses import replace
from io import BytesIO, StringIO

import docx
import pytest
from django.urls import reverse
from lxml import html

from cases import analyses, publishing
from cases.index.citations.warnings import gravest_warnings, warnings_on
from cases.models import Case
from cases.services import corrections, trash
from legalsite.errors import RefusedError
from nlp.analysis import Authority, OpinionKind, Outcome, Source
from tests.site.builders import paragraph
from tests.site.citing import FIFTH, add, citer, decision
from tests.site.correcting import correct

PIKE = "Pike v. Tern, 417 U.S. 90 (1974)"
CITES = f"The rule comes from {PIKE}."
OVERRULES = "The rule of Pike is therefore overruled."
WARNING = f"Overruled by Ott v. Rusk (1980), in your library only: “{OVERRULES}”"


@pytest.fixture
def pike(owner):
    return add(owner, "Pike v. Tern", "A pier is no vessel.", citation="417 U.S. 90", date="1974-05-01")


@pytest.fixture
def ott(owner):
    return add(owner, "Ott v. Rusk", CITES, OVERRULES, citation="448 U.S. 83", date="1980-06-25")


def labels(case):
    return [warning.label for warning in warnings_on(case)]


def shown(response):
    page = html.fromstring(response.content)
    return [" ".join(each.text_content().split()) for each in page.find_class("warning")]


def treat(case, user, treatment, **more):
    return correct(case, user, "set_treatment", citation="417 U. S. 90", treatment=treatment, **more)


def test_the_case_and_each_list_show_the_warning_with_its_sentence(pike, ott, owner, browser_of):
    party = reverse("party-page", args=[pike.parties.first().identity])
    for url in (pike.get_absolute_url(), reverse("library"), party):
        [warning] = shown(browser_of(owner).get(url))
        assert warning.startswith("Overruled by Ott v. Rusk (1980), in your library only.")
        assert warning.endswith(OVERRULES)
    assert shown(browser_of(owner).get(ott.get_absolute_url())) == []


def test_a_judges_cases_show_their_warnings(ott, owner, api, pages):
    add(owner, "Pike v. Tern", citation="417 U.S. 90", date="1974-05-01", judges=("Jane Orwin",))
    [judge] = api.get("/api/v1/people/?name=Orwin").json()["results"]
    [warning] = shown(pages.get(judge["url"]))
    assert warning.endswith(OVERRULES)


def test_an_opinion_that_rests_on_an_overruled_case_says_so_among_its_authorities(
    pike, ott, owner, api, pages
):
    case = citer(owner, CITES, date="1977-01-02")
    [warning] = shown(pages.get(case.get_absolute_url()))
    assert warning.endswith(OVERRULES)
    [listed] = api.get(f"/api/v1/cases/{case.pk}/authorities/").json()["results"]
    assert listed["warning"]["text"] == WARNING


def test_cited_by_says_which_case_did_the_overruling(pike, ott, pages):
    page = html.fromstring(pages.get(reverse("cited-by", args=[pike.pk])).content)
    assert [badge.text for badge in page.find_class("treatment")] == ["Overrules it"]


def test_cited_by_warns_of_a_citing_case_that_is_itself_overruled(ott, owner, api, pages):
    voll = add(owner, "Voll v. Elm", citation="300 U.S. 1", date="1937-01-02")
    add(
        owner,
        "Pike v. Tern",
        "See Voll v. Elm, 300 U.S. 1 (1937).",
        citation="417 U.S. 90",
        date="1974-05-01",
    )
    [warning] = shown(pages.get(reverse("cited-by", args=[voll.pk])))
    assert warning.endswith(OVERRULES)
    [citing] = api.get(f"/api/v1/cases/{voll.pk}/cited-by/").json()["results"]
    assert citing["warning"]["text"] == WARNING


def test_the_api_gives_the_warning_with_its_sentence(pike, ott, api):
    [warning] = api.get(f"/api/v1/cases/{pike.pk}/warnings/").json()["results"]
    assert (warning["treatment"], warning["case"]["id"]) == ("overruled", str(ott.pk))
    assert (warning["sentence"], warning["paragraph"], warning["text"]) == (OVERRULES, 1, WARNING)
    listed = {case["title"]: case["warning"] for case in api.get("/api/v1/cases/").json()["results"]}
    assert listed == {"Pike v. Tern": warning, "Ott v. Rusk": None}


def test_a_copied_quotation_and_each_export_carry_the_warning(pike, ott, api):
    copied = api.get(f"/api/v1/cases/{pike.pk}/citation/?paragraph=0").json()
    assert copied["warning"] == WARNING
    assert copied["caution"].startswith(WARNING)
    document = docx.Document(BytesIO(api.get(f"/api/v1/cases/{pike.pk}/docx/").content))
    assert WARNING in [each.text for each in document.paragraphs]
    rows = csv.DictReader(StringIO(api.get("/api/v1/cases/csv/").getvalue().decode("utf-8-sig")))
    assert {row["Title"]: row["Warning"] for row in rows} == {"Pike v. Tern": WARNING, "Ott v. Rusk": ""}


def test_reported_history_is_shown_as_reported_once_and_after_the_courts_own_act(pike, owner):
    for _ in range(2):
        citer(owner, f"See {PIKE}, overruled by Ott v. Rusk, 448 U.S. 83 (1980).")
    citer(owner, CITES, "We decline to follow Pike.", court=FIFTH)
    citer(owner, CITES, "Pike is distinguishable.")
    assert labels(pike) == ["Reported as overruled", "Criticised"]
    assert "according to" in gravest_warnings([pike.pk])[pike.pk].in_words
    citer(owner, CITES, "To that extent, Pike is overruled.")
    assert labels(pike) == ["Overruled in part", "Reported as overruled", "Criticised"]


def test_a_warning_never_crosses_teams(pike, outsider):
    add(outsider, "Ott v. Rusk", CITES, OVERRULES)
    assert labels(pike) == []


def test_a_warning_goes_to_the_trash_and_comes_back(pike, ott, owner):
    trash.discard(ott, owner)
    assert labels(pike) == []
    trash.restore(ott, owner)
    assert labels(pike) == ["Overruled"]


def test_a_library_from_an_earlier_release_gains_its_warnings(pike, ott):
    stored = replace(analyses.load(ott), authorities=(Authority("417 U.S. 90", "Pike v. Tern"),))
    analyses.save(ott, stored)
    ott.links.update(gravity=None, remarks=[])
    Case.objects.update(index_version=3)
    publishing.publish(ott)
    assert labels(pike) == ["Overruled"]


def test_a_corrected_treatment_can_be_undone_and_survives_a_new_analysis(pike, ott, owner):
    treat(ott, owner, "criticised")
    assert ott.corrections.get().summary == (
        "Changed the treatment of “Pike v. Tern” from “overruled” to “criticised”."
    )
    text = ("We cite Voll v. Elm, 300 U.S. 1 (1937).", CITES, OVERRULES)
    publishing.replace_analysis(ott, decision("Ott v. Rusk", *text, date="1980-06-25"))
    [warning] = warnings_on(pike)
    assert (warning.label, warning.is_corrected, warning.paragraph) == ("Criticised", True, 2)
    corrections.undo(ott, owner, [1])
    assert labels(pike) == ["Overruled"]


def test_a_correction_whose_case_is_no_longer_cited_asks_for_review(ott, owner):
    treat(ott, owner, None)
    publishing.replace_analysis(ott, decision("Ott v. Rusk", "We affirm."))
    assert ott.review_codes == ("unmatched_correction",)


def test_a_lawyer_can_clear_a_treatment_or_a_report(pike, owner):
    case = citer(owner, f"See {PIKE} (overruled on other grounds).", OVERRULES)
    treat(case, owner, None)
    assert labels(pike) == ["Reported as overruled in part or on other grounds"]
    treat(case, owner, None, without_history=True)
    assert labels(pike) == []


@pytest.mark.parametrize(
    ("given", "refusal"),
    [
        ({}, "Give the sentence"),
        ({"sentence": {"paragraph": 9, "start": 0, "end": 4}}, "no sentence at that place"),
        ({"sentence": {"paragraph": 0, "start": 4, "end": 4000}}, "no sentence at that place"),
        ({"sentence": {"paragraph": 1, "start": 0, "end": 4}}, "separate opinion"),
    ],
)
def test_a_treatment_needs_a_sentence_of_the_courts(owner, given, refusal):
    case = citer(owner, CITES, paragraph("Pike should go.", opinion=OpinionKind.DISSENT))
    with pytest.raises(RefusedError, match=refusal):
        treat(case, owner, "overruled", **given)


def test_only_a_cited_case_can_be_given_a_treatment(ott, api):
    asked = {"action": "set_treatment", "citation": "1 U.S. 1", "treatment": None}
    assert api.post(f"/api/v1/cases/{ott.pk}/corrections/", asked, format="json").status_code == 400


def test_the_form_offers_the_courts_sentences_and_saves_the_chosen_one(pike, owner, browser_of):
    case = citer(owner, f"It rained. {CITES} That rule has had its day, and no longer binds.")
    url, browser = f"{reverse('correct-treatment', args=[case.pk])}?citation=417+U.S.+90", browser_of(owner)
    choices = html.fromstring(browser.get(url).content).xpath("//label[input[@name='sentence']]")
    assert [each.text_content().strip() for each in choices] == [
        CITES,
        "That rule has had its day, and no longer binds.",
    ]
    given = {"treatment": "overruled", "revision": case.revision}
    assert b"Choose the sentence" in browser.post(url, given).content
    browser.post(url, given | {"sentence": choices[1].find("input").get("value")})
    assert [warning.sentence for warning in warnings_on(pike)] == [choices[1].text_content().strip()]


def test_the_treatment_of_the_decision_below_follows_a_corrected_outcome(owner):
    text = "The Court of Appeals affirmed. 200 F.3d 7 (1999). We granted certiorari."
    order = {"outcome": Outcome.REVERSED, "sources": (Source("outcome", "reversed", 1, 0, 9),)}
    case = add(owner, "Ott v. Rusk", text, "Reversed.", **order)
    assert case.links.get().treatment == "reversed"
    correct(case, owner, "set_record", outcome="dismissed")
    assert (case.links.get().treatment, case.links.get().gravity) == ("", None)

"""A party, a judge, a search and a case's citations are watched by the library's own filters."""

import pytest

from cases.models import Person, Watch
from cases.names import party_id
from cases.services import trash
from nlp.analysis import BriefPart, BriefSentence, Counsel, Outcome, Side
from tests.site.builders import analysed_case, case_between, page_of, paragraph, texts
from tests.site.citing import add, citer
from tests.site.correcting import correct
from tests.site.watching import alerts, between, told, watch

WON = {"outcome": Outcome.REVERSED, "winner": Side.PETITIONER}


def test_a_party_is_watched_without_its_namesakes(owner, api):
    case_between(owner, "Acme Corp.", "Early")
    watch(api, filters={"party_id": str(party_id("Acme Corp."))})
    case_between(owner, "Hale", "Acme Corporation", **WON)
    case_between(owner, "Hale", "Acme Holdings LLC")
    assert told(api, "name", "side", "result") == [
        ("Hale v. Acme Corporation", "Acme Corporation", "defendant", "lost")
    ]
    assert alerts(api)[0]["watch"]["title"] == "Party: Acme Corporation"  # as its page now calls it


def test_a_judge_and_a_lawyer_are_watched(owner, api):
    record = {"court": "Court of Yarrow", "date": "2020-03-04", "judges": ("Ira Wexcombe",)}
    record["counsel"] = (Counsel("Ida Vantongeren", Side.PETITIONER),)
    case_between(owner, "Early", "Pike", **record)
    for person in Person.objects.all():
        watch(api, filters={"person_id": str(person.identity)})
    case_between(owner, "Hale", "Acme", **record, **WON)
    case_between(owner, "Orr", "Quist", court="Court of Yarrow", judges=("Ann Lee",))
    assert told(api, "name", "side", "result") == [
        ("Hale v. Acme", "Ida Vantongeren", "petitioner", "won"),
        ("Hale v. Acme", "Ira Wexcombe", None, None),
    ]


@pytest.mark.parametrize(
    "filters",
    [{"q": "easement /s necessit!"}, {"about": "easement by necessity"}, {"q": "easement", "dated": True}],
)
def test_a_search_is_watched_and_its_alert_quotes_the_passage(owner, api, filters):
    watch(api, filters=filters)
    text = paragraph("Facts."), paragraph("An easement by necessity arose.")
    analysed_case(owner, between("Hale", "Acme", *text, date="2020-03-04"))
    analysed_case(owner, between("Orr", "Pike", paragraph("The lease had ended.")))
    [alert] = alerts(api)
    excerpt = alert["matches"][0]["excerpt"]
    assert (alert["case"]["title"], alert["name"]) == ("Hale v. Acme", next(iter(filters.values())))
    assert (excerpt["paragraph"], excerpt["before"]) == (1, "An ")
    assert alert["words"] == ("easement" if "dated" in filters else "easement by necessity")


def test_a_case_that_is_awaited_by_name_is_told(owner, api):
    watch(api, filters={"about": "Hale v. Acme"})
    held = (BriefSentence(BriefPart.HOLDING, None, 0, 0, 10),)
    analysed_case(owner, between("Hale", "Acme", paragraph("We affirm."), brief=held))
    assert told(api, "name") == [("Hale v. Acme", "Hale v. Acme")]


def test_every_filter_of_a_search_must_hold(owner, api):
    watch(api, filters={"party": "Acme", "side": "defendant", "court": "Yarrow"})
    watch(api, filters={"court": "Zenith"})
    for petitioner, defendant, court in (
        ("Hale", "Acme", "Yarrow"),
        ("Acme", "Orr", "Yarrow"),
        ("Pike", "Acme", "Zenith"),
    ):
        case_between(owner, petitioner, defendant, court=f"Court of {court}")
    assert told(api, "name", "side") == [
        ("Hale v. Acme", "Acme", "defendant"),
        ("Pike v. Acme", "Zenith", None),
    ]


def test_a_new_citation_is_told_with_its_treatment(owner, api):
    cited = add(owner, "Marlow v. Tern", citation="588 U.S. 201")
    citer(owner, "See Marlow v. Tern, 588 U.S. 201 (2019).")
    watch(api, filters={"cites": str(cited.pk)})
    later = citer(owner, "We overrule Marlow v. Tern, 588 U.S. 201 (2019).")
    [alert] = alerts(api)
    assert (alert["case"]["id"], alert["matches"][0]["treatment"]) == (str(later.pk), "overruled")
    assert "588 U.S. 201" in alert["words"]


def test_a_citation_that_is_linked_only_later_is_not_lost(owner, api):
    cited = add(owner, "Marlow v. Tern")
    watch(api, filters={"cites": str(cited.pk)})
    later = citer(owner, "The rule is old. 588 U.S. 201.")
    assert alerts(api) == []
    correct(cited, owner, "set_record", citation="588 U.S. 201")
    assert told(api, "cause") == [(later.title, "revised")]


def test_a_citation_that_came_while_the_watched_case_was_in_the_trash_is_not_lost(owner, api):
    cited = add(owner, "Marlow v. Tern", citation="588 U.S. 201")
    watch(api, filters={"cites": str(cited.pk)})
    trash.discard(cited, owner)
    later = citer(owner, "See Marlow v. Tern, 588 U.S. 201 (2019).")
    assert alerts(api) == []
    trash.restore(cited, owner)
    assert told(api) == [(later.title,)]


def test_filters_that_a_later_version_cannot_read_are_reported_and_silence_no_other_watch(owner, api, pages):
    unreadable = Watch.objects.filter(pk=watch(api, filters={"side": "defendant"}))
    unreadable.update(filters={"side": "sideways"})
    watch(api, names=["Acme"])
    case_between(owner, "Hale", "Acme")
    assert told(api, "name") == [("Hale v. Acme", "Acme")]
    [notice] = texts(page_of(pages.get(unreadable.get().get_absolute_url())).find_class("error"))
    assert "raises no alerts" in notice

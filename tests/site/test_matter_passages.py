"""A saved passage keeps its words and its pin, whatever becomes of its case."""

import random
from itertools import pairwise

import pytest

from cases import publishing
from cases.matters import passages
from cases.models import SavedPassage
from cases.services import duplicates, matters, trash
from legalsite.errors import RefusedError
from tests.site.builders import page_of, paragraph, texts
from tests.site.citing import add, decision
from tests.site.correcting import correct
from tests.site.matters import CITED, FACTS, HOLDING, TEXT, cited, memo_of, numbered, pike, place_of, save

QUOTED = f"“{HOLDING}”"


@pytest.fixture
def matter(owner):
    return matters.create(owner, "Harbour appeal")


def read_anew(case, *paragraphs):
    publishing.replace_analysis(case, decision("Pike v. Tern", *paragraphs, **FACTS))


def test_it_shows_in_the_margin_of_its_paragraph_with_its_note(owner, matter, pages):
    case = pike(owner)
    save(owner, matter, case, note="Our <b>best</b> line.")
    page = page_of(pages.get(case.get_absolute_url()))
    [shown] = page.xpath("//div[@id='p1']/div[@class='saved']")
    assert texts([shown]) == ["Saved in Harbour appeal by ada Our <b>best</b> line."]
    assert (shown.get("data-start"), shown.get("data-end")) == ("3", "23")
    assert texts(page.find_class("in-matters")) == ["Saved in Harbour appeal"]


def test_it_follows_its_words_through_a_new_analysis(owner, matter, pages):
    case = pike(owner)
    save(owner, matter, case)
    read_anew(case, "SUPREME COURT", "October Term", *numbered(*TEXT))
    [one] = cited(matter)
    assert (one.parts.quotation, one.parts.citation, one.parts.caution) == (
        QUOTED,
        CITED.format(", ¶ 2"),
        None,
    )
    assert page_of(pages.get(case.get_absolute_url())).xpath("//div[@class='saved']/../@id") == ["p3"]


def test_of_two_like_sentences_it_stays_with_the_one_that_was_selected(owner, matter):
    claims = ["We disagree. The lease had ended by then.", "We disagree. No notice was ever sent to him."]
    case = pike(owner, *numbered(*claims))
    opinion = passages.QuotedOpinion(case)
    opinion.save(owner, matter, opinion.select(paragraph=1, start=3, end=15))
    read_anew(case, "Before the whole court.", *numbered(*claims))
    assert [(one.place.start.paragraph, one.parts.pin) for one in cited(matter)] == [(2, "¶ 2")]


def test_any_passage_is_found_again_however_the_paragraphs_are_broken(owner, matter):
    chance = random.Random(7)
    words = [f"w{number}" for number in chance.choices(range(30), k=200)]

    def broken():
        cuts = [0, *sorted(chance.sample(range(1, len(words)), 8)), len(words)]
        return [" ".join(words[start:end]) for start, end in pairwise(cuts)]

    opinion = passages.QuotedOpinion(case := pike(owner, *broken()))
    for _ in range(12):
        first, last = sorted(chance.choices(range(9), k=2))
        start = chance.randrange(len(opinion.analysis.paragraphs[first].text))
        opinion.save(owner, matter, opinion.select(paragraph=first, start=start, end_paragraph=last))
    before = [one.parts.quotation.strip("“”").split() for one in cited(matter)]
    read_anew(case, *broken())
    assert [one.place and one.parts.quotation.strip("“”").split() for one in cited(matter)] == before


@pytest.mark.parametrize(
    ("paragraphs", "pin", "is_found", "caution"),
    [
        (numbered(*(text.replace("is no", "is a") for text in TEXT)), "¶ 2", False, "words are not found"),
        (TEXT, "¶ 2", True, "has no pin here"),
        (numbered(*TEXT, first=5), "¶ 6", True, "its pin was “¶ 2”"),
    ],
    ids=["other words", "no numbers", "other numbers"],
)
def test_it_never_loses_its_words_or_its_pin_and_says_what_has_changed(
    owner, matter, paragraphs, pin, is_found, caution
):
    case = pike(owner)
    save(owner, matter, case)
    read_anew(case, *paragraphs)
    [one] = cited(matter)
    assert (one.parts.quotation, one.parts.citation) == (QUOTED, CITED.format(f", {pin}"))
    assert (bool(one.place), caution in one.parts.caution) == (is_found, True)


def test_its_citation_follows_a_correction(owner, matter):
    case = pike(owner)
    save(owner, matter, case)
    correct(case, owner, "set_record", date="1975-01-02")
    assert cited(matter)[0].parts.citation == "Pike v. Tern, 417 U.S. 90, ¶ 2 (1975)."


def test_it_says_everywhere_when_its_case_is_overruled_or_trashed(owner, matter, pages, api):
    case = pike(owner)
    save(owner, matter, case)

    def said():
        [listed] = api.get(f"/api/v1/matters/{matter.pk}/passages/").json()["results"]
        [on_page] = texts(page_of(pages.get(matter.get_absolute_url())).find_class("passage"))
        return listed, on_page, " ".join(line.text for line in memo_of(pages, matter)[:6])

    add(owner, "Ott v. Rusk", "Pike v. Tern, 417 U.S. 90 (1974), is overruled.", date="1980-06-25")
    listed, *shown = said()
    assert all("Overruled by Ott v. Rusk (1980)" in text for text in (listed["warning"]["text"], *shown))
    trash.discard(case, owner)
    listed, *shown = said()
    assert listed["case"]["in_trash"]
    assert all("This case is in the trash" in text and QUOTED in text for text in shown)


def test_saving_it_again_adds_the_note_and_no_second_passage(owner, teammate, matter):
    case = pike(owner)
    for user, note in ((owner, "Lead with it."), (teammate, "Dicta?"), (teammate, "Dicta?"), (owner, "")):
        save(user, matter, case, note=note)
    assert [saved.note for saved in matter.passages.all()] == ["Lead with it.\n\nDicta?"]


def test_a_merge_keeps_the_copys_passages_notes_and_pins_though_the_copy_is_deleted(owner, matter):
    copy, kept = pike(owner), pike(owner, "Syllabus.", *TEXT[:2])
    for case, note in ((kept, "The report."), (copy, "The slip opinion.")):
        matters.add_cases(owner, matter, [case.pk], note)
    save(owner, matter, copy, note="Lead with it.")
    save(owner, matter, copy, TEXT[2])
    duplicates.merge(owner, copy, kept)
    trash.purge(copy, owner)
    assert [(one.saved.case, one.parts.pin, bool(one.place), one.saved.note) for one in cited(matter)] == [
        (kept, "¶ 2", True, "Lead with it."),
        (kept, "¶ 3", False, ""),
    ]
    assert list(matter.saved_cases.values_list("case", "note")) == [
        (kept.pk, "The report.\n\nThe slip opinion.")
    ]


def test_the_dialog_saves_nothing_if_the_case_changed_after_it_showed_the_quotation(owner, matter, pages):
    case = pike(owner)
    url = f"/cases/{case.pk}/save-passage/?paragraph=1&start=3&end=23"
    sent = {
        "matter": matter.pk,
        "revision": page_of(pages.get(url)).xpath("//input[@name='revision']/@value"),
    }
    read_anew(case, "Syllabus.", *numbered(*TEXT))
    page = page_of(pages.post(url, sent))
    assert texts(page.find_class("error")) == [
        "The case has just been changed. Check the quotation, and save it again."
    ]
    assert not SavedPassage.objects.exists()


def test_a_selection_with_no_words_or_too_many_is_refused(owner, matter):
    case = pike(owner, *numbered("Short."), paragraph("word " * 5000))
    opinion = passages.QuotedOpinion(case)
    with pytest.raises(RefusedError, match="none of the court's words"):
        opinion.select(**place_of(case, "¶1"))
    with pytest.raises(RefusedError, match="Select less"):
        opinion.select(paragraph=1)

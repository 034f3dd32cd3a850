import lxml.html
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cases import analyses, jobs
from cases.pages import opinion, parties
from cases.services import intake
from cases.templatetags.case_tags import isolate_arabic, percent
from nlp.analysis import (
    AnalysedParagraph,
    Authority,
    Counsel,
    Evidence,
    Mention,
    Opinion,
    OpinionKind,
    Outcome,
    PartyModel,
    Section,
    Side,
    Source,
    StarPage,
)
from nlp.document import ParagraphKind
from nlp.side_names import SideNames
from tests.site.builders import analysed_case, analysis, entity, page_of, paragraph, queued_case, texts

HALE = entity(
    0,
    "Omar Hale",
    "petitioner",
    role="Defendant-Appellant",
    petitioner=0.97,
    defendant=0.02,
    evidence=(Evidence.CAPTION, Evidence.TEXT),
    reason="The caption calls him the appellant.",
)
ACME = entity(
    1, "Acme", "defendant", role="Plaintiff-Appellee", petitioner=0.4, defendant=0.6, uncertain=True
)
CRANE = entity(2, "Lewis Crane")


@pytest.fixture
def show(owner, pages):
    return lambda result, content=None: page_of(
        pages.get(analysed_case(owner, result, content).get_absolute_url())
    )


def test_parties_are_coloured_by_side_and_bystanders_are_not(show):
    page = show(analysis(paragraph("{0|Hale} told {2|Crane} about {1|Acme}."), entities=(HALE, ACME, CRANE)))
    marks = {mark.text: mark.get("class") for mark in page.xpath("//article//mark")}
    assert marks == {"Hale": "petitioner", "Acme": "defendant uncertain"}
    assert texts(page.xpath("//details//button[@data-choose]")) == ["Lewis Crane"]


def test_the_panel_gives_role_count_probabilities_and_reason(show):
    result = analysis(
        paragraph("{0|Hale} says {0|he} paid."),
        entities=(HALE, ACME),
        needs_review=True,
        review_reasons=("Acme’s side is doubtful.",),
        unnamed_parties=(Side.DEFENDANT,),
    )
    page = show(result)
    petitioner, defendant = texts(page.find_class("side"))
    assert petitioner == (
        "Appellant Omar Hale Edit Defendant-Appellant 2 mentions All cases "
        "Appellant 97% Appellee 2% "
        "From the caption and the text. The caption calls him the appellant."
    )
    assert defendant.startswith("Appellee Acme")
    assert "Uncertain" in defendant
    assert "And others" in defendant
    assert texts(page.xpath("//aside//div[h2]"))[0].startswith("Marked for review Acme’s side is doubtful.")


def test_opponents_in_a_cross_appeal_look_different(show):
    result = analysis(
        paragraph("{0|Hale} and {1|Acme} appeal."),
        entities=(
            entity(0, "Hale", "both", role="Defendant-Appellant/Cross-Appellee"),
            entity(1, "Acme", "both", role="Appellee and Cross Appellant"),
        ),
        counsel=(Counsel("Nyman", Side.BOTH),),
    )
    page = show(result)
    assert page.xpath("//article//mark/@class") == ["both first-petitioner", "both first-defendant"]
    assert texts(page.xpath("//header//dl")) == ["Counsel Nyman"]


def test_a_plural_counts_for_each_of_its_members():
    group = analysis(
        paragraph("{0,1|The appellants} object."), entities=(HALE, entity(1, "Orr", "petitioner"))
    )
    assert [card.mentions for card in parties.describe(group).groups[0].cards] == [1, 1]


@pytest.mark.parametrize(
    ("side", "roles", "heading"),
    [
        ("petitioner", ["Plaintiff"], "Plaintiff"),
        ("petitioner", ["Respondent-Appellant"], "Appellant"),
        ("defendant", ["Defendants-Respondents", "Intervenor"], "Respondents"),
        ("defendant", ["Defendant and Cross-Respondent"], "Defendant"),
        ("defendant", [None], "Responding side"),
        ("defendant", ["Plaintiff"], "Responding side"),
        ("petitioner", ["Plaintiff in Error"] * 2, "Plaintiffs in error"),
    ],
)
def test_a_side_is_headed_in_the_cases_own_words(side, roles, heading):
    entities = tuple(entity(number, "X", side, role=role) for number, role in enumerate(roles))
    assert SideNames(entities).heading(Side(side)) == heading


def test_a_probability_is_never_shown_as_a_certainty():
    assert [percent(chance) for chance in (0, 0.004, 0.5, 0.996, 1)] == ["<1%", "<1%", "50%", ">99%", ">99%"]


def test_a_text_without_parties_says_so(show):
    assert "No parties found" in show(analysis(paragraph("Whisk two eggs."))).text_content()


def test_each_fact_links_to_its_words(show):
    result = analysis(
        paragraph("Before Orwin. Nyman for appellant."),
        paragraph("Reversed. 466 U.S. 668."),
        entities=(HALE, ACME),
        date="2017-06-23",
        judges=("Orwin",),
        counsel=(Counsel("Nyman", Side.PETITIONER),),
        authorities=(Authority("466 U.S. 668", "Strickland v. Washington"),),
        outcome=Outcome.REVERSED,
        winner=Side.PETITIONER,
        sources=(
            Source("judges", "Orwin", 0, 7, 12),
            Source("counsel", "Nyman", 0, 14, 19),
            Source("outcome", "reversed", 1, 0, 8),
            Source("authorities", "466 U.S. 668", 1, 10, 22),
        ),
    )
    page = show(result)
    links = page.find_class("sourced")
    for link, words in zip(links, ["Reversed", "Orwin", "Nyman", "466 U.S. 668"], strict=True):
        (text,) = page.get_element_by_id(link.get("href")[1:]).find_class("text")
        assert text.text_content()[int(link.get("data-start")) : int(link.get("data-end"))] == words
        assert words in link.get("aria-label", link.text_content())
    (record,) = texts(page.find_class("record"))
    assert "23 June 2017 Reversed in favour of the appellant Before Orwin For the appellant Nyman" in record


def test_a_publishers_summary_after_the_opinion_is_not_shown_as_part_of_it(show):
    result = analysis(
        paragraph("Affirmed.", section=Section.DISPOSITION, opinion=OpinionKind.LEAD),
        paragraph("Plain English summary: Hale lost.", section=Section.SYLLABUS),
        opinions=(Opinion(OpinionKind.LEAD, None, 0),),
    )
    assert texts(show(result).find_class("part-label")) == [
        "Publisher’s summary Not the opinion of the court"
    ]


def test_separate_opinions_stand_apart_and_are_in_the_outline(show):
    dissent = {"opinion": OpinionKind.DISSENT, "section": Section.REASONING}
    result = analysis(
        paragraph("I. Facts", ParagraphKind.HEADING, section=Section.FACTS, opinion=OpinionKind.LEAD),
        paragraph("Affirmed.", section=Section.DISPOSITION, opinion=OpinionKind.LEAD),
        paragraph("I dissent.", **dissent),
        paragraph("¹ Its note.", ParagraphKind.FOOTNOTE),
        paragraph("So do I.", **dissent),
        opinions=(Opinion(OpinionKind.DISSENT, "Pike", 2), Opinion(OpinionKind.DISSENT, "Orr", 4)),
    )
    page = show(result)
    assert texts(page.xpath("//section[@class='part dissent']")) == [
        "Dissent · Pike Not the opinion of the court I dissent. ¹ Its note.",
        "Dissent · Orr Not the opinion of the court So do I.",
    ]
    outline = texts(page.xpath("//nav[@class='outline']//a"))
    assert outline == [
        "Brief and key sentences",
        "Facts",
        "I. Facts",
        "Disposition",
        "Dissent, Pike",
        "Dissent, Orr",
    ]


def test_each_kind_of_paragraph_is_rendered_as_what_it_is(show):
    page = show(analysis(*(paragraph(kind, kind) for kind in ParagraphKind)))
    tags = {text.text: (text.tag, text.getparent().get("class")) for text in page.find_class("text")}
    assert tags["heading"] == ("h2", "block heading")
    assert tags["quote"] == ("blockquote", "block quote")
    assert tags["footnote"] == ("p", "block footnote")


def test_only_the_courts_own_numbers_and_star_pages_are_shown(show):
    result = analysis(
        paragraph("[12] He paid *670 in full.", printed_number="12"),
        paragraph("13 people came."),
        star_pages=(StarPage("670", 0, 13, 17),),
    )
    page = show(result)
    assert texts(page.find_class("number")) == ["[12]"]
    assert texts(page.find_class("star")) == ["*670"]


def test_a_cited_case_is_in_italics_each_time(show):
    cited = Authority("466 U.S. 668", "Orr Bros., Inc. v. Pike")
    text = paragraph(
        "See Orr Bros., Inc. v. Pike, 466 U.S. 668. But Orr Bros., Inc. v. Pike is not Roe v. Pike."
    )
    assert texts(show(analysis(text, authorities=(cited,))).xpath("//article//cite")) == [cited.title] * 2


def test_a_long_list_of_counsel_is_folded_and_loses_no_one(show):
    page = show(analysis(counsel=tuple(Counsel(f"Lawyer {number}", None) for number in range(30))))
    assert texts(page.xpath("//main//header//summary")) == ["26 more"]
    assert len(page.find_class("name")) == 30


def test_a_paragraph_opens_the_pdf_at_its_page(show, pages):
    page = show(analysis(paragraph("a", page=1), paragraph("b", page=3)), b"%PDF-1.7")
    url, _, fragment = page.xpath("//*[@id='p1']//a/@href")[0].partition("#")
    response = pages.get(url)
    assert (fragment, response["Content-Type"]) == ("page=3", "application/pdf")
    assert response["Content-Disposition"].startswith("inline")


def test_a_saved_web_page_downloads_and_never_runs(owner, pages):
    case = queued_case(owner, b"<script>alert(1)</script>", 'folder/a"\r\nb.html')
    response = pages.get(f"{case.get_absolute_url()}original/")
    assert response["Content-Type"] == "application/octet-stream"
    assert response["Content-Disposition"] == 'attachment; filename="a\\"  b.html"'


def test_an_arabic_case_reads_right_to_left_and_has_no_bars(show):
    party = entity(0, "أسماء", "petitioner", role="المستأنفة", reason="Named after “المستأنفة:”.")
    page = show(
        analysis(paragraph("تقدمت {0|المستأنفة}"), language="ar", entities=(party,), verdict=("remand",))
    )
    assert page.xpath("//article/@dir | //article/@lang") == ["ar", "rtl"]
    assert not page.find_class("chances")
    assert "Sent back" in page.text_content()
    assert "Compare models" not in page.text_content()


def test_a_courts_words_stay_text(show, pages):
    words = '"><script>alert(1)</script>'
    result = analysis(
        paragraph(f"{words} {{0|{words}}}", ParagraphKind.HEADING),
        entities=(entity(0, words, "petitioner", role=words, reason=words),),
        title=f"{words} v. {words}",
        court=words,
        judges=(words,),
        needs_review=True,
        review_reasons=(words,),
    )
    for page in (show(result), page_of(pages.get("/", {"party": words}))):
        assert not page.xpath("//script[not(@src)]")
        assert words in page.text_content()


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("ab <>&\"'¶1😀ع", min_size=1), st.lists(st.integers(0, 30), unique=True), st.integers(0, 30))
def test_markup_never_alters_the_text(text, cuts, star):
    cuts = sorted(cuts)
    mentions = tuple(
        Mention(start, end, start % 3) for start, end in zip(cuts[::2], cuts[1::2], strict=False)
    )
    shown = AnalysedParagraph(text=text, kind=ParagraphKind.BODY, printed_number="1", mentions=mentions)
    result = analysis(shown, entities=(HALE, ACME, CRANE), star_pages=(StarPage("7", 0, star, star + 2),))
    html = opinion.parts(result)[0].blocks[0].html
    assert lxml.html.fromstring(f"<p>|{html}|</p>").text_content() == f"|{text}|"


@pytest.mark.parametrize("size", [1, 50])
def test_the_page_makes_a_fixed_number_of_queries(owner, pages, django_assert_num_queries, size):
    case = analysed_case(owner, analysis(*[paragraph("{0|Hale} appeals.")] * size, entities=(HALE, ACME)))
    with django_assert_num_queries(20):
        pages.get(case.get_absolute_url())


def test_the_comparison_sets_each_model_beside_the_default(owner, pages):
    case = analysed_case(
        owner, analysis(entities=(entity(0, "Omar Hale", "petitioner", aliases=("Hale",)), CRANE))
    )
    intake.request_comparison(case)
    assert "running the four models" in pages.get(f"{case.get_absolute_url()}compare/").text

    by_model = {
        PartyModel.SUBJECT: (entity(0, "Lewis Crane", party=0.8), entity(1, "Selwyn", party=0.1)),
        PartyModel.SIDES: (entity(0, "Hale", "petitioner", petitioner=0.7, defendant=0.1),),
    }
    analyses.save_comparison(case, by_model)
    jobs.finish(jobs.take())
    assert texts(page_of(pages.get(f"{case.get_absolute_url()}compare/")).xpath("//tbody/tr")) == [
        "Omar Hale Not found Not found Not found Petitioning side 70% Responding side 10%",
        "Lewis Crane Party 80% Not found Not found Not found",
    ]


def test_arabic_initials_keep_their_order_in_an_english_sentence():
    assert isolate_arabic("Added (ز.ب).") == 'Added (<bdi lang="ar">ز.ب</bdi>).'

from dataclasses import replace
from io import BytesIO

import docx

from nlp.analysis import (
    BriefPart,
    BriefSentence,
    CriticalSentence,
    OpinionKind,
    Point,
    PointSentence,
    Section,
    Side,
    Vote,
)
from tests.site.builders import analysed_case, analysis, entity, page_of, paragraph, texts

IN_REASONING = {"section": Section.REASONING, "opinion": OpinionKind.LEAD}
BRIEFED = replace(
    analysis(
        paragraph("¶ 1 {0|Hale} says <b>rent</b> was paid.", printed_number="1", **IN_REASONING),
        paragraph("¶ 2 It was. No fees are due.", printed_number="2", **IN_REASONING),
        entities=(entity(0, "Omar Hale", "petitioner", role="Appellant"),),
    ),
    title="Hale v. Acme",
    winner=Side.PETITIONER,
    brief=(
        BriefSentence(BriefPart.ARGUMENT, Side.PETITIONER, 0, 4, 35),
        BriefSentence(BriefPart.HOLDING, None, 1, 4, 11),
        BriefSentence(BriefPart.HOLDING, None, 1, 12, 28),
    ),
    points=(Point(Side.PETITIONER, PointSentence(0, 4, 35), PointSentence(1, 4, 11), Side.PETITIONER),),
    vote=Vote(2, ("Pike",)),
    critical_sentences=(CriticalSentence(1, 12, 28, Side.DEFENDANT, 0.5),),
)
ARGUMENT = "Hale says <b>rent</b> was paid."


def test_the_page_quotes_each_part_in_colour_and_links_it_into_the_text(owner, pages):
    brief = page_of(pages.get(analysed_case(owner, BRIEFED).get_absolute_url())).get_element_by_id("brief")
    assert texts(brief.xpath(".//dt")) == ["Argued by the appellant", "Held", "Vote"]
    assert texts(brief.xpath(".//dd")) == [
        f"{ARGUMENT} ¶ 1",
        "It was. ¶ 2 1 more No fees are due. ¶ 2",
        "2–1; Pike dissenting",
    ]
    assert texts(brief.xpath(".//mark[@class='petitioner']")) == ["Hale"]
    assert [link.get("href") for link in brief.xpath(".//a")] == ["#opinion", "#p0", "#p1", "#p1"]


def test_the_points_and_the_key_sentences_are_folded_beneath_it(owner, pages):
    digest = page_of(pages.get(f"/cases/{analysed_case(owner, BRIEFED).pk}/key-sentences/"))
    points, key = digest.xpath("./details[not(@open)]")
    assert texts(points.xpath(".//strong")) == ["Argued by the appellant", "Won by the appellant"]
    assert texts(key.xpath("./summary")) == ["Key sentences 1, with 1 against the winner"]


def test_the_api_gives_the_brief_the_points_and_the_vote(owner, api):
    case = api.get(f"/api/v1/cases/{analysed_case(owner, BRIEFED).pk}/").json()
    assert case["brief"][0] == {
        "part": "argument",
        "side": "petitioner",
        "paragraph": 0,
        "start": 4,
        "end": 35,
    }
    assert case["points"][0]["answer"] == {"paragraph": 1, "start": 4, "end": 11}
    assert case["vote"] == {"majority": 2, "dissenting": ["Pike"], "dissenting_in_part": []}


def test_each_sentence_is_copied_with_its_own_pin_and_stays_text(owner, pages):
    copied = pages.get(f"/cases/{analysed_case(owner, BRIEFED).pk}/brief/").json()
    lines = copied["text"].split("\n\n")
    argument, holding = (lines[lines.index(heading) + 1] for heading in ("Argued by the appellant", "Held"))
    assert argument.startswith(f"“{ARGUMENT}” Hale v. Acme")
    assert ", ¶ 1" in argument
    assert ", ¶ 2" in holding
    assert "&lt;b&gt;rent" in copied["html"]


def test_a_case_without_a_brief_has_none_to_copy(owner, pages):
    case = analysed_case(owner, BRIEFED.with_digest_of(None))
    assert pages.get(f"/cases/{case.pk}/brief/").status_code == 400


def test_the_word_file_has_the_brief_before_the_opinion(owner, pages):
    response = pages.get(f"/cases/{analysed_case(owner, BRIEFED).pk}/docx/")
    paragraphs = docx.Document(BytesIO(response.getvalue())).paragraphs
    lines = [paragraph.text for paragraph in paragraphs]
    at = lines.index("Brief")
    assert at < lines.index("Opinion")
    assert lines[at + 1 : at + 3] == ["Vote: 2–1; Pike dissenting", "Argued by the appellant"]
    assert lines[at + 3].startswith(f"{ARGUMENT} Hale v. Acme")
    assert [run.text for run in paragraphs[at + 3].runs if run.style.name == "Petitioner"] == ["Hale"]

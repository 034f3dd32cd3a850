import pytest

from nlp.document import Document, Paragraph, ParagraphKind
from nlp.record.unpublished import is_unpublished, notice_lines


@pytest.mark.parametrize(
    "notice",
    [
        "NOT FOR PUBLICATION",
        "[Unpublished]",
        "NOT RECOMMENDED FOR FULL-TEXT PUBLICATION File Name: 24a0001n.06",
        "Filed 3/4/24 NOT TO BE PUBLISHED IN THE OFFICIAL REPORTS",
        "Do not publish. Tex. R. App. P. 47.2(b).",
        "NOTE: This disposition is nonprecedential.",
        "* This order and judgment is not binding precedent, except under the doctrine of law of the case.",
        "Unpublished opinions are not binding precedent in this circuit.",
        "RULINGS BY SUMMARY ORDER DO NOT HAVE PRECEDENTIAL EFFECT.",
    ],
)
def test_a_notice_marks_an_opinion_as_unpublished(notice):
    assert is_unpublished(["No. 24-101", notice], None)


@pytest.mark.parametrize(
    "line",
    [
        "CERTIFIED FOR PUBLICATION",
        "RECOMMENDED FOR PUBLICATION",
        "NOTICE: This opinion is subject to formal revision before publication.",
        "On discretionary review of a unanimous, unpublished decision of the Court of Appeals.",
        "See Hale v. Orr, No. 1 (Alaska App. 2020) (unpublished).",
    ],
)
def test_word_of_publication_or_of_another_case_does_not(line):
    assert not is_unpublished([line], "870 F.3d 12")


@pytest.mark.parametrize(
    "citation", ["12 F. App'x 34", "2019 IL App (1st) 180123-U", "2019 NY Slip Op 12(U)"]
)
def test_some_citations_are_only_given_to_unpublished_opinions(citation):
    assert is_unpublished([], citation)


def test_the_notice_may_be_the_first_footnote_but_not_a_line_of_the_body():
    text, notice = [Paragraph("The lease had ended.")] * 10, "This opinion is not designated for publication."
    for kind, expected in ((ParagraphKind.FOOTNOTE, True), (ParagraphKind.QUOTE, False)):
        document = Document((*text, Paragraph(notice, kind), *text))
        assert is_unpublished(notice_lines(document, [0]), None) is expected

"""What a lawyer should check before a copied citation goes into a brief."""

from collections.abc import Iterator

from django.utils.text import get_text_list

from cases.exports.passages import SelectedPassage
from cases.exports.pins import Pin, Unit
from cases.exports.references import Reference
from nlp.analysis import Analysis, OpinionKind
from nlp.document import ParagraphKind
from nlp.lexicon.court_identity import court_of

_NO_PIN = "so the citation has no pin."


def record_cautions(analysis: Analysis, reference: Reference) -> Iterator[str]:
    if not analysis.title:
        yield "The case's name is missing."
    if doubtful := [field for field in analysis.doubtful_fields if field in reference.fields]:
        are = "is" if len(doubtful) == 1 else "are"
        yield f"The {get_text_list(list(doubtful), 'and')} {are} doubtful. Check the front page."
    if "date" in reference.fields and not analysis.date:
        yield "The year of the decision is missing."
    if "court" in reference.fields and not analysis.court and not court_of(analysis):
        yield "The court is missing."
    elif "court" in reference.fields and analysis.language == "en" and not court_of(analysis):
        yield "The file does not say where this court sits. Add its state or its circuit."
    if analysis.unpublished:
        yield "This opinion is unpublished. Check whether your court allows it to be cited."


def passage_cautions(
    analysis: Analysis, passage: SelectedPassage, pin: Pin | None, reference: Reference
) -> Iterator[str]:
    first, last = (analysis.paragraphs[place.paragraph] for place in (passage.start, passage.end))
    if first.opinion != last.opinion:
        yield "The passage runs from one part of the decision into another."
    is_loose_note = first.kind == ParagraphKind.FOOTNOTE and not first.page
    if is_loose_note and any(opinion.kind != OpinionKind.LEAD for opinion in analysis.opinions):
        yield "This note stands apart from its page. Check which page, and whose opinion, it belongs to."
    elif pin is None:
        yield f"No page or paragraph number of the court's was found here, {_NO_PIN}"
    elif reference.pin is None:
        yield f"This file does not show the pages of {analysis.citation}, {_NO_PIN}"
    elif pin.unit is Unit.FILE_PAGE:
        yield "The page is counted in the uploaded file. Check it against the number that the court printed."
    elif pin.missed:
        yield f"The file does not show where {pin.missed} begins, so the pin may be wider than the passage."

"""Carries sections and mentions back from the normalised text to the printed paragraphs."""

from collections import defaultdict
from collections.abc import Sequence

from nlp.analysis import AnalysedParagraph, Mention, Opinion, OpinionKind, Section
from nlp.arabic.mentions import EntityMention
from nlp.arabic.normalise import NormalisedText
from nlp.arabic.sections import Part, Sections
from nlp.document import Document, ParagraphKind

_SECTIONS = {
    Part.TITLE: Section.CAPTION,
    Part.JUDGES: Section.CAPTION,
    Part.PARTIES: Section.CAPTION,
    Part.HEADNOTES: Section.SYLLABUS,
    Part.FACTS: Section.FACTS,
    Part.REASONING: Section.REASONING,
    Part.VERDICT: Section.DISPOSITION,
    Part.CONCLUSION: Section.DISPOSITION,
    Part.DISSENT: Section.REASONING,
}
_LONGEST_HEADING = 40


def lay_out(
    document: Document, judgment: NormalisedText, sections: Sections, mentions: Sequence[EntityMention]
) -> tuple[tuple[AnalysedParagraph, ...], tuple[Opinion, ...]]:
    """The paragraphs, and where the court's opinion and any dissent begin among them."""
    coloured: defaultdict[int, list[Mention]] = defaultdict(list)
    for mention in mentions:
        for span in judgment.spans(mention.start, mention.end):
            earlier = coloured[span.paragraph]
            # One printed ligature can be several words, and so belong to two mentions. The first keeps it.
            start = max(span.start, earlier[-1].end) if earlier else span.start
            if start < span.end:
                earlier.append(Mention(start, span.end, mention.entity, mention.others))
    paragraphs: list[AnalysedParagraph] = []
    opinions: dict[OpinionKind, Opinion] = {}
    starts = [*judgment.paragraph_starts, len(judgment.text)]
    previous = None
    for number, paragraph in enumerate(document.paragraphs):
        start, end = starts[number], starts[number + 1] - 1
        # Where a section begins inside a paragraph, the paragraph goes to whichever has the most of it.
        part = sections.part_at((start + end) // 2)
        section, kind, opinion = _SECTIONS[part], paragraph.kind, None
        if section is Section.CAPTION:
            kind = ParagraphKind.CAPTION
        elif part not in (previous, Part.CONCLUSION) and end - start <= _LONGEST_HEADING:
            kind = ParagraphKind.HEADING
        elif kind is ParagraphKind.CAPTION:
            kind = ParagraphKind.BODY
        if section not in (Section.CAPTION, Section.SYLLABUS):
            opinion = OpinionKind.DISSENT if part is Part.DISSENT else OpinionKind.LEAD
            opinions.setdefault(opinion, Opinion(opinion, None, number))
        paragraphs.append(
            AnalysedParagraph(
                text=paragraph.text,
                kind=kind,
                section=section,
                opinion=opinion,
                page=paragraph.page,
                mentions=tuple(coloured[number]),
            )
        )
        previous = part
    return tuple(paragraphs), tuple(opinions.values())

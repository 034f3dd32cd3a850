"""A citation in the usual American form, made only of what the opinion itself states."""

import re
from dataclasses import dataclass

from django.utils.html import format_html, format_html_join

from cases.exports.passages import SelectedPassage, quotation
from cases.exports.pins import Pin, Unit, find_pin, footnote_number
from nlp.analysis import Analysis, OpinionKind, Section
from nlp.document import ParagraphKind
from nlp.lexicon.court_citations import abbreviate_court
from nlp.lexicon.court_identity import court_of
from nlp.lexicon.dates import DecisionDate

_SUPREME_COURT_REPORTER = re.compile(r"\d+ (?:U\.S\.|S\. ?Ct\.|L\. ?Ed\.(?: 2d)?) \d+")
# It names the court and the year by itself: "[2021] UKSC 12", "2022-NCSC-1".
_NEUTRAL_CITATION = re.compile(r"\[\d{4}\] .+|\d{4}[ -](?!WL)[A-Z][A-Za-z]{1,6}(?: App)?[ -]\d+")
_SEPARATE = {OpinionKind.CONCURRENCE: "concurring", OpinionKind.DISSENT: "dissenting"}
_PIN_FORMS = {  # for one number, and for several
    Unit.PARAGRAPH: (", ¶ {}", ", ¶¶ {}–{}"),
    Unit.BRACKETED_PARAGRAPH: (" at [{}]", " at [{}]–[{}]"),
    Unit.REPORTER_PAGE: (", {}", ", {}–{}"),
    Unit.STAR_PAGE: (", at *{}", ", at *{}–{}"),
    Unit.SLIP_PAGE: (", slip op. at {}", ", slip op. at {}–{}"),
    Unit.FILE_PAGE: (", slip op. at {}", ", slip op. at {}–{}"),
}


@dataclass(frozen=True, slots=True)
class FormattedCitation:
    citation: str
    quotation: str | None
    text: str  # the two together, as they are pasted
    html: str  # the same, with the case's name in italics
    caution: str | None  # what to check before relying on the pin


def cite(analysis: Analysis, passage: SelectedPassage | None = None) -> FormattedCitation:
    pin = find_pin(analysis, passage) if passage else None
    name = analysis.title or "[Case name]"
    rest = _arabic(analysis, pin) if analysis.language == "ar" else _english(analysis, passage, pin)
    rest += "" if (name + rest).endswith(".") else "."
    cited = format_html("<i>{}</i>{}", name, rest)
    words = quotation(analysis, passage) if passage else ""
    if not passage or not words:
        return FormattedCitation(name + rest, None, name + rest, cited, None)
    if words.startswith(("“", "«")) and "\n" not in words:
        text, html = f"{words} {name}{rest}", format_html("{} {}", words, cited)
    else:
        block = format_html_join("", "<p>{}</p>", zip(words.split("\n\n")))
        text, html = (
            f"{words}\n\n{name}{rest}",
            format_html("<blockquote>{}</blockquote><p>{}</p>", block, cited),
        )
    return FormattedCitation(name + rest, words, text, html, _caution(analysis, passage, pin))


def _english(analysis: Analysis, passage: SelectedPassage | None, pin: Pin | None) -> str:
    reference = analysis.citation or docket_label(analysis.docket)
    pieces = [f", {reference}" if reference else ""]
    if pin:
        pieces.append(_PIN_FORMS[pin.unit][pin.last > pin.first].format(pin.first, pin.last))
    if passage and (note := footnote_number(analysis, passage.start.paragraph)):
        pieces.append(f" n.{note}" if pin else f", ___ n.{note}")  # or the first page would pass for the pin
    remarks = (_court_and_date(analysis), passage and _whose_words(analysis, passage))
    return "".join(pieces + [f" ({remark})" for remark in remarks if remark])


def _arabic(analysis: Analysis, pin: Pin | None) -> str:
    decided = analysis.date and DecisionDate.of(analysis.date).in_figures()
    pages = pin and "–".join(map(str, sorted({pin.first, pin.last})))
    facts = (analysis.court, analysis.docket and f"رقم {analysis.docket}", decided, pages and f"ص {pages}")
    return "".join(f"، {fact}" for fact in facts if fact)


def docket_label(docket: str | None) -> str | None:
    return f"No. {docket}" if docket and not docket.lower().startswith("no") else docket


def _court_and_date(analysis: Analysis) -> str:
    citation = analysis.citation or ""
    if _NEUTRAL_CITATION.fullmatch(citation):
        return ""
    court = (
        analysis.court
        and not _SUPREME_COURT_REPORTER.fullmatch(citation)
        and (abbreviate_court(known) if (known := court_of(analysis)) else analysis.court)
    )
    when = ""
    if analysis.date:
        decided = DecisionDate.of(analysis.date)
        is_reported = citation and " WL " not in citation and "LEXIS" not in citation
        when = str(decided.year) if is_reported else decided.cited()
    return f"{court or ''} {when}".strip()


def _whose_words(analysis: Analysis, passage: SelectedPassage) -> str | None:
    """A dissent or a syllabus must never pass for the court's opinion, even as part of a passage."""
    for index in range(passage.start.paragraph, passage.end.paragraph + 1):
        paragraph = analysis.paragraphs[index]
        if paragraph.opinion in _SEPARATE:
            begun = [o for o in analysis.opinions if o.paragraph <= index and o.kind == paragraph.opinion]
            author = begun[-1].author if begun else None
            verb = _SEPARATE[paragraph.opinion]
            return f"{_surname(author)}, J., {verb}" if author else f"{verb} opinion"
        if paragraph.section == Section.SYLLABUS:
            return "syllabus"
    return None


def _surname(judge: str) -> str:
    """Two words may be one surname, as in Van Dyke. Only a name with an initial is sure to hold more."""
    return judge.partition(",")[0].rpartition(". ")[2]


def _caution(analysis: Analysis, passage: SelectedPassage, pin: Pin | None) -> str | None:
    paragraph = analysis.paragraphs[passage.start.paragraph]
    is_loose_note = paragraph.kind == ParagraphKind.FOOTNOTE and not paragraph.page
    if is_loose_note and any(opinion.kind in _SEPARATE for opinion in analysis.opinions):
        return "This note stands apart from its page. Check which page, and whose opinion, it belongs to."
    if pin is None:
        return "No page or paragraph number of the court's was found here, so the citation has no pin."
    if pin.unit is Unit.FILE_PAGE:
        return "The page is counted in the uploaded file. Check it against the number that the court printed."
    return None

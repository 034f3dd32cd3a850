"""A citation in the usual American form, made only of what the opinion and the library state."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from django.utils.html import format_html, format_html_join

from cases.exports.case_names import abbreviate_case_name
from cases.exports.cautions import passage_cautions, record_cautions
from cases.exports.footnotes import footnote_number
from cases.exports.from_library import NOTHING, Appeal, FromLibrary
from cases.exports.passages import SelectedPassage
from cases.exports.pins import Pin, Unit, find_pin, has_commonwealth_citation, with_bracketed_numbers
from cases.exports.quotations import Quotation, quote
from cases.exports.references import Reference, reference_to
from cases.names import titles
from cases.pages.separate import is_by_chief, separate_only, stance
from nlp.analysis import Analysis, Opinion, OpinionKind, Section
from nlp.lexicon.court_identity import court_of
from nlp.lexicon.courts import is_commonwealth
from nlp.lexicon.dates import DecisionDate

_PIN_FORMS = {  # for one number, and for several
    Unit.PARAGRAPH: (", ¶ {}", ", ¶¶ {}–{}"),
    Unit.BRACKETED_PARAGRAPH: (" at [{}]", " at [{}]–[{}]"),
    Unit.REPORTER_PAGE: (", {}", ", {}–{}"),
    Unit.STAR_PAGE: (", at *{}", ", at *{}–{}"),
    Unit.SLIP_PAGE: (", slip op. at {}", ", slip op. at {}–{}"),
    Unit.FILE_PAGE: (", slip op. at {}", ", slip op. at {}–{}"),
}
_NAMED_ONLY_BY_OFFICE = re.compile("the chief justice", re.I)


@dataclass(frozen=True, slots=True)
class FormattedCitation:
    citation: str
    quotation: str | None
    text: str  # the two together, as they are pasted
    html: str  # the same, with the case's name in italics
    caution: str | None  # what to check before relying on it
    warning: str | None = None  # what the library says against the case; `caution` starts with it

    def with_warning(self, warning: str | None) -> "FormattedCitation":
        return replace(self, caution=" ".join(filter(None, (warning, self.caution))) or None, warning=warning)


@dataclass(frozen=True, slots=True)
class CitationParts:
    """Before it is set as text, as HTML or in Word. A matter stores it, so a new field needs a default."""

    pieces: list[tuple[str, str]]  # each has its words in italics, and then those that are not
    quotation: str | None
    is_block: bool
    pin: str | None  # as in "¶ 4" or "994–95"
    caution: str | None

    @property
    def citation(self) -> str:
        return "".join(chain(*self.pieces))

    def formatted(self) -> FormattedCitation:
        styled = ((format_html("<i>{}</i>", name) if name else "", rest) for name, rest in self.pieces)
        text, html = self.citation, format_html_join("", "{}{}", styled)
        if self.quotation and self.is_block:
            block = format_html_join("", "<p>{}</p>", zip(self.quotation.split("\n\n")))
            text, html = (
                f"{self.quotation}\n\n{text}",
                format_html("<blockquote>{}</blockquote><p>{}</p>", block, html),
            )
        elif self.quotation:
            text, html = f"{self.quotation} {text}", format_html("{} {}", self.quotation, html)
        return FormattedCitation(self.citation, self.quotation, text, html, self.caution)


def cite(
    analysis: Analysis, passage: SelectedPassage | None = None, library: FromLibrary = NOTHING
) -> FormattedCitation:
    return citation_parts(analysis, passage, library).formatted().with_warning(library.warning)


def citation_parts(
    analysis: Analysis, passage: SelectedPassage | None = None, library: FromLibrary = NOTHING
) -> CitationParts:
    analysis = with_bracketed_numbers(analysis)
    quoted = quote(analysis, passage) if passage else None
    analysis = _with_report(analysis, library.citation, quoted)
    pin = find_pin(analysis, quoted.passage) if quoted else None
    reference = reference_to(analysis, pin)
    rest = _arabic(analysis, pin) if analysis.language == "ar" else _english(analysis, reference, quoted)
    pieces = [(_name(analysis), rest), *_later_history(analysis, library.appeals)]
    cautions = [*record_cautions(analysis, reference), *library.cautions_for(analysis)]
    if quoted:
        cautions += passage_cautions(analysis, quoted.passage, pin, reference)
    if not "".join(pieces[-1]).endswith("."):
        pieces.append(("", "."))
    return CitationParts(
        pieces,
        quoted.words if quoted else None,
        bool(quoted and quoted.is_block),
        _pinned(reference.pin).lstrip(", ") if reference.pin else None,
        " ".join(cautions) or None,
    )


def _with_report(analysis: Analysis, learned: str | None, quoted: Quotation | None) -> Analysis:
    """A slip opinion's page is no page of the report, and a quotation needs its pin more."""
    reported = replace(analysis, citation=analysis.citation or learned)
    pin = find_pin(reported, quoted.passage) if quoted and learned else None
    return analysis if pin and not reference_to(reported, pin).pin else reported


def _later_history(analysis: Analysis, appeals: Sequence[Appeal]) -> Iterator[tuple[str, str]]:
    """As in ", aff'd sub nom. Hale v. Acme, 179 F.3d 331 (5th Cir. 1999)"."""
    title = analysis.title
    for appeal in appeals if analysis.language == "en" else ():
        later = appeal.analysis
        is_renamed = title and later.title and not titles.have_same_sides(title, later.title)
        yield "", ", "
        yield (
            f"{appeal.history} sub nom. {_name(later)}" if is_renamed else appeal.history,
            _english(later, reference_to(later, None), None),
        )
        title = later.title


def _name(analysis: Analysis) -> str:
    if not analysis.title:
        return "[Case name]"
    is_abroad = is_commonwealth(analysis.court, analysis.citation) or has_commonwealth_citation(analysis)
    return analysis.title if is_abroad else abbreviate_case_name(analysis.title, court_of(analysis))


def _english(analysis: Analysis, reference: Reference, quoted: Quotation | None) -> str:
    pieces, pin = [f", {part}" for part in reference.parts], reference.pin
    if pin:
        pieces.append(_pinned(pin))
    if quoted and (notes := _notes(analysis, quoted.passage)):
        pieces.append(f" {notes}" if pin else f", ___ {notes}")  # or the first page would pass for the pin
    remarks = (reference.court_and_date, *_remarks(analysis, quoted))
    return "".join(pieces + [f" ({remark})" for remark in remarks if remark])


def _pinned(pin: Pin) -> str:
    return _PIN_FORMS[pin.unit][pin.last > pin.first].format(pin.first, _end_of_range(pin))


def _end_of_range(pin: Pin) -> str:
    """Pages 994 to 995 are "994–95". Paragraphs keep all their digits."""
    first, last = str(pin.first), str(pin.last)
    if pin.unit in (Unit.PARAGRAPH, Unit.BRACKETED_PARAGRAPH) or len(first) != len(last):
        return last
    return next((last[cut:] for cut in range(len(last) - 2, 0, -1) if first[:cut] == last[:cut]), last)


def _arabic(analysis: Analysis, pin: Pin | None) -> str:
    decided = analysis.date and DecisionDate.of(analysis.date).in_figures()
    pages = pin and "–".join(map(str, sorted({pin.first, pin.last})))
    facts = (analysis.court, analysis.docket and f"رقم {analysis.docket}", decided, pages and f"ص {pages}")
    return "".join(f"، {fact}" for fact in facts if fact)


def _notes(analysis: Analysis, passage: SelectedPassage) -> str | None:
    first, last = (footnote_number(analysis, place.paragraph) for place in (passage.start, passage.end))
    return first and (f"nn.{first}–{last}" if last and last != first else f"n.{first}")


def _remarks(analysis: Analysis, quoted: Quotation | None) -> Iterator[str | None]:
    if analysis.unpublished:
        yield "unpublished"
    if quoted:
        yield _whose_words(analysis, quoted.passage)
        if quoted.omitted_footnotes:
            yield f"footnote{'s' * (quoted.omitted_footnotes > 1)} omitted"
    elif alone := separate_only(analysis):
        yield _writer(analysis, alone[0])


def _whose_words(analysis: Analysis, passage: SelectedPassage) -> str | None:
    """A dissent or a syllabus must never pass for the court's opinion, even as part of a passage."""
    for index in range(passage.start.paragraph, passage.end.paragraph + 1):
        paragraph = analysis.paragraphs[index]
        if paragraph.opinion not in (None, OpinionKind.LEAD):
            begun = [o for o in analysis.opinions if o.paragraph <= index and o.kind == paragraph.opinion]
            return _writer(analysis, begun[-1] if begun else Opinion(paragraph.opinion, None, index))
        if paragraph.section == Section.SYLLABUS:
            return "syllabus"
    return None


def _writer(analysis: Analysis, opinion: Opinion) -> str:
    verb = stance(analysis, opinion)
    if not opinion.author:
        return f"opinion {verb}" if " " in verb else f"{verb} opinion"
    if _NAMED_ONLY_BY_OFFICE.fullmatch(opinion.author):
        return f"{opinion.author}, {verb}"
    return f"{_surname(opinion.author)}, {'C.J.' if is_by_chief(analysis, opinion) else 'J.'}, {verb}"


def _surname(judge: str) -> str:
    """Two words may be one surname, as in Van Dyke. Only a name with an initial is sure to hold more."""
    return judge.partition(",")[0].rpartition(". ")[2]

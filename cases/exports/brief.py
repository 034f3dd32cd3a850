"""The brief as it is pasted elsewhere. Each sentence has a whole citation, so that it can be moved alone."""

from dataclasses import replace
from itertools import pairwise

from django.utils.html import format_html

from cases.exports.citations import FormattedCitation, cite
from cases.exports.from_library import NOTHING, FromLibrary
from cases.exports.passages import passage_of
from nlp import brief_layout
from nlp.analysis import Analysis
from nlp.document import Span
from nlp.lexicon.sentences import sentence_breaks

CAUTION = "The words are the court’s. Software chose them, so read each in context before relying on it."


def sections(analysis: Analysis) -> list[tuple[str, list[Span]]]:
    """The parts, and then each point's argument and answer."""
    found = brief_layout.parts(analysis)
    for number, point in enumerate(analysis.points, 1):
        found += [
            (f"Point {number}. {brief_layout.argues(analysis, point.side)}", [point.argument]),
            (f"{brief_layout.ANSWERS}. {brief_layout.result_in_words(analysis, point)}", [point.answer]),
        ]
    return found


def cite_sentence(analysis: Analysis, span: Span, library: FromLibrary = NOTHING) -> FormattedCitation:
    return cite(analysis, passage_of(analysis, span.paragraph, span.start, end=span.end), library)


def with_pin_cites(analysis: Analysis, library: FromLibrary = NOTHING) -> FormattedCitation:
    warning, library = library.warning, replace(library, warning=None)  # it is given once, and whole
    case = cite(analysis, library=library)
    lines, html, cautions = [case.text], [f"<p>{case.html}</p>"], [CAUTION]
    if warning:
        lines.append(warning)
        html.append(format_html("<p><b>{}</b></p>", warning))
    if vote := brief_layout.vote_in_words(analysis):
        lines.append(f"Vote: {vote}")
        html.append(format_html("<p><b>Vote:</b> {}</p>", vote))
    for heading, spans in sections(analysis):
        cited = [cite_sentence(analysis, span, library) for span in spans]
        lines += [heading, *(sentence.text for sentence in cited)]
        html += [format_html("<p><b>{}</b></p>", heading), *(f"<div>{s.html}</div>" for s in cited)]
        cautions += [part for s in cited if s.caution for part in _sentences(s.caution)]
    caution = " ".join(dict.fromkeys(cautions))
    whole = FormattedCitation(f"Brief of {case.citation}", None, "\n\n".join(lines), "".join(html), caution)
    return whole.with_warning(warning)


def _sentences(caution: str) -> list[str]:
    starts = [0, *(stop.end() for stop in sentence_breaks(caution)), len(caution)]
    return [caution[start:end].strip() for start, end in pairwise(starts)]

"""The stages of reading citations, in order."""

from collections import defaultdict
from dataclasses import astuple, replace

from nlp.analysis import Analysis, Authority, CourtSentence, Reference, ReportedHistory, Source
from nlp.citations.courts import cited_court_id
from nlp.citations.full import Table, find_full
from nlp.citations.history import history_in_citations, history_in_sentences
from nlp.citations.model import Cite, Cited
from nlp.citations.notes import name_from_note_marks
from nlp.citations.passages import Passage, read_passages
from nlp.citations.references import Resolver
from nlp.citations.review import treatment_below
from nlp.citations.treatment import Treated, find_treatments, gravest, lead_sentences


def with_authorities(analysis: Analysis) -> Analysis:
    """Reads them from the paragraphs, in place of any that it has."""
    if analysis.language != "en":
        return analysis
    cited, read = read_cites(analysis)
    references = _references(read)
    sentences = lead_sentences(read)
    treated: defaultdict[Cited, list[Treated]] = defaultdict(list)
    for found in (*find_treatments(sentences, analysis), *treatment_below(sentences, analysis)):
        treated[found.cited].append(found)
    history: defaultdict[Cited, list[ReportedHistory]] = defaultdict(list)
    in_citations = (each for passage, cites in read for each in history_in_citations(passage, cites))
    for case, report in (*in_citations, *history_in_sentences(sentences)):
        if all((known.treatment, known.by) != (report.treatment, report.by) for known in history[case]):
            history[case].append(report)
    others = [each for each in cited if references[each] and analysis.citation not in each.citations]
    return replace(
        analysis,
        authorities=tuple(
            _authority(each, references[each], gravest(treated[each]), history[each]) for each in others
        ),
        sources=_sources(analysis, others),
    )


def lacks_references(analysis: Analysis) -> bool:
    """As one does that was stored by version 0.2.0 or earlier."""
    return not any(authority.references for authority in analysis.authorities)


def read_cites(analysis: Analysis) -> tuple[list[Cited], list[tuple[Passage, list[Cite]]]]:
    passages, table = read_passages(analysis), Table()
    full = [list(find_full(passage, table)) for passage in passages]
    name_from_note_marks(passages, full)
    resolver = Resolver(table.cited, analysis)
    return table.cited, [(p, resolver.complete(p, cites)) for p, cites in zip(passages, full, strict=True)]


def _sources(analysis: Analysis, cited: list[Cited]) -> tuple[Source, ...]:
    """They stand where any earlier ones did, so that an upgrade leaves a stored case's JSON in its order."""
    kept = [source for source in analysis.sources if source.field != "authorities"]
    at = next((n for n, source in enumerate(analysis.sources) if source.field == "authorities"), len(kept))
    read = (Source("authorities", each.citations[0], *astuple(each.source)) for each in cited)
    return (*kept[:at], *read, *kept[at:])


def _references(read: list[tuple[Passage, list[Cite]]]) -> defaultdict[Cited | None, list[Reference]]:
    references: defaultdict[Cited | None, list[Reference]] = defaultdict(list)
    for passage, cites in read:
        for cite in (cite for cite in cites if cite.is_sure):
            place = passage.printed(cite.start, cite.end)
            reference = Reference(cite.kind, place.paragraph, place.start, place.end, cite.pin, cite.pin_in)
            references[cite.cited].append(reference)
    return references


def _authority(
    cited: Cited, references: list[Reference], treated: Treated | None, history: list[ReportedHistory]
) -> Authority:
    return Authority(
        citation=cited.citations[0],
        title=cited.title,
        year=cited.year,
        count=len(references),
        treatment=treated.treatment if treated else None,
        in_part=bool(treated and treated.in_part),
        treatment_sentence=CourtSentence(*astuple(treated.sentence)) if treated else None,
        history=tuple(history),
        is_case=cited.is_case,
        court=cited.court,
        court_id=cited_court_id(cited.citations, cited.court) if cited.is_case else None,
        parallel=tuple(cited.citations[1:]),
        references=tuple(references),
    )

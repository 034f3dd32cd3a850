"""An invented opinion's analysis, as far as the record takes it."""

from dataclasses import fields

from nlp.analysis import AnalysedParagraph, Analysis
from nlp.people.firms import with_firms
from tests.caption.layouts import document
from tests.record.opinions import record_from


def analysis_of(*parts):
    return analysis_from(document("\n".join(filter(None, parts))))


def analysis_from(opinion):
    record = record_from(opinion)
    facts = {field.name: getattr(record, field.name) for field in fields(record)}
    facts["paragraphs"] = tuple(
        AnalysedParagraph(text=one.text, kind=one.kind, section=found.section, opinion=found.opinion)
        for one, found in zip(opinion.paragraphs, record.paragraphs, strict=True)
    )
    return with_firms(Analysis(language="en", model_version="test", **facts))

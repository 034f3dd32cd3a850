"""The record of an English opinion: court, date, docket, bench, counsel, sections and outcome."""

from nlp.record.extract import extract_record
from nlp.record.model import ParagraphRecord, Record

__all__ = ["ParagraphRecord", "Record", "extract_record"]

"""Keeps what searches read, besides the parties."""

from django.contrib.postgres.search import SearchVector
from django.db.models import TextField, Value

from cases.models import Case
from cases.parties import names
from nlp.analysis import Analysis

_SEARCHED_CHARACTERS = 200_000  # of one paragraph; a search vector holds at most a megabyte


def add(case: Case, analysis: Analysis) -> None:
    heading = (analysis.title, analysis.court, analysis.docket, analysis.citation, case.filename)
    Case.objects.filter(pk=case.pk).update(heading_search=search_vector(" ".join(filter(None, heading))))


def remove(case: Case) -> None:
    Case.objects.filter(pk=case.pk).update(heading_search=None)


def search_vector(text: str) -> SearchVector:
    """Unstemmed, because stemming takes Howells for Howell and drops the "not" of "not guilty"."""
    folded = " ".join(names.words(text[:_SEARCHED_CHARACTERS]))
    return SearchVector(Value(folded, output_field=TextField()), config="simple")

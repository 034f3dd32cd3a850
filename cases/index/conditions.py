"""Turns a pattern of name terms into a filter for index rows."""

from collections.abc import Iterable

from django.contrib.postgres.fields import ArrayField
from django.db.models import Expression, Func, Q, TextField, Value

from cases.names.terms import Pattern

_TERMS = ArrayField(TextField())


def fits_pattern(pattern: Pattern, *, by_index: bool = False) -> Q:
    """For a model with `terms`. It has few clauses, since building one takes longer than searching by it.

    `by_index` hides the terms from Postgres's planner, which takes a word's many terms for as many
    different words, and would read the whole table for them.
    """

    def array(terms: Iterable[str]) -> Expression:
        listed = Value(sorted(terms), _TERMS)
        return Func(listed, template="(SELECT %(expressions)s)") if by_index else listed

    any_one = {term for way in pattern if len(way) == 1 for term in way[0]}
    ways = [Q(terms__overlap=array(any_one))] if any_one else []
    for way in (way for way in pattern if len(way) > 1):
        every = {term for choice in way if len(choice) == 1 for term in choice}
        clauses = [("terms__contains", array(every))] if every else []
        ways.append(Q(*clauses, *(("terms__overlap", array(choice)) for choice in way if len(choice) > 1)))
    return Q(*ways, _connector=Q.OR) if ways else Q(pk__in=[])

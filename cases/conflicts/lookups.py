"""Looks up thousands of names in one query. Building a queryset for each would take longer than searching."""

import json
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple, TypeVar

from django.db import connection

from accounts.models import Team
from cases.index import full_text
from cases.index.phrases import Phrase, pattern
from cases.names.terms import Pattern

Key = TypeVar("Key", bound=Hashable)


class Row(NamedTuple):
    """Rows sort with the latest decision first."""

    age: int
    case: str
    id: int  # of a `Party` or a `NonParty`; 0 for a case's text


_FEW_SPELLINGS = 6
_AGE = "coalesce(date '9999-12-31' - {}.date, 9999999)"
# The index is asked for three choices of each way, and the rest are checked in the rows that it gives.
# `alone` has the terms that are each enough. They ride with a way, since the two mostly find the same rows.
# OFFSET keeps Postgres from reading the table once for all the ways, and trying each on every row.
_FITTING = """
    jsonb_to_recordset(%(asked)s) way(search int, alone text[], a text[], b text[], c text[], rest text[]),
    LATERAL (
        SELECT * FROM {table}
        WHERE (terms && way.alone OR terms && way.a AND terms && way.b AND terms && way.c) AND {condition}
        AND (cardinality(way.rest) = 0 OR terms && way.alone OR NOT EXISTS (
            SELECT FROM unnest(way.rest) choice WHERE NOT terms && string_to_array(choice, ' ')
        )) OFFSET 0
    ) fit"""
_PARTIES = f"""
    SELECT search, {_AGE.format("fit")}, case_id::text, id FROM {_FITTING} WHERE team_id = %(team)s"""
_PARTIES_OF_PROFILES = f"""
    SELECT search, {_AGE.format("party")}, party.case_id::text, party.id
    FROM (SELECT DISTINCT search, identity FROM {_FITTING} WHERE team_id = %(team)s) one,
    LATERAL (SELECT * FROM cases_party WHERE team_id = %(team)s AND identity = one.identity OFFSET 0) party"""
_NON_PARTIES = f"""
    SELECT search, (SELECT {_AGE.format("cases_case")} FROM cases_case WHERE id = case_id), case_id::text, id
    FROM {_FITTING} WHERE team_id = %(team)s"""
_TEXTS = f"""
    SELECT search, {_AGE.format("own")}, own.id::text, 0
    FROM jsonb_to_recordset(%(asked)s) phrase(search int, choices text[], spellings text[], pattern text),
    cases_with_choices(choices) lead,
    LATERAL (SELECT * FROM cases_case WHERE id = lead OFFSET 0) own
    WHERE CASE
        WHEN team_id <> %(team)s OR deleted_at IS NOT NULL THEN false
        WHEN pattern IS NULL THEN true
        WHEN spellings IS NOT NULL THEN EXISTS (
            SELECT FROM cases_searchtext, unnest(spellings) spelling
            WHERE case_id = lead AND strpos(words, spelling) > 0
        )
        ELSE (SELECT words COLLATE "C" ~ pattern FROM cases_searchtext WHERE case_id = lead)
    END"""
_FIRST_LINES = """
    SELECT search, lead::text, (
        SELECT cardinality(string_to_array(
            left(words, strpos(words, substring(words COLLATE "C" FROM pattern))), chr(10)
        )) FROM cases_searchtext WHERE case_id = lead
    )
    FROM jsonb_to_recordset(%(asked)s) phrase(search int, pattern text, cases uuid[]), unnest(cases) lead"""


def parties(team: Team, patterns: Mapping[Key, Pattern]) -> dict[Key, list[Row]]:
    return _fitting(_PARTIES.format(table="cases_party", condition="true"), team, patterns)


def parties_of_profiles(
    team: Team, patterns: Mapping[Key, Pattern], *, only_merged: bool = False
) -> dict[Key, list[Row]]:
    condition = "is_merged" if only_merged else "true"
    return _fitting(_PARTIES_OF_PROFILES.format(table="cases_profile", condition=condition), team, patterns)


def non_parties(
    team: Team, patterns: Mapping[Key, Pattern], *, only_in_record: bool = False
) -> dict[Key, list[Row]]:
    condition = "capacity <> 'other'" if only_in_record else "true"
    return _fitting(_NON_PARTIES.format(table="cases_nonparty", condition=condition), team, patterns)


def texts(team: Team, phrases: Mapping[Key, Sequence[Phrase]]) -> dict[Key, list[Row]]:
    """The cases that hold any of the phrases."""
    asked = [
        {
            "search": search,
            "choices": full_text.choices(phrase),
            "spellings": _spellings(phrase),
            "pattern": f"{pattern([phrase])} " if full_text.needs_reading(phrase) else None,
        }
        for search, own in enumerate(phrases.values())
        for phrase in own
    ]
    return _by_key(list(phrases), _run(_TEXTS, asked, team))


def first_paragraphs(wanted: Mapping[Key, tuple[Sequence[Phrase], list[str]]]) -> dict[tuple[Key, str], int]:
    """Where each of the cases first holds one of the phrases. -1 is the heading."""
    keys = list(wanted)
    asked = [
        {"search": search, "pattern": f"{pattern(phrases)} ", "cases": cases}
        for search, (phrases, cases) in enumerate(wanted.values())
    ]
    return {(keys[search], case): line - 2 for search, case, line in _run(_FIRST_LINES, asked) if line}


def _spellings(phrase: Phrase) -> list[str] | None:
    """Looking for each of a few is many times quicker than trying a pattern."""
    is_few = prod(map(len, phrase)) <= _FEW_SPELLINGS
    return list(map(full_text.line, product(*phrase))) if is_few else None


def _fitting(sql: str, team: Team, patterns: Mapping[Key, Pattern]) -> dict[Key, list[Row]]:
    asked = [way for search, ways in enumerate(patterns.values()) for way in _ways(search, ways)]
    return _by_key(list(patterns), _run(sql, asked, team))


def _ways(search: int, ways: Pattern) -> Iterator[dict[str, object]]:
    alone = [term for way in ways if len(way) == 1 for term in way[0]]
    for way in [way for way in ways if len(way) > 1] or [(frozenset(),)]:
        a, b, c, *_ = map(list, (*way, *way[:1] * 2))
        rest = [" ".join(choice) for choice in way[3:]]
        yield {"search": search, "alone": alone, "a": a, "b": b, "c": c, "rest": rest}
        alone = []


def _run(sql: str, asked: Sequence[Mapping[str, object]], team: Team | None = None) -> list[tuple[Any, ...]]:
    if not asked:
        return []
    with connection.cursor() as cursor:
        cursor.execute(sql, {"asked": json.dumps(asked), "team": team.pk if team else None})
        return list(cursor.fetchall())


def _by_key(keys: Sequence[Key], rows: list[tuple[Any, ...]]) -> dict[Key, list[Row]]:
    found: list[set[tuple[Any, ...]]] = [set() for _ in keys]
    for row in rows:
        found[row[0]].add(row[1:])
    return {key: list(map(Row._make, sorted(own))) for key, own in zip(keys, found, strict=True)}

"""Makes the rows that sum up a generated library's other rows."""

from collections.abc import Iterator
from typing import Any

from django.db import connection
from django.db.models import Count, Min
from tqdm import tqdm

from accounts.models import Team
from benchmarks.support.bulk import copy_values, in_bulk
from cases.index import people, profiles, tallies
from cases.models import Appearance, Profile

# A generated case all but never names one party in two ways, and gives it no alias.
_SPELLINGS = """
    SELECT identity, jsonb_object_agg(name, cases)::text, array_agg(name), array_agg(cases)
    FROM (SELECT identity, name, count(DISTINCT case_id) cases FROM cases_party GROUP BY 1, 2) spelling
    GROUP BY identity"""
_PROFILES = """
    INSERT INTO cases_profile (team_id, identity, name, cases, spellings, aliases, is_merged, terms)
    SELECT %s, identity, name, cases, spellings::jsonb, '{}', false, string_to_array(terms, ',')
    FROM summed"""
_FORMS = """
    UPDATE cases_citedform form SET cited_id = cited.id, claims = jsonb_build_object(cited.id, true),
        opinions = (SELECT count(*) FROM cases_citationlink WHERE form_id = form.id)
    FROM cases_case cited WHERE cited.citation = form.citations[1]"""
_BATCH = 20_000


def sum_up(team: Team) -> None:
    with connection.cursor() as cursor:
        cursor.execute("TRUNCATE cases_profile, cases_person, cases_partytally")
        cursor.execute(_FORMS)
    _add_profiles(team)
    people.count(team.pk, removed=[], added=_appearances())
    for party in tqdm(
        Profile.objects.filter(team=team, cases__gte=tallies.MANY_CASES), "Counting", mininterval=10
    ):
        tallies.store(party)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE cases_person, cases_partytally, cases_citedform, cases_paragraph")


def _add_profiles(team: Team) -> None:
    """`profiles.rebuild` would hold every row in memory."""
    with in_bulk(Profile), connection.cursor() as cursor:
        cursor.execute(
            "CREATE TEMP TABLE summed (identity uuid, name text, cases int, spellings text, terms text)"
        )
        cursor.execute(f"DECLARE spelled CURSOR WITH HOLD FOR {_SPELLINGS}")
        batches = iter(lambda: cursor.execute(f"FETCH {_BATCH} FROM spelled").fetchall(), [])
        for batch in tqdm(batches, "Adding parties", unit_scale=_BATCH, mininterval=10):
            rows = (_profile(*row) for row in batch)
            copy_values("summed", ["identity", "name", "cases", "spellings", "terms"], rows)
        cursor.execute(_PROFILES, [team.pk])


def _profile(identity: object, as_json: str, printed: list[str], cases: list[int]) -> tuple[Any, ...]:
    spellings = profiles.commonest(dict(zip(printed, cases, strict=True)))
    return identity, spellings[0], sum(cases), as_json, ",".join(profiles.index_terms(spellings))


def _appearances() -> Iterator[Appearance]:
    """Rows that count alike are read once."""
    alike = Appearance.objects.values_list("sighting", "name").annotate(first=Min("id"), rows=Count("*"))
    counts = {first: rows for _, _, first, rows in alike}
    for row in Appearance.objects.filter(pk__in=counts).iterator():
        yield from [row] * counts[row.pk]

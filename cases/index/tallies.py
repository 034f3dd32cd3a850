"""Counts a party's cases by result, by opponent, by counsel and by judge.

A party with few cases is counted for each page. For one with many, the same counts are stored, and every
change to its cases adjusts them in the change's own transaction. All its counts are stored, or none.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import product
from typing import Any
from uuid import UUID

from django.db import connection

from cases.index import standings
from cases.index.standings import CounselFor
from cases.models import Party, Profile
from cases.models.people import UNKNOWN, PersonKind
from nlp.analysis import Side

MANY_CASES = 500

# Each kind of count, with its keys. A year is 0 where a case has no date.
RESULTS = "results"  # a side, a result and a year
ROWS = "rows"  # a year. It counts `Party` rows, of which a case may have two
UNCERTAIN = "uncertain"  # blank
OPPONENTS = "opponents"  # an identity
JUDGES = "judges"  # a sighting
_FAMILIES = "families"  # that of judges
COUNSEL = {both: " ".join(both) for both in product((PersonKind.LAWYER, PersonKind.FIRM), CounselFor)}

Counts = defaultdict[str, dict[str, int]]  # by kind and key

_RANKED = [OPPONENTS, *COUNSEL.values()]
_WHOLE = [RESULTS, ROWS, UNCERTAIN]
_RELATIONS = ", ".join(
    f"('{stance or UNKNOWN}', '{side}', {doubt}, '{standings.counsel_for(stance, side, doubt)}')"
    for stance, side, doubt in product((None, *Side), Side, (False, True))
)
# A case counts once, even where a merge has made one party of two of its names.
# OFFSET keeps Postgres from reading the whole table of parties to find the opponents in a few cases.
_COUNTED = f"""
    WITH own (case_id, party, camp, date, uncertain, side, result) AS MATERIALIZED ({{own}}),
    part AS (SELECT *, coalesce(extract(year FROM date), 0)::text AS year FROM own),
    judge AS (
        SELECT family, sighting, count(*) cases FROM cases_appearance
        WHERE kind = '{PersonKind.JUDGE}' AND case_id IN (SELECT case_id FROM own) GROUP BY family, sighting
    )
    SELECT '{RESULTS}' kind, concat_ws(' ', side, result, year) AS key, count(DISTINCT case_id) cases
    FROM part GROUP BY side, result, year
    UNION ALL SELECT '{ROWS}', year, count(*) FROM part GROUP BY year
    UNION ALL SELECT '{UNCERTAIN}', '', count(DISTINCT case_id) FROM own WHERE uncertain HAVING count(*) > 0
    UNION ALL SELECT '{OPPONENTS}', identity::text, count(DISTINCT case_id) FROM own, LATERAL (
        SELECT identity FROM cases_party WHERE case_id = own.case_id AND camp <> own.camp OFFSET 0
    ) facing WHERE identity <> party GROUP BY identity
    UNION ALL SELECT '{JUDGES}', sighting::text, cases FROM judge
    UNION ALL SELECT '{_FAMILIES}', family::text, sum(cases)::bigint FROM judge GROUP BY family
    UNION ALL SELECT kind || ' ' || relation, sighting::text, count(DISTINCT case_id)
    FROM own JOIN cases_appearance USING (case_id)
    JOIN (VALUES {_RELATIONS}) related (stance, side, uncertain, relation) USING (stance, side, uncertain)
    WHERE kind <> '{PersonKind.JUDGE}' GROUP BY sighting, kind, relation"""
_ADD = """
    INSERT INTO cases_partytally (team_id, party, kind, key, cases)
    SELECT %s, %s, kind, key, %s * cases FROM ({counted}) counted
    ON CONFLICT (team_id, party, kind, key) DO UPDATE SET cases = cases_partytally.cases + excluded.cases"""
_DROP_ZEROS = (
    "DELETE FROM cases_partytally WHERE team_id = %s AND party = ANY(%s) AND kind = ANY(%s) AND cases = 0"
)
_TO_TALLY = f"""
    SELECT identity, is_stored FROM cases_profile, LATERAL (
        SELECT EXISTS (
            SELECT FROM cases_partytally WHERE team_id = %(team)s AND party = identity AND kind = '{ROWS}'
        ) is_stored OFFSET 0
    ) tally
    WHERE team_id = %(team)s AND (is_stored OR cases >= %(many)s)
    AND identity = ANY(ARRAY(SELECT identity FROM cases_party WHERE case_id = ANY(%(cases)s)))"""
# Judges are too many to add up each one's sightings. But a family has at least the cases of any judge in it,
# and most families are one judge. So only the families that reach the last of the leading such ones are read.
_STORED = f"""
    WITH own AS NOT MATERIALIZED (
        SELECT kind, key, cases FROM cases_partytally WHERE team_id = %(team)s AND party = %(party)s
    ), family AS NOT MATERIALIZED (
        SELECT key::uuid id, cases, (
            SELECT count(*) = 1 FROM cases_person WHERE team_id = %(team)s AND family = key::uuid
        ) is_one_judge FROM own WHERE kind = '{_FAMILIES}'
    )
    SELECT * FROM own WHERE kind = ANY(%(whole)s)
    UNION ALL SELECT leading_own.* FROM unnest(%(ranked)s::text[]) asked,
    LATERAL (SELECT * FROM own WHERE kind = asked ORDER BY cases DESC, key LIMIT %(leading)s) leading_own
    UNION ALL SELECT '{JUDGES}', identity::text, CASE WHEN is_one_judge THEN family.cases ELSE (
        SELECT sum(cases) FROM own WHERE kind = '{JUDGES}'
        AND key = ANY(ARRAY(SELECT unnest(sightings)::text))
    ) END
    FROM family, LATERAL (SELECT * FROM cases_person WHERE family = family.id OFFSET 0) person
    WHERE team_id = %(team)s AND family.cases >= coalesce(
        (SELECT cases FROM family WHERE is_one_judge ORDER BY cases DESC OFFSET %(leading)s - 1 LIMIT 1), 0
    )"""


def of_party(party: Profile, leading: int) -> Counts:
    """Of its opponents, counsel and judges, it has at least so many with most cases."""
    asked = {"team": party.team_id, "party": party.identity, "leading": leading}
    rows = _run(_STORED, {**asked, "whole": _WHOLE, "ranked": _RANKED}) if party.cases >= MANY_CASES else []
    counts: Counts = defaultdict(dict)
    for kind, key, cases in rows or _run(*_counted(party.team_id, party.identity)):
        if cases:
            counts[kind][key] = cases
    return counts


@contextmanager
def following(team_id: int, cases: Collection[UUID], *, are_new: bool = False) -> Iterator[None]:
    """Around any change to these cases' `Party` or `Appearance` rows, and to their parties' profiles.

    The caller holds the team's lock. Cases that `are_new` have no rows yet.
    """
    stored = [] if are_new else [party for party, is_stored in _to_tally(team_id, cases) if is_stored]
    for party in stored:
        _add(team_id, party, -1, cases)
    yield
    for party, is_stored in _to_tally(team_id, cases):
        _add(team_id, party, +1, cases if is_stored else None)
    if stored:
        _run(_DROP_ZEROS, [team_id, stored, [*_WHOLE, *_RANKED, JUDGES, _FAMILIES]])


def store(party: Profile) -> None:
    """For one that has none stored, after rows were saved in bulk."""
    _add(party.team_id, party.identity, +1, None)


def _to_tally(team_id: int, cases: Collection[UUID]) -> list[tuple[Any, ...]]:
    """Each of the cases' parties whose counts are stored, or should be, and which of the two."""
    return _run(_TO_TALLY, {"team": team_id, "cases": list(cases), "many": MANY_CASES})


def _add(team_id: int, party: UUID, sign: int, cases: Collection[UUID] | None) -> None:
    counted, parameters = _counted(team_id, party, cases)
    _run(_ADD.format(counted=counted), [team_id, party, sign, *parameters])


def _counted(team_id: int, party: UUID, cases: Collection[UUID] | None = None) -> tuple[str, list[Any]]:
    """In some of its cases, or in all."""
    among = {"team": team_id} if cases is None else {"case__in": cases}
    rows = Party.objects.filter(identity=party, **among).order_by()
    columns = ("case", "identity", "camp", "date", "uncertain", "case_side", "case_result")
    own, parameters = standings.of_each_party(rows).values_list(*columns).query.sql_with_params()
    return _COUNTED.format(own=own), list(parameters)


def _run(sql: str, parameters: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall()) if cursor.description else []

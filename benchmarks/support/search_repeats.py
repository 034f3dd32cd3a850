"""Grows a library by repeating its cases inside Postgres, each time with other private parties.

A repeat keeps its original's court, date, bench, counsel, authorities and outcome. It has no text.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import cycle
from typing import Any
from uuid import UUID, uuid4

from django.db import connection, models
from tqdm import tqdm

from benchmarks.support.bulk import columns_of, copy_values, in_bulk
from benchmarks.support.search_library import FIRST_ADDED
from benchmarks.support.search_records import Records
from cases import names
from cases.models import Appearance, Case, Citable, CitationLink, NonParty, Party, StoredFile
from cases.names import terms

_REPEATS = {
    "id": "uuid",
    "number": "bigint",
    "original": "uuid",
    "title": "text",
    "first_party": "bigint",  # the id of the original's. Its other parties follow
    "parties": "text",  # a line for each, with its name, its identity and its terms
}
_ADDED = f"timestamptz '{FIRST_ADDED}' + new.number * interval '1 minute'"
_OF_PARTY = "split_part(split_part(new.parties, chr(10), (old.id - new.first_party + 1)::int), '|', {})"
# The columns in which a repeat differs from its original, besides the case that they belong to.
_CHANGED: dict[type[models.Model], dict[str, str]] = {
    Case: {
        "id": "new.id",
        "original_id": "new.number",
        "filename": "new.number || '.pdf'",
        "sha256": "lpad(new.number::text, 64, '0')",
        "title": "new.title",
        "created_at": _ADDED,
        "updated_at": _ADDED,
        **dict.fromkeys(("analysis", "citation"), "NULL"),
    },
    Party: {
        "name": _OF_PARTY.format(1),
        "identity": f"{_OF_PARTY.format(2)}::uuid",
        "terms": f"string_to_array({_OF_PARTY.format(3)}, ',')",
        "added_at": _ADDED,
    },
    NonParty: {},
    Appearance: {},
    Citable: {
        "first_copy_id": "new.id",
        **dict.fromkeys(("printed", "terms", "watched", "parties", "dispute_terms"), "'{}'"),
    },
    CitationLink: {"decision": "new.number"},
}


def repeat_cases(total: int, *, with_non_parties: bool) -> None:
    """Until there are `total`. What sums the rows up is left to `search_sums`."""
    changed = {model: own for model, own in _CHANGED.items() if with_non_parties or model is not NonParty}
    numbers = range(Case.objects.count() + 1, total + 1)
    repeats = _repeats(Records(seed=total), _originals(), numbers)
    with in_bulk(StoredFile, *changed), connection.cursor() as cursor:
        cursor.execute(f"CREATE TEMP TABLE repeat ({', '.join(map(' '.join, _REPEATS.items()))})")
        copy_values("repeat", list(_REPEATS), tqdm(repeats, "Adding cases", len(numbers), mininterval=10))
        cursor.execute("ANALYZE repeat")
        cursor.execute("INSERT INTO cases_storedfile (id, size, is_pdf) SELECT number, 0, false FROM repeat")
        cursor.execute("SELECT setval('cases_storedfile_id_seq', %s)", [total])
        for model, own in changed.items():
            _insert(model, own)


def _originals() -> dict[UUID, list[Party]]:
    parties = defaultdict(list)
    for party in Party.objects.filter(case__analysis__isnull=False).only("case", "name", "side"):
        parties[party.case_id].append(party)
    return parties


def _repeats(
    records: Records, originals: Mapping[UUID, list[Party]], numbers: range
) -> Iterator[tuple[Any, ...]]:
    for number, (original, parties) in zip(numbers, cycle(originals.items())):
        renamed = records.renamed([party.name for party in parties])
        first_opponent = next(at for at, party in enumerate(parties) if party.side != parties[0].side)
        title = f"{renamed[0]} v. {renamed[first_opponent]}"
        yield uuid4(), number, original, title, parties[0].pk, "\n".join(map(_line, renamed))


@lru_cache(maxsize=400_000)
def _line(name: str) -> str:
    return f"{name}|{names.party_id(name)}|{','.join(terms.index_terms([name]))}"


def _insert(model: type[models.Model], changed: Mapping[str, str]) -> None:
    """The originals are set apart, so that the rows lie in the order of their cases, as uploads do."""
    table, case = model._meta.db_table, "id" if model is Case else "case_id"
    columns = [field.attname for field in columns_of(model)]
    listed = ", ".join(map(connection.ops.quote_name, columns))
    values = [{case: "new.id", **changed}.get(column, f"old.{column}") for column in columns]
    with connection.cursor() as cursor:
        cursor.execute(f"""
            CREATE TEMP TABLE original AS SELECT * FROM {table} WHERE {case} IN (SELECT original FROM repeat);
            CREATE INDEX ON original ({case});
            INSERT INTO {table} ({listed}) SELECT {", ".join(values)}
            FROM repeat new, LATERAL (SELECT * FROM original WHERE {case} = new.original OFFSET 0) old;
            DROP TABLE original""")

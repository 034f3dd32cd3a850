"""The words that a team's library holds, so that a root can be spelled out.

Each word's row names one case that holds it. When that case lets go of the word, the row passes to another
case or is deleted. So adding a case writes only its new words, and no word outlasts its last case.
"""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.db import connection
from django.db.models import Q

from cases.index.full_text import pairs, term
from cases.index.phrases import ROOT, Slot
from cases.models import Case, LibraryWord

_LONGEST = 100  # characters; a B-tree takes no long key

_ADD = """
    INSERT INTO cases_libraryword (team_id, spelling, case_id)
    SELECT %(team)s, word, %(case)s FROM string_to_table(%(words)s, ' ') word ON CONFLICT DO NOTHING"""
_PASS_ON = """
    WITH heirs AS (
        SELECT word, (
            SELECT holder FROM cases_with_choices(ARRAY['{' || term || '}']) holder
            WHERE holder <> %(case)s AND (SELECT team_id FROM cases_case WHERE id = holder) = %(team)s LIMIT 1
        ) heir FROM unnest(%(words)s::text[], %(terms)s::bigint[]) dropped(word, term)
    ), forgotten AS (
        DELETE FROM cases_libraryword USING heirs
        WHERE team_id = %(team)s AND spelling = word AND heir IS NULL
    )
    UPDATE cases_libraryword SET case_id = heir FROM heirs
    WHERE team_id = %(team)s AND spelling = word AND heir IS NOT NULL"""
_COUNT = """
    SELECT (
        SELECT count(*) FROM (
            SELECT FROM cases_with_choices(ARRAY['{' || term || '}']) holder
            WHERE (SELECT team_id FROM cases_case WHERE id = holder) = %(team)s LIMIT %(most)s
        ) counted
    ) FROM unnest(%(terms)s::bigint[]) WITH ORDINALITY asked(term, number) ORDER BY number"""


def update(case: Case, words: Collection[str], *, is_first: bool = False) -> None:
    """Those are all that the case now holds. The caller holds the team's lock."""
    own = () if is_first else LibraryWord.objects.filter(case=case).values_list("spelling", flat=True)
    ids: dict[str, int | UUID] = {"team": case.team_id, "case": case.pk}
    with connection.cursor() as cursor:
        if dropped := [word for word in own if word not in words]:
            cursor.execute(_PASS_ON, {**ids, "words": dropped, "terms": list(map(term, dropped))})
        cursor.execute(
            _ADD, {**ids, "words": " ".join(sorted(word for word in words if len(word) <= _LONGEST))}
        )


def count_holders(team_id: int, phrases: Sequence[Sequence[str]], most: int | None = None) -> list[int]:
    """How many of the team's cases hold each phrase of one word or two. It counts no further than `most`."""
    if not phrases:
        return []
    asked = [(pairs(map(term, phrase)) or [term(phrase[0])])[0] for phrase in phrases]
    with connection.cursor() as cursor:
        cursor.execute(_COUNT, {"team": team_id, "terms": asked, "most": most})
        return [count for (count,) in cursor.fetchall()]


def spelled_out(team_id: int, slot: Slot) -> Slot:
    """Never empty, since a root stands for itself too."""
    roots = {form.removesuffix(ROOT) for form in slot if form.endswith(ROOT)}
    if not roots:
        return slot
    beginning = Q(*(("spelling__startswith", root) for root in roots), _connector=Q.OR)
    found = LibraryWord.objects.filter(beginning, team=team_id).values_list("spelling", flat=True)
    return frozenset([*roots, *found])

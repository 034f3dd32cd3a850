"""What forms and cases are filed under. Each term holds its team, so no look-up meets another team's rows."""

from collections.abc import Iterable

from cases.index.full_text import term
from cases.names import identifiers, titles


def of_citations(team_id: int, citations: list[str]) -> set[int]:
    return of_keys(team_id, identifiers.citation_keys(citations))


def of_keys(team_id: int, keys: Iterable[str]) -> set[int]:
    return {term(f"{team_id} citation {key}") for key in keys}


def of_name(team_id: int, title: str | None, court_id: str | None, year: int | None) -> set[int]:
    """A name finds a case only together with its court and its year."""
    keys = titles.keys(title) if court_id and year else ()
    return {term(f"{team_id} name {key} {court_id} {year}") for key in keys}

"""Keeps what searches read, besides the parties."""

from collections.abc import Collection
from typing import Any

from django.db import connection

from cases.index import full_text, labels, ranking_terms
from cases.index.binary import bigints
from cases.index.court_labels import CaseCourt
from cases.index.places import Text
from cases.index.words import words
from cases.models import Case, RankingTerms, SearchText, WordPlaces
from nlp.analysis import Analysis
from nlp.people.judge_names import judge_name

_NO_ONE = "per curiam"


def write_text(case: Case, analysis: Analysis, text: Text, *, is_first: bool) -> Collection[str] | None:
    """Returns all the words that the case holds, for `vocabulary`, unless they are as they were.

    Rows that are right already stay: most corrections leave them so, and they have thousands of entries.
    """

    def lacks(model: type[SearchText | WordPlaces | RankingTerms], **columns: object) -> bool:
        """And if so, drops what it has in their place."""
        stored = model.objects.filter(case=case)
        if is_first or (found := stored.values(*columns).first()) is None:
            return True
        return found != columns and bool(stored.delete())

    # These are in their standard forms, so 225 F. 266 finds an opinion that prints 225 Fed. 266.
    heading = heading_line(case, *(authority.citation for authority in analysis.authorities))
    lines = [heading, *map(full_text.line, text.words)]
    whole, places, ranking = "\n".join(lines), text.columns(), ranking_terms.columns(case, analysis, text)
    if is_new_text := lacks(SearchText, words=whole):
        SearchText.objects.create(case=case, words=whole, terms=bigints(full_text.index_terms(lines)))
    if are_new_places := lacks(WordPlaces, **places):
        WordPlaces.objects.create(case=case, **places)
    if lacks(RankingTerms, **ranking):
        RankingTerms.objects.create(case=case, terms=bigints(ranking["terms"]), names=ranking["names"])
    return set(whole.split()) - {"|"} if is_new_text or are_new_places else None


def remove_text(case: Case) -> None:
    for model in (SearchText, WordPlaces, RankingTerms):
        model.objects.filter(case=case).delete()


def file_waiting_terms() -> None:
    """See `SearchText`. No search's answer changes, only its speed."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT gin_clean_pending_list('search_text_terms')")


def case_columns(analysis: Analysis) -> dict[str, Any]:
    judges = list(analysis.judges)
    if analysis.author and analysis.author.casefold() != _NO_ONE:
        author = labels.keywords("judge", analysis.author)
        if not any(author <= labels.keywords("judge", judge) for judge in judges):
            judges.append(analysis.author)
    counsel = [person.name for person in analysis.counsel]
    terms = labels.court_terms(CaseCourt(analysis.court, analysis.court_id, analysis.court_state))
    terms |= _judge_terms(judges) | labels.index_terms("counsel", counsel)
    terms |= set(map(labels.as_author, _judge_terms(_author(analysis))))
    terms |= labels.counsel_side_terms(analysis.counsel)
    return {
        "judges": judges,
        "counsel": counsel,
        "labels": sorted(terms),
    }


def _judge_terms(judges: list[str]) -> set[int]:
    return labels.index_terms("judge", judges) | {labels.judge_term(labels.whole_name(one)) for one in judges}


def _author(analysis: Analysis) -> list[str]:
    """In full, where the byline has only the surname and the bench has more."""
    if not analysis.author:
        return []
    fuller = [judge for judge in analysis.judges if judge_name(analysis.author).shortens(judge_name(judge))]
    return fuller if len(fuller) == 1 else [analysis.author]


def heading_line(case: Case, *cited: str) -> str:
    """The bars keep a phrase from running out of one fact into the next."""
    facts = (case.title, case.court, case.docket, case.citation, case.filename, *cited)
    return "|".join(full_text.line(words(fact)) for fact in facts if fact)

"""Keeps what searches read, besides the parties."""

from typing import Any

from cases.index import full_text, labels
from cases.index.court_labels import CaseCourt
from cases.index.words import words
from cases.models import Case, SearchText
from nlp.analysis import Analysis
from nlp.people.judge_names import judge_name

_NO_ONE = "per curiam"


def add(case: Case, analysis: Analysis) -> None:
    columns = case_columns(analysis)
    Case.objects.filter(pk=case.pk).update(**columns)
    for name, value in columns.items():
        setattr(case, name, value)
    # These are in their standard forms, so 225 F. 266 finds an opinion that prints 225 Fed. 266.
    heading = heading_line(case, *(authority.citation for authority in analysis.authorities))
    lines = [heading, *(full_text.line(words(p.text)) for p in analysis.paragraphs)]
    search_text = "\n".join(lines)
    if not SearchText.objects.filter(case=case, words=search_text).exists():
        SearchText.objects.filter(case=case).delete()
        SearchText.objects.create(case=case, words=search_text, terms=full_text.index_terms(lines))


def remove(case: Case) -> None:
    """Outside the trash the search text stays for `add` to compare: most corrections leave it as it is,
    and it has thousands of index entries."""
    if case.deleted_at:
        SearchText.objects.filter(case=case).delete()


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

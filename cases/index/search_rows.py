"""Keeps what searches read, besides the parties."""

from typing import Any

from cases.index import full_text, labels, ranking_terms, vocabulary
from cases.index.court_labels import CaseCourt
from cases.index.places import Text
from cases.index.words import words
from cases.models import Case, RankingTerms, SearchText, WordPlaces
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
    text = Text.of(analysis.paragraphs)
    lines = [heading, *map(full_text.line, text.words)]
    search_text = "\n".join(lines)
    is_new_text = not SearchText.objects.filter(case=case, words=search_text).exists()
    if is_new_text:
        SearchText.objects.filter(case=case).delete()
        SearchText.objects.create(case=case, words=search_text, terms=full_text.index_terms(lines))
    if _write(WordPlaces, case, text.columns()) or is_new_text:
        vocabulary.update(case, set(search_text.split()) - {"|"})
    _write(RankingTerms, case, ranking_terms.columns(case, analysis, text))


def remove(case: Case) -> None:
    """Outside the trash the rows stay for `add` to compare: most corrections leave them as they are,
    and they have thousands of index entries."""
    if case.deleted_at:
        for model in (SearchText, WordPlaces, RankingTerms):
            model.objects.filter(case=case).delete()
        vocabulary.update(case, ())


def _write(model: type[WordPlaces | RankingTerms], case: Case, columns: dict[str, object]) -> bool:
    """Whether they differ from what was stored."""
    stored = model.objects.filter(case=case)
    if stored.values(*columns).first() == columns:
        return False
    stored.delete()
    model.objects.create(case=case, **columns)
    return True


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

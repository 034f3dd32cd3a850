"""Finds which of a few cases the library's search would list, and what it would show of each."""

from collections.abc import Collection, Iterator
from uuid import UUID

from django.db.models import Q

from cases.alerts.matches import CaseMatches, Match, MatchKind
from cases.citator import cited_by
from cases.conflicts.excerpts import Excerpt, around
from cases.index import person_lookup
from cases.models import Alert, Case, CaseNews, Watch
from cases.search import finding, snippets
from cases.search.filters import Filters
from cases.search.finding import Found
from cases.search.form import FilterForm
from nlp.analysis import Side

_HITS_TOGETHER = 40  # characters, within which the words of a search are quoted as one

_Found = Iterator[tuple[UUID, Match]]


def find(watch: Watch, cases: Collection[UUID]) -> tuple[CaseMatches, set[UUID]]:
    """Also returns any other cases that have come to match with no change of their own. A citation is linked,
    or a judge's surname is placed, when a later case shows who was meant."""
    form = FilterForm(watch.filters)
    if not form.is_valid():  # a later version reads it otherwise. The watch's page says so
        return {}, set()
    filters, within = form.filters(), Q(pk__in=cases)
    if watch.filters.keys() & {"cites", "person_id", "firm_id", "with_person_id"}:
        since = CaseNews.objects.filter(team=watch.team, happened_at__gte=watch.created_at)
        untold = since.exclude(case__in=Alert.objects.filter(watch=watch).values("case"))
        within |= Q(pk__in=untold.values("case"))
    found = finding.find(watch.team, filters, within)
    listed = list(found.cases.prefetch_related(None).only("pk"))
    own = [case for case in listed if case.pk in cases]
    matches: CaseMatches = {case.pk: [] for case in own}
    for describe in (_parties, _people, _citations, _words) if own else ():
        for case, match in describe(found, filters, own):
            matches[case].append(match)
    typed = ", ".join(value for name, value in watch.filters.items() if name not in watch.subjects)
    plain = [Match(MatchKind.FILTERS, typed, "")]
    return {case: own or plain for case, own in matches.items()}, {case.pk for case in listed} - {*cases}


def _parties(found: Found, filters: Filters, cases: list[Case]) -> _Found:
    for party in found.parties.rows.filter(case__in=cases).defer("terms") if filters.concerns_a_party else ():
        standing = (party.side, party.role, party.result, party.uncertain)
        yield party.case_id, Match(MatchKind.PARTY, filters.party or party.name, party.name, *standing)


def _people(found: Found, filters: Filters, cases: list[Case]) -> _Found:
    person = found.people.get("person_id")
    for row in person_lookup.appearances(person).filter(case__in=cases):
        if person and person.is_judge:
            yield row.case_id, Match(MatchKind.PERSON, row.name, row.name, role=row.part)
        else:
            side = row.stance if row.stance in list(Side) else None
            yield row.case_id, Match(MatchKind.PERSON, row.name, row.name, side, "Counsel", row.result)


def _citations(found: Found, filters: Filters, cases: list[Case]) -> _Found:
    for citing in cited_by.describe(found.cited, [case.pk for case in cases]) if found.cited else ():
        for passage in citing.passages[:1]:
            before, words, after = passage.pieces
            before, after = "… " * passage.is_cut_before + before, after + " …" * passage.is_cut_after
            treatment = citing.treatment and citing.treatment + " in part" * citing.in_part
            excerpt = Excerpt(passage.paragraph, before, words, after)
            place = f"In a {passage.opinion}" if citing.is_only_in_separate_opinion else None
            match = Match(MatchKind.CITATION, words, words, role=place, treatment=treatment, excerpt=excerpt)
            yield citing.case.pk, match


def _words(found: Found, filters: Filters, cases: list[Case]) -> _Found:
    for case, sample in snippets.samples(cases, found.search).items():
        # A case that is asked for by name shows its holding, with no hits.
        for snippet in [one for one in sample.snippets if one.hits][:1]:
            text = "… " * bool(snippet.start) + snippet.text + " …" * (not snippet.ends_paragraph)
            first, shift = snippet.hits[0], 2 * bool(snippet.start)
            end = max(hit.end for hit in snippet.hits if hit.start - first.end < _HITS_TOGETHER)
            excerpt = around(text, snippet.paragraph, first.start + shift, end + shift)
            yield case, Match(MatchKind.TEXT, filters.about or filters.q, excerpt.words, excerpt=excerpt)

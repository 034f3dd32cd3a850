"""A case's table of authorities, with the library's copy of each."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from uuid import UUID

from django.urls import reverse

from cases.index.citations import lookup
from cases.index.citations.warnings import CaseWarning, gravest_warnings
from cases.models import Case, CitedForm
from cases.names import identifiers
from nlp.analysis import Analysis, Authority, Reference, ReferenceKind, Source
from nlp.document import Span
from nlp.lexicon.folding import plain


@dataclass(frozen=True, slots=True)
class ListedAuthority:
    position: int
    authority: Authority
    source: Source | Reference | None  # where it is first cited
    case: Case | None = None
    is_by_name: bool = False  # the case does not itself print the citation
    warning: CaseWarning | None = None  # against that case

    @property
    def bracket(self) -> str:
        """Old opinions cite without a year, but the library's copy knows it."""
        year = self.authority.year or (self.case and self.case.date and self.case.date.year)
        return " ".join(str(part) for part in (self.authority.court, year) if part)

    def url_of(self, reference: Reference) -> str | None:
        """A bare name, as in "Katz holds", is too unsure a reference to link."""
        if not self.case or reference.kind == ReferenceKind.NAME:
            return None
        if not reference.pin:
            return self.case.get_absolute_url()
        pin = {"pin": reference.pin, "citation": reference.pin_in or self.authority.citation}
        return reverse("pin", args=[self.case.pk], query=pin)


@dataclass(frozen=True, slots=True)
class TextLink:
    span: Span
    url: str
    hint: str


def table_of(case: Case, analysis: Analysis) -> list[ListedAuthority]:
    """The cases by name, then those cited without a name, and then the statutes."""
    links = lookup.links_from([case.pk]).exclude(form__cited=None).select_related("form__cited__citable")
    forms = {link.position: link.form for link in links.defer("form__cited__analysis", "form__cited__labels")}
    sources = {source.value: source for source in analysis.sources if source.field == "authorities"}
    warnings = gravest_warnings([form.cited.pk for form in forms.values() if form.cited])
    listed = (
        _linked(ListedAuthority(at, authority, _source(authority, sources)), forms.get(at), warnings)
        for at, authority in enumerate(analysis.authorities)
    )
    return sorted(listed, key=_order)


def text_links(table: list[ListedAuthority]) -> Iterator[TextLink]:
    for listed in table:
        for reference in listed.authority.references:
            if url := listed.url_of(reference):
                at = f" at {reference.pin}" if reference.pin else ""
                yield TextLink(
                    Span(reference.paragraph, reference.start, reference.end), url, f"Open {listed.case}{at}"
                )


def _source(authority: Authority, sources: dict[str, Source]) -> Source | Reference | None:
    """A citation with a blank page may be several cases', so a reference is the surer."""
    full = (one for one in authority.references if one.kind == ReferenceKind.FULL)
    return next(full, sources.get(authority.citation))


def _linked(
    listed: ListedAuthority, form: CitedForm | None, warnings: Mapping[UUID, CaseWarning]
) -> ListedAuthority:
    # The case may have been analysed anew since this analysis was read.
    if not (form and form.cited and form.citations[0] == listed.authority.citation):
        return listed
    printed = set(identifiers.citation_keys(form.cited.citable.printed))
    is_by_name = printed.isdisjoint(identifiers.citation_keys(form.citations))
    return replace(listed, case=form.cited, is_by_name=is_by_name, warning=warnings.get(form.cited.pk))


def _order(listed: ListedAuthority) -> tuple[object, ...]:
    authority = listed.authority
    name = authority.title or (listed.case.title if listed.case else None)
    # A code's titles and sections go by number, so that 9 U.S.C. comes before 18 U.S.C.
    padded = re.sub(r"\d+", lambda number: number[0].zfill(10), authority.citation)
    return (
        not authority.is_case,
        not name,
        plain(name or ""),
        re.sub(r"^\d+ | ?[§\d].*", "", authority.citation),
        padded,
    )

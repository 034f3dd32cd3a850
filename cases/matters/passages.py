"""Saves a passage by its words, and finds and cites it in the opinion as that is now read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from uuid import UUID

from pydantic import TypeAdapter

from accounts.models import User
from cases.exports.citations import CitationParts, citation_parts
from cases.exports.downloads import analysis_of
from cases.exports.from_library import FromLibrary, from_library
from cases.exports.passages import Place, SelectedPassage, passage_of
from cases.exports.quotations import quote
from cases.index.citations.warnings import CaseWarning, gravest_warnings
from cases.models import Case, Matter, SavedPassage
from cases.overlay.changes import Quote
from cases.overlay.quotes import Text
from cases.services import matters
from legalsite.errors import RefusedError
from nlp.analysis import Analysis
from nlp.document import Span

LONGEST_QUOTATION = 20_000  # characters

_PARTS = TypeAdapter(CitationParts)
_NOT_FOUND = (
    "These words are not found in the opinion as it is now read, so the quotation and its citation are "
    "given as they were saved. Check them against the original."
)
_PIN_GONE = "The opinion as it is now read has no pin here, so the citation is given as it was saved."


@dataclass(frozen=True, slots=True)
class CitedPassage:
    saved: SavedPassage
    place: SelectedPassage | None  # None where its words are no longer found
    parts: CitationParts
    warning: CaseWarning | None

    @property
    def url(self) -> str:
        return self.saved.case.get_absolute_url() + (f"#p{self.place.start.paragraph}" if self.place else "")


class QuotedOpinion:
    """Does once what all the passages of one case need."""

    def __init__(self, case: Case, analysis: Analysis | None = None) -> None:
        self.case, self.analysis = case, analysis or analysis_of(case)

    @cached_property
    def library(self) -> FromLibrary:
        return from_library(self.case)

    @cached_property
    def _text(self) -> Text:
        return Text(self.analysis.paragraphs)

    def select(self, **place: int) -> SelectedPassage:
        """From the first of the court's words there to the last. It takes what `passage_of` does."""
        quoted = quote(self.analysis, passage_of(self.analysis, **place))
        if not quoted:
            raise RefusedError("The selection has none of the court's words.")
        if len(quoted.words) > LONGEST_QUOTATION:
            raise RefusedError(f"A passage may have {LONGEST_QUOTATION:,} characters. Select less of it.")
        return quoted.passage

    def save(
        self, user: User, matter: Matter, passage: SelectedPassage, note: str = ""
    ) -> tuple[SavedPassage, bool]:
        first, last = passage.start, replace(passage.end, offset=passage.end.offset - 1)
        ends = [self._text.quote(Span(at.paragraph, at.offset, at.offset + 1)) for at in (first, last)]
        # The later history is left out, since it would keep the name of a case that is deleted for good.
        parts = citation_parts(self.analysis, passage, FromLibrary(self.library.citation))
        return matters.add_passage(user, matter, self.case, [*map(asdict, ends)], asdict(parts), note)

    def find(self, saved: SavedPassage) -> SelectedPassage | None:
        """None unless the same words lie between its two ends."""
        first, last = (self._text.find(Quote(**end)) for end in saved.ends)
        if not (first and last):
            return None
        place = SelectedPassage(Place(first.paragraph, first.start), Place(last.paragraph, last.end))
        quoted = quote(self.analysis, place)
        return place if quoted and _letters(quoted.words) == _letters(saved.as_saved["quotation"]) else None

    def cite(self, saved: SavedPassage, place: SelectedPassage | None) -> CitationParts:
        """It follows corrections and appeals, but never loses its pin, or changes it without a word."""
        then = _PARTS.validate_python(saved.as_saved)
        if not place:
            return _cautioned(then, _NOT_FOUND)
        now = citation_parts(self.analysis, place, self.library)
        if then.pin in (None, now.pin):
            return now
        if now.pin is None:
            return _cautioned(then, _PIN_GONE)
        return _cautioned(now, f"When this passage was saved, its pin was “{then.pin}”.")


def cited(passages: Iterable[SavedPassage]) -> list[CitedPassage]:
    """In the order given. One opinion is in memory at a time."""
    by_case: defaultdict[UUID, list[SavedPassage]] = defaultdict(list)
    for saved in (passages := list(passages)):
        by_case[saved.case_id].append(saved)
    warnings = gravest_warnings(by_case.keys())
    found = {one.saved.pk: one for pk, own in by_case.items() for one in _of_one_case(own, warnings.get(pk))}
    return [found[saved.pk] for saved in passages]


def _of_one_case(passages: Sequence[SavedPassage], warning: CaseWarning | None) -> Iterator[CitedPassage]:
    opinion = QuotedOpinion(passages[0].case)
    for saved in passages:
        place = opinion.find(saved)
        yield CitedPassage(saved, place, opinion.cite(saved, place), warning)


def _cautioned(parts: CitationParts, caution: str) -> CitationParts:
    return replace(parts, caution=" ".join(filter(None, (caution, parts.caution))))


def _letters(quotation: str) -> str:
    """Two files of one opinion differ in their spaces, hyphens and quotation marks."""
    return "".join(filter(str.isalnum, quotation))

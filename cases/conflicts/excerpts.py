"""Finds a name in the bare text, and quotes the words around it."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise
from uuid import UUID

from django.db.models import F, Func, IntegerField, OuterRef, QuerySet, Subquery, TextField, Value
from django.db.models.functions import Cast, Concat, Least, Left, NullIf, StrIndex

from accounts.models import Team
from cases.index import full_text
from cases.index.words import Phrase, words
from cases.models import Case, Paragraph, SearchText
from cases.names import parse
from cases.scope import team_cases
from cases.search import hits
from nlp.lexicon.people import GENERATIONS

_CONTEXT = 90  # characters on each side


@dataclass(frozen=True, slots=True)
class Excerpt:
    paragraph: int
    before: str
    words: str
    after: str

    def __str__(self) -> str:
        return self.before + self.words + self.after


def phrases(typed: str) -> list[Phrase]:
    """How running text may give the name: with no company suffix, spelled out, with no middle name,
    or last name first."""
    name = parse(typed)
    silent = name.company_words | GENERATIONS | {"the", "and"}
    kept = [part for part in name.parts if part not in silent] or list(name.parts)
    spelled_out = [name.readings.get(part, [part])[0] for part in kept]
    forms = [typed, " ".join(kept), " ".join(spelled_out)]
    if "and" in name.parts or "&" in typed:
        forms.append(
            " ".join(word for word in words(typed.replace("&", " and ")) if word not in silent - {"and"})
        )
    if name.is_personal and len(kept) > 1:
        forms += [f"{kept[0]} {kept[-1]}", f"{kept[-1]} {kept[0]}"]
    found = dict.fromkeys(filter(None, (tuple(words(form)) for form in forms)))
    # A phrase that holds another can find nothing more.
    return [
        one
        for one in found
        if not any(one != other and full_text.line(other) in full_text.line(one) for other in found)
    ]


def cases_with(team: Team, typed: str) -> QuerySet[Case]:
    """Those that hold each two neighbouring words of the name, which the index can tell by itself.

    `paragraph` is the first that holds the whole name: -1 for the heading, and None if none does.
    """
    wanted = phrases(typed) or [("",)]
    first, *rest = (
        Case.objects.filter(full_text.containing([*pairwise(one)] or [one])).values("pk") for one in wanted
    )
    places = (NullIf(StrIndex("words", Value(full_text.line(phrase))), 0) for phrase in wanted)
    before = Left("words", Least(*places, None, output_field=IntegerField()))
    lines = Func(before, Value("\n"), function="string_to_array")
    paragraph = Func(lines, function="cardinality", output_field=IntegerField()) - 2
    search_text = SearchText.objects.filter(case=OuterRef("pk")).values_list(paragraph)
    found = team_cases(team).filter(pk__in=first.union(*rest) if rest else first)
    return found.only("pk").annotate(case_id=F("pk"), paragraph=Subquery(search_text))


def paragraphs(places: Collection[tuple[UUID, int]]) -> dict[tuple[UUID, int], str]:
    key = Concat(
        Cast("case", TextField()), Value(" "), Cast("position", TextField()), output_field=TextField()
    )
    rows = Paragraph.objects.alias(key=key).filter(
        case__in={case for case, _ in places}, key__in=[f"{case} {position}" for case, position in places]
    )
    return {(case, position): found for case, position, found in rows.values_list("case", "position", "text")}


def of_name(paragraph: str, position: int, typed: str) -> Excerpt | None:
    spans = hits.in_paragraphs([paragraph], phrases(typed))
    return around(paragraph, position, spans[0].start, spans[0].end) if spans else None


def around(paragraph: str, position: int, start: int, end: int) -> Excerpt:
    before, after = paragraph[max(0, start - _CONTEXT) : start], paragraph[end : end + _CONTEXT]
    if start > _CONTEXT:
        before = "… " + before.partition(" ")[2]
    if end + _CONTEXT < len(paragraph):
        after = after.rpartition(" ")[0] + " …"
    return Excerpt(position, before, paragraph[start:end], after)

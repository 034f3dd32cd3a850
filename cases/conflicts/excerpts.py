"""Finds a name in the bare text, and quotes the words around it."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from string import ascii_lowercase

from django.db.models.expressions import RawSQL

from cases.conflicts import lookups
from cases.index.phrases import Phrase, first_occurrence, of_name
from cases.index.words import words
from cases.models import Paragraph
from cases.names import parse
from nlp.lexicon.people import GENERATIONS

_ANY_INITIAL = frozenset(ascii_lowercase) - {"v"}  # Ada v. Voll are two
_AT_PLACES = """SELECT id FROM cases_paragraph JOIN unnest(%s::uuid[], %s::int[]) place(case_id, position)
    USING (case_id, position)"""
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
    """How running text may give the name: abbreviated or in full, with no company suffix, with no middle
    name or only its initial, or last name first."""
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
    found = dict.fromkeys(filter(None, (of_name(words(form)) for form in forms)))
    if name.is_personal and len(kept) > 1 and len(ends := of_name(words(f"{kept[0]} {kept[-1]}"))) == 2:
        found[ends[0], _ANY_INITIAL, ends[1]] = None
    # A phrase that holds another can find nothing more.
    return [one for one in found if not any(one != other and _holds(one, other) for other in found)]


def _holds(phrase: Phrase, other: Phrase) -> bool:
    return any(phrase[start : start + len(other)] == other for start in range(len(phrase)))


def in_texts(wanted: Iterable[tuple[str, str]]) -> dict[tuple[str, str], Excerpt | None]:
    """For each name and case, its first place in the text; or None, where that is in the heading."""
    cases = defaultdict(list)
    for name, case in wanted:
        cases[name].append(case)
    sought = {name: phrases(name) for name in cases}
    places = lookups.first_paragraphs({name: (sought[name], own) for name, own in cases.items()})
    texts = paragraphs({(case, position) for (_, case), position in places.items()})

    def excerpt(name: str, text: str, position: int) -> Excerpt | None:
        span = first_occurrence(sought[name], text)
        return around(text, position, *span) if span else None

    return {
        (name, case): excerpt(name, texts.get((case, position), ""), position)
        for (name, case), position in places.items()
    }


def paragraphs(places: Collection[tuple[str, int]]) -> dict[tuple[str, int], str]:
    columns = [case for case, _ in places], [position for _, position in places]
    rows = Paragraph.objects.filter(pk__in=RawSQL(_AT_PLACES, columns)).values_list(
        "case", "position", "text"
    )
    return {(str(case), position): text for case, position, text in rows}


def around(paragraph: str, position: int, start: int, end: int) -> Excerpt:
    before, after = paragraph[max(0, start - _CONTEXT) : start], paragraph[end : end + _CONTEXT]
    if start > _CONTEXT:
        before = "… " + before.partition(" ")[2]
    if end + _CONTEXT < len(paragraph):
        after = after.rpartition(" ")[0] + " …"
    return Excerpt(position, before, paragraph[start:end], after)

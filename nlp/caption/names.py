"""The names in one block. The model and the rules each read it, and it counts whether they agree."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from nlp.caption.blocks import RoleBlock
from nlp.caption.chunks import ALIAS_PATTERN, OTHERS, RELATOR_PATTERN
from nlp.caption.lists import split_list
from nlp.caption.mending import mended
from nlp.caption.passage import Passage
from nlp.caption.recurrence import OtherText
from nlp.caption.shapes import UNNAMED, bare_words, is_company, is_person, keeps_full_stop
from nlp.document import Span
from nlp.front_page import FrontPage, Item, Label
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.folding import bare
from nlp.lexicon.lists import word_set
from nlp.lexicon.organizations import ORGANIZATION_WORDS
from nlp.lexicon.places import STATE
from nlp.lexicon.titles import COMMON_DEGREES, DEGREES

_RELATOR = re.compile(rf",? ?(?:{RELATOR_PATTERN}),? ", re.I)
_ACRONYM = re.compile(r" \([“\"]?(?P<short>[A-Z][A-Z&]{1,9})[”\"]?\)\.?$")
_NOTE_MARK = re.compile(r"(?:[^\W\d]{3}|(?<!No)\.)\d$")
_OWN_MARKS = re.compile(r"\)*[^\w|§*†:)\]]*")  # after a word, up to the gutter of a second column
_NO_ACRONYMS = word_set("US USA UK NY PTY NSW CTH")
_NO_DESCRIPTION = re.compile(rf"{OTHERS.pattern}|{ALIAS_PATTERN}|\b(?:and|etc|\d+)\W*$", re.I)
_LONGEST_PARTY = 2000  # even a forfeited parcel of land is described in fewer characters

_MODEL_IS_SURE = 0.85


@dataclass(frozen=True, slots=True)
class PartyName:
    text: str
    spans: tuple[Span, ...]
    aliases: tuple[str, ...] = ()
    description: str | None = None
    chance: float = 1.0  # that the model gives its least certain word
    is_disputed: bool = False  # the other reading has no such name


def read_names(page: FrontPage, block: RoleBlock, elsewhere: OtherText) -> list[PartyName]:
    items = mended(page, block, elsewhere)
    by_model = _kept(list(_by_model(page, items)))
    by_rules = _kept(
        names_by_rule(_passage(page, items), is_plural=block.role.is_plural if block.role else None)
    )
    chances = {_key(name): name.chance for name in by_model}
    least = min(chances.values(), default=1.0)
    is_list = not any(item.label is Label.ADDRESS for item in items)
    is_one = bool(block.role and not block.role.is_plural) and len(by_rules) == 1 < len(by_model)
    is_on_one_line = len({item.paragraph for item in items}) == 1
    trusts_rules = is_list and (least < _MODEL_IS_SURE or (is_one and is_on_one_line))
    chosen, other = (by_rules, by_model) if trusts_rules else (by_model, by_rules)
    if chosen is by_model:
        other = _without_details(by_rules, by_model)
    agreed = {_key(name): name.aliases for name in other}
    is_complete = len(other) <= len(chosen)
    return _with_shared_surnames(
        page,
        [
            replace(
                name,
                aliases=max(name.aliases, agreed.get(_key(name), ()), key=len),
                chance=chances.get(_key(name), least),
                is_disputed=_key(name) not in agreed or not is_complete,
            )
            for name in chosen
        ],
    )


def names_by_rule(passage: Passage, *, is_plural: bool | None) -> list[PartyName]:
    return [
        PartyName(entry.text, tuple(passage.spans(*entry.printed)), entry.aliases, entry.description)
        for entry in split_list(passage.text, is_plural=is_plural)
    ]


def _without_details(by_rules: Sequence[PartyName], by_model: Sequence[PartyName]) -> list[PartyName]:
    """The rules keep a number or a title that they do not know. That is no dispute."""
    owners = {place: number for number, name in enumerate(by_model) for place in _places(name)}
    names = []
    for name in by_rules:
        covered = [by_model[number] for number in {owners[p] for p in _places(name) if p in owners}]
        if len(covered) == 1 and _key(covered[0]) in _key(name):
            names.append(replace(covered[0], aliases=name.aliases))
        elif covered or is_person(name.text) or is_company(name.text):
            names.append(name)
    return names


def _places(name: PartyName) -> Iterator[tuple[int, int]]:
    return ((span.paragraph, at) for span in name.spans for at in range(span.start, span.end))


def _by_model(page: FrontPage, items: Sequence[Item]) -> Iterator[PartyName]:
    starts = [number for number, item in enumerate(items) if item.label is Label.PARTY]
    for start, end in pairwise([*starts, len(items)]):
        item, *rest = items[start:end]
        details = " ".join(other.text for other in rest if other.label is Label.DETAIL)
        party, *aliases = (
            _with_last_mark(page, i) for i in (item, *rest) if i is item or i.label is Label.ALIAS
        )
        is_acronym = _ACRONYM.match(
            page.text_of(item.spans[-1].paragraph)[party.spans[-1].end :][: len(details) + 3]
        )
        if is_acronym and details not in _NO_ACRONYMS:
            aliases, details = [*aliases, rest[0]], ""
        halves = _RELATOR.split(party.text, maxsplit=1)
        yield PartyName(
            party.text,
            party.spans,
            (*(halves if len(halves) > 1 else ()), *(alias.text for alias in aliases)),
            _NO_DESCRIPTION.sub("", details).strip(" ,.;&") or None,
            item.chance,
        )


def _with_last_mark(page: FrontPage, item: Item) -> Item:
    """With the full stop or the closing quotation mark that belongs to the name."""
    mark = page.marks_after(item)[:1]
    is_quoted = mark == "”" and item.text.count("“") > item.text.count("”")
    if not (is_quoted or (mark == "." and keeps_full_stop(item.text))):
        return item
    *spans, last = item.spans
    return replace(item, text=item.text + mark, spans=(*spans, replace(last, end=last.end + 1)))


def _passage(page: FrontPage, items: Sequence[Item]) -> Passage:
    """The block's own words. The rules know nothing of lines, so a party that starts one gets a semicolon."""
    parts = sorted(
        (span, item.label is Label.PARTY and span == item.spans[0])
        for item in items
        if item.label not in (Label.ADDRESS, Label.MATTER)
        for span in item.spans
    )
    stretches: list[tuple[Span, str]] = []
    for _, on_line in groupby(parts, lambda part: part[0].paragraph):
        for number, (span, begins) in enumerate(on_line):
            text = page.text_of(span.paragraph)
            marks = _OWN_MARKS.match(text, span.end)
            last = stretches[-1][0] if stretches else None
            if last and number and not re.search(r"[^\W_¹²³⁰⁴-⁹]", text[last.end : span.start]):
                span = Span(span.paragraph, stretches.pop()[0].start, span.end)
            elif last and begins and not re.search(r"(?:[,;&]|\band)\s*$", page.document.quote(last), re.I):
                stretches[-1] = (last, ";\n")
            stretches.append((replace(span, end=marks.end() if marks else span.end), "\n"))
    return Passage(page.document, stretches)


def _kept(names: Sequence[PartyName]) -> list[PartyName]:
    return [
        _without_degree(_without_acronym(_without_note_mark(name)))
        for name in names
        if name.spans
        and len(name.text) <= _LONGEST_PARTY
        and not UNNAMED.match(name.text)
        and re.search(r"[^\W\d]", name.text)
        and not (len(names) > 1 and _is_fragment(name.text))
    ]


def _is_fragment(name: str) -> bool:
    """A lone "LLC" or initial in a list has come away from another name."""
    return (bare(name) in COMPANY_FORMS and len(bare(name)) > 2) or bool(re.fullmatch(r"[A-Z]\.", name))


def _key(name: PartyName) -> str:
    return "".join(word for word in bare_words(name.text) if word != "the")


def _without_note_mark(name: PartyName) -> PartyName:
    if not _NOTE_MARK.search(name.text):
        return name
    *spans, last = name.spans
    return replace(
        name, text=name.text[:-1], spans=(*spans, replace(last, end=max(last.end - 1, last.start + 1)))
    )


def _without_acronym(name: PartyName) -> PartyName:
    acronym = _ACRONYM.search(name.text)
    if not acronym or acronym["short"] in _NO_ACRONYMS:
        return name
    *spans, last = name.spans
    spans += [replace(last, end=last.end - len(acronym[0]))] * (last.end - last.start > len(acronym[0]))
    aliases = (*name.aliases, acronym["short"])
    return replace(name, text=name.text[: acronym.start()], spans=tuple(spans or name.spans), aliases=aliases)


def _without_degree(name: PartyName) -> PartyName:
    person, _, degree = name.text.rpartition(", ")
    if bare(degree) not in COMMON_DEGREES or not is_person(person):
        return name
    return replace(name, text=person, description=", ".join(filter(None, (degree, name.description))))


def _with_shared_surnames(page: FrontPage, names: list[PartyName]) -> list[PartyName]:
    """In "Ada R. and Ben Voll", both are Volls."""
    for number, (name, partner) in enumerate(pairwise(names[:])):
        end, start = name.spans[-1], partner.spans[0]
        joint = page.text_of(end.paragraph)[
            end.end : start.start if start.paragraph == end.paragraph else None
        ]
        (first, *rest), surname = name.text.split(), partner.text.split()[-1].rstrip(".")
        is_given_name = (
            bare(first) not in ORGANIZATION_WORDS and not STATE.fullmatch(first) and "." not in first
        )
        is_shared = bare(joint) in ("and", "&") and "," not in joint and is_person(partner.text)
        if (
            is_shared
            and is_given_name
            and len(bare("".join(rest))) < 2 < len(surname)
            and bare(surname) not in DEGREES
        ):
            names[number] = replace(name, text=f"{name.text} {surname}")
    return names

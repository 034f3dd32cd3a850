"""The firm that each lawyer is listed with. A public office is no firm."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from nlp.analysis import Analysis, Counsel, Section
from nlp.lexicon.casing import recase
from nlp.lexicon.folding import fold
from nlp.lexicon.people import surname
from nlp.people.counsel_list import FORMS, Kind, Name, is_firm, is_personal, names_in

_CLIENT = re.compile(r"\b(?:for|on behalf of|representing)\b", re.I)
_END_OF_CLIENT = re.compile(r"[\n:({]|\. |\b(?:were|was|by|briefs? of)\b")
_NEW_GROUP = re.compile(r";|\w\. |\.\n")
_END_OF_LINE = re.compile(r"[.;]\W?\n|\bfor\b.{0,300}\n|\n.*\bfor\b", re.I)
_BEFORE_ITS_LAWYERS = re.compile(r"[.,]* (?:by\b|[({](?!.*\bwith\b))")
_ON_THE_BRIEF = re.compile(r"[.,]* (?:(?:was|were) )?(?:on (?:the )?brief|attorneys?\b)")
_WITH_THEM = re.compile(r"briefs? (?:was|were) $|[Ii]nstructed by:? $")
_LONGEST_LINE = 8000


def with_firms(analysis: Analysis) -> Analysis:
    """Where the record has a firm in a lawyer's place, that is its own firm."""
    if not analysis.counsel or analysis.language != "en":
        return analysis
    parties = {fold(entity.name) for entity in analysis.entities if entity.side}
    names = [
        replace(name, kind=Kind.OFFICE) if name.kind is Kind.FIRM and fold(name.text) in parties else name
        for name in _without_clients(names_in(*_list_of_counsel(analysis)))
    ]
    firms = dict(reversed(list(_firms_of_lawyers(names))))
    listed = [name.text for name in names if name.kind is Kind.FIRM]
    lawyers = {name.text for name in names if name.kind is Kind.LAWYER}
    for name in {lawyer.name for lawyer in analysis.counsel} - lawyers:
        firms[name] = next((firm for firm in listed if fold(name) in fold(firm)), "")
    counsel = (replace(one, firm=_tidy(firms.get(one.name, "")) or None) for one in analysis.counsel)
    return replace(analysis, counsel=tuple(counsel))


def is_only_a_firm(lawyer: Counsel) -> bool:
    """The record has a firm, or its first partners, in a lawyer's place."""
    is_within = fold(lawyer.name) in fold(lawyer.firm or "")
    return is_firm(lawyer.name) or (is_within and not is_personal(lawyer.name))


def firm_key(firm: str) -> str:
    """Equal for "Tarn, Velde & Ott, L.L.P." and "Tarn Velde and Ott"."""
    words = [word for word in map(fold, re.sub(r"(?<=\b\w\.) (?=\w\b)", "", firm).split()) if word]
    while len(words) > 1 and words[-1] in FORMS:
        words.pop()
    return "".join(word for word in words if word not in ("the", "and")).replace("lawoffices", "lawoffice")


def _list_of_counsel(analysis: Analysis) -> tuple[str, dict[tuple[int, int], str]]:
    """Its lines as one text, and where each lawyer is in that."""
    sources = [source for source in analysis.sources if source.field == "counsel"]
    lines = {source.paragraph for source in sources}
    lines |= {at for at, paragraph in enumerate(analysis.paragraphs) if paragraph.section == Section.COUNSEL}
    texts, starts, length = [], {}, 0
    for line in sorted(lines):
        texts.append(analysis.paragraphs[line].text[:_LONGEST_LINE] + ("\n" if line + 1 in lines else ";\n"))
        starts[line], length = length, length + len(texts[-1])
    places = {(starts[s.paragraph] + s.start, starts[s.paragraph] + s.end): s.value for s in sources}
    return "".join(texts), places


def _without_clients(names: Sequence[Name]) -> Iterator[Name]:
    """The "Orca & Co." of "for Orca & Co." is no firm."""
    is_client = False
    for name in names:
        *earlier, since = _CLIENT.split(name.before)
        is_client = (is_client or bool(earlier)) and not _END_OF_CLIENT.search(since)
        is_client = (is_client and name.kind is not Kind.LAWYER) or bool(_CLIENT.match(name.text))
        yield replace(name, kind=Kind.OTHER) if is_client else name


def _firms_of_lawyers(names: Sequence[Name]) -> Iterator[tuple[str, str]]:
    """A firm follows its lawyers, unless a firm opens their part of the list."""
    waiting: list[str] = []  # the lawyers since the last firm, office or town
    placed: list[str] = []  # those before them who have no firm or office yet
    leading, has_led, firms_lead = "", False, False
    for at, (name, following) in enumerate(pairwise(names)):
        is_new_line = not at or _END_OF_LINE.search(name.before)
        if is_new_line or _CLIENT.search(name.before) or _NEW_GROUP.search(name.before):
            waiting, placed = [], [] if is_new_line else [*placed, *waiting]
            leading = "" if has_led or is_new_line or _CLIENT.search(name.before) else leading
            firms_lead = name.kind is Kind.FIRM
        if name.kind is Kind.LAWYER and leading:
            yield name.text, leading
            has_led = True
        elif name.kind is Kind.LAWYER:
            waiting.append(name.text)
        elif name.kind is Kind.FIRM:
            leads = _BEFORE_ITS_LAWYERS.match(following.before) and following.kind is Kind.LAWYER
            is_on_brief = _ON_THE_BRIEF.match(following.before) or _WITH_THEM.search(name.before)
            partners = [one for one in placed if surname(one) in name.words]
            members = [*placed, *waiting] if is_on_brief else [*partners, *([] if leads else waiting)]
            yield from ((lawyer, name.text) for lawyer in members)
            waiting, placed, leading, has_led = [], [], name.text if leads or firms_lead else "", False
        elif name.kind is Kind.OFFICE:
            waiting, placed, leading = [], [], ""
        else:
            waiting, placed, leading = [], [*placed, *waiting], "" if has_led else leading


def _tidy(firm: str) -> str:
    """A reporter keeps the hyphen of a line break: "Vel-de"."""
    whole = re.sub(r"(?<=[a-z])-(?=[a-z])", "", " ".join(re.sub(r"\S&", "&", firm).split()))
    forms = re.search(r",? (?:[A-Z]{2,4}|(?:[A-Z]\. ?){1,10})$|$", whole)
    return recase(whole[: forms.start()]) + forms[0] if forms else whole

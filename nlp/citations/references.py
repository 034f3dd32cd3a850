"""Finds the short citations, each "supra" and "id.", and the bare names, and says which authority is meant.

eyecite's resolver has much the same rules, but it needs eyecite to have read the whole text, which is slow.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from nlp.analysis import Analysis, ReferenceKind
from nlp.citations.model import Cite, Cited
from nlp.citations.passages import Passage
from nlp.citations.pins import pages_into, read_pin
from nlp.citations.reporters import REPORTER, VOLUME
from nlp.citations.short_names import Name, ShortNames
from nlp.document import ParagraphKind
from nlp.lexicon.folding import fold

_SHORT = re.compile(rf"(?P<volume>{VOLUME} {REPORTER})(?=,? at (?:pp?\. ?|pages? )?[\d_*¶])")
_SUPRA = re.compile(r"\.?,? \(?supra\b\)?")
_ID = re.compile(r"\b(?:[Ii]d|[Ii]bid)\b\.?")
_BETWEEN_PARTS = re.compile(r"\.?,? (?:supra,? )?")
# Something else was cited, which an "id." would then mean.
_OTHER_CITATION = re.compile(
    r"§|\d{4}\)|\b(?:at \d|Brief\b|[Aa]nte\b|[Pp]ost,|supra\b)"
    r"|\b(?:App|Tr|R|Rep|Rec|Doc|Ex|Br|Pet|Rev|Stat|Reg|pp?|Art|ed)\. ?[\d(A-Z]"
)
_BRACKETED = re.compile(r"\((?!\d{4}\))[^()]*\)")
_JOINS = (", ", " [")
_CLEARLY_MORE = 2  # times as often cited as any namesake


class Resolver:
    def __init__(self, cited: Sequence[Cited], analysis: Analysis) -> None:
        self._names = ShortNames(cited, analysis)
        self._by_volume: defaultdict[str, list[tuple[Cited, str]]] = defaultdict(list)
        for case in cited:
            for citation in case.citations if case.is_case else ():
                self._by_volume[fold(citation.rpartition(" ")[0])].append((case, citation))
        self._latest: dict[Cited, tuple[int, int]] = {}  # the paragraph and place where each was last cited
        # What an "id." would mean, in the text and in the notes.
        self._antecedent: dict[bool, Cite | None] = {False: None, True: None}

    def complete(self, passage: Passage, full: Sequence[Cite]) -> list[Cite]:
        """All of a passage's references, in order and apart. Passages must come in their order."""
        cites: list[Cite] = []
        for following in [*full, None]:
            start, end = cites[-1].end if cites else 0, following.start if following else len(passage.text)
            cites += self._between(passage, start, end, following)
        self._resolve_ids(passage, cites)
        return cites

    def _between(self, passage: Passage, start: int, end: int, following: Cite | None) -> list[Cite]:
        text = passage.text
        marks = [*self._short_cites(text, start, end), *_ids(text, start, end)]
        parts: list[Name | Cite] = [*self._names.find(text, start, end), *marks]
        parts = [*sorted(parts, key=lambda part: part.start), *([following] if following else [])]
        cites: list[Cite] = []
        for part, after in zip(parts, [*parts[1:], None], strict=False):
            if cites and part.start < cites[-1].end and part is not following:
                continue
            cite = part if isinstance(part, Cite) else self._named(passage, part, after, end)
            if cite and cites and _continues(cites[-1], cite, text):
                cites[-1].end = cite.end
                if not cites[-1].pin:
                    cites[-1].pin, cites[-1].pin_in = cite.pin, cite.pin_in
            elif cite:
                cites.append(cite)
                if cite.cited and cite.is_sure and cite.kind is not ReferenceKind.NAME:
                    self._latest[cite.cited] = passage.number, cite.start
                    cite.cited.times += cite.kind is not ReferenceKind.FULL
        return cites

    def _short_cites(self, text: str, start: int, end: int) -> Iterator[Cite]:
        """Of the cases in that volume, the one that starts last before the pin."""
        for found in _SHORT.finditer(text, start, end) if " at " in text else ():
            pin, pin_end = read_pin(text[:end], found.end())
            in_volume = self._by_volume.get(fold(found["volume"]), [])
            fitting = [entry for entry in in_volume if _can_hold(entry[1], pin)]
            if all(pages_into(citation, pin) is not None for _, citation in fitting):
                fitting = sorted(fitting, key=lambda entry: pages_into(entry[1], pin) or 0)[:1]
            case, citation = fitting[0] if len(fitting) == 1 else (None, None)
            yield Cite(ReferenceKind.SHORT, found.start(), pin_end, case, pin, pin and citation)

    def _named(self, passage: Passage, name: Name, after: Name | Cite | None, end: int) -> Cite | None:
        """None where the name is no reference, or has become the start of the citation after it."""
        text = passage.text
        if isinstance(after, Cite) and _BETWEEN_PARTS.fullmatch(text, name.end, after.start):
            if after.kind is ReferenceKind.SHORT and not after.cited and len(name.cases) == 1:
                volume = fold(text[after.start : after.end].partition(" at ")[0])
                is_in_volume = any(case is name.cases[0] for case, _ in self._by_volume.get(volume, ()))
                after.cited = name.cases[0] if is_in_volume else None
            if after.cited in name.cases:
                after.start = name.start
                return None
            if after.kind is not ReferenceKind.ID:  # a namesake
                return None
        if supra := _SUPRA.match(text, name.end, end):
            pin, pin_end = read_pin(text[:end], supra.end())
            fitting = [case for case in name.cases if _citation_holding(case, pin)]
            case = self._likeliest(fitting or name.cases, passage)
            likely, pin_in = case or _most_cited(name.cases), _citation_holding(case, pin)
            return Cite(ReferenceKind.SUPRA, name.start, pin_end, likely, pin, pin_in, is_sure=bool(case))
        case = self._likeliest(name.cases, passage)
        is_sure = bool(case) and not name.may_be_other
        return Cite(
            ReferenceKind.NAME, name.start, name.end, case or _most_cited(name.cases), is_sure=is_sure
        )

    def _likeliest(self, namesakes: Sequence[Cited], passage: Passage) -> Cited | None:
        """The one just cited in this paragraph, or else the one that the opinion is mostly about."""
        if len(namesakes) == 1:
            return namesakes[0]
        latest = max(namesakes, key=lambda case: self._latest.get(case, (-1, 0)))
        if self._latest.get(latest, (-1, 0))[0] == passage.number:
            return latest
        return _most_cited(namesakes, by=_CLEARLY_MORE)

    def _resolve_ids(self, passage: Passage, cites: Sequence[Cite]) -> None:
        """An "id." means the last thing cited, leaving out what was cited within brackets."""
        text, is_note = passage.text, passage.paragraph.kind is ParagraphKind.FOOTNOTE
        last, since, read = self._antecedent[is_note], "", 0
        for cite in cites:
            if cite.kind is ReferenceKind.NAME:
                continue
            since, read = since + text[read : cite.start], cite.end
            if _is_within_brackets(since):
                continue
            if cite.kind is ReferenceKind.ID and last and last.cited and last.is_sure:
                cite.pin_in = _citation_holding(last.cited, cite.pin)
                is_same = cite.pin_in if cite.pin and last.cited.is_case else not _cites_other(since)
                cite.cited = last.cited if is_same else None
            if cite.cited or cite.kind is not ReferenceKind.FULL:  # not later history
                last = cite
            since = ""
        self._antecedent[is_note] = None if _cites_other(since + text[read:]) else last


def _most_cited(namesakes: Sequence[Cited], by: float = 1) -> Cited | None:
    most, second = sorted(namesakes, key=lambda case: case.times, reverse=True)[:2]
    return most if second.times < most.times >= by * second.times else None


def _ids(text: str, start: int, end: int) -> Iterator[Cite]:
    for found in _ID.finditer(text, start, end):
        pin, pin_end = read_pin(text[:end], found.end())
        if found[0].endswith(".") or pin:
            yield Cite(ReferenceKind.ID, found.start(), pin_end, None, pin)


def _continues(last: Cite, cite: Cite, text: str) -> bool:
    """As the parallel citation does in "362 U.S. at 261, 80 S. Ct. at 731"."""
    if last.kind in (ReferenceKind.FULL, ReferenceKind.NAME) or text[last.end : cite.start] not in _JOINS:
        return False
    is_nameless = not cite.cited or (cite.cited.is_case and not cite.cited.title)
    return text[cite.start].isdigit() and (
        last.cited is cite.cited or is_nameless or last.kind is ReferenceKind.ID
    )


def _can_hold(citation: str, pin: str | None) -> bool:
    has_pages = citation.rpartition(" ")[2].isdecimal() and pin and pin[0].isdecimal()
    return not has_pages or pages_into(citation, pin) is not None


def _citation_holding(case: Cited | None, pin: str | None) -> str | None:
    return next((form for form in case.citations if _can_hold(form, pin)), None) if case and pin else None


def _is_within_brackets(text: str) -> bool:
    return text[-300:].count("(") > text[-300:].count(")")


def _cites_other(text: str) -> bool:
    return bool(_OTHER_CITATION.search(_BRACKETED.sub("", text)))

"""The pages that the network learns from: invented, model-labelled, and projected from the corpus's keys."""

import json
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from nlp.document import Document
from nlp.front_page.labels import COUNSEL, Label
from nlp.front_page.selection import is_running_text, select_lines
from nlp.training.front_page.pages import ANY_LABEL, LabelledPage, Line, Piece, line_of

LAYOUTS = Path(__file__).with_name("layouts")
LABELLED = Path(__file__).with_name("labels.jsonl")
_SPAN = re.compile(r"\{([a-z_]+\+?)\|([^{}]+)\}")
_JUDGE = frozenset({Label.JUDGE, Label.AUTHOR})
_INDIAN_LABELS = {
    "petitioner": frozenset({Label.PARTY}),
    "defendant": frozenset({Label.PARTY}),
    "judge": _JUDGE,
    "counsel": frozenset({Label.LAWYER}),
}
# The makers of the Indian labels marked every name, so the other words are none.
_NO_NAME = ANY_LABEL - _JUDGE - {Label.PARTY, Label.LAWYER}
_AFTER_NAME = frozenset({Label.PARTY, Label.ALIAS, Label.DETAIL, Label.ADDRESS})
_END_OF_NAME = re.compile(r"[,@(]|\b(?:alias|through|thr|rep|represented|by|[sdw]/o)\b", re.I)
_BEFORE_NAME = re.compile(r"(?:\bthe|\bm/s|\bs[hr]+i|\bsmt|\bdr|\b[a-z]{1,2})\W{0,3}$", re.I)


def invented_pages() -> Iterator[LabelledPage]:
    for path in sorted(LAYOUTS.glob("*.txt")):
        for page in path.read_text(encoding="utf-8").split("\n\n"):
            if lines := [line for line in page.splitlines() if line and not line.startswith("#")]:
                yield LabelledPage(tuple(map(marked_line, lines)))


def marked_line(marked: str) -> Line:
    """Reads "other| No. {docket|30-123}"."""
    tag, _, rest = marked.partition("| ")
    text, spans = "", []
    parts = _SPAN.split(rest)
    for before, label, words in zip(parts[::3], parts[1::3], parts[2::3], strict=False):
        text += before + words
        spans.append((len(text) - len(words), len(text), Piece.of("", label)))
    return line_of(text + parts[-1], Piece.of("", tag), spans)


def stored_labels() -> dict[str, dict[str, Any]]:
    """By the id of each document, and then by `line_id`. A line that is not listed is prose."""
    records = map(json.loads, LABELLED.read_text(encoding="utf-8").splitlines())
    return {record["id"]: record["lines"] for record in records}


def line_id(number: int, text: str) -> str:
    return f"{number}:{zlib.crc32(text.encode()):x}"


def labelled_page(
    document: Document, stored: Mapping[str, Any], *, is_court_file: bool
) -> LabelledPage | None:
    """None if the reader no longer gives most of the lines that were labelled."""
    ids = [line_id(number, paragraph.text) for number, paragraph in enumerate(document.paragraphs)]
    found = _find_again(ids, list(stored))
    if 2 * len(found) < len(stored):
        return None
    lines = []
    for number in select_lines(document.paragraphs):
        text = document.paragraphs[number].text
        may_have_changed = len(found) < len(stored) and not is_running_text(text)
        unlisted = ["unknown" if may_have_changed else "prose"]
        entry: list[Any] = stored[found[number]] if number in found else unlisted
        tag, *spans = entry
        pieces = [(start, end, Piece.of("", label)) for start, end, label in spans]
        lines.append(line_of(text, Piece.of("", tag), pieces))
    return LabelledPage(tuple(lines), is_court_file)


def _find_again(ids: Sequence[str], stored: Sequence[str]) -> dict[int, str]:
    """A better reader may number the paragraphs differently, so each takes the nearest with its text."""
    found: dict[int, str] = {}
    for wanted in stored:
        number, digest = wanted.split(":")
        same = [n for n, other in enumerate(ids) if other.endswith(f":{digest}") and n not in found]
        if same:
            _, nearest = min((abs(n - int(number)), n) for n in same)
            found[nearest] = wanted
    return found


def projected_preamble(document: Document, record: Mapping[str, Any]) -> LabelledPage | None:
    """An Indian preamble. None if a name cannot be found again in the text as it was read."""
    text = "\n".join(paragraph.text for paragraph in document.paragraphs)
    spans = []
    for start, end, kind in record["spans"]:
        words = re.findall(r"\w+", record["text"][start:end])
        if kind not in _INDIAN_LABELS or not words:
            continue
        pattern = re.compile(r"\b" + r"\W+".join(words) + r"\b")
        places = list(pattern.finditer(text))
        if not places:
            return None
        earlier = len(pattern.findall(record["text"], 0, start))
        spans += _name_spans(text, places[min(earlier, len(places) - 1)], _INDIAN_LABELS[kind])
    return _page_of(text, Piece("", _NO_NAME), spans)


def _name_spans(text: str, name: re.Match[str], labels: frozenset[Label]) -> list[tuple[int, int, Piece]]:
    """The labels keep or drop a title or an address at will, so the words at a name's edges are left open."""
    start, end = name.span()
    before = _BEFORE_NAME.search(text, max(start - 8, 0), start)
    spans = [(before.start(), start, Piece("", ANY_LABEL))] if before else []
    stop = _END_OF_NAME.search(text, start + 1, end) if Label.PARTY in labels else None
    sure = min(stop.start() if stop else end, text.find("\n", start, end) % (end + 1))
    rest = _AFTER_NAME if Label.PARTY in labels else labels
    first = Piece("", labels, begins=not (before and before[0].lower().startswith("the")))
    if not first.begins:
        spans = [(spans[0][0], start, Piece("", labels, begins=True))]
    return [*spans, (start, sure, first), (sure, end, Piece("", rest))]


def projected_head(record: Mapping[str, Any]) -> LabelledPage:
    """The front matter of an opinion in the English corpus, as far as its keys can be found in it."""
    head = record["head"]
    wanted = [
        *((line, COUNSEL) for line in record.get("counsel", ())),
        *((party["name"], frozenset({Label.PARTY})) for party in record.get("parties", ())),
        *((name, _JUDGE) for name in record.get("judges", ())),
    ]
    spans = [
        (head.index(words), head.index(words) + len(words), Piece("", labels, begins=labels != COUNSEL))
        for words, labels in wanted
        if head.count(words) == 1
    ]
    page = _page_of(head, Piece("", ANY_LABEL), spans)
    opening = [(Piece(text, ANY_LABEL),) for text in record["body"].split("\n", 2)[:2]]
    return LabelledPage((*page.lines, *opening))


def _page_of(text: str, rest: Piece, spans: list[tuple[int, int, Piece]]) -> LabelledPage:
    lines: list[list[Piece]] = [[]]
    for piece in line_of(text, rest, sorted(spans, key=lambda span: span[:2])):
        first, *others = piece.text.split("\n")
        lines[-1].append(Piece(first, piece.labels, piece.begins))
        lines += [[Piece(other, piece.labels)] for other in others]
    return LabelledPage(tuple(tuple(line) for line in lines if any(piece.text for piece in line)))

"""The cases and statutes that an opinion cites."""

import re
from collections.abc import Iterator
from functools import lru_cache

from nlp.analysis import Authority
from nlp.document import Document, Span
from nlp.parties.caption.vocabulary import COMPANY_FORMS, bare
from nlp.record.model import Fact

# eyecite knows American reporters only.
NEUTRAL_CITATION = re.compile(
    r"\[\d{4}\] (?:\d{1,2} )?[A-Z][A-Za-z.]{1,8}(?: [A-Z][A-Za-z]{1,5})? \d{1,5}\b|\b\d{4} (?:SCC|[A-Z]{2}(?:CA|SC)) \d{1,4}\b"
    r"|\b\d{4}-(?:N[CM][A-Z]{2,3}|Ohio|OHIO)-\d{1,5}\b|\bT\.C\. Memo\. \d{4}-\d{1,3}\b"
)
# eyecite takes 30 ms a page, so it is given only the stretches that have the shape of a citation.
_CANDIDATE = re.compile(
    r"\d(?<![\w.-]\d)\d{0,3} [A-Z](?:[A-Za-z.&'’]{0,12} ?(?:\d(?:d|th|st|nd|rd) ?)?){1,5}?(?:§§? ?| |(?<=\.))\d{1,8}"
    r"(?!\d|d\b|th\b|nd\b|rd\b)(?:(?:[a-z]{1,2}|\.\d{1,4})(?:-\d{1,2}\b)?)?"
)
_PARALLEL = re.compile(r"(?:,? (?:at |n\. ?|¶+ ?)?[\d–-]{1,12}){0,4}(?:[,;] |,? [\[(])")
_LATER_HISTORY = re.compile(
    r"\b(?:denied|granted|dismissed|aff['’]d|rev['’]d|vacated|grounds)(?: mem\.)?,? $"
)
_ENDS_SENTENCE = re.compile(r"(?:\w{7,}|[A-Z]{3,}|\d+|Act|Code|Court|Clause|State|Rule|Id|Ibid|\W*)\.")
_WORD = re.compile(r"\S+")
_GLUE = frozenset(
    {
        "of",
        "the",
        "&",
        "and",
        "for",
        "ex",
        "rel.",
        "de",
        "del",
        "la",
        "van",
        "von",
        "on",
        "to",
        "a",
        "an",
        "in",
        "re",
        "parte",
        "et",
        "al.",
    }
)
_SIGNALS = frozenset(
    [
        "see",
        "cf",
        "accord",
        "compare",
        "contra",
        "but",
        "also",
        "in",
        "under",
        "as",
        "citing",
        "quoting",
        "following",
        "like",
        "unlike",
        "since",
        "although",
        "because",
        "after",
        "before",
        "while",
        "when",
        "thus",
        "however",
        "moreover",
        "and",
        "from",
        "with",
        "eg",
        "id",
        "per",
        "applying",
    ]
)
_LONGEST_TITLE = 220


def find_authorities(document: Document, skipped: frozenset[int]) -> list[Fact[Authority]]:
    """Each once, where first cited. A parallel citation or later history is left out, being the same case."""
    found: dict[str, Fact[Authority]] = {}
    for index, paragraph in enumerate(document.paragraphs):
        if index in skipped:
            continue
        text, last_end = paragraph.text, 0
        for citation, span, is_case in sorted(_citations(text, index), key=lambda cited: cited[1]):
            is_parallel = is_case and last_end and _PARALLEL.fullmatch(text, last_end, span.start)
            is_parallel = is_parallel or _LATER_HISTORY.search(text, max(span.start - 20, 0), span.start)
            known = found.get(citation)
            if not is_parallel and not (known and known.value.title):
                title = (
                    _title_before(text[max(last_end, span.start - _LONGEST_TITLE) : span.start])
                    if is_case
                    else None
                )
                if title or not known:
                    found[citation] = Fact(Authority(citation, title), span)
            last_end = span.end
    return list(found.values())


def reporter_citations(text: str, paragraph: int) -> Iterator[Fact[str]]:
    cited = sorted(_citations(text, paragraph), key=lambda cited: cited[1])
    return (Fact(citation, span) for citation, span, is_case in cited if is_case)


def _citations(text: str, paragraph: int) -> Iterator[tuple[str, Span, bool]]:
    neutral = (
        list(NEUTRAL_CITATION.finditer(text)) if re.search(r"\d\d\d[\]-]| SCC |[CS][AC] \d", text) else []
    )
    yield from ((found[0], Span(paragraph, *found.span()), True) for found in neutral)
    taken = {found.end() for found in neutral}
    for found in _CANDIDATE.finditer(text):
        if found.end() not in taken and (recognised := _recognise(found[0])):
            yield recognised[0], Span(paragraph, *found.span()), recognised[1]


@lru_cache(maxsize=8192)
def _recognise(printed: str) -> tuple[str, bool] | None:
    """The citation's standard form, and whether it is to a case."""
    if " at " in printed or ".at" in printed:
        return None
    # Imported here because it builds its patterns on import, which takes over a second.
    from eyecite import get_citations
    from eyecite.models import FullCaseCitation, FullLawCitation

    printed = re.sub(r" Secs?\. ", " § ", printed)
    if "§" in printed:
        printed = re.sub(r"(?<=[A-Z]\.) (?=[A-Z]\.)", "", re.sub(r" ?§+ ?", " § ", printed))
        if re.match(r"\d+ (?:U\.S\.C\.(?:A\.)?|C\.F\.R\.) § ", printed):
            return printed, False
    for citation in get_citations(printed):
        if isinstance(citation, FullCaseCitation | FullLawCitation):
            return citation.corrected_citation(), isinstance(citation, FullCaseCitation)
    return None


def _title_before(text: str) -> str | None:
    """The case name that ends this text."""
    text = re.sub(r"(?:,? supra| \(\d{4}\))?[, ]*$", "", text[-_LONGEST_TITLE:].rstrip(" ,("))
    pivot = max(
        re.finditer(r" vs?\.? |\b[Ii]n re |\bEx [Pp]arte |\bMatter of ", text),
        key=re.Match.start,
        default=None,
    )
    if (
        not pivot
        or not all(_is_name_word(word) for word in text[pivot.end() :].split())
        or ";" in text[pivot.end() :]
    ):
        return None
    if not pivot[0].startswith(" "):
        return text[pivot.start() :]
    start = pivot.start()
    following = ""
    for word in reversed(list(_WORD.finditer(text, 0, pivot.start()))):
        printed = word[0].lstrip('([“"')
        ends_sentence = _ENDS_SENTENCE.fullmatch(printed) and bool(following)
        ends_clause = (printed.endswith((";", ":", ")", "”", '"')) and not printed.startswith("(")) or (
            printed.endswith(",") and bool(following) and bare(following) not in COMPANY_FORMS
        )
        is_signal = bare(printed) in _SIGNALS and printed not in _GLUE
        if (
            not _is_name_word(printed)
            or (printed[0].isdigit() and printed.endswith("."))
            or ends_sentence
            or ends_clause
            or is_signal
        ):
            break
        if printed not in _GLUE:
            start = word.end() - len(printed)
        if printed != word[0]:
            break
        following = printed
    return " ".join(text[start:].split()) if start < pivot.start() else None


def _is_name_word(word: str) -> bool:
    return bool(word) and (not word.lstrip("(")[:1].islower() or word in _GLUE or not word.islower())

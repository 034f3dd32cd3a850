"""Tell the lawyers in a line of counsel from their titles, firms and cities."""

import re
from itertools import zip_longest

from nlp.caption.shapes import bare_words, is_person
from nlp.document import Document, Span
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.folding import bare
from nlp.lexicon.lists import word_set
from nlp.lexicon.people import GENERATIONS
from nlp.lexicon.places import STATE, STATE_PATTERN

_BREAK = re.compile(
    r"[,;:()\[\]*†/¹²³]|(?<=[a-z]{4})\. |(?<![\w'’-])(?:(?!(?:de|del|la|van|von|der|di|da|y)\b)[a-z][\w'’-]*"
    r"|AND|ARGUED|ON BRIEF|OF COUNSEL|With|Of|On|By|Also|Esq|ESQ|Messrs|Mrs?|Ms|Miss|Adv|Advocate"
    r"|Instructed|QC|KC|SC)\b\.?"
)
_TITLE_BEFORE = re.compile(
    r"(?:(?:Acting|Assistant|Deputy|Principal|Associate|Senior|Chief|Special|Former) )*"
    r"(?:(?:Solicitors?|Attorneys?)[ -]General|(?:Appellate|Public) Defender) (?=[A-Z])"
)
_NOT_IN_NAMES = word_set(
    """attorney attorneys atty attys asst assistant gen general counsel solicitor solicitors defender
    defenders law legal office offices firm div section branch litigation appellate appeals street avenue ave
    suite box floor building tower plaza pro hac se us deputy senior special acting prosecuting prosecutor
    civil criminal staff aid sol chartered amicus amici curiae counties aclu"""
)
_STARTS_PLACE = (
    r"san|santa|los|las|new|fort|ft\.|st\.|saint|north|south|east|west|el|des|palo|port|mount|lake"
)
_ENDS_PLACE = r"city|beach|springs|falls|rapids|heights|hills|rouge|arbor|plains|christi|county|island"
_PLACE = re.compile(rf"(?:{_STARTS_PLACE}) |little rock|.* (?:{_ENDS_PLACE}|{STATE_PATTERN})$", re.I)
_POSTAL_CODE = re.compile(r"[A-Z]{2}\.?(?: \d{5}(?:-\d{4})?)?")
_FIRM_FORM = re.compile(
    r"\W*(?:L\.?L\.?[PC]|P\.?L\.?L\.?C|P\.? ?[CA]\b|L\.?P\.?A|S\.C\.|P\.?S\.?C|Ltd|Chartered)"
)


def _pieces(document: Document, within: Span) -> list[Span]:
    text = document.paragraphs[within.paragraph].text
    pieces, start = [], within.start
    for mark in (*_BREAK.finditer(text, within.start, within.end), None):
        piece = text[start : mark.start() if mark else within.end]
        if re.search(r"\w", piece):
            first = start + len(piece) - len(piece.lstrip(" ."))
            pieces.append(Span(within.paragraph, first, start + len(piece.rstrip())))
        start = mark.end() if mark else start
    return pieces


def lawyer_names(document: Document, within: Span) -> list[Span]:
    text, pieces = document.paragraphs[within.paragraph].text, _pieces(document, within)
    names = []
    for piece, following in zip_longest(pieces, pieces[1:]):
        printed, after = document.quote(piece), document.quote(following) if following else ""
        if title := _TITLE_BEFORE.match(printed):
            if _is_lawyer(printed[title.end() :], after):
                names.append(_tidy(text, Span(piece.paragraph, piece.start + title.end(), piece.end)))
            elif piece is pieces[0]:
                # The officer who argued is listed under the title; later ones only sign the brief.
                names.append(_tidy(text, piece))
        elif _is_lawyer(printed, after):
            end = following.end if following and bare(after) in GENERATIONS else piece.end
            names.append(_tidy(text, Span(piece.paragraph, piece.start, end)))
    return names


def _is_lawyer(printed: str, after: str) -> bool:
    if not is_person(printed) or _NOT_IN_NAMES.intersection(bare_words(printed)) or STATE.fullmatch(printed):
        return False
    if " " not in printed or len(bare_words(printed)[-1]) < 2 or bare_words(printed)[-1] in COMPANY_FORMS:
        return False
    if re.search(r"(?:^| )[A-Z]\.", printed):
        return True
    precedes_state = (STATE.fullmatch(after) or _POSTAL_CODE.fullmatch(after)) and bare(
        after
    ) not in GENERATIONS
    return (
        not precedes_state and not _PLACE.match(printed) and not (_FIRM_FORM.match(after) and len(after) < 10)
    )


def firm_names(document: Document, within: Span) -> list[Span]:
    text, pieces = document.paragraphs[within.paragraph].text, _pieces(document, within)
    for index, piece in enumerate(pieces):
        printed = document.quote(piece)
        if re.search(r"&|\b(?:Law|LLP|PLLC|Firm)\b", printed) and not re.search("Attorney|Counsel", printed):
            first = index
            while (
                first and " " not in document.quote(pieces[first - 1]) and text[pieces[first - 1].end] == ","
            ):
                first -= 1
            return [_tidy(text, Span(piece.paragraph, pieces[first].start, piece.end))]
    return []


def _tidy(text: str, span: Span) -> Span:
    name = text[span.start : span.end]
    has_full_stop = name.endswith(".") and not name.lower().endswith((" jr.", " sr."))
    return Span(span.paragraph, span.start, span.end - has_full_stop)

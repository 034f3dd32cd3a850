"""Cut a block of names at its commas, semicolons, "and"s and the words that start a description."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto

from nlp.caption.shapes import is_company, is_person


class Joint(Enum):
    """What stands before a chunk."""

    START = auto()  # also a semicolon or a list number
    COMMA = auto()
    COMMA_AND = auto()
    AND = auto()
    ALIAS = auto()
    RELATOR = auto()
    PARENTHESIS = auto()
    SPACE = auto()  # a description with no comma before it


@dataclass(frozen=True, slots=True)
class Chunk:
    joint: Joint
    start: int
    end: int
    text: str
    has_lower_case_joint: bool  # "A and B" parts two names in capitals; "A AND B" may be one


# These patterns hold no bare space, so that verbose patterns can take them in.
OTHERS = re.compile(
    r"(?<!\w)(?:et\.?\s*+als?\b\.?|et\s*+$"  # et al.
    r"|(?:and|&)\s+(?:\w+\s+)?(?:others|another|ors|anr|anor)(?![a-z])\.?(?!\s+similarly))",  # & two others
    re.I,
)
ALIAS_PATTERN = (
    r"(?:[adfnpst]\s?[/.]\s?[bkd]\s?[/.]\s?a\b[/.]?|\b(?:dba|aka|fka|nka|t/as?|o/a|alias)\b"  # d/b/a, a.k.a.
    r"|\b(?:also|formerly|now|otherwise)\s+(?:known\s+as|named|called)"
    r"|\b(?:formerly\s+)?(?:doing\s+business|trading)\s+as\b"
    r"|\bformerly\b(?!\s+an?\s))"  # but not "formerly a partnership"
)
RELATOR_PATTERN = r"\bex\s+rel\b\.?|\(?\bon\s+(?:the\s+)?(?:relation|application)\s+of\b"
_IGNORED = re.compile(
    rf"""{OTHERS.pattern} | \betc\b\.? | \bet\.?\s(?:ux|vir)\b\.? | \binclusive\b
       | \bpro\sse\b | \bon\s+habeas\s+corpus\b
       | \( (?:Nos?\.\s?)? \d\d+[-–]\d\d+ \)                  # a docket: (02-3022)""",
    re.I | re.X,
)
_CAPACITY = r"""
      individually | derivatively | personally | having\s+its | [sdwr]/o\b
    | on\s+(?:behalf|(?:his|her|its|their)\s+own) | in\s+(?:his|her|its|their)\b  # in her official capacity
    | by\s+(?:and\s+through|his|her|its|their)\b | for\s+(?:the\s+)?use\b | acting\s+(?:by|through)
    | (?-i: as\s | by\s | an?\s(?=(?:\w+\s){1,2}(?i:corp|limited|company)) )         # a Delaware corporation
    | as\s+(?:s?he\s+is|trustee|next|personal|admin|execut|guardian|receiver)        # AS TRUSTEE
"""
_JOINT = re.compile(
    rf"""(?P<START> ;\s*+(?:and\b,?)?
                  | ^[^\S\n]*+(?:\(\d\d?\)|\d\d?[.)])\s | [(\[]\d\d?[)\]](?!\S) )    # "2. ", "(2)"
       | (?P<ALIAS> (?:,\s*+)? (?:\band\s+)? \(? (?<![^\s,(]) {ALIAS_PATTERN} [,:]? )
       | (?P<RELATOR> (?:,\s*+)? (?:{RELATOR_PATTERN}) ,? )
       | (?P<COMMA_AND> ,\s*+(?:and\b,?|&(?=\s)) )
       | (?P<COMMA> ,(?!\d{{3}}) )                                                   # but not "$1,827"
       | (?P<AND> (?<!\S)and(?!\S) )
       | (?P<PARENTHESIS> \((?=(?-i:[a-z])|an?\s) )                                  # "(in liquidation)"
       | (?P<SPACE> (?<=\s)(?={_CAPACITY}) )""",
    re.I | re.M | re.X,
)
_EDGE = " \n\t,;:"
_MOST_STRAY_MARKS = 80


def cut(text: str) -> list[Chunk]:
    block = _IGNORED.sub(lambda found: ",".ljust(len(found[0])), text)
    chunks: list[Chunk] = []
    joint, at, is_lower = Joint.START, 0, False
    for mark in (*_JOINT.finditer(block), None):
        piece = block[at : mark.start() if mark else len(block)]
        first, last = _trim(piece)
        following = Joint[mark.lastgroup or ""] if mark else Joint.START
        if re.search(r"\w", piece[first:last]):
            chunks.append(
                Chunk(
                    joint,
                    at + first,
                    at + last,
                    " ".join(piece[first:last].split()),
                    is_lower,
                )
            )
            joint = following
        elif joint is Joint.COMMA and following is not Joint.SPACE:
            joint = Joint.COMMA_AND if following is Joint.AND else following
        at, is_lower = (mark.end(), mark[0].islower()) if mark else (at, False)
    return [half for chunk in chunks for half in _part_at_ampersand(text, chunk)]


def _part_at_ampersand(text: str, chunk: Chunk) -> list[Chunk]:
    """An "&" nearly always stands inside one name, but not in "Ada R. Lee & Ben T. Lee"."""
    left, ampersand, right = chunk.text.partition(" & ")
    if not (ampersand and is_person(right) and (is_person(left) or is_company(left))):
        return [chunk]
    if "." not in right and left.split()[-1].lower() != right.split()[-1].lower():
        return [chunk]
    before, _, after = text[chunk.start : chunk.end].partition("&")
    return [
        replace(chunk, end=chunk.start + len(before.rstrip()), text=left),
        Chunk(Joint.AND, chunk.end - len(after.lstrip()), chunk.end, right, has_lower_case_joint=True),
    ]


def _trim(piece: str) -> tuple[int, int]:
    first = len(piece) - len(piece.lstrip(_EDGE + ".)-–—"))
    kept = piece.rstrip(_EDGE + "(-–—")
    if re.fullmatch(r"[\s)]*+\([\w ]{2,30}\)?\W{0,3}", piece):  # "(Scotland)" after the last role
        return 0, 0
    for _ in range(_MOST_STRAY_MARKS):
        if not (
            kept.endswith((" .", "..")) or (kept.endswith((")", ").")) and kept.count(")") > kept.count("("))
        ):
            break
        kept = kept[:-1].rstrip(_EDGE)
    return first, max(len(kept), first)

"""Captions that list everyone first, and then name the appellant again below."""

import re
from dataclasses import replace

from nlp.caption.blocks import CaptionCase, RoleBlock
from nlp.caption.shapes import bare_words

_LONGEST_COMPARED = 5000  # characters of a block


def place_restated(text: str, case: CaptionCase) -> CaptionCase:
    """Move a closing "Ben Ott, Appellant" or "Appeal of: Ben Ott" to the wing that lists Ben Ott."""
    last = case.wings[-1][-1]
    if len(case.wings) < 2 or not last.role or not last.role.review_side:
        return case
    wings = [list(wing) for wing in case.wings]
    others = wings[-1][:-1]
    if not others and not any(block.role for block in wings[0]):
        starts = (line.end() for line in re.finditer("\n", text[last.start : last.end]))
        for at in (last.start + start for start in list(starts)[-4:]):
            listed = RoleBlock(last.start, at)
            if (
                _words(text, listed)
                and _wing_listing(text, replace(last, start=at), [*wings[:-1], [listed]]) is not None
            ):
                others, last = [listed], replace(last, start=at)
                break
    if not others:
        return case
    wings[-1] = others
    wing = _wing_listing(text, last, wings)
    wings[-1 if wing is None else wing].append(last)
    return CaptionCase(tuple(map(tuple, wings)))


def _wing_listing(text: str, restated: RoleBlock, wings: list[list[RoleBlock]]) -> int | None:
    """The wing that has the restated name, word for word, in a block with no side of its own."""
    first_name = re.split(r"[,;]| and ", text[restated.start : restated.end].strip(), maxsplit=1)[0]
    wanted = bare_words(first_name)
    for index, wing in enumerate(wings):
        for block in wing:
            is_free = not block.role or not block.role.review_side
            if is_free and len(wanted) > 1 and f" {' '.join(wanted)} " in f" {_words(text, block)} ":
                return index
    return None


def _words(text: str, block: RoleBlock) -> str:
    return " ".join(bare_words(text[block.start : min(block.end, block.start + _LONGEST_COMPARED)]))

"""Patterns that are mostly words, laid out so that they can be read."""

import re

_COMMENT = re.compile(r"(?<! ) {2,}# .*")
_SPACED_BAR = re.compile(r"\s{1,110}\| ")
_LINE_BREAK = re.compile(r"\n *")


def prose(pattern: str) -> str:
    """A space is a space. Line breaks, indents, comments and the spaces on both sides of a bar are only
    layout, so a space at the edge of a line is written `\\s`."""
    return _LINE_BREAK.sub("", _SPACED_BAR.sub("|", _COMMENT.sub("", pattern)))


def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(prose(pattern))

"""Chooses the paragraphs that the model reads: the opening, the end, and what stands near a judge's name."""

import re
from collections.abc import Iterator, Sequence

from nlp.document import Paragraph

# Captions and lists of counsel have lower-case words too, but hardly ever these.
_VERB_OR_PRONOUN = re.compile(
    r"\b(?:is|was|are|has|had|have|we|he|she|it|they|this|that|not|did|does|be|been|would|must|should|which"
    r"|because|when|but|if|see)\b",
    re.I,
)
_CUE = re.compile(
    r"""\b(?: judges? | justices? | lord | lady | per[ ]curiam | concur | dissent
            | JJ?A?\b[.,:]? (?:$|[ ](?:and|con|dis|del))           # "Voll JA", "Voll J delivered"
            | attorneys?[ ](?:for|and) | counsel(?::|[ ]for)       # counsel at the end
            | for[ ](?:the[ ])?(?:appell|respond|petition)
            | dated\b | so[ ]ordered )                             # above a signature
        | ^vs?\b | ^[\w/-]{0,30}appell(?:ant|ee)s?[,.]?$            # a caption below a syllabus
        | /s/ | ,[ ](?:[CP]\.[ ]?)?JJ?\.                           # "Voll, C.J."
    """,
    re.I | re.X,
)
_LOWER_CASE_WORD = re.compile(r" [a-z]")
_LOWER_CASE_SHARE = 0.55
_SHORTEST_RUNNING_TEXT = 160  # characters
_EXAMINED = 600
_CHARACTERS_PER_VERB = 250
_CUE_REACH = 60  # into running text, where only "Lee, J. This is an appeal" counts
_LONGEST_OPENING = 1200  # lines, as in a caption with a party to a line
_MOST_TEXT_IN_OPENING = 10
_NEIGHBOURS = 3
_MOST_CUES = 200
_LAST_LINES = 20


def is_running_text(text: str) -> bool:
    if len(text) <= _SHORTEST_RUNNING_TEXT:
        return False
    opening = text[:_EXAMINED]
    verbs = len(_VERB_OR_PRONOUN.findall(opening))
    is_lower_case = len(_LOWER_CASE_WORD.findall(opening)) > _LOWER_CASE_SHARE * opening.count(" ")
    return verbs + 2 * is_lower_case > max(2, len(opening) / _CHARACTERS_PER_VERB)


def select_lines(paragraphs: Sequence[Paragraph]) -> dict[int, bool]:
    """The chosen paragraphs in order, and whether each is running text."""
    is_text = [is_running_text(paragraph.text) for paragraph in paragraphs]
    chosen = set(_opening(is_text))
    rest = range(max(chosen, default=-1) + 1, len(paragraphs))
    cues = [i for i in rest if _CUE.search(paragraphs[i].text, 0, _CUE_REACH if is_text[i] else _EXAMINED)]
    cues = [i for i in cues if not is_text[i] or _opens_with_name(paragraphs[i].text)]
    for index in cues[: _MOST_CUES // 2] + cues[-_MOST_CUES // 2 :]:
        chosen.add(index)
        for step in (-1, 1):
            for near in range(index + step, index + step * (_NEIGHBOURS + 1), step):
                if near not in rest:
                    break
                chosen.add(near)
                if is_text[near]:
                    break
    chosen.update(i for i in rest[-_LAST_LINES:] if not _is_within_text(is_text, i))
    return {index: is_text[index] for index in sorted(chosen)}


def _opening(is_text: Sequence[bool]) -> Iterator[int]:
    text = 0
    for index in range(min(len(is_text), _LONGEST_OPENING)):
        if not _is_within_text(is_text, index):
            yield index
            text += is_text[index]
        if text >= _MOST_TEXT_IN_OPENING:
            return


def _is_within_text(is_text: Sequence[bool], index: int) -> bool:
    """Of a run of full paragraphs, the first two and the last show all that the model needs."""
    return 2 <= index < len(is_text) - 1 and all(is_text[index - 2 : index + 2])


def _opens_with_name(text: str) -> bool:
    cue = _CUE.search(text, 0, _CUE_REACH)
    return cue is not None and not re.search(r"\b[a-z]{3}", text[: cue.start()])

"""Runs the network over a document, and turns its answers for single words into runs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, groupby, pairwise, zip_longest
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from nlp.document import Document, Span
from nlp.front_page.features import encode
from nlp.front_page.labels import CAPTION, ITEMS, LABELS, PEOPLE, TEXT, Label
from nlp.front_page.one_line import settle_one_line_caption
from nlp.front_page.opening_sentence import is_sentence_about_party
from nlp.front_page.page import FrontPage, Run
from nlp.front_page.plain_forms import JUDGE_LETTERS, favour_plain_forms
from nlp.front_page.recut import recut
from nlp.front_page.selection import is_running_text, select_lines
from nlp.front_page.unnamed import with_missing_names
from nlp.front_page.words import Bounds, cut_words
from nlp.lexicon.people import GENERATIONS
from nlp.lexicon.titles import TITLES
from nlp.version import WEIGHTS

if TYPE_CHECKING:
    from nlp.front_page.network import Labeller

NETWORK = "front_page/network.npz"
WITHOUT_COURTS = "front_page/without-courts.npz"  # saw no court's file, so the calibration is fitted on it
VOCABULARY = "front_page/vocabulary.json"
_MOST_WORDS = 30_000
_SURELY_BEGINS = 0.9
_JUDGE_LETTERS = re.compile(JUDGE_LETTERS)
_CHANGE_IN_PHRASE = 2.0  # what it costs, in log odds, to change label within a phrase
_CHANGE_IN_WORD = 4.0  # and where not even a space does, as in "O'Brien", "B&W" and "24-1505"

Chances = NDArray[np.float32]


@cache
def shipped_labeller(name: str) -> "Labeller":
    from nlp.front_page.network import Labeller

    if name != NETWORK:
        return shipped_labeller(NETWORK).with_weights(WEIGHTS / name)
    return Labeller.load(WEIGHTS / NETWORK, WEIGHTS / VOCABULARY)


def read_front_page(document: Document, networks: Sequence[str] = (NETWORK, WITHOUT_COURTS)) -> FrontPage:
    """The mean of two networks is steadier than either."""
    labellers = [shipped_labeller(name) for name in networks]
    chosen = select_lines(document.paragraphs)
    runs = _label(document, chosen, labellers)
    # Only the ends of running text are read. One whose ends are not text is a long caption or list of names.
    listings = {
        run.span.paragraph: False
        for run in runs
        if chosen[run.span.paragraph] and run.label in (Label.PARTY, Label.LAWYER, Label.JUDGE)
    }
    if listings:
        runs = _label(document, chosen | listings, labellers)
    mended = with_missing_names(recut(document, runs))
    return FrontPage(document, mended, is_cut_short=_is_cut_short(document, runs))


def _label(document: Document, chosen: Mapping[int, bool], labellers: Sequence["Labeller"]) -> list[Run]:
    lines: dict[int, tuple[str, list[Bounds]]] = {}
    room = _MOST_WORDS
    for index, is_text in chosen.items():
        text = document.paragraphs[index].text
        if room and (words := cut_words(text, ends_only=is_text)[:room]):
            lines[index], room = (text, words), room - len(words)
    if not lines:
        return []
    encoded = encode(list(lines.values()), labellers[0].vocabulary)
    chances, begins = (np.mean(each, 0) for each in zip(*(read(encoded) for read in labellers), strict=True))
    limits = pairwise(accumulate((len(words) for _, words in lines.values()), initial=0))
    return [
        run
        for (index, line), (first, last) in zip(lines.items(), limits, strict=True)
        for run in _runs(index, *line, chances[first:last], begins[first:last])
    ]


def _runs(index: int, text: str, words: list[Bounds], chances: Chances, begins: Chances) -> Iterator[Run]:
    if is_sentence_about_party(text):
        _as_prose(chances)
    favour_plain_forms(text, words, chances, begins)
    settle_one_line_caption(text, words, chances, begins)
    at = 0
    for number, same in groupby(_best_labels(text, words, chances)):
        label, end = LABELS[number], at + len(list(same))
        starts = [n for n in range(at + 1, end) if _begins(label, text, words[n - 1 : n + 1], begins[n])]
        sure = chances[:, _columns_like(label)].sum(1)
        if label is Label.PARTY:
            sure = np.minimum(sure, np.maximum(begins, 1 - begins))
        for first, last in pairwise([at, *starts, end]):
            yield Run(
                label,
                Span(index, words[first][0], words[last - 1][1]),
                begins=label in ITEMS and bool(first > at or begins[first] > 0.5),
                words=last - first,
                chance=float(sure[first:last].min()),
                as_party=float(chances[first:last, _columns_like(Label.PARTY)].max()),
            )
        at = end


def _as_prose(chances: Chances) -> None:
    in_caption = [LABELS.index(label) for label in CAPTION]
    chances[:, LABELS.index(Label.PROSE)] += chances[:, in_caption].sum(1)
    chances[:, in_caption] = 0


def _begins(label: Label, text: str, pair: list[Bounds], chance: float) -> bool:
    """Whether the second word starts a new item. A comma always parts two people, and a space seldom does."""
    gap, word = text[pair[0][1] : pair[1][0]], text[slice(*pair[1])]
    if label in PEOPLE:
        is_parted = any(mark in gap for mark in ",;&/")
        return word.lower() not in GENERATIONS and (is_parted or chance > _SURELY_BEGINS)
    return label in ITEMS and (chance > 0.5 or (";" in gap and label is not Label.ROLE))


@cache
def _columns_like(label: Label) -> list[int]:
    """The two kinds of text, and of judge, are too alike for a doubt between them to count."""
    alike = next((kin for kin in (TEXT, {Label.JUDGE, Label.AUTHOR}) if label in kin), {label})
    return [LABELS.index(kin) for kin in alike]


def _best_labels(text: str, words: list[Bounds], chances: Chances) -> list[int]:
    """The likeliest labels for the whole line (Viterbi), so that one doubtful word does not break a name."""
    likeliest = chances.argmax(1)
    if (likeliest == likeliest[0]).all():
        return list(likeliest.tolist())
    scores = np.log(chances + 1e-9)
    total, came_from = scores[0], []
    for (before, word), score in zip(pairwise(words), scores[1:], strict=True):
        cost = _cost_of_change(text[slice(*before)], text[before[1] : word[0]], text[slice(*word)])
        changed = total.max() - cost
        came_from.append(np.where(total >= changed, np.arange(len(total)), total.argmax()))
        total = np.maximum(total, changed) + score
    path = [int(total.argmax())]
    for earlier in reversed(came_from):
        path.append(int(earlier[path[-1]]))
    return path[::-1]


def _cost_of_change(before: str, gap: str, word: str) -> float:
    if gap in ("-", "'", "’", "&"):
        return _CHANGE_IN_WORD
    is_joined = gap == " " or (gap == ". " and len(before) == 1)  # an initial's stop parts nothing
    is_edge = before.islower() != word.islower() or before.lower() in TITLES or _JUDGE_LETTERS.fullmatch(word)
    return _CHANGE_IN_PHRASE if is_joined and not is_edge else 0.0


def _is_cut_short(document: Document, runs: list[Run]) -> bool:
    """Whether the reading broke off in a list of parties, before any of the opinion's text."""
    for run, following in zip_longest(runs, runs[1:]):
        if run.label is Label.PROSE:
            break
        line = run.span.paragraph
        unread = document.paragraphs[line + 1 : following.span.paragraph if following else line + 2]
        rest = "" if following else document.paragraphs[line].text[run.span.end :]
        texts = [rest, *(paragraph.text for paragraph in unread)]
        if run.label in CAPTION and any(
            cut_words(text[:100]) and not is_running_text(text) for text in texts
        ):
            return True
    return False

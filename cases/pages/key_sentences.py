"""The "Key sentences" panel and its chart."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from cases.pages.markup import Marker
from cases.pages.parties import paragraph_offsets
from nlp.analysis import AnalysedParagraph, Analysis, CriticalSentence, OpinionKind, Section, Side
from nlp.cross_appeals import side_in_main_appeal
from nlp.side_names import SideNames

_AXIS = 32  # pixels from the top of the chart, and the height of a full bar
_BAR_SHARE = 0.85  # of its paragraph's width
_FEWEST_BARS = 3


@dataclass(frozen=True, slots=True)
class ShownSentence:
    rank: int
    sentence: CriticalSentence
    html: SafeString
    favoured: str
    is_adverse: bool  # to the side that won
    place: str | None  # the court's paragraph number, or else the file's page
    x: str


@dataclass(frozen=True, slots=True)
class ImpactBar:
    paragraph: int
    side: Side
    x: str
    width: str
    y: int
    height: int


@dataclass(frozen=True, slots=True)
class KeySentences:
    entries: list[ShownSentence]
    bars: list[ImpactBar]

    @property
    def adverse_count(self) -> int:
        return sum(entry.is_adverse for entry in self.entries)


class _Scale:
    """Places text across the chart, which runs over the court's own opinion."""

    def __init__(self, analysis: Analysis) -> None:
        self._offsets = paragraph_offsets(analysis)
        lead = [number for number, paragraph in enumerate(analysis.paragraphs) if _is_charted(paragraph)]
        self._start = self._offsets[lead[0]] if lead else 0
        self._length = self._offsets[lead[-1] + 1 if lead else -1] - self._start

    def x(self, paragraph: int, offset: int = 0) -> str:
        return self.width(self._offsets[paragraph] + offset - self._start)

    def width(self, characters: float) -> str:
        return f"{characters / self._length:.2%}"


def describe(analysis: Analysis) -> KeySentences:
    scale, marker, entries, bars = _Scale(analysis), Marker(analysis), [], []
    for rank, sentence in enumerate(analysis.critical_sentences, 1):
        html = marker.excerpt(sentence.paragraph, sentence.start, sentence.end)
        place = place_of(analysis.paragraphs[sentence.paragraph])
        x = scale.x(sentence.paragraph, (sentence.start + sentence.end) // 2)
        favoured, is_adverse = (
            _favoured(analysis, sentence.favours),
            sentence.favours.opposite == analysis.winner,
        )
        entries.append(ShownSentence(rank, sentence, html, favoured, is_adverse, place, x))
    for impact in analysis.impacts:
        height = round(abs(impact.value) * _AXIS)
        side, y = (Side.PETITIONER, _AXIS - height) if impact.value > 0 else (Side.DEFENDANT, _AXIS)
        width = scale.width(_BAR_SHARE * len(analysis.paragraphs[impact.paragraph].text))
        bars.append(ImpactBar(impact.paragraph, side, scale.x(impact.paragraph), width, y, height))
    return KeySentences(entries, bars if len(bars) >= _FEWEST_BARS else [])


def _is_charted(paragraph: AnalysedParagraph) -> bool:
    sections = (Section.FACTS, Section.REASONING, Section.DISPOSITION)
    return paragraph.opinion == OpinionKind.LEAD and paragraph.section in sections


def _favoured(analysis: Analysis, side: Side) -> str:
    names = [
        entity.name for entity in analysis.entities if side in (entity.side, side_in_main_appeal(entity))
    ]
    if len(names) == 1:
        return names[0]
    return f"the side of {names[0]}" if names else SideNames(analysis.entities).side(side)


def place_of(paragraph: AnalysedParagraph) -> str | None:
    if paragraph.printed_number:
        return f"¶ {paragraph.printed_number}"
    return f"p. {paragraph.page}" if paragraph.page else None

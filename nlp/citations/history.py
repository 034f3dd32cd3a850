"""What an opinion reports that other decisions did to a case, in a citation or in a sentence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from itertools import pairwise

from nlp.analysis import ReferenceKind, ReportedHistory, Treatment
from nlp.citations.model import Cite, Cited
from nlp.citations.passages import Passage
from nlp.citations.patterns import compiled, prose
from nlp.citations.phrases import object_at, subject_before
from nlp.citations.sentences import CASE, Sentence
from nlp.citations.voice import is_asserted

_VERBS = {
    Treatment.OVERRULED: r"overrul|abrogat|disapprov|reced",
    Treatment.REVERSED: r"rev(?:['’]|ers|d\b|g\b)|vacat|quash",
    Treatment.AFFIRMED: r"aff(?:['’]|irm|d\b|g\b)",
}
_ANY_VERB = "|".join(_VERBS.values())
_ASIDES = r"(?: ?\((?:[^()]|\([^()]*\)){0,400}\)){0,3}"
_HOW = prose(r"""
    (?:,? (?:(?:in|on|upon) (?:(?:an?|relevant|pertinent|other|another|different|unrelated) ){0,2}
      (?:part|grounds?|points?)
    | (?:(?:and|&) )?(?:remanded|rev['’]?d|reversed|vacated) | from | of
    | per curiam | mem\. | en banc | sub nom\. | without opinion | as moot))*
""")
_DONE_TO = compiled(rf"""
    (?i){_ASIDES}[,;]? [(\[]?(?:(?:cert\. (?:granted|denied) and|judgment|expressly|partially) )?
    (?P<verb>(?:{_ANY_VERB})(?:ed|d)?\.?(?!\w){_HOW})
    (?:,? (?:by|in|as (?:stated|recognized) (?:in|by)),? $
    | (?:,|(?<=nom\.)|(?<=['’]d)|(?<=grounds)) $   # "Ott, 9 F.3d 1, overruled Pike" says the opposite
    | (?P<alone>(?=[.;)\]])))
""")
_DOING = compiled(rf"""
    {_ASIDES},? \(?(?:(?:expressly|partially) )?(?P<verb>(?:{_ANY_VERB})(?:ing|g)\.?{_HOW}),? $
""")
_OTHER_HISTORY = re.compile(rf"{_ASIDES},? [\w.'’ ]{{3,40}},? ")  # "cert. denied, "
_PARTLY = re.compile(r"part|other|different|unrelated|extent|insofar")
_OPENLY = r"(?:(?:later|since|subsequently|expressly|explicitly|specifically|partially|recently|itself) )*"
_OVERRULED = r"(?:overruled|abrogated|disapproved(?: of)?)"
_WAS_OVERRULED = compiled(rf"""
    \b(?:was|were|ha(?:s|ve) {_OPENLY}been) {_OPENLY}{_OVERRULED}(?: in part| on other grounds)?,?\s
    (?:by (?:this court|the (?:\w+ ){{1,2}}court) in
    | by (?:our|the [\w' ]{{1,30}}) decision in | by | in) {CASE}
""")
_OVERRULED_IT = compiled(rf"""
    (?:(?<=\bin ){CASE},? (?:however, |which |where )?(?:we|(?:this|the|our) (?:\w+ ){{0,2}}court)
    | {CASE},?(?: which)?) {_OPENLY}{_OVERRULED}\s
""")
_LONGEST_HISTORY = 6  # citations
_LONGEST_ASIDE = 1000

Reported = tuple[Cited, ReportedHistory]


def history_in_citations(passage: Passage, cites: Sequence[Cite]) -> Iterator[Reported]:
    """As in "Pike, 4 F.3d 7, overruled by Ott, 9 F.3d 1" and "Ott, 9 F.3d 1 (overruling Pike, 4 F.3d 7)"."""
    for at, cite in enumerate(cites):
        if cite.cited and cite.cited.is_case and cite.kind is not ReferenceKind.NAME:
            yield from (
                (cite.cited, report) for report in _later_history(passage, cites[at : at + _LONGEST_HISTORY])
            )
    for cite, following in pairwise(cites):
        if following.cited and (doing := _DOING.match(passage.text, cite.end, following.start)):
            end = following.end + passage.text.startswith(")", following.end)  # the bracket's own
            yield following.cited, _report(doing["verb"], cite, passage, cite.start, end)


def _later_history(passage: Passage, cites: Sequence[Cite]) -> Iterator[ReportedHistory]:
    """What follows a reversal is done to the reversal. Each report has the words of the whole history."""
    text, end = passage.text, cites[0].end
    steps: list[tuple[str, Cite | None]] = []
    for following in [*cites[1:], None]:
        limit = following.start if following else min(len(text), end + _LONGEST_ASIDE)
        done = _DONE_TO.match(text, end, limit)
        if done and done["alone"] is not None:
            steps += [(done["verb"], None)] if _PARTLY.search(done["verb"]) else []
            end = done.end()
            break
        if not following or not (
            done or (not following.cited and _OTHER_HISTORY.fullmatch(text, end, limit))
        ):
            break
        steps += [(done["verb"], following)] if done else []
        end = following.end
        if following.cited:  # what follows is that case's history
            break
    for verb, by in steps:
        yield (report := _report(verb, by, passage, cites[0].start, end))
        if report.treatment is not Treatment.AFFIRMED:
            return


def history_in_sentences(sentences: Sequence[Sentence]) -> Iterator[Reported]:
    """As in "Pike was overruled by Ott" and "In Ott, we overruled Pike"."""
    for sentence in (sentence for sentence in sentences if len(sentence.cites) > 1):
        words, reports = sentence.words, []
        if not re.search(_OVERRULED, words):
            continue
        if (found := _WAS_OVERRULED.search(words)) and (
            subject := subject_before(sentence, found.start(), ())
        ):
            reports.append((found, *subject))
        if (found := _OVERRULED_IT.search(words)) and (target := object_at(sentence, found.end(), ())):
            reports.append((found, target, max(found.start() - len("in "), 0)))
        for found, target, start in reports:
            [by] = sentence.cites_within(*found.span())
            how = (
                "overruled in part"
                if target.is_piece or _PARTLY.search(words, found.start())
                else "overruled"
            )
            if by.cited and is_asserted(words, start):
                report = _report(how, by, sentence.passage, sentence.start, sentence.end)
                yield from ((c.cited, report) for c in target.cites if c.cited and c.cited is not by.cited)


def _report(verb: str, by: Cite | None, passage: Passage, start: int, end: int) -> ReportedHistory:
    treatment = next(each for each, verbs in _VERBS.items() if re.search(verbs, verb, re.I))
    citations = by and (by.cited.citations if by.cited else by.citations)
    place = astuple(passage.printed(start, end))
    return ReportedHistory(treatment, bool(_PARTLY.search(verb)), citations[0] if citations else None, *place)

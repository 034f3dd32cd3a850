"""How far to trust a caption. Both models are fitted on courts that were new to the network."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise

from nlp.analysis import SIDES, SURE, Doubt, ReviewCode, Side
from nlp.caption.model import Caption
from nlp.caption.recurrence import OtherText
from nlp.caption.shapes import bare_words, is_company, is_person
from nlp.caption.titles import title_agrees
from nlp.front_page import Label, Run, labels
from nlp.lexicon.english import CONNECTIVES
from nlp.lexicon.places import SOVEREIGN
from nlp.lexicon.printed_roles import read_role
from nlp.linear import Features, Linear

_TRUSTED = 0.8  # a caption that is less likely than this to be wholly right is marked for review
_ODD_MARK = re.compile(r"[:;<>|*]|\d{5}|\.\.")
_COULD_BE_PARTY = 0.2
_LONGEST_QUOTE = 60
_MOST_NAMED = 3


def with_chances(caption: Caption, models: Mapping[str, Linear]) -> Caption:
    if not caption.parties:
        return caption
    of_parties, of_caption = certainty_features(caption)
    parties = tuple(
        replace(party, chance=models["party"].probability(features))
        for party, features in zip(caption.parties, of_parties, strict=True)
    )
    return replace(caption, parties=parties, chance=models["caption"].probability(of_caption))


def certainty_features(caption: Caption) -> tuple[list[Features], Features]:
    """Of each party, and of the caption as a whole."""
    body = _body(caption)
    return _party_features(caption, body), _caption_features(caption, body)


def _party_features(caption: Caption, body: OtherText) -> list[Features]:
    sizes = Counter(party.group for party in caption.parties)
    title = title_agrees(caption.page, caption.parties)
    return [
        {
            "bias": 1,
            "doubt of its words": _doubt(party.word_chance),
            "the readings differ": party.is_disputed,
            "named in the text": (recurs := body.speaks_of(party.name)) is True,
            "named whole in the text": body.has_whole(party.name),
            "never named in the text": recurs is False,
            "a government": bool(SOVEREIGN.fullmatch(party.name)),
            "alone in its block": sizes[party.group] == 1,
            "oddly formed": _is_oddly_formed(party.name),
            "has a role": party.role is not None,
            "a person or a company": is_person(party.name) or is_company(party.name),
            "long name": max(0, party.name.count(" ") - 5) / 4,
            "wraps": len({span.paragraph for span in party.spans}) > 1,
            "the short title differs": title is False,
            "several cases": caption.cases > 1,
        }
        for party in caption.parties
    ]


def _caption_features(caption: Caption, body: OtherText) -> Features:
    parties = caption.parties
    sides = {party.side for party in parties}
    frame = [
        item.chance
        for item in caption.page.items(Label.ROLE, Label.VERSUS)
        if item.paragraph in caption.paragraphs
    ]
    return {
        "bias": 1,
        "doubt of a name": _doubt(min(party.word_chance for party in parties)),
        "doubt of a role": _doubt(min(frame, default=1)),
        "unexplained words": _doubt(1 - max((run.as_party for run in _other_runs(caption)), default=0)),
        "the readings differ": any(party.is_disputed for party in parties),
        "a party never named in the text": any(body.speaks_of(party.name) is False for party in parties),
        "every party named whole in the text": all(body.has_whole(party.name) for party in parties),
        "a name oddly formed": any(_is_oddly_formed(party.name) for party in parties),
        "a party with no side": any(not party.side and not party.is_amicus for party in parties),
        "an unknown role": any(party.role and not read_role(party.role).is_known for party in parties),
        "one name under a plural role": _has_too_few_names(caption),
        "an empty side": Side.BOTH not in sides and not sides >= set(SIDES),
        "a cross-appeal": Side.BOTH in sides,
        "parties": math.log(max(len(parties) - 1, 1)),
        "several cases": caption.cases > 1,
        "the short title differs": title_agrees(caption.page, parties) is False,
    }


def caption_doubts(caption: Caption) -> Iterator[Doubt]:
    if caption.page.is_cut_short:
        yield Doubt(
            ReviewCode.CAPTION_CUT_SHORT,
            "The caption is too long to be read whole, so parties may be missing.",
        )
    is_name_in_doubt = any(p.is_disputed and p.side and p.chance < SURE for p in caption.parties)
    if caption.chance >= _TRUSTED and not is_name_in_doubt:
        return
    disputed = [party.name for party in caption.parties if party.is_disputed][:_MOST_NAMED]
    if disputed:
        names = "; ".join(disputed).removesuffix(".")
        yield Doubt(ReviewCode.READINGS_DISAGREE, f"Two readings of the caption disagree about: {names}.")
    rival = max(_other_runs(caption), key=lambda run: run.as_party, default=None)
    if rival and rival.as_party >= _COULD_BE_PARTY:
        words = caption.page.document.quote(rival.span)[:_LONGEST_QUOTE]
        yield Doubt(
            ReviewCode.UNEXPLAINED_CAPTION_WORDS, f"“{words}” was not read as a party, but may be one."
        )
    elif not disputed:
        yield Doubt(
            ReviewCode.UNUSUAL_CAPTION, "The caption is of a kind that is often misread. Check its parties."
        )


def _doubt(chance: float) -> float:
    """From 0, for what is beyond doubt, to about 1."""
    return 1 + math.log10(max(1 - chance, 1e-3)) / 3


def _other_runs(caption: Caption) -> Iterator[Run]:
    """The words in and beside the caption that are no part of a party's name."""
    named = {span.paragraph for party in caption.parties for span in party.spans}
    for run in caption.page.runs:
        line = run.span.paragraph
        if line <= caption.opening and run.label not in (*labels.TEXT, Label.TITLE, Label.ALIAS):
            is_taken = run.label is Label.PARTY and (line in named or line in caption.paragraphs)
            if not is_taken and not caption.paragraphs.isdisjoint(range(line - 2, line + 3)):
                yield run


def _body(caption: Caption) -> OtherText:
    rest = range(caption.opening, len(caption.page.document.paragraphs))
    return OtherText(caption.page, (index for index in rest if index not in caption.front_matter))


def _has_too_few_names(caption: Caption) -> bool:
    """With no "et al." to stand for the rest."""
    sizes = Counter(party.side for party in caption.parties)
    alone = (p for p in caption.parties if sizes[p.side] == 1 and p.group not in caption.open_groups)
    return any(party.role and read_role(party.role).is_plural for party in alone)


def _is_oddly_formed(name: str) -> bool:
    """It starts or ends with a small word, says a word twice running, or has marks that no name has."""
    words = bare_words(name) or [""]
    is_cut = words[-1] in CONNECTIVES - {"a"} or words[0] in CONNECTIVES - {"a", "the"}
    return is_cut or any(a == b for a, b in pairwise(words) if len(a) > 1) or bool(_ODD_MARK.search(name))

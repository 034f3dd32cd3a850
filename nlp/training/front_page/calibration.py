"""Fits `nlp.caption.certainty` to captions that were read by a network which never saw their court."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from nlp.analysis import Side
from nlp.caption import Caption, CaptionParty, SideBasis, parse_caption, read_caption
from nlp.caption.certainty import certainty_features
from nlp.features import FEATURES
from nlp.front_page import read_front_page
from nlp.front_page.labelling import WITHOUT_COURTS
from nlp.linear import Linear
from nlp.training import linear
from nlp.training.corpus import read_opinions
from nlp.training.front_page.corpus import read_court_files
from nlp.training.labels import is_same_name
from nlp.training.trial import sampled

Key = Mapping[str, Any]
GROUP = "front_page/certainty"
_ONE_OPINION_IN = 2  # of those held out, so that their tidy captions do not outweigh the courts' files


def train(corpus: Path) -> None:
    linear.save(GROUP, fit_certainty(_left_out_readings(corpus)))


def score(corpus: Path) -> dict[str, float]:
    files = [file for file in read_court_files(corpus, "dev") if file.key.get("parties")]
    right = sum(has_every_party_right(parse_caption(file.document), file.key) for file in files)
    return {"every party right, by the caption alone": round(right / len(files), 3)}


def _left_out_readings(corpus: Path) -> Iterator[tuple[Caption, Key]]:
    for file in read_court_files(corpus, "train"):
        if file.may_train:
            yield read_caption(read_front_page(file.document, [WITHOUT_COURTS])), file.key
    held_out = [o for o in read_opinions(corpus, "train") if o.is_held_out and o.head and o.parties]
    for opinion in sampled(held_out[::_ONE_OPINION_IN], 10):
        key = {"parties": [{"name": party.name, "side": party.side} for party in opinion.parties]}
        yield read_caption(read_front_page(opinion.whole(), [WITHOUT_COURTS])), key


def fit_certainty(readings: Iterable[tuple[Caption, Key]]) -> dict[str, Linear]:
    parties, captions = [], []
    for caption, key in readings:
        if caption.parties and key.get("parties"):
            of_parties, of_caption = certainty_features(caption)
            for party, features in zip(caption.parties, of_parties, strict=True):
                if party.side:
                    parties.append((features, _is_listed(party, key)))
            captions.append((of_caption, has_every_party_right(caption, key, may_turn=True)))
    rows = {"party": parties, "caption": captions}
    return {name: linear.fit_classifier(rows[name], FEATURES[GROUP][name], looseness=3) for name in rows}


def has_every_party_right(caption: Caption, key: Key, *, may_turn: bool = False) -> bool:
    """`may_turn` allows the sides to be swapped where no role is printed: the text is to settle that."""
    sided = [party for party in caption.parties if party.side]
    can_turn = may_turn and all(party.basis is not SideBasis.ROLE for party in sided)
    return _matches(sided, key, is_turned=False) or (can_turn and _matches(sided, key, is_turned=True))


def _matches(parties: Sequence[CaptionParty], key: Key, *, is_turned: bool) -> bool:
    waiting = list(key["parties"])
    for party in parties:
        side = party.side and (party.side.opposite if is_turned else party.side)
        match = next((one for one in waiting if Side(one["side"]) is side and _is_named(party, one)), None)
        if match:
            waiting.remove(match)
        elif not _is_other(party, key):
            return False
    return not waiting


def _is_listed(party: CaptionParty, key: Key) -> bool:
    return any(_is_named(party, listed) for listed in key["parties"]) or _is_other(party, key)


def _is_named(party: CaptionParty, listed: Key) -> bool:
    return any(is_same_name(party.name, name) for name in (listed["name"], *listed.get("aka", ())))


def _is_other(party: CaptionParty, key: Key) -> bool:
    """One that the key names, but gives no clear side."""
    return any(is_same_name(party.name, name) for name in key.get("others", ()))

"""Real opinions, the same ones in every run."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from nlp.training.corpus import CorpusOpinion, read_opinions


def real_opinions(corpus: Path, count: int, split: str = "dev") -> list[CorpusOpinion]:
    opinions = list(islice(read_opinions(corpus, split), count))
    if len(opinions) < count:
        raise SystemExit(f"The corpus's {split} split has {len(opinions):,} opinions; {count:,} are needed.")
    return opinions


def as_file(opinion: CorpusOpinion) -> bytes:
    """The opinion with its caption, as a text file to upload."""
    return "\n\n".join(paragraph.text for paragraph in opinion.whole().paragraphs).encode()


def party_names(opinions: Iterable[CorpusOpinion]) -> list[str]:
    return list(dict.fromkeys(party.name for opinion in opinions for party in opinion.parties))

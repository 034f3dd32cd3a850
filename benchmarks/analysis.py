"""Words a second from text to an analysis, beside spaCy; the cost of length; and memory.

Times are CPU time over all threads, so they are those of one core. No opinion is analysed twice.
"""

import heapq
import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.support import options, spacy_seconds
from benchmarks.support.figures import print_table
from benchmarks.support.opinions import as_file, real_opinions
from nlp.critical import critical_sentences
from nlp.pipeline import analyze, warm_up
from nlp.reading import read
from nlp.reading.limits import MAX_CHARACTERS, MEGABYTE
from nlp.training.corpus import CorpusOpinion, read_opinions

_WARMING_OPINIONS = 10  # eyecite compiles each reporter's pattern when it first meets it
_LONG_OPINIONS = 4
_TIMES_LONGER = 10


@dataclass(slots=True)
class _Cost:
    words: int = 0
    analysis: float = 0  # CPU-seconds from text to parties, mentions and record
    whole: float = 0  # and on to the key sentences

    def add(self, source: bytes) -> None:
        start = time.process_time()
        analysis = analyze(read(source))
        self.analysis += time.process_time() - start
        critical_sentences(analysis)
        self.whole += time.process_time() - start
        self.words += len(source.split())

    @property
    def rates(self) -> tuple[float, float]:
        return self.words / self.analysis, self.words / self.whole


def main(argv: list[str]) -> int:
    parser = options.parser("analysis", __doc__)
    parser.add_argument("--opinions", type=int, default=40)
    parser.add_argument(
        "--spacy", metavar="PYTHON", help="a Python with spaCy and en_core_web_md; without it, no comparison"
    )
    chosen = parser.parse_args(argv)
    opinions = real_opinions(chosen.corpus, chosen.opinions + _WARMING_OPINIONS)
    warm_up()
    memory = [("With the models loaded", _peak_memory())]
    for opinion in opinions[chosen.opinions :]:
        _Cost().add(as_file(opinion))
    _compare_speed(opinions[: chosen.opinions], chosen.spacy)
    memory.append((f"After {chosen.opinions} opinions", _peak_memory()))
    _compare_lengths(chosen.corpus)
    memory.append(("After the long opinions", _peak_memory()))
    longest = _Cost()
    longest.add(_longest_text(chosen.corpus))
    label = f"After the longest text accepted: {longest.words:,} words, in {longest.whole:.0f} s"
    print_table(["", "Peak memory"], [*memory, (label, _peak_memory())])
    return 0


def _compare_speed(opinions: Sequence[CorpusOpinion], spacy: str | None) -> None:
    cost = _Cost()
    start = time.perf_counter()
    for opinion in opinions:
        cost.add(as_file(opinion))
    cores = cost.whole / (time.perf_counter() - start)
    print(f"{len(opinions)} opinions of {cost.words:,} words in all kept {cores:.2f} cores busy.")
    rates = dict(zip(("To parties, mentions and record", "With key sentences"), cost.rates, strict=True))
    theirs = cost.words / _spacy_seconds(spacy, opinions) if spacy else None
    rates |= {"spaCy en_core_web_md": theirs} if theirs else {}
    print_table(
        ["", "Words a second", "Against spaCy"],
        ((name, f"{rate:,.0f}", f"{rate / theirs:.1f}x" if theirs else "") for name, rate in rates.items()),
    )


def _spacy_seconds(python: str, opinions: Sequence[CorpusOpinion]) -> float:
    texts = [[paragraph.text for paragraph in opinion.whole().paragraphs] for opinion in opinions]
    result = subprocess.run(
        [python, "-I", spacy_seconds.__file__],
        input=json.dumps(texts).encode(),
        stdout=subprocess.PIPE,
        env=os.environ | {"OMP_NUM_THREADS": "1"},
        check=False,
    )
    if result.returncode:
        raise SystemExit(f"{python} could not run spaCy's en_core_web_md.")
    return float(result.stdout)


def _compare_lengths(corpus: Path) -> None:
    """The two kinds take turns, so that a change in the machine's load falls on both."""
    lengths = {opinion.id: len(opinion.body) for opinion in read_opinions(corpus, "train")}
    usual_length = median(lengths.values())

    def nearest(length: float, count: int) -> list[str]:
        return heapq.nsmallest(count, lengths, key=lambda name: abs(lengths[name] - length))

    usual_names = nearest(usual_length, _LONG_OPINIONS * _TIMES_LONGER)
    long_names = nearest(usual_length * _TIMES_LONGER, _LONG_OPINIONS)
    sources = {o.id: as_file(o) for o in read_opinions(corpus, "train") if o.id in usual_names + long_names}
    usual, long = _Cost(), _Cost()
    for turn, name in enumerate(long_names):
        long.add(sources[name])
        for other in usual_names[turn::_LONG_OPINIONS]:
            usual.add(sources[other])
    print_table(
        ["Time per word", "Words each", "To the record", "With key sentences"],
        (
            (
                f"{count} opinions",
                f"{cost.words // count:,}",
                *(f"{base / rate:.2f}x" for base, rate in zip(usual.rates, cost.rates, strict=True)),
            )
            for cost, count in ((usual, len(usual_names)), (long, len(long_names)))
        ),
    )


def _longest_text(corpus: Path) -> bytes:
    """Different opinions run together, with all their names. Only prose is kept, so that most is one lead."""
    texts: list[str] = []
    room = MAX_CHARACTERS
    for opinion in read_opinions(corpus, "dev"):
        for text in filter(_is_prose, (paragraph.text for paragraph in opinion.uncaptioned().paragraphs)):
            room -= len(text) + 1
            if room < 0:
                return "\n".join(texts).encode()
            texts.append(text)
    raise SystemExit(f"The corpus's dev split has fewer than {MAX_CHARACTERS:,} characters.")


def _is_prose(text: str) -> bool:
    return len(text) > 100 and not any(word in text.lower() for word in ("concur", "dissent", "with whom"))


def _peak_memory() -> str:
    unit = 1 if sys.platform == "darwin" else 1024
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit // MEGABYTE:,} MB"

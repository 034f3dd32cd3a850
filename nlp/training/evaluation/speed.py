"""Words a second from text to a whole analysis, on one core, beside spaCy's medium pipeline."""

import time
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path

from nlp.document import Document
from nlp.pipeline import analyze, warm_up
from nlp.training.corpus import read_opinions
from nlp.training.evaluation.scoring import report

_OPINIONS = 40


def measure(corpus: Path) -> None:
    documents = [opinion.whole() for opinion in islice(read_opinions(corpus, "dev"), _OPINIONS)]
    warm_up()
    _time("Legalsite", analyze, documents)
    try:
        import spacy

        medium = spacy.load("en_core_web_md")
    except (ImportError, OSError):
        report("spaCy en_core_web_md", "not installed")
        return
    _time("spaCy en_core_web_md", lambda d: list(medium.pipe(p.text for p in d.paragraphs)), documents)


def _time(label: str, run: Callable[[Document], object], documents: Sequence[Document]) -> None:
    words = sum(len(paragraph.text.split()) for document in documents for paragraph in document.paragraphs)
    started = time.process_time()
    for document in documents:
        run(document)
    report(label, f"{words / (time.process_time() - started):,.0f} words a CPU-second, over {words:,} words")

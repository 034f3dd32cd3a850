"""The corpus's court files and Indian preambles, read as the product reads them."""

import json
import logging
import lzma
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nlp.document import Document
from nlp.reading import ReadError, read, read_text
from nlp.training.corpus import is_held_out, read_records
from nlp.training.front_page import sources
from nlp.training.front_page.fitting import Pages
from nlp.training.trial import sampled

log = logging.getLogger(__name__)

# Other countries' decisions keep their owners' terms, so invented pages teach their layouts.
_FREE_TO_TRAIN_ON = ("US", "IN")
_EXAMINED = 12_000  # characters of each opinion
_FEWEST_OPINIONS = 6
_LONGEST_HEAD = 3000  # characters


@dataclass(frozen=True, slots=True)
class CourtFile:
    document: Document
    key: Mapping[str, Any]

    @property
    def may_train(self) -> bool:
        return self.key["country"] in _FREE_TO_TRAIN_ON


def read_court_files(corpus: Path, split: str) -> Iterator[CourtFile]:
    for line in sampled((corpus / "courts" / f"{split}.jsonl").read_text(encoding="utf-8").splitlines(), 8):
        key = json.loads(line)
        try:
            yield CourtFile(read((corpus / "courts" / key["file"]).read_bytes()), key)
        except ReadError as error:
            log.warning("%s is left out: %s", key["file"], error)


def ordinary_words(corpus: Path) -> list[str]:
    """Those that opinions print in lower case more often than not."""
    counts: Counter[str] = Counter()
    for record in read_records(corpus, "train"):
        counts.update(set(re.findall(r"[A-Za-z]{3,}", record["body"][:_EXAMINED])))
    return sorted(
        word
        for word, count in counts.items()
        if word.islower() and count >= _FEWEST_OPINIONS and count > counts[word.capitalize()]
    )


def read_pages(corpus: Path, files: list[CourtFile]) -> Pages:
    stored = sources.stored_labels()
    documents = {f"courts/{file.key['file']}": file.document for file in files if file.may_train}
    preambles, heads = [], []
    with lzma.open(corpus / "india" / "train.jsonl.xz", "rt", encoding="utf-8") as lines:
        for record in map(json.loads, lines):
            document = read_text(record["text"])
            documents[f"india/{record['id']}"] = document
            preambles.append(sources.projected_preamble(document, record))
    for record in read_records(corpus, "train"):
        if (name := f"en/{record['id']}") in stored:
            whole = f"{record['head']}\n{record['body']}".strip()
            documents[name] = read_text(whole.replace("\n", "\n\n"))
        if 0 < len(record.get("head", "")) < _LONGEST_HEAD and not is_held_out(record["id"]):
            heads.append(sources.projected_head(record))
    labelled = [
        sources.labelled_page(document, stored[name], is_court_file=name.startswith("courts/"))
        for name, document in documents.items()
        if name in stored
    ]
    log.info("%d of %d labelled pages are found again", sum(map(bool, labelled)), len(stored))
    return Pages(list(sources.invented_pages()), [*filter(None, labelled)], [*filter(None, preambles)], heads)

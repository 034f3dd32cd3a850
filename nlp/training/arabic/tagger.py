"""Trains the part-of-speech model on UD Arabic-PUD, with clitics joined back to their words."""

import json
import lzma
import tempfile
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

from nlp.arabic.pos import TAGGER_FILE, tag_parts_of_speech
from nlp.arabic.tokens import tokenize
from nlp.lexicon.arabic import normalise
from nlp.training.arabic.corpus import TaggedSentence
from nlp.training.trial import shortened

_TREEBANK = Path("treebanks", "UD_Arabic-PUD", "ar_pud-ud-test.conllu.xz")
_HOST_FIRST = ("PROPN", "NOUN", "VERB", "ADJ", "NUM", "ADV", "AUX", "ADP")
_SETTINGS = f"""--lang ar --shorthand ar_pud --no_pretrain --cpu --seed 1 --hidden_dim 64 --num_layers 1
    --char_bidirectional --char_hidden_dim 64 --char_emb_dim 32 --transformed_dim 64 --word_emb_dim 32
    --word_cutoff 2 --tag_emb_dim 4 --deep_biaff_hidden_dim 64 --composite_deep_biaff_hidden_dim 4
    --dropout 0.3 --word_dropout 0.2 --lr 0.006 --batch_size 16
    --max_steps {shortened(2000, to=20)} --eval_interval {shortened(200, to=10)}
    --fix_eval_interval --log_step 200 --train_file train.conllu --eval_file tune.conllu --save_dir ."""


def train_tagger(corpus: Path, weights: Path) -> None:
    from stanza.models import tagger

    splits = {split: _read_split(corpus, split) for split in ("train", "tune")}
    # Stanza stores its arguments in the model, so they are kept free of this machine's paths.
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for split, sentences in splits.items():
            Path(f"{split}.conllu").write_text("".join(map(_as_conllu, sentences)), encoding="utf-8")
        tagger.main([*_SETTINGS.split(), "--save_name", TAGGER_FILE])
        model = Path(TAGGER_FILE).read_bytes()
    (weights / TAGGER_FILE).write_bytes(model)
    # Stanza refuses to start without a list of its resources, even when every path is given.
    (weights / "resources.json").write_text(json.dumps({"ar": {"packages": {}, "tokenize": {}}}) + "\n")


def tagger_accuracy(corpus: Path) -> tuple[float, int]:
    """The share of held-out words tagged rightly, and their number."""
    sentences = _read_split(corpus, "test")
    tagged = tag_parts_of_speech([[word for word, _ in sentence] for sentence in sentences])
    right = [
        tag == gold
        for sentence, tags in zip(sentences, tagged, strict=True)
        for (_, gold), tag in zip(sentence, tags, strict=True)
    ]
    return sum(right) / len(right), len(right)


def _read_split(corpus: Path, split: str) -> list[TaggedSentence]:
    """PUD is published as one test set, so it is divided here, by whole documents."""
    with lzma.open(corpus / _TREEBANK, "rt", encoding="utf-8") as treebank:
        blocks = treebank.read().strip().split("\n\n")
    sentences, documents = [], dict[str, int]()
    document = 0
    for block in blocks:
        if block.startswith("# newdoc"):
            document = documents.setdefault(block.partition("\n")[0], len(documents))
        if split == {0: "test", 1: "tune"}.get(document % 12, "train"):
            sentences.append(list(_whole_words(block)))
    return sentences


def _whole_words(block: str) -> Iterator[tuple[str, str]]:
    """Our own tokens, each with the tag of the part that hosts its clitics."""
    text, tags = "", []
    for row in (line.split("\t") for line in block.splitlines() if not line.startswith("#")):
        form = normalise(row[1]) + ("" if "SpaceAfter=No" in row[9] else " ")
        text += form
        tags += [row[3]] * len(form)
    for token in tokenize(text):
        parts = tags[token.start : token.end]
        yield token.text, next((tag for tag in _HOST_FIRST if tag in parts), parts[-1])


def _as_conllu(sentence: TaggedSentence) -> str:
    rows = (
        f"{number}\t{word}\t_\t{tag}\t_\t_\t{number - 1}\t{'dep' if number > 1 else 'root'}\t_\t_\n"
        for number, (word, tag) in enumerate(sentence, 1)
    )
    return "".join(rows) + "\n"

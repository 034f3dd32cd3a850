"""Trains Stanza's named-entity tagger on the silver labels."""

import json
import logging
import random
from collections.abc import Sequence
from pathlib import Path

import stanza
import torch
from stanza.models import ner_tagger
from stanza.models.common.pretrain import Pretrain
from stanza.models.ner.data import DataLoader
from stanza.models.ner.trainer import Trainer
from stanza.models.ner.vocab import MultiVocab

from nlp.training.corpus import read_opinions
from nlp.training.silver import TaggedSentence, silver_sentences
from nlp.training.trial import shortened
from nlp.version import WEIGHTS

log = logging.getLogger(__name__)

_SETTINGS = """--shorthand en_legal --hidden_dim 96 --char_hidden_dim 24 --char_emb_dim 16 --no_emb_finetune
    --no_input_transform --dropout 0.15 --word_dropout 0.03 --optim adam --lr 0.004"""
_EPOCHS = shortened(2)
_BATCH = shortened(48, to=8)  # with too few updates, a trial would find no names for its later steps
_LONGEST = 70


def train(corpus: Path) -> None:
    fit(list(silver_sentences(read_opinions(corpus, "train"))))
    # Stanza refuses to start without a list of its resources, even when every path is given.
    (WEIGHTS / "resources.json").write_text(json.dumps({"en": {"packages": {}}}) + "\n")


def fit(sentences: Sequence[TaggedSentence]) -> None:
    """Drives Stanza's trainer directly: its script would add a 10 MB table of fine-tuned embeddings."""
    torch.manual_seed(0)
    random.seed(0)
    settings = ner_tagger.parse_args(_SETTINGS.split())
    vectors = Pretrain(str(WEIGHTS / "vectors.pt"))
    data = stanza.Document([sentence for sentence in sentences if len(sentence) <= _LONGEST])
    batches = DataLoader(data, _BATCH, settings, vectors)
    vocabulary = MultiVocab({part: batches.vocab[part] for part in ("word", "char", "tag")})
    trainer = Trainer(settings, vocabulary, vectors, device="cpu")
    # Sentences of one length share a batch, since the CRF's cost follows the longest.
    batches.data = batches.chunk_batches(
        sorted((row for b in batches.data for row in b), key=lambda r: len(r[0]))
    )
    steps = [step for _ in range(_EPOCHS) for step in random.sample(range(len(batches)), len(batches))]
    schedule = torch.optim.lr_scheduler.LinearLR(trainer.optimizer, 1.0, 0.02, len(steps))
    for done, step in enumerate(steps, 1):
        loss = trainer.update(batches[step])
        schedule.step()
        if done % 250 == 0 or done == len(steps):
            log.info("names: step %d of %d, loss %.2f", done, len(steps), loss)
            trainer.save(str(WEIGHTS / "names.pt"))

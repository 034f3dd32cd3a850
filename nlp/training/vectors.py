"""Trains word2vec with gensim and saves it in the form that Stanza and the networks both read."""

import tempfile
from pathlib import Path

import numpy as np
import torch
from gensim.models import Word2Vec
from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab
from stanza.models.common.vocab import VOCAB_PREFIX

from nlp.annotation.tokens import tokenize
from nlp.training.corpus import read_opinions
from nlp.training.trial import shortened
from nlp.version import WEIGHTS

_DIMENSIONS = 100
_VOCABULARY = 24_000


def train(corpus: Path) -> None:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as text:
        for opinion in read_opinions(corpus, "train"):
            tokens = tokenize(opinion.uncaptioned())
            for sentence in tokens.sentences:
                print(" ".join(tokens.words[sentence.start : sentence.stop]).lower(), file=text)
        text.flush()
        model = Word2Vec(
            corpus_file=text.name,
            vector_size=_DIMENSIONS,
            window=4,
            max_final_vocab=_VOCABULARY,
            sample=1e-4,
            epochs=shortened(5),
            workers=1,  # with more, no two runs give the same vectors
        )
    # Equal lengths, and components of about unit size, suit the recurrent layers that read them.
    vectors = model.wv.get_normed_vectors() * np.sqrt(_DIMENSIONS) / 2
    table = np.vstack([np.zeros((len(VOCAB_PREFIX), _DIMENSIONS)), vectors]).astype(np.float32)
    vocabulary = PretrainedWordVocab(model.wv.index_to_key)
    Pretrain(vocab=vocabulary, emb=torch.from_numpy(table)).save(str(WEIGHTS / "vectors.pt"))

"""Trains Stanza's dependency parser, which only Model 1 uses, on the English Web Treebank."""

import contextlib
import lzma
import re
import shutil
import tempfile
from pathlib import Path

from stanza.models import parser

from nlp.training.trial import sampled, shortened
from nlp.version import WEIGHTS

# No part-of-speech tags, and each word as its own lemma, so that Model 1 needs no other Stanza model.
_LEMMA = re.compile(r"^(\d+)\t([^\t]+)\t[^\t]+", re.MULTILINE)
_SETTINGS = f"""--lang en --shorthand en_ewt --train_file train.conllu --eval_file dev.conllu
    --wordvec_pretrain_file vectors.pt --save_dir . --save_name parser.pt --no_checkpoint
    --no_upos --no_xpos --no_ufeats --tag_emb_dim 0 --word_emb_dim 32 --word_cutoff 7 --transformed_dim 64
    --char_emb_dim 16 --char_hidden_dim 32 --hidden_dim 96 --num_layers 2 --deep_biaff_hidden_dim 48
    --dropout 0.2 --word_dropout 0.1 --optim adam --lr 0.004 --beta2 0.95 --no_second_optim
    --batch_size 1000 --max_steps {shortened(1200, to=20)} --eval_interval {shortened(300, to=10)}
    --log_step 100 --cpu"""


def train(corpus: Path) -> None:
    treebank = corpus.resolve() / "treebanks" / "UD_English-EWT"
    # Stanza stores its settings in the model, so they must hold no path of the machine that trained it.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for split in ("train", "dev"):
            text = lzma.decompress((treebank / f"en_ewt-ud-{split}.conllu.xz").read_bytes()).decode()
            text = "\n\n".join(sampled(text.strip().split("\n\n"), one_in=20)) + "\n\n"
            Path(f"{split}.conllu").write_text(_LEMMA.sub(r"\1\t\2\t\2", text), encoding="utf-8")
        shutil.copy(WEIGHTS / "vectors.pt", ".")
        parser.main(_SETTINGS.split())
        shutil.copy("parser.pt", WEIGHTS)

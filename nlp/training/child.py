"""The process in which `nlp.training.folder` runs one function of a step."""

import json
import sys
from pathlib import Path

from nlp.training.cli import show_progress
from nlp.training.steps import find

if __name__ == "__main__":
    function, corpus, result = sys.argv[1:]
    show_progress()
    Path(result).write_text(json.dumps(find(function)(Path(corpus))), encoding="utf-8")

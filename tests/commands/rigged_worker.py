"""The real `worker` command, with a stand-in for the models that does what a file's text says.

It titles a case with the name of the worker's data folder. Its waits are shortened.
"""

import os
import re
import signal
import sys
import time
from datetime import timedelta
from pathlib import Path

import django

django.setup()

from cases import jobs  # noqa: E402
from cases.worker import passing, process  # noqa: E402
from legalsite import cli, limits  # noqa: E402
from nlp import pipeline  # noqa: E402
from tests.site.builders import analysis  # noqa: E402

HOME = Path(os.environ["LEGALSITE_HOME"])


def analyze(document):
    text = document.paragraphs[0].text
    if text == "Crash.":
        os.kill(os.getpid(), signal.SIGKILL)
    if text == "Hang.":
        re.match("(a+)+b", "a" * 99)
    while text.startswith("Wait") and not (HOME / "go").exists():
        time.sleep(0.05)
    return analysis(title=HOME.name)


pipeline.analyze, pipeline.warm_up = analyze, lambda: None
limits.analysis_seconds = lambda characters: 0.5 if characters == len("Hang.") else 600
jobs.PAUSE_AFTER_CRASH = timedelta(seconds=0.5)
process.LOOK_SECONDS = 0.5
passing.PATIENCE_SECONDS = 600  # so that each worker has one job at a time

if __name__ == "__main__":
    sys.exit(cli.main())

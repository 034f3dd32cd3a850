"""A worker analyses a short opinion in a second thread while it is at a long one."""

import sys
from concurrent.futures import ThreadPoolExecutor

from harness.site import SAMPLES
from nlp import critical, pipeline, reading


def test_opinions_analysed_at_once_come_out_as_they_do_alone():
    def analyse(path):
        return critical.critical_sentences(pipeline.analyze(reading.read(path.read_bytes())))

    paths, usual = sorted(SAMPLES.glob("*.txt")), sys.getswitchinterval()
    sys.setswitchinterval(0.00001)
    try:
        with ThreadPoolExecutor(len(paths)) as pool:
            together = list(pool.map(analyse, paths))
    finally:
        sys.setswitchinterval(usual)
    assert together == list(map(analyse, paths))

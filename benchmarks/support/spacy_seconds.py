"""Prints the CPU-seconds that spaCy takes over the opinions on standard input. Run by its own Python."""

import json
import sys
import time

if __name__ == "__main__":
    import spacy

    opinions = json.load(sys.stdin)
    pipeline = spacy.load("en_core_web_md")
    list(pipeline.pipe(opinions[0]))
    start = time.process_time()
    for paragraphs in opinions:
        list(pipeline.pipe(paragraphs))
    print(time.process_time() - start)

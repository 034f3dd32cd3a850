"""Reads court opinions and analyses them. Never imports Django.

`nlp.reading.read` turns bytes into a `Document`; `nlp.pipeline.analyze` turns that into an `Analysis`.
"""

import os

# Each worker has a core of its own. NumPy reads this on import; `*_runtime` does the same for the frameworks.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

"""Reads court opinions and analyses them. Never imports Django.

reading        bytes -> `document.Document`
pipeline       `Document` -> `analysis.Analysis`, through the next four, or through `arabic`
  caption        the parties and sides that the front matter prints
  annotation     tokens, names and entities in the text
  parties        sides and mentions, from those two
  record         court, date, bench, counsel and outcome
citations      `Analysis` -> the same, with the authorities that it cites; the pipeline's last step
critical       `Analysis` -> the same, with its key sentences
lexicon        the words that every stage and the site must know, each list defined once
training       rebuilds and measures what is in `weights`; never imported when serving
"""

import os

# Each worker has a core of its own. NumPy reads this on import; `*_runtime` does the same for the frameworks.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

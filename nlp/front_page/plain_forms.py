"""Where the network hesitates over a line, a form that courts often print tips the balance."""

import re
from bisect import bisect_left

import numpy as np
from numpy.typing import NDArray

from nlp.front_page.labels import LABELS, Label
from nlp.front_page.words import Bounds
from nlp.lexicon.court_names import ORDINALS
from nlp.lexicon.months import MONTH_PATTERN
from nlp.lexicon.printed_roles import ROLE_PATTERN

JUDGE_LETTERS = "[ACDLP]{0,3}JJ?[AC]?"
_ROLE = f"(?i-x:{ROLE_PATTERN})"
# Each group is named for the label that its words are likely to have.
_FORMS = [
    re.compile(form, re.X)
    for form in (
        r"""^(?P<party>[^:]+)\ :\ (?P<other>IN\ THE)
            \ (?P<court>\w+\ COURT(?:\ OF)?)$                            # VOLL : IN THE SUPERIOR COURT OF""",
        r"""^COURT\ OF\ APPEAL\ (?!FOR|OF|STATE)
            (?P<party>\w+\ .+)\ \w+\ CIRCUIT$                            # a name from the other column""",
        r"^\((?P<detail>(?i:a\ minor|an\ infant)\b.*)                    # (A MINOR SUING BY HER MOTHER)",
        r"^(?P<role>APPEAL\ OF):                                         # APPEAL OF: BEN OTT",
        r"^\((?P<matter>In\ re):\ (?P<party>[^,()]+)$                    # (In re: Town of Elm",
        rf"""^(?P<party>[A-Z][^,]{{0,500}})\ (?P<versus>v)\.
             \ [^,]+,\ {_ROLE}\.?$                                       # Voll v. Orca Bank, Appellant.""",
        r"\b(?P<party>[A-Z]\w+\ and\ (?:Company|Sons))\b                 # Ben Ott and Company",
        r"&\ (?P<detail>others|another)\b                                # ORCA BANK & others",
        rf"\({_ROLE}\)\ \((?P<detail>[A-Z][^()]*)\)$                     # Ott (Appellant) (Scotland)",
        rf"^(?P<role>{'|'.join(ORDINALS).upper()})$                      # THIRD, above RESPONDENT",
        r"^ARGUED:\ (?P<lawyer>[A-Z][\w.'’\ -]+),                        # ARGUED: Cy Rusk, PIKE & OTT",
        r"^(?P<docket>[A-Z]{2}\ \d\d-\d+(?:-[A-Z]+)*)$                   # CV 28-417-BLG",
        rf"""^(?P<judge>[A-Z][\w'’-]*[a-z])
             (?: , | \ (?P<bench>{JUDGE_LETTERS}) )$                     # Rusk, or Rusk J""",
        r"(?<=,\ )(?P<judge>(?!Ju)[A-Z][a-z]\w+)(?=,.{0,500}\ JJ\.$)     # Ott, C.J., Rusk, Pike, JJ.",
        rf"^(?P<prose>On\ (?i:{MONTH_PATTERN})\ \d\d?,\ \d+,\ .+)\.$     # On May 4, 2019, Voll fell.",
    )
]
_ODDS = 30  # how much likelier a form makes its labels
_SURE = 0.9
_LONGEST_LINE = 200


def favour_plain_forms(
    text: str, words: list[Bounds], chances: NDArray[np.float32], begins: NDArray[np.float32]
) -> None:
    """Changes the two arrays in place."""
    if len(text) > _LONGEST_LINE or chances.max(1).min() > _SURE:
        return
    starts = [start for start, _ in words]
    for found in (found for form in _FORMS for found in form.finditer(text)):
        for name in filter(found.group, found.groupdict()):
            first, last = (bisect_left(starts, at) for at in found.span(name))
            chances[first:last, LABELS.index(Label(name))] *= _ODDS
            begins[first + 1 : last] /= _ODDS
    chances /= chances.sum(1, keepdims=True)

"""A trial runs every line of training on a sample and in few passes. It proves the code, not the models."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

TRIAL_VARIABLE = "LEGALSITE_TRIAL"
IS_TRIAL = bool(os.environ.get(TRIAL_VARIABLE))

_Item = TypeVar("_Item")


def sampled(items: Iterable[_Item], one_in: int) -> Iterator[_Item]:
    return islice(items, 0, None, one_in if IS_TRIAL else 1)


def shortened(full: int, to: int = 1) -> int:
    return to if IS_TRIAL else full

import tomllib
from pathlib import Path

import pytest

from tests.record.opinions import APPEAL, FACTS, TRIAL, record_of

CAPTIONS = {
    "appeal": APPEAL,
    "trial": TRIAL,
    "commonwealth": "[2021] UKSC 99\nVoll (Appellant) v Orca Ltd (Respondent)",
}
ORDERS = [
    (court, order, outcome)
    for court, outcomes in tomllib.loads(Path(__file__).with_name("orders.toml").read_text("utf-8")).items()
    for outcome, orders in outcomes.items()
    for order in orders
]


@pytest.mark.parametrize(("court", "order", "outcome"), ORDERS)
def test_an_order_is_read_in_the_words_of_its_own_court(court, order, outcome):
    assert (record_of(CAPTIONS[court], FACTS, order).outcome or "none") == outcome

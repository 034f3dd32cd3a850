import tomllib
from pathlib import Path

import pytest

from tests.caption.layouts import summary
from tests.record.opinions import FACTS, record_of

COURTS = tomllib.loads(Path(__file__).with_name("courts.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("court", COURTS)
def test_each_courts_layout_gives_its_parties_and_record(court):
    expected = dict(COURTS[court])
    text = expected.pop("text").replace("@", " ".join([FACTS] * 5))
    record = record_of(text)
    assert {
        "parties": summary(text),
        "title": record.title,
        "docket": record.docket,
        "judges": {name.split()[-1] for name in record.judges},
        "outcome": record.outcome,
        "date": record.date,
    } == {"date": None, **expected, "judges": set(expected["judges"].split())}

"""Every judge and party here is invented."""

from nlp.reading import read_text
from tests.record.opinions import record_from

OPINIONS = """ADA VOLL, Appellant, v. BEN OTT, Appellee.
ORWIN, J.
The claim was brought too late, as the trial court held, and we affirm.
{} J., dissenting.
I would reverse, because the claim was brought in good time.
"""


def record(text):
    document = read_text(text)
    return record_from(document)


def test_a_judges_initials_stamped_before_the_name_are_no_part_of_it():
    assert [opinion.author for opinion in record(OPINIONS.format("RTP PIKE,")).opinions] == ["Orwin", "Pike"]


def test_notes_at_the_end_go_to_the_opinions_in_turn_if_each_has_its_heading():
    notes = "FOOTNOTES\nFootnote 1\nSee the record.\n"
    each, shared = (record(OPINIONS.format("PIKE,") + notes * count).paragraphs for count in (2, 1))
    assert [paragraph.opinion for paragraph in each[-6:]] == ["lead"] * 3 + ["dissent"] * 3
    assert [paragraph.opinion for paragraph in shared[-3:]] == [None] * 3


def test_a_heading_may_break_before_its_writers_name():
    text = OPINIONS.replace("{} J., dissenting.", "Dissenting opinion by\nPike, J.,")
    assert [(o.kind, o.author) for o in record(text).opinions] == [("lead", "Orwin"), ("dissent", "Pike")]

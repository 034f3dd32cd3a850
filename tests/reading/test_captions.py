"""Captions in the layouts of several courts, with invented names. Each is read as typed and as printed."""

import re

import pytest

from tests.reading.invented import BODY, Printer, texts, wrapped

LAYOUTS = {
    "roles at the right margin": (
        """
ROBERT QUINTERO, INDIVIDUALLY AND AS                       APPELLANT
TRUSTEE,

v.

HALVERSON MEDICAL CENTER                                    APPELLEE
""",
        "ROBERT QUINTERO, INDIVIDUALLY AND AS TRUSTEE, APPELLANT v. HALVERSON MEDICAL CENTER APPELLEE",
    ),
    "the author beside the parties": (
        """
HALVERSON FREIGHT, INC.
                                           OPINION BY
v. Record No. 240123                   JUSTICE T. P. AMES
                                          March 3, 2025
MARLA QUINTERO
""",
        "HALVERSON FREIGHT, INC. v. Record No. 240123 MARLA QUINTERO "
        "OPINION BY JUSTICE T. P. AMES March 3, 2025",
    ),
    "a name that runs into the gutter": (
        """
STATE OF FRANKLIN,               )
     Plaintiff-Respondent,       )   No. 50123
v.                               )
TOM TRENT WAYNE, aka TOMMY WAYNE,)   UNPUBLISHED
                                 )
     Defendant-Appellant.
""",
        "STATE OF FRANKLIN, Plaintiff-Respondent, v. TOM TRENT WAYNE, aka TOMMY WAYNE, "
        "Defendant-Appellant. No. 50123 UNPUBLISHED",
    ),
    "a right column with rows of its own": (
        """
MARLA QUINTERO and JOSE         FIRST DISTRICT
QUINTERO,
                                NOT FINAL UNTIL TIME
      Appellants,               EXPIRES
v.
                                CASE NO. 1D24-1234
HALVERSON FREIGHT, INC.,
      Appellee.
""",
        "MARLA QUINTERO and JOSE QUINTERO, Appellants, v. HALVERSON FREIGHT, INC., Appellee. "
        "FIRST DISTRICT NOT FINAL UNTIL TIME EXPIRES CASE NO. 1D24-1234",
    ),
}


def flowing(caption):
    return "\n".join([caption, *BODY])


def hard_wrapped(caption):
    return "\n\n".join([caption, *map(wrapped, BODY)])


def printed(caption):
    pdf = Printer()
    for line in caption.split("\n"):
        pdf.row(*((72 + 7 * cell.start(), cell[0]) for cell in re.finditer(r"\S+(?: \S+)*", line)), step=14)
    for paragraph in BODY:
        pdf.prose(paragraph)
    return pdf.bytes()


@pytest.mark.parametrize("save", [flowing, hard_wrapped, printed])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_caption_comes_out_in_reading_order(layout, save):
    caption, expected = LAYOUTS[layout]
    found = texts(save(caption))
    assert (" ".join(found[:-3]), found[-3:]) == (expected, BODY)

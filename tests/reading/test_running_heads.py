"""Text that was copied from a PDF has no form feeds, and its running heads stand among its lines."""

import random
import textwrap

import pytest

from tests.reading.invented import BODY, COURT, texts

WORDS = "the court found that her claim against the company came within the period allowed by statute".split()
HEADS = {
    "alternating": lambda n: (
        f"QUINTERO v. HALVERSON {2080 + n}" if n % 2 else f"{2080 + n} QUINTERO v. HALVERSON"
    ),
    "with its docket": lambda n: f"No. 24-1187 Quintero v. Halverson Page {n}",
    "two lines": lambda n: (
        (f"Cite as: 9 Frank. ___ (2025) {n}" if n % 2 else f"{n} QUINTERO") + "\nPer Curiam"
    ),
    "no number": lambda n: "QUINTERO V. HALVERSON FREIGHT\nOpinion of the Court",
}


def pages(seed):
    chance = random.Random(seed)
    lines = textwrap.wrap(" ".join(chance.choices(WORDS, k=2000)), 60)
    length = chance.randrange(20, 30)
    return ["\n".join(lines[start : start + length]) for start in range(0, len(lines), length)]


@pytest.mark.parametrize("style", HEADS)
@pytest.mark.parametrize("seed", range(3))
def test_running_heads_never_enter_a_sentence(style, seed):
    first, *rest = pages(seed)
    pasted = "\n".join([first, *(f"{HEADS[style](n)}\n{page}" for n, page in enumerate(rest, 2))])
    assert " ".join(texts(pasted)).split() == " ".join([first, *rest]).split()


@pytest.mark.parametrize("heading", ["Count {}", "ASSIGNMENT OF ERROR NO. {}", "Discussion"])
def test_headings_that_come_back_are_kept(heading):
    section = "\n\n".join(textwrap.fill(paragraph, 60) for paragraph in BODY)
    found = texts("\n\n".join(f"{heading.format(n)}\n\n{section}" for n in range(1, 7)))
    assert [text for text in found if text not in BODY] == [heading.format(n) for n in range(1, 7)]


@pytest.mark.parametrize("note", ["Ibid.", "U.S. Const. art. I.", "AS 09.10.070."])
def test_the_same_footnote_at_the_foot_of_each_page_is_kept(note):
    sheets = pages(0)
    pasted = "\n".join(f"{page}\n{number} {note}" for number, page in enumerate(sheets, 1))
    assert " ".join(texts(pasted)).count(note) == len(sheets)


def test_the_columns_of_a_copied_caption_are_parted():
    caption = (
        "MARLA QUINTERO, individually\nand as guardian of a minor child; No. 24-55393\n"
        "DANA ORWIN; DON PIKE, D.C. No.\nPlaintiffs-Appellants, \uf8fd CV-20-13002-DDP\nv. OPINION\n"
        "HALVERSON FREIGHT, INC.,\nDefendant-Appellee. \uf8fe"
    )
    found = texts("\n".join([COURT, caption, *(textwrap.fill(paragraph, 60) for paragraph in BODY)]))
    assert found[1:6] == [
        "MARLA QUINTERO, individually and as guardian of a minor child; DANA ORWIN; DON PIKE,",
        *("Plaintiffs-Appellants,", "v.", "HALVERSON FREIGHT, INC.,", "Defendant-Appellee."),
    ]


def test_a_caption_of_any_length_loses_its_gutter():
    rows = [f"DANA ORWIN {n}, )" for n in range(500)] + ["Plaintiffs, ) No. 24-1187", "v. )", "ORCA CORP., )"]
    assert [text for text in texts("\n".join([COURT, *rows, *BODY])) if ")" in text] == []

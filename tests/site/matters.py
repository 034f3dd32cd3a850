"""Matters, and an invented opinion with numbered paragraphs to quote from."""

from io import BytesIO

import docx

from cases import publishing
from cases.matters import passages
from tests.site.builders import paragraph
from tests.site.citing import add

TEXT = (
    "Pike moored his barge at the pier for a winter.",
    "A pier is no vessel. It goes nowhere, and it carries nothing over the water.",
    "The judgment below is therefore affirmed.",
)
HOLDING = "A pier is no vessel."
FACTS = {"citation": "417 U.S. 90", "date": "1974-05-01"}
CITED = "Pike v. Tern, 417 U.S. 90{} (1974)."


def numbered(*texts, first=1):
    return [paragraph(f"¶{n} {text}", printed_number=str(n)) for n, text in enumerate(texts, first)]


def pike(user, *paragraphs, **facts):
    return add(user, "Pike v. Tern", *(paragraphs or numbered(*TEXT)), **FACTS | facts)


def place_of(case, words):
    for index, each in enumerate(publishing.current(case).paragraphs):
        if (start := each.text.find(words)) >= 0:
            return {"paragraph": index, "start": start, "end": start + len(words)}
    raise AssertionError(words)


def save(user, matter, case, words=HOLDING, note=""):
    opinion = passages.QuotedOpinion(case)
    return opinion.save(user, matter, opinion.select(**place_of(case, words)), note)[0]


def cited(matter):
    return passages.cited(matter.passages.all())


def memo_of(pages, matter):
    document = docx.Document(BytesIO(pages.get(f"/matters/{matter.pk}/docx/").content))
    return [line for line in document.paragraphs if line.text]

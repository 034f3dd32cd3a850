"""What the tests of the conflict check share."""

from nlp.analysis import Counsel, Side, Source
from tests.site.builders import (
    analysed_case,
    analysis,
    case_between,
    entity,
    paragraph,
)

KINDS = ("matches", "near", "mentions", "in_text")


def check(api, *typed):
    response = api.post("/api/v1/conflicts/", {"names": typed}, format="json")
    assert response.status_code == 200
    return response.json()


def fill_library(owner):
    party = entity(
        0, "ANN HOWELL", "petitioner", role="Appellant", reason="The caption says so.", aliases=("Blue Gull",)
    )
    analysed_case(owner, analysis(paragraph("{0|Ann Howell} appeals."), title="Party", entities=(party,)))
    case_between(owner, "Ann Howells", "Zed")
    seen = paragraph("A neighbour, {0|Ann B. Howell}, saw it.")
    analysed_case(
        owner, analysis(paragraph("Facts."), seen, title="Witness", entities=(entity(0, "Ann B. Howell"),))
    )
    record = {
        "counsel": (Counsel("Ann Howell", Side.DEFENDANT),),
        "sources": (Source("counsel", "Ann Howell", 0, 0, 10),),
    }
    analysed_case(owner, analysis(paragraph("Ann Howell, for appellee."), title="Counsel", **record))
    analysed_case(owner, analysis(title="Judge", judges=("Howell",)))
    missed = paragraph("=1+1 " + "It went on. " * 20 + "The deed was Ann Howell’s, and Orca Manufacturing’s.")
    analysed_case(owner, analysis(paragraph("One."), paragraph("Two."), missed, title="Missed"))


def hits_of(report, kinds=KINDS):
    return [hit for finding in report["findings"] for kind in kinds for hit in finding[kind]["listed"]]

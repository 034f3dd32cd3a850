"""What the tests of judges and counsel share. Every name is invented."""

from nlp.analysis import Opinion, OpinionKind, Side
from tests.site.builders import analysed_case, analysis, entity, paragraph

CIRCUIT = "United States Court of Appeals for the Fifth Circuit"
_WINNERS = {"affirmed": Side.DEFENDANT, "reversed": Side.PETITIONER, "vacated": Side.PETITIONER}


def decision(*judges, votes="We so hold.", parties=("Omar Hale", "Acme Corp."), outcome="affirmed", **fields):
    """The first judge writes it."""
    author = judges[0] if judges else None
    usual = {"court": CIRCUIT, "date": "2001-05-04", "author": author, "winner": _WINNERS.get(outcome)}
    return analysis(
        paragraph("Hale sued."),
        paragraph(votes),
        judges=judges,
        outcome=outcome,
        opinions=(Opinion(OpinionKind.LEAD, author, 0),),
        entities=(entity(0, parties[0], "petitioner"), entity(1, parties[1], "defendant")),
        **usual | fields,
    )


def decided(user, *judges, **fields):
    return analysed_case(user, decision(*judges, **fields))


def people(api, **query):
    response = api.get("/api/v1/people/", query)
    assert response.status_code == 200, response.text
    return response.json()["results"]


def record_of(api, name, kind="", **query):
    [found] = people(api, name=name, **({"kind": kind} if kind else {}))
    return api.get(f"/api/v1/people/{found['id']}/", query).json()


def parts(row):
    return {part: figure["cases"] for part, figure in row["parts"].items() if figure["cases"]}


def counts(listed):
    return {one["name"]: one["cases"] for one in listed}

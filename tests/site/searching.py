"""What the tests of searching share."""

from cases.index.places import Places, Text
from cases.search import connectors, hits
from tests.site.builders import analysed_case, analysis, paragraph


def found(api, **filters):
    response = api.get("/api/v1/cases/", filters)
    assert response.status_code == 200, response.text
    return [case["title"] for case in response.json()["results"]]


def counted(api, **filters):
    response = api.get("/api/v1/cases/counts/", filters)
    assert response.status_code == 200, response.text
    return {
        name: {one.get("value") or one["name"]: one["count"] for one in value}
        if isinstance(value, list)
        else value
        for name, value in response.json().items()
    }


def case_saying(user, *paragraphs, **fields):
    return analysed_case(user, analysis(*map(paragraph, paragraphs), **{"title": "T", **fields}))


def spans_of(paragraphs, query):
    text = Text(paragraphs)
    return hits.spans(text, hits.of_query(query, Places.of(text))[0])


def marked(text, typed):
    return [text[hit.start : hit.end] for hit in spans_of([text], connectors.parse(typed))]

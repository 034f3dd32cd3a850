"""For tests of watches and alerts."""

from datetime import timedelta
from unittest.mock import patch

from cases import jobs, publishing
from cases.alerts import checking
from tests.site.builders import analysis, entity
from tests.site.workers import bulk_case


def check_watches():
    """As a worker does, once it has waited long enough for any other cases."""
    with patch.object(checking, "PATIENCE", timedelta(0)):
        while checking.check_next():
            pass


def watch(api, **body):
    response = api.post("/api/v1/watches/", body, format="json")
    assert response.status_code == 201, response.json()
    return response.json()["id"]


def alerts(api, **query):
    check_watches()
    return api.get("/api/v1/alerts/", query).json()["results"]


def told(api, *fields):
    """Each alert's case, and those of its fields, in the order of the titles."""
    return sorted((one["case"]["title"], *(one[field] for field in fields)) for one in alerts(api))


def unread(api):
    check_watches()
    return api.get("/api/v1/alerts/read/").json()["unread"]


def read_all(api):
    until = alerts(api)[0]["raised_at"]
    assert api.post("/api/v1/alerts/read/", {"until": until}, format="json").json() == {"unread": 0}


def between(petitioner, defendant, *paragraphs, **fields):
    parties = (entity(0, petitioner, "petitioner"), entity(1, defendant, "defendant"))
    return analysis(*paragraphs, **{"title": f"{petitioner} v. {defendant}", "entities": parties, **fields})


def imported(user, petitioner, defendant):
    case = bulk_case(user, f"{petitioner} v. {defendant}".encode())
    publishing.replace_analysis(case, between(petitioner, defendant), in_bulk=True)
    jobs.finish(case.job_set.get())
    return case

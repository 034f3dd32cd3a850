"""The API of a running site, with its real worker."""

from harness.site import SAMPLES, wait_for


def test_opinions_are_uploaded_analysed_and_found_by_party(live_site):
    api = live_site.api("researcher")
    for path in sorted(SAMPLES.glob("[13]-*.txt")):
        response = api.post("/api/v1/cases/", files={"file": (path.name, path.read_bytes())})
        assert response.status_code == 202
        case = api.finished(response.json())
        assert (case["status"], case["error"]) == ("done", None)

    assert len(api.titles(party="TIDEWATER FREIGHT LINES CORP.")) == 2
    (as_defendant,) = api.titles(party="tidewater", side="defendant")
    assert as_defendant.startswith("Okafor v.")
    assert live_site.api("stranger").titles(party="tidewater") == []

    comparison = f"/api/v1/cases/{case['id']}/comparison/"
    assert api.post(comparison).status_code == 202
    wait_for(lambda: api.get(comparison).json()["status"] in ("done", "failed"))
    assert set(api.get(comparison).json()["entities"]) == {"subject", "seq2seq", "member", "sides"}


def test_an_oversized_file_is_refused_with_the_limit(live_site):
    response = live_site.api("hoarder").post("/api/v1/cases/", files={"file": bytes(101 * 1024 * 1024)})
    assert (response.status_code, response.json()) == (
        413,
        {"detail": "The file is larger than the limit of 100 MB."},
    )

"""Runs the manual's curl and Python examples against a real site, each page in a team of its own."""

import os
import re
import subprocess
import sys

import pytest

from harness.site import PATIENCE, RUN, SAMPLES

DOCS = RUN.parent / "docs"
STRICT_SHELL = 'set -euo pipefail\ncurl() { command curl --silent --show-error --fail-with-body "$@"; }\n'
# Invented, like the samples.
OPINION = "IVO CASTELLAN, Appellant,\n\nv.\n\nBRAM HOLLIS, Appellee.\n\nCastellan appeals. We affirm.\n"


def examples(page, language, marker=""):
    blocks = re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)
    return "\n".join(block for block in blocks if marker in block)


@pytest.fixture
def run(live_site, live_receiver, request, tmp_path):
    api = live_site.api(re.sub(r"\W+", "-", request.node.name))
    cases = [
        api.post("/api/v1/cases/", files={"file": path.read_bytes()})
        for path in sorted(SAMPLES.glob("*.txt"))
    ]
    assert {api.finished(case.json())["status"] for case in cases} == {"done"}
    (tmp_path / "opinion.txt").write_text(OPINION)
    environment = {"PATH": os.environ["PATH"], "API": f"{live_site.url}/api/v1", "TOKEN": api.token}
    environment["RECEIVER"] = live_receiver.url

    def run(*command):
        result = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=PATIENCE
        )
        assert result.returncode == 0, result.stdout[-600:] + result.stderr
        return result.stdout

    return run


@pytest.mark.parametrize(
    "page",
    [page for page in sorted(DOCS.glob("*.md")) if examples(page, "sh", "$API")],
    ids=lambda page: page.stem,
)
def test_every_curl_succeeds(run, page):
    assert run("bash", "-c", STRICT_SHELL + examples(page, "sh", "$API")).lstrip().startswith(("{", "["))


def test_the_python_examples_upload_and_sync(run):
    printed = run(sys.executable, "-c", examples(DOCS / "api.md", "python"))
    assert printed.splitlines() == ["Ivo Castellan petitioner", "Bram Hollis defendant", "5 cases"]

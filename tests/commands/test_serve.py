import os
import shutil
import signal
import socket
import stat
import subprocess

import pytest

from harness.site import RUN, SAMPLES, Site, new_home, wait_for
from legalsite.local.daemon import Daemon

DAEMONS = ("postgres", "redis", "web", "worker")


def running(site):
    return [name for name in DAEMONS if Daemon(site.home, name).is_running()]


class TestOneDataFolder:
    """A start is slow, so each test takes the site as the one before left it."""

    @pytest.fixture(scope="class")
    @staticmethod
    def site():
        with new_home() as home, Site(home) as site:
            yield site.start()

    @pytest.fixture(scope="class")
    @staticmethod
    def api(site):
        return site.api("ada")

    def test_starts_everything_stops_everything_and_keeps_the_data(self, site, api):
        assert running(site) == list(DAEMONS)
        assert site.url in site.output
        assert site.first_account_link
        assert stat.S_IMODE((site.home / "secret-key").stat().st_mode) == 0o600
        assert "already running" in site.run("serve").stderr
        assert site.is_healthy(), "other commands must leave the services running"

        assert site.stop(signal.SIGINT) == 0
        assert running(site) == []
        assert "Traceback" not in site.output

        site.start()
        assert api.get("/api/v1/cases/").status_code == 200
        assert site.first_account_link is None

    def test_recovers_from_an_unclean_stop(self, site, api):
        site.stop(signal.SIGKILL)  # leaves the web server, the worker and Redis behind
        os.kill(site.pid("postgres"), signal.SIGKILL)
        wait_for(lambda: "postgres" not in running(site))

        site.start()
        assert api.get("/api/v1/cases/").status_code == 200

    def test_an_upload_is_analysed_though_every_process_dies(self, site, api):
        site.process.send_signal(signal.SIGSTOP)  # so that nothing is restarted yet
        try:
            for name in ("worker", "redis"):
                os.killpg(site.pid(name), signal.SIGKILL)
            text = (SAMPLES / "4-arabic-appeal.txt").read_text()
            response = api.post("/api/v1/cases/", json={"text": text})
            assert response.status_code == 202
            assert api.get("/healthz").json() == {"database": True, "broker": False}
            for name in ("web", "postgres"):
                os.killpg(site.pid(name), signal.SIGKILL)
        finally:
            site.process.send_signal(signal.SIGCONT)

        wait_for(site.is_healthy)
        assert api.finished(response.json())["status"] == "done"

    def test_after_all_that_it_still_stops_everything(self, site):
        assert site.stop(signal.SIGTERM) == 0
        assert running(site) == []


def test_a_port_in_use_is_named(site):
    with socket.create_server(("127.0.0.1", site.port)):
        result = site.run("serve", "--port", site.port)
    assert result.returncode == 1
    assert f"Cannot listen on 127.0.0.1:{site.port}" in result.stderr
    assert running(site) == []


def test_an_address_without_a_scheme_is_explained(site):
    site.environment["LEGALSITE_URL"] = "cases.example.org"
    assert "LEGALSITE_URL must look like https://" in site.run("check").stderr


@pytest.mark.skipif(os.geteuid() != 0, reason="only root runs Postgres as another user")
def test_a_data_folder_that_postgres_cannot_enter_is_explained(site):
    site.environment["LEGALSITE_HOME"] = str(site.home / "inside a closed folder")
    result = site.run("check")
    assert result.returncode == 1
    assert "Set LEGALSITE_HOME" in result.stderr


def test_without_a_usable_python_it_says_what_to_install(tmp_path):
    for name in ("run", "requirements.txt"):
        shutil.copy(RUN.parent / name, tmp_path)
    tools = tmp_path / "bin"
    tools.mkdir()
    for name in ("bash", "dirname", "cmp"):
        (tools / name).symlink_to(shutil.which(name))
    result = subprocess.run([tmp_path / "run"], env={"PATH": str(tools)}, capture_output=True, text=True)
    assert result.returncode == 1
    assert "apt-get install python3.11" in result.stderr
    assert not (tmp_path / ".venv").exists()

"""`web` and `worker` as on separate machines: each has its own data folder, and they share only two URLs."""

import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import pytest

from harness.site import RUN, Site, new_home, wait_for
from legalsite.local.home import prepare_home
from legalsite.local.postgres import Postgres
from legalsite.local.redis import Redis
from legalsite.local.services import running


@pytest.fixture(scope="module")
def machines():
    """All three start at the same moment on an empty database, so each tries to migrate it."""
    with ExitStack() as stack:
        home = prepare_home(stack.enter_context(new_home()))
        postgres, redis = Postgres(home), Redis(home)
        stack.enter_context(running(home, [postgres, redis]))
        web, *workers = (stack.enter_context(Site(stack.enter_context(new_home()))) for _ in range(3))
        for site in (web, *workers):
            site.environment |= {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        web.environment["LEGALSITE_SECRET_KEY"] = "only for tests"
        for worker in workers:
            worker.program = [sys.executable, "-m", "tests.commands.rigged_worker"]
            worker.environment["PYTHONPATH"] = str(RUN.parent)
        with ThreadPoolExecutor() as pool:
            list(
                pool.map(lambda site: site.start(command="web" if site is web else "worker"), [web, *workers])
            )
        wait_for(web.is_healthy)
        yield SimpleNamespace(web=web, workers=workers, api=web.api("ada"), redis=redis)


def send(api, text):
    return api.post("/api/v1/cases/", json={"text": text}).json()


def status(api, case):
    return api.get(f"/api/v1/cases/{case['id']}/").json()["status"]


def is_resting(process):
    """One that spins is never asleep, however little of the processor it gets."""
    return all(time.sleep(0.01) or process.status() == psutil.STATUS_SLEEPING for _ in range(10))


def test_two_workers_with_different_data_folders_drain_one_queue(machines):
    api = machines.api
    cases = [send(api, f"Wait {number}.") for number in range(6)]
    wait_for(lambda: [status(api, case) for case in cases].count("running") == 2)
    for worker in machines.workers:
        (worker.home / "go").touch()
    assert {api.finished(case)["title"] for case in cases} == {
        worker.home.name for worker in machines.workers
    }
    for worker in machines.workers:
        (worker.home / "go").unlink()
        assert [path.name for path in worker.home.iterdir()] == ["output"]


def test_workers_rest_and_work_on_after_their_children_and_then_redis_are_killed(machines):
    """Each new child is forked while its worker is connected to Redis, and is busy when Redis dies."""
    api, parents = machines.api, [psutil.Process(worker.process.pid) for worker in machines.workers]
    api.finished(send(api, "Before Redis dies."))
    for parent in parents:
        parent.children()[0].kill()
    cases = [send(api, f"Wait for Redis, {number}.") for number in range(2)]
    wait_for(lambda: {status(api, case) for case in cases} == {"running"})
    time.sleep(2)  # for a worker's last question to Redis to lapse
    os.kill(machines.redis.daemon.last_pid(), signal.SIGKILL)
    wait_for(lambda: not machines.redis.daemon.is_running())
    machines.redis.start()
    wait_for(lambda: all(map(is_resting, parents)), 30)

    for worker in machines.workers:
        (worker.home / "go").touch()
    assert {api.finished(case)["status"] for case in [*cases, send(api, "After Redis died.")]} == {"done"}
    for worker in machines.workers:
        (worker.home / "go").unlink()


def test_a_stopped_worker_hands_its_job_back_at_once(machines):
    api, (first, second) = machines.api, machines.workers
    case = send(api, "Wait for ever.")
    wait_for(lambda: status(api, case) == "running")
    exits = first.stop(signal.SIGTERM), second.stop(signal.SIGINT)
    left, said = status(api, case), first.output + second.output
    (first.home / "go").touch()
    first.start(command="worker")  # before any check can fail, since the later tests need a worker

    assert (exits, left) == ((0, 0), "queued")
    assert "Traceback (most recent call last)" not in said
    assert api.finished(case)["status"] == "done"


def test_files_that_crash_or_hang_the_worker_fail_and_block_no_other(machines):
    api = machines.api
    crash, hang, innocent = (send(api, text) for text in ("Crash.", "Hang.", "We affirm."))
    assert api.finished(innocent)["status"] == "done"
    for case in (crash, hang):
        assert api.finished(case)["error"].startswith("The worker crashed or hung each time")
    wait_for(lambda: "WorkerLostError" in machines.workers[0].output, 30)


def test_the_library_is_backed_up_and_restored_while_the_site_runs(machines):
    api, web, backup = machines.api, machines.web, machines.web.home / "library.backup"
    kept = api.finished(send(api, "Before the backup."))
    web.run("backup", backup, check=True)
    lost = api.finished(send(api, "After the backup."))
    web.run("restore", backup, "--replace", check=True)
    assert status(api, kept) == "done"
    assert api.get(f"/api/v1/cases/{lost['id']}/").status_code == 404
    assert api.finished(send(api, "After the restore."))["status"] == "done"


def test_the_web_server_stops_cleanly(machines):
    assert machines.web.stop(signal.SIGTERM) == 0


@pytest.mark.parametrize(("command", "needed"), [("worker", "REDIS_URL"), ("web", "LEGALSITE_SECRET_KEY")])
def test_a_missing_setting_is_named_and_no_private_database_is_made(site, command, needed):
    result = site.run(command)
    assert result.returncode == 1
    assert needed in result.stderr
    assert list(site.home.iterdir()) == []

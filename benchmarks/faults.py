"""Uploads opinions while it kills each of the site's processes, and checks that nothing is lost.

It starts a site of its own, and kills only that site's processes. Triggers that it adds to that
database record each taking of a job and each change of status, in the transaction that makes them.
A receiver of its own hears the webhooks, and is keeping the sender waiting as each fault strikes.
The team watches a word that most opinions have, so most raise an alert.
The exit status is 1 if any check fails.
"""

import os
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from random import Random
from typing import Any

import psutil
import psycopg
import requests

from benchmarks.support.figures import print_table
from benchmarks.support.opinions import as_file, real_opinions
from benchmarks.support.options import parser
from benchmarks.support.subscriber import Subscriber
from harness.receiver import Receiver
from harness.running import children, query, wait_for_empty_queue
from harness.site import Api, Site, new_home, wait_for
from legalsite.local import say
from legalsite.local.postgres import Postgres

_RESUME_SECONDS = 120
_SENDERS_AT_ONCE = 4
_KILLS_ALLOWED = 3  # the taking after these only marks the case as failed
_WATCHED = {"q": "court"}
_RECORD = """
CREATE TABLE seen_status (case_id uuid, status text);
CREATE TABLE seen_taking (job_id bigint, case_id uuid, at timestamptz DEFAULT clock_timestamp());
CREATE FUNCTION see_status() RETURNS trigger LANGUAGE plpgsql AS
    'BEGIN INSERT INTO seen_status VALUES (NEW.id, NEW.status); RETURN NULL; END';
CREATE FUNCTION see_taking() RETURNS trigger LANGUAGE plpgsql AS
    'BEGIN INSERT INTO seen_taking VALUES (NEW.id, NEW.case_id); RETURN NULL; END';
CREATE TRIGGER see AFTER UPDATE OF status ON cases_case FOR EACH ROW EXECUTE FUNCTION see_status();
CREATE TRIGGER see AFTER UPDATE OF holder ON cases_job FOR EACH ROW WHEN (NEW.holder <> '')
    EXECUTE FUNCTION see_taking();
"""


def main(argv: list[str]) -> int:
    options = parser("faults", __doc__)
    options.add_argument("--opinions", type=int, default=200, help="(default: %(default)s)")
    options.add_argument("--rounds", type=int, default=1, help="times each fault strikes (default: 1)")
    options.add_argument("--seed", type=int, default=1, help="for the faults' order and timing (default: 1)")
    arguments = options.parse_args(argv)
    files = [as_file(opinion) for opinion in real_opinions(arguments.corpus, arguments.opinions)]
    random = Random(arguments.seed)
    plan = [name for _ in range(arguments.rounds) for name in random.sample(list(_FAULTS), len(_FAULTS))]
    waves = [files[start :: len(plan) + 2] for start in range(len(plan) + 2)]

    with Receiver() as receiver, new_home() as home, Site(home) as site, ThreadPoolExecutor(1) as uploader:
        site.environment["LEGALSITE_WEBHOOK_HOSTS"] = receiver.host
        api = site.start().api("ada")
        subscriber = Subscriber(receiver, api)
        api.post("/api/v1/watches/", json={"filters": _WATCHED}).raise_for_status()
        query(site, _RECORD)
        accepted: dict[bytes, set[str]] = {}
        pauses: dict[str, list[float]] = {name: [] for name in _FAULTS}
        for name, wave in zip(plan, waves, strict=False):
            subscriber.keep_the_sender_waiting()
            uploads = uploader.submit(_upload_wave, api, wave)
            pauses[name].append(_strike(site, name, random))
            accepted |= uploads.result()
        with _killing_whoever_stores_alerts(site):
            uploads = uploader.submit(_upload_wave, api, waves[-2])
        accepted |= uploads.result()
        cut_short = _kill_the_sender(site, subscriber)
        killer = _upload(api, b"\n\n".join(files[:30]))
        uploads = uploader.submit(_upload_wave, api, waves[-1])
        _kill_whoever_takes(site, killer)
        accepted |= uploads.result()
        wait_for_empty_queue(site)
        _wait_until_all_is_told(site)

        print_table(
            ["Killed", "Times", "Until the site was up and the job in hand done"],
            [[name, len(waits), f"{max(waits):.0f} s"] for name, waits in pauses.items()],
        )
        checks = _checks(site, api, accepted, killer)
        checks += _webhook_checks(subscriber, {min(ids) for ids in accepted.values()}, killer, cut_short)
        checks += _alert_checks(api, subscriber)
    print_table(["Check", "Found", "Holds"], [[*row, "yes" if holds else "NO"] for *row, holds in checks])
    return int(not all(holds for *_, holds in checks))


def _upload_wave(api: Api, files: list[bytes]) -> dict[bytes, set[str]]:
    """The ids that each file was given. The first is sent by several clients at once."""
    with ThreadPoolExecutor(_SENDERS_AT_ONCE) as senders:
        ids = {file: set(senders.map(partial(_upload, api), [file] * _SENDERS_AT_ONCE)) for file in files[:1]}
    return ids | {file: {_upload(api, file)} for file in files[1:]}


def _upload(api: Api, file: bytes) -> str:
    """Like any client, it sends a file again until the site accepts it, and never after that."""

    def send() -> str:
        with suppress(requests.RequestException):
            response = Api(api.url, api.token).post("/api/v1/cases/", files={"file": file})
            if response.ok:
                return str(response.json()["id"])
        return ""

    return wait_for(send)


def _strike(site: Site, name: str, random: Random) -> float:
    """Strike while a job is in hand. Returns the seconds until all that was in hand had been done.

    The next fault waits for that, or a job's wait would be the sum of several faults."""
    wait_for(lambda: _ask(site, "SELECT FROM cases_job WHERE holder <> '' AND kind = 'analyse'"))
    time.sleep(random.uniform(0, 0.3))
    say(f"Killing {name}")
    began = time.monotonic()
    _FAULTS[name](site)
    ((taken,),) = wait_for(lambda: _ask(site, "SELECT array(SELECT id FROM cases_job WHERE attempts > 0)"))
    are_done = f"SELECT WHERE NOT EXISTS (SELECT FROM cases_job WHERE id = ANY(ARRAY{taken}::bigint[]))"
    wait_for(lambda: site.is_healthy() and _ask(site, are_done))
    return time.monotonic() - began


def _kill_whoever_takes(site: Site, case: str) -> None:
    """Stands in for a file that needs more memory than there is."""
    say("Killing each process that takes one file")
    while rows := query(site, "SELECT holder, crashes FROM cases_job WHERE case_id = %s", case):
        holder, crashes = rows[0]
        if holder and crashes < _KILLS_ALLOWED:
            _kill([child for child in children(site, "worker") if str(child.pid) == holder.split()[1]])
        time.sleep(0.2)


def _kill_the_sender(site: Site, subscriber: Subscriber) -> str:
    """Returns the id of the message whose answer it was waiting for."""
    id = subscriber.keep_the_sender_waiting()
    say("Killing the sender of webhooks")
    _kill([child for child in children(site, "worker") if _is_sender(child)])
    return id


@contextmanager
def _killing_whoever_stores_alerts(site: Site) -> Iterator[None]:
    """A lock on their table stops the worker in the middle of its transaction."""
    is_stopped = "SELECT FROM pg_locks WHERE relation = 'cases_alert'::regclass AND NOT granted"
    with psycopg.connect(Postgres(site.home).url) as connection:
        connection.execute("LOCK cases_alert IN SHARE MODE")
        yield
        wait_for(lambda: query(site, is_stopped))
        say("Killing the worker's child as it stores alerts")
        _kill(_analysers(site))


def _wait_until_all_is_told(site: Site) -> None:
    wait_for(lambda: not query(site, "SELECT FROM cases_casenews WHERE unchecked_since IS NOT NULL"))
    wait_for(lambda: not query(site, "SELECT FROM cases_delivery WHERE status = 'waiting'"))


def _analysers(site: Site) -> list[psutil.Process]:
    return [child for child in children(site, "worker") if not _is_sender(child)]


def _is_sender(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return "cases.worker.sender_process" in process.cmdline()
    return False


def _ask(site: Site, sql: str) -> list[tuple[Any, ...]]:
    with suppress(psycopg.OperationalError):
        return query(site, sql)
    return []


def _kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def _kill_daemon(name: str, site: Site) -> None:
    daemon = psutil.Process(site.pid(name))
    _kill([daemon, *daemon.children()])


def _kill_everything(site: Site) -> None:
    site.stop(signal.SIGKILL)
    for name in ("worker", "web", "redis", "postgres"):
        _kill_daemon(name, site)
    site.start()  # as the system would, after a power cut


_FAULTS: dict[str, Callable[[Site], None]] = {
    "the worker's child": lambda site: _kill(_analysers(site)),
    "its reader": lambda site: _kill([each for child in _analysers(site) for each in child.children()]),
    "the worker": lambda site: os.kill(site.pid("worker"), signal.SIGKILL),
    "the web server": partial(_kill_daemon, "web"),
    "Redis, emptied": partial(_kill_daemon, "redis"),  # it saves nothing
    "Postgres": partial(_kill_daemon, "postgres"),
    "everything at once": _kill_everything,
}


def _checks(
    site: Site, api: Api, accepted: dict[bytes, set[str]], killer: str
) -> list[tuple[str, object, bool]]:
    def number(sql: str) -> int:
        return int(query(site, sql, killer)[0][0] or 0)

    def every(name: str, found: int) -> tuple[str, object, bool]:
        return name, f"{found} of {len(accepted)}", found == len(accepted)

    others = "SELECT count(*) FROM cases_case c WHERE id <> %s"
    times_done = "SELECT count(*) FROM seen_status WHERE case_id = c.id AND status = 'done'"
    retakings = """FROM (SELECT case_id, at - lag(at) OVER (PARTITION BY job_id ORDER BY at) AS wait
        FROM seen_taking) takings WHERE case_id <> %s"""
    originals = {
        file: api.get(f"/api/v1/cases/{min(ids)}/original/").content for file, ids in accepted.items()
    }
    lost = number(f"SELECT count(wait) {retakings}")
    longest = number(f"SELECT extract(epoch FROM max(wait)) {retakings}")
    fate = api.get(f"/api/v1/cases/{killer}/").json()["status"]
    kills = number("SELECT count(*) - 1 FROM seen_taking WHERE case_id = %s")
    return [
        every("Uploads that were given one id", sum(len(ids) == 1 for ids in accepted.values())),
        every("Cases", number(others)),
        every("Originals that are whole", sum(file == kept for file, kept in originals.items())),
        every(
            "Done, with key sentences", number(f"{others} AND status = 'done' AND critical_status = 'done'")
        ),
        every(
            "Stored and marked done exactly once", number(f"{others} AND revision = 1 AND ({times_done}) = 1")
        ),
        ("Jobs that were lost and taken again", lost, lost > 0),
        ("Longest from a lost taking to the next", f"{longest} s", longest <= _RESUME_SECONDS),
        ("The file that kills its worker", f"{fate} after {kills} kills", fate == "failed"),
    ]


def _webhook_checks(
    subscriber: Subscriber, cases: set[str], killer: str, cut_short: str
) -> list[tuple[str, object, bool]]:
    tries = subscriber.times_heard(cut_short)
    return [
        _once_each("Cases with one case.ready", subscriber.told("case.ready", "case_id"), cases),
        _once_each("Failed cases with one case.failed", subscriber.told("case.failed", "case_id"), {killer}),
        ("Tries of the message whose sender was killed", tries, tries > 1),
        *subscriber.checks(),
    ]


def _alert_checks(api: Api, subscriber: Subscriber) -> list[tuple[str, object, bool]]:
    matching = {case["id"] for case in _listed(api, "/api/v1/cases/", **_WATCHED)}
    alerts = list(_listed(api, "/api/v1/alerts/"))
    alerted, told = (
        Counter(each["case"]["id"] for each in alerts),
        subscriber.told("alert.raised", "alert_id"),
    )
    return [
        _once_each("Cases that the watched search finds, with one alert", alerted, matching),
        _once_each("Alerts with one alert.raised", told, {each["id"] for each in alerts}),
    ]


def _listed(api: Api, path: str, **filters: str) -> Iterator[Any]:
    page = api.get(path, params=filters).json()
    yield from page["results"]
    if page["next"]:
        yield from _listed(api, page["next"].removeprefix(api.url))


def _once_each(name: str, found: Counter[str], expected: set[str]) -> tuple[str, object, bool]:
    """It does not hold if anything else was found, or if nothing was expected."""
    once = sum(found[each] == 1 for each in expected)
    return name, f"{once} of {len(expected)}", bool(expected) and found == Counter(expected)

"""What `pip install` and `docker compose` are given."""

import re
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest
import yaml

from harness.site import Api
from legalsite import ROOT
from legalsite.local import postgres
from nlp.reading.programs import PROGRAMS

PACKAGES = ("legalsite", "accounts", "cases", "nlp")
MOVED_INTO_LEGALSITE = ("templates", "static")
SOURCES = ("pyproject.toml", "setup.py", "requirements.txt", "README.md")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The contents of a wheel, built from a copy in which the weights are empty, for speed."""
    source, folder = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("installed")
    for name in SOURCES:
        shutil.copy(ROOT / name, source)
    for name in (*PACKAGES, *MOVED_INTO_LEGALSITE, "benchmarks"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for path in files_in(source, ["nlp/weights"]):
        (source / path).write_bytes(b"")
    build = "from setuptools import build_meta; build_meta.build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, capture_output=True, check=True)
    (wheel,) = source.glob("dist/*.whl")
    with ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


def files_in(root, folders):
    paths = (path.relative_to(root) for folder in folders for path in (root / folder).rglob("[!.]*"))
    return {path for path in paths if (root / path).is_file() and "__pycache__" not in path.parts}


def test_the_wheel_holds_every_file_of_the_packages_and_nothing_else(installed):
    moved = {"legalsite" / path for path in files_in(ROOT, MOVED_INTO_LEGALSITE)}
    assert files_in(installed, PACKAGES) == files_in(ROOT, PACKAGES) | moved
    assert {path.name for path in installed.iterdir() if path.suffix != ".dist-info"} == set(PACKAGES)
    (entry_points,) = installed.glob("*.dist-info/entry_points.txt")
    assert "legalsite = legalsite.cli:main" in entry_points.read_text()


@pytest.mark.parametrize("arguments", [["--help"], ["worker", "--help"], ["backup", "--help"]])
def test_an_installed_copy_calls_itself_legalsite(installed, arguments):
    command = [sys.executable, "-B", "-m", "legalsite", *arguments]
    printed = subprocess.check_output(command, cwd=installed, text=True)
    assert printed.lower().startswith("usage: legalsite ")
    assert "./run" not in printed


def test_an_installed_copy_serves_its_pages_styles_scripts_and_fonts(installed, site):
    site.program = [sys.executable, "-B", "-P", "-m", "legalsite"]
    site.environment["PYTHONPATH"] = str(installed)
    visitor = Api(site.start().url, "")
    assert "Sign in" in visitor.get("/sign-in/").text
    for path in files_in(ROOT, ["static"]):
        assert visitor.get(f"/{path}").content == (ROOT / path).read_bytes()


def test_an_image_is_given_all_that_the_wheel_is_built_from():
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    let_in = {line.removeprefix("!") for line in lines if line.startswith("!")}
    assert let_in == {*SOURCES, *PACKAGES, *MOVED_INTO_LEGALSITE}


def test_the_containers_have_what_a_single_machine_has():
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
    assert services["postgres"]["command"] == ["postgres", *(f"--{line}" for line in postgres.SETTINGS)]
    words = (ROOT / "Dockerfile").read_text().split()
    assert {name for program in PROGRAMS for name in program.apt} <= set(words)
    assert f"postgresql-client-{services['postgres']['image'].removeprefix('postgres:')}" in words


@pytest.mark.parametrize("service", ["web", "worker"])
def test_the_containers_are_given_every_setting_in_the_manual(service):
    given = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"][service]["environment"]
    manual = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
    settings = set(re.findall(r"LEGALSITE_[A-Z_]+", manual)) - {"LEGALSITE_HOME"}  # they have no data folder
    assert "LEGALSITE_API_RATE" in settings
    assert [name for name in settings if not given.get(name, "").startswith("${" + name)] == []

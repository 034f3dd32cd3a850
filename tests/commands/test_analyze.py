import gzip
import json
import subprocess
import sys

from harness.site import RUN, SAMPLES
from legalsite.limits import MAX_FILE_BYTES


def test_json_has_a_line_for_each_file_and_a_bad_one_stops_no_other(site, tmp_path):
    (tmp_path / "empty.txt").touch()
    with (tmp_path / "huge.pdf").open("wb") as huge:
        huge.truncate(MAX_FILE_BYTES + 1)
    files = ["empty.txt", "missing.txt", "huge.pdf", str(SAMPLES / "2-state-v-brandvold.txt")]

    result = site.run("analyze", "--json", *files, cwd=tmp_path)

    empty, missing, huge, good = lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.returncode == 1
    assert [line["file"] for line in lines] == files
    assert "empty" in empty["error"] or "no text" in empty["error"]
    assert "No such file" in missing["error"]
    assert "100 MB" in huge["error"]
    sides = {entity["name"].lower(): entity["side"] for entity in good["entities"] if entity["side"]}
    assert sides == {"andrés brandvold": "petitioner", "state of westmarch": "defendant"}
    assert good["critical_sentences"][0]["favours"] == "defendant"
    assert {"posture", "argument", "holding"} <= {sentence["part"] for sentence in good["brief"]}
    assert list(site.home.iterdir()) == [], "it needs no data folder"


def test_a_file_of_several_opinions_gives_a_line_for_each(site, tmp_path):
    records = [{"plain_text": path.read_text()} for path in sorted(SAMPLES.glob("[12]*"))] + [{"flour": 2}]
    (tmp_path / "bulk.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, records)).encode()))

    result = site.run("analyze", "--json", "bulk.gz", cwd=tmp_path)

    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(line["file"], line["entry"]) for line in lines] == [
        ("bulk.gz", f"bulk.gz, line {n}") for n in "123"
    ]
    assert [line.get("outcome") for line in lines] == ["reversed", "affirmed", None]
    assert result.returncode == 1


def test_the_default_output_is_readable(site):
    result = site.run("analyze", SAMPLES / "4-arabic-appeal.txt")
    assert result.returncode == 0
    assert "Petitioning side\n    أسماء إبراهيم الزيتاوي" in result.stdout


def test_each_process_imports_only_what_it_needs():
    def loaded(module):
        script = f"import sys, {module}; print(*{{name.split('.')[0] for name in sys.modules}})"
        return set(subprocess.check_output([sys.executable, "-c", script], cwd=RUN.parent, text=True).split())

    assert not loaded("legalsite.commands.analyze") & {"django", "stanza", "tensorflow", "torch"}
    assert not loaded("legalsite.wsgi, legalsite.urls") & {"stanza", "tensorflow", "torch", "gensim", "scipy"}

"""The manifest, training in a folder of its own, and promotion. The corpus here is invented."""

import json
import lzma
import shutil
from dataclasses import replace

import pytest

from nlp.features import FEATURES
from nlp.training import cli
from nlp.training.folder import promote
from nlp.training.manifest import describe, faults, read_manifest, write_manifest
from nlp.training.steps import STEPS, find
from nlp.version import MANIFEST, SHIPPED_WEIGHTS

BODY = "Ms. Dara Whitcombe sued the carrier. At trial, Ms. Whitcombe testified that she had paid."
NO_NAMES = '{"male": [], "female": []}'


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def write_corpus(folder, line):
    (folder / "en").mkdir(parents=True)
    (folder / "en/train-00.jsonl.xz").write_bytes(lzma.compress(line.encode()))
    return str(folder)


@pytest.fixture
def corpus(tmp_path):
    return write_corpus(tmp_path / "corpus", json.dumps({"id": "invented", "body": BODY}))


@pytest.fixture
def shipped(tmp_path):
    return shutil.copytree(SHIPPED_WEIGHTS, tmp_path / "shipped")


def as_if_trained(tmp_path, step, text, **options):
    folder = shutil.copytree(SHIPPED_WEIGHTS, tmp_path / "trained")
    (folder / STEPS[step].files[0]).write_text(text)
    write_manifest(folder, {step: describe(STEPS[step], folder, "a digest", **options)})
    return folder


def test_the_shipped_manifest_fits_the_files_and_the_code():
    assert list(faults(read_manifest(SHIPPED_WEIGHTS), SHIPPED_WEIGHTS)) == []


def test_each_shipped_file_is_made_by_one_step():
    shipped = [name for name in contents(SHIPPED_WEIGHTS) if name != MANIFEST and not name.endswith(".md")]
    assert sorted(shipped) == sorted(file for step in STEPS.values() for file in step.files)


def test_a_step_comes_after_those_whose_models_it_loads():
    order = list(STEPS)
    assert all(order.index(need) < order.index(name) for name in STEPS for need in STEPS[name].loads)


@pytest.mark.parametrize("name", STEPS)
def test_each_function_that_a_step_names_can_be_imported(name):
    step = STEPS[name]
    assert all(callable(find(function)) for function in (step.train, step.features, step.score) if function)


def test_a_feature_that_is_added_without_training_is_a_fault(monkeypatch):
    declared = FEATURES["evidence"]["membership"]
    monkeypatch.setitem(FEATURES["evidence"], "membership", replace(declared, rare=frozenset({"new"})))
    found = list(faults(read_manifest(SHIPPED_WEIGHTS), SHIPPED_WEIGHTS))
    assert found == ["The features of evidence have changed since it was trained."]


def test_one_step_trains_against_the_shipped_rest_and_is_promoted_alone(tmp_path, corpus, shipped):
    before, folder = contents(SHIPPED_WEIGHTS), tmp_path / "new"
    cli.train(["given-names", "--corpus", corpus, "--into", str(folder)])
    assert contents(SHIPPED_WEIGHTS) == before

    assert promote(folder, shipped) == ["given-names"]
    assert {name for name, data in contents(shipped).items() if data != before[name]} == {
        "given_names.json",
        MANIFEST,
    }
    assert json.loads((shipped / "given_names.json").read_text()) == {"male": [], "female": ["dara"]}
    entries = read_manifest(shipped)
    assert len(entries["given-names"].corpus) == 64
    assert list(faults(entries, shipped)) == []


def test_a_step_that_fails_leaves_nothing_to_promote(tmp_path, shipped):
    folder = as_if_trained(tmp_path, "given-names", NO_NAMES)
    with pytest.raises(SystemExit, match="given_names:train failed"):
        cli.train(["given-names", "--corpus", write_corpus(tmp_path / "bad", "{"), "--into", str(folder)])
    with pytest.raises(SystemExit, match="Nothing has been trained"):
        promote(folder, shipped)


def test_training_refuses_the_shipped_folder_and_one_that_holds_other_files(tmp_path, corpus):
    for folder, cause in ((SHIPPED_WEIGHTS, "never writes"), (tmp_path, "holds something else")):
        with pytest.raises(SystemExit, match=cause):
            cli.train(["given-names", "--corpus", corpus, "--into", str(folder)])


def refusal(folder, shipped):
    with pytest.raises(SystemExit) as refused:
        promote(folder, shipped)
    assert contents(shipped) == contents(SHIPPED_WEIGHTS)
    return str(refused.value)


def test_new_vectors_are_not_promoted_without_the_models_that_read_them(tmp_path, shipped):
    folder = as_if_trained(tmp_path, "vectors", "other vectors")
    assert "sides was trained before the present vectors" in refusal(folder, shipped)


def test_a_trial_is_not_promoted(tmp_path, shipped):
    folder = as_if_trained(tmp_path, "given-names", NO_NAMES, is_trial=True)
    assert "given-names comes from a trial" in refusal(folder, shipped)


def test_a_file_that_changed_after_training_is_not_promoted(tmp_path, shipped):
    folder = as_if_trained(tmp_path, "given-names", NO_NAMES)
    (folder / "given_names.json").write_text("{}")
    assert "The files of given-names are not those" in refusal(folder, shipped)

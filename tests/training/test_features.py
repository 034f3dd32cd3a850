import json

import pytest

from nlp.analysis import EntityKind
from nlp.critical.cues import Cue
from nlp.critical.roles import Role
from nlp.features import FEATURES, FeatureError, FeatureSet, feature_names
from nlp.linear import Linear, load_models, score_rows, shipped_models
from nlp.parties import caption_evidence, cues
from nlp.training import linear

DECLARED = FeatureSet(feature_names("bias; near"), rare=feature_names("far"), families=("says .*",))
WEIGHTS = {"bias": 1.0, "near": 2.0, "says no": 4.0}


def load(tmp_path, weights):
    (tmp_path / "toy.json").write_text(json.dumps({"model": weights}))
    return load_models(tmp_path / "toy.json", {"model": DECLARED})["model"]


def test_braces_stand_for_each_choice():
    assert feature_names("a; {|last }b {1|2}") == {"a", "b 1", "b 2", "last b 1", "last b 2"}


def test_a_new_word_and_a_rare_feature_count_for_nothing(tmp_path):
    assert load(tmp_path, WEIGHTS).score({"near": 1, "says no": 1, "says yes": 1, "far": 1}) == 6


@pytest.mark.parametrize("renamed", ["close", "said no"])
def test_a_feature_that_is_renamed_in_the_code_is_refused(renamed):
    with pytest.raises(FeatureError, match=renamed):
        Linear(WEIGHTS, DECLARED).score({"bias": 1, renamed: 0})


def test_many_rows_score_as_each_would_alone_and_are_checked_alike():
    models = [Linear(WEIGHTS, DECLARED), Linear({"bias": 0.0, "near": -1.0}, DECLARED)]
    rows = [{"near": 2, "says no": 1}, {}, {"says yes": 1, "bias": 1}]
    assert score_rows(models, rows).tolist() == [[8, 0, 1], [-2, 0, 0]]
    with pytest.raises(FeatureError, match="close"):
        score_rows(models, [{"close": 1}])


def test_weights_that_lack_a_feature_are_refused(tmp_path):
    with pytest.raises(FeatureError, match=r"toy.json, model: .*no weight: \['near'\]"):
        load(tmp_path, {"bias": 1.0})


def test_weights_for_a_feature_that_the_code_has_dropped_are_refused(tmp_path):
    with pytest.raises(FeatureError, match=r"not declared: \['said no'\]"):
        load(tmp_path, WEIGHTS | {"said no": 1.0})


def test_training_refuses_a_feature_that_is_not_declared():
    with pytest.raises(FeatureError, match="close"):
        linear.fit_classifier([({"bias": 1}, False), ({"close": 1}, True)], DECLARED)


def test_training_names_a_feature_that_it_never_met_and_stores_a_zero(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(linear, "WEIGHTS", tmp_path)
    linear.save("toy", {"model": Linear({"bias": 1.0}, DECLARED)})
    assert load_models(tmp_path / "toy.json", {"model": DECLARED})["model"].weights == {"bias": 1, "near": 0}
    assert "near" in caplog.text


@pytest.mark.parametrize("group", FEATURES)
def test_the_shipped_weights_fit_the_declared_features(group):
    assert shipped_models(group).keys() == FEATURES[group].keys()


@pytest.mark.parametrize(
    ("group", "model", "names"),
    [
        ("evidence", "petitioner", list(EntityKind)),
        (
            "evidence",
            "petitioner",
            [f"cue: {n}" for n in (*cues._AFTER.groupindex, *cues._BEFORE.groupindex)],
        ),
        ("orientation", "orientation", [f"basis: {basis}" for basis in caption_evidence._FIXED]),
        ("critical/ranking", "holding", list(Cue)),
        ("critical/ranking", "holding, in context", [f"{role}: odds" for role in Role]),
    ],
)
def test_features_that_few_opinions_show_are_declared_too(group, model, names):
    assert [name for name in names if name not in FEATURES[group][model]] == []

from random import Random
from threading import Barrier

import pytest

from nlp.training.schedule import run_steps
from nlp.training.steps import STEPS


@pytest.mark.parametrize("seed", range(10))
def test_a_step_starts_only_when_the_models_that_it_loads_are_trained(seed):
    random = Random(seed)
    names, trained, too_soon = [name for name in STEPS if random.random() < 0.8], [], []

    def work(name):
        too_soon.extend((name, other) for other in STEPS[name].loads if other in {*names} - {*trained})

    for name in run_steps(names, work, random.randint(1, 4)):
        trained.append(name)
    assert (sorted(trained), too_soon) == (sorted(names), [])


def test_a_failure_keeps_the_step_beside_it_and_starts_no_other():
    both_running, trained = Barrier(2, timeout=60), []

    def work(name):
        both_running.wait()
        if name == "vectors":
            raise SystemExit("It failed.")

    with pytest.raises(SystemExit, match="It failed"):
        trained.extend(run_steps(["front-page", "vectors", "names"], work, 2))
    assert trained == ["front-page"]

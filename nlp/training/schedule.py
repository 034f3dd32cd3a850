"""Runs steps side by side, each once the models that it loads have been trained."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from nlp.training.steps import STEPS


def run_steps(names: Sequence[str], work: Callable[[str], object], at_once: int) -> Iterator[str]:
    """Yields each step that ends well. After a failure, those under way are finished, and it is raised."""
    waiting, running = list(names), dict[Future[object], str]()
    failure: BaseException | None = None
    with ThreadPoolExecutor(at_once) as pool:
        while waiting or running:
            unfinished = {*waiting, *running.values()}
            ready = [name for name in waiting if unfinished.isdisjoint(STEPS[name].loads)]
            for name in ready[: at_once - len(running)]:
                waiting.remove(name)
                running[pool.submit(work, name)] = name
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                name = running.pop(future)
                if error := future.exception():
                    failure, waiting = failure or error, []
                else:
                    yield name
    if failure:
        raise failure

"""Shares a long run of jobs among the computer's cores."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
BATCH = 50
MOST_CORES = 8  # one process hands the jobs out, and cannot keep more than that busy


def on_every_core(work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """As `map`, and in the same order. Only a few batches are ever in hand, so the run may be of any length."""
    jobs, cores = iter(jobs), min(os.cpu_count() or 1, MOST_CORES)
    yield from map(work, islice(jobs, BATCH if cores > 1 else None))  # a short run is not worth starting processes for
    batches = iter(lambda: list(islice(jobs, BATCH)), [])
    if not (first := next(batches, None)):
        return
    from concurrent.futures import Future, ProcessPoolExecutor  # slow to load

    with ProcessPoolExecutor(cores, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        in_hand: deque[Future[list[Result]]] = deque()
        for batch in chain([first], batches):
            in_hand.append(pool.submit(_each, work, batch))
            if len(in_hand) > 2 * cores:
                yield from in_hand.popleft().result()
        for future in in_hand:
            yield from future.result()


def _each(work: Callable[[Job], Result], batch: list[Job]) -> list[Result]:
    return list(map(work, batch))

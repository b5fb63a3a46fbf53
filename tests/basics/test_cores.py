import os
from itertools import count, islice

import pytest

from dealer_assist.basics.cores import BATCH, MOST_CORES, on_every_core


def by_whom(_):
    return os.getpid()


@pytest.mark.parametrize("cores", [1, 3])
@pytest.mark.parametrize("jobs", [0, 1, BATCH, BATCH + 1, 20 * BATCH + 7])
def test_results_come_in_the_order_of_their_jobs(monkeypatch, cores, jobs):
    monkeypatch.setattr("os.cpu_count", lambda: cores)
    assert list(on_every_core(str, range(jobs))) == [str(job) for job in range(jobs)]


def test_only_a_long_run_starts_other_processes(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    assert set(on_every_core(by_whom, range(BATCH))) == {os.getpid()} < set(on_every_core(by_whom, range(3 * BATCH)))


def test_an_endless_run_is_read_only_a_little_ahead():
    jobs = count()
    results = on_every_core(str, jobs)
    assert list(islice(results, 5 * BATCH))[-1] == str(5 * BATCH - 1)
    results.close()
    assert next(jobs) <= (6 + 2 * MOST_CORES) * BATCH

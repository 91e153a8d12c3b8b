import math
import multiprocessing
import operator
import sys
import time
from contextlib import nullcontext
from functools import partial

import pytest

from core.simulation import workers


def test_results_come_in_order_and_a_tasks_error_is_raised_here():
    assert list(workers.results_in_order(abs, 7, 2)) == list(range(7))
    with pytest.raises(ValueError):
        list(workers.results_in_order(math.log, 2, 2))


def test_batches_change_no_result():
    assert list(workers.results_in_order(abs, 50, 2, batch=4)) == list(range(50))


def test_closing_ends_the_workers_however_much_they_are_sending():
    for _ in range(5):
        results = workers.results_in_order(partial(operator.mul, b"x" * 100_000), 99, 2)
        assert next(results) == b""
        results.close()
        assert not multiprocessing.active_children()


def test_an_endless_run_gives_its_first_result_and_can_be_closed():
    results = workers.results_in_order(time.sleep, 10**9, 2, batch=1)
    next(results)
    results.close()
    assert not multiprocessing.active_children()


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    started = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(
        workers, "ProcessPoolExecutor", lambda jobs, *_: started.append(jobs) or nullcontext()
    )
    assert list(workers.results_in_order(abs, 0, 128)) == [] and started == [61]

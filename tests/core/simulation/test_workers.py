import math
import sys

import pytest

from core.simulation import workers


def test_results_come_in_order_and_a_tasks_error_is_raised_here():
    assert list(workers.results_in_order(abs, 7, 2)) == list(range(7))
    with pytest.raises(ValueError):
        list(workers.results_in_order(math.log, 2, 2))


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    started = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(workers, "_start", lambda *args: started.append(args))
    assert list(workers.results_in_order(abs, 0, 128)) == [] and len(started) == 61

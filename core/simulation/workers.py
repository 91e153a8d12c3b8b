"""Sharing numbered tasks among processes, any of which may die."""

import multiprocessing
import pickle
import signal
import sys
import threading
import traceback
import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, TypeVar

from core.rules.errors import DataWarning, GameError
from core.rules.messages import Message, sentences
from core.system import os_cause, working_folder_fault

Result = TypeVar("Result")

_MOST_ON_WINDOWS = 61
"""It waits on at most 63 handles at once, and Python's own pools keep two back."""


class InWorker(Exception):
    """The traceback of an exception in a worker, which can't travel with it."""


class _Raised(NamedTuple):
    error: Exception
    trace: str


def results_in_order(
    task: Callable[[int], Result], count: int, jobs: int
) -> Generator[Result, None, None]:
    """The results of `task(0)`, `task(1)` and so on, worked out by several processes.

    Close the iterator, and the workers are gone.

    Each has a pipe to itself, so its death shows at once as the end of that pipe, even in the
    middle of a result, and a full pipe keeps it from running far ahead.
    """
    jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    workers: list[multiprocessing.Process] = []
    pipes: list[Any] = []
    try:
        for first in range(jobs):
            _start(task, range(first, count, jobs), workers, pipes)
        for number in range(count):
            try:
                result = pipes[number % jobs].recv()
            except (EOFError, OSError):
                raise GameError(_obituary(workers[number % jobs])) from None
            if isinstance(result, _Raised):
                raise result.error from InWorker(result.trace)
            yield result
    finally:
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.join()
        for pipe in pipes:
            pipe.close()


def _start(
    task: Callable[[int], object],
    numbers: range,
    workers: list[multiprocessing.Process],
    pipes: list[Any],
) -> None:
    try:
        ours, theirs = multiprocessing.Pipe(duplex=False)
        pipes.append(ours)
        inherited = pipes if multiprocessing.get_start_method() == "fork" else []
        worker = multiprocessing.Process(
            target=_work, args=(pickle.dumps(task), numbers, theirs, inherited), daemon=True
        )
        with theirs, _deaf_to_ctrl_c():
            worker.start()
        workers.append(worker)
    except (OSError, EOFError) as error:
        cause = working_folder_fault() or os_cause(error)
        failure = Message("A worker process can't be started; --jobs 1 needs none.")
        raise GameError(sentences(failure, cause)) from None


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """It reaches every process of the terminal, so a worker must ignore it from its birth."""
    if threading.current_thread() is not threading.main_thread():  # which alone may set handlers
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _work(pickled_task: bytes, numbers: range, pipe: Any, inherited: list[Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warnings.simplefilter("ignore", DataWarning)  # the main process has given it
    for other in inherited:  # or the main process's death would never break our pipe
        other.close()
    with suppress(OSError):
        try:
            task = pickle.loads(pickled_task)
            for number in numbers:
                pipe.send(task(number))
        except Exception as error:
            pipe.send(_Raised(_able_to_travel(error), traceback.format_exc()))


def _able_to_travel(error: Exception) -> Exception:
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        return RuntimeError(repr(error))
    return error


def _obituary(worker: multiprocessing.Process) -> Message:
    worker.join(1)
    status = worker.exitcode or 0
    how = (
        Message("A worker process was killed by signal {number}.", number=-status)
        if status < 0
        else Message("A worker process ended with status {number}.", number=status)
    )
    return sentences(how, Message("The simulation stopped early."))

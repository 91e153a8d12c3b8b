"""Sharing numbered tasks among processes, which end when their parent does."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from itertools import islice
from multiprocessing.connection import wait
from typing import Any, TypeVar

from core.rules.errors import DataWarning, GameError
from core.rules.messages import Message, sentences
from core.system import os_cause, working_folder_fault

Result = TypeVar("Result")

_MOST_ON_WINDOWS = 61
_DIED = Message("A worker process has died. The simulation stopped early.")
_stopping = threading.Event()
_unpickled = cache(pickle.loads)


def results_in_order(
    task: Callable[[int], Result], count: int, jobs: int, batch: int = 1
) -> Generator[Result, None, None]:
    """The results of `task(0)`, `task(1)` and so on. Close the iterator, and the workers end."""
    jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    pickled = pickle.dumps(task)
    batches = (range(first, min(first + batch, count)) for first in range(0, count, batch))
    try:
        with ExitStack() as at_the_end:
            with _starting_workers():
                listen, stop = map(at_the_end.enter_context, multiprocessing.Pipe(duplex=False))
                pool = at_the_end.enter_context(ProcessPoolExecutor(jobs, None, _begin, (listen,)))
                at_the_end.callback(stop.send, None)
                futures = (pool.submit(_run, pickled, numbers) for numbers in batches)
                running = deque(islice(futures, 4 * jobs))
            while running:
                yield from running.popleft().result()
                running.extend(islice(futures, 1))
    except BrokenProcessPool:
        raise GameError(_DIED) from None


@contextmanager
def _starting_workers() -> Iterator[None]:
    """Ctrl-C reaches every process of the terminal, so a worker must ignore it from its birth."""
    try:
        with ExitStack() as afterwards:
            with suppress(ValueError):  # only the main thread may set a handler
                handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
                afterwards.callback(signal.signal, signal.SIGINT, handler)
            yield
    except (OSError, EOFError) as error:
        failure = Message("A worker process can't be started; --jobs 1 needs none.")
        raise GameError(sentences(failure, working_folder_fault() or os_cause(error))) from None


def _begin(listen: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    warnings.simplefilter("ignore", DataWarning)  # the main process has given it
    threading.Thread(target=_end_with_the_parent, args=(listen,), daemon=True).start()


def _end_with_the_parent(listen: Any) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([listen, parent.sentinel])
    _stopping.set()
    time.sleep(0.05)  # for a result that is being sent: the pool would wait for its end for ever
    os._exit(0)


def _run(pickled_task: bytes, numbers: range) -> list[Any]:
    try:
        results = list(map(_unpickled(pickled_task), numbers))
    except Exception as error:
        try:
            pickle.loads(pickle.dumps(error))
        except Exception:  # then it could not reach the main process
            raise RuntimeError(repr(error)) from error
        raise
    return [] if _stopping.is_set() else results

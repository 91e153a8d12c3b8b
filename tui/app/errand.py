"""Slow work, done beside the loop that reads keys."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

Result = TypeVar("Result")

LOOK_AGAIN_IN = 0.01
"""Seconds between two looks at an errand that a screen is waiting for."""


class Errand(Generic[Result]):
    """It starts at once, on a thread of its own. Whoever no longer wants it just lets it go.

    The work must share nothing that the screens change.
    """

    def __init__(self, work: Callable[[], Result]) -> None:
        self._fault: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def is_done(self) -> bool:
        """Would `result` return without waiting?"""
        return not self._thread.is_alive()

    def is_done_within(self, seconds: float) -> bool:
        """The same, after waiting for up to so long."""
        self._thread.join(seconds)
        return self.is_done

    def result(self) -> Result:
        """What the work returned. If it raised, so does this."""
        self._thread.join()
        if self._fault:
            raise self._fault
        return self._result

    def _run(self, work: Callable[[], Result]) -> None:
        try:
            self._result = work()
        except Exception as fault:
            self._fault = fault

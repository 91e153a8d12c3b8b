"""Keeping Ctrl-C and its kin out of the middle of a write."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

ENDINGS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)
]
"""The signals, besides Ctrl-C's, that ask a program to end."""


@contextmanager
def held() -> Iterator[None]:
    """A handler can raise between any two steps, even before a `try`, so it waits for the end."""
    arrived: list[int] = []
    try:
        with ExitStack() as handlers:
            with suppress(ValueError):  # only the main thread has handlers to hold
                for number in (signal.SIGINT, *ENDINGS):
                    if callable(handler := signal.getsignal(number)):
                        signal.signal(number, lambda came, frame: arrived.append(came))
                        handlers.callback(signal.signal, number, handler)
            yield
    finally:
        for number in arrived:
            signal.raise_signal(number)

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
    """Make Ctrl-C and the other endings wait until the block is done.

    A signal's handler could otherwise raise between any two steps, even before a `try`.
    """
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

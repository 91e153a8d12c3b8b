"""Putting the operating system's paths and faults into words."""

import os
import shlex
import sys
from contextlib import suppress

from core.rules.messages import DataText, Message

COMMON_REASONS = (
    # Translators: this and the next are the operating system's words.
    Message("Permission denied"),
    Message("Operation not permitted"),
    Message("No such file or directory"),
    Message("File exists"),
    Message("Is a directory"),
    Message("Not a directory"),
    Message("File name too long"),
    Message("File too large"),
    Message("Too many levels of symbolic links"),
    Message("Too many open files"),
    Message("No space left on device"),
    Message("Disk quota exceeded"),
    Message("Read-only file system"),
    Message("Device or resource busy"),
    Message("Resource temporarily unavailable"),
    Message("Input/output error"),
    Message("Invalid argument"),
    Message("Bad file descriptor"),
    Message("Cannot allocate memory"),
)
"""Python gives them in English under any locale, so they are marked here for the catalogues."""


def os_cause(error: OSError | EOFError) -> Message:
    """The system's own reason, as a sentence."""
    reason = DataText((getattr(error, "strerror", "") or str(error)).rstrip("."))
    # Translators: the operating system's words, which lack a full stop.
    return Message("{reason}.", reason=reason)


def working_folder_fault(path: str = "") -> Message | None:
    """Why nothing can be found at a relative path, if it is that the folder itself has gone."""
    try:
        os.path.abspath(path)
    except FileNotFoundError:
        return Message("The working folder has been deleted; go to another with cd.")
    return None


def real_path(path: os.PathLike[str] | str) -> str:
    """A path to show. The Microsoft Store's Python redirects %APPDATA%, for itself alone."""
    if sys.platform == "win32":
        with suppress(OSError, ValueError):
            return os.path.realpath(path)
    return os.fspath(path)


def as_argument(path: str) -> str:
    """A path as it must be typed in a command."""
    return f'"{path}"' if os.name == "nt" else shlex.quote(path)

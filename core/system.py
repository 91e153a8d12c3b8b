"""Putting the operating system's paths and faults into words."""

import os
import shlex
import sys
from contextlib import suppress

from core.rules.messages import Message


def os_cause(error: OSError | EOFError) -> Message:
    """The system's reason in its own words, to follow a sentence of ours."""
    reason = (getattr(error, "strerror", "") or str(error)).rstrip(".")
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

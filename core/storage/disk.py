"""Getting files onto the disk for good, and saying why that can't be done."""

import errno
import os
import signal
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from pathlib import Path

from core.rules.messages import Message
from core.system import os_cause, working_folder_fault

_LONGEST_WAIT = 3.0
ENDINGS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)
]
"""The signals, besides Ctrl-C's, that ask a program to end."""


def sync(descriptor: int) -> None:
    """Wait until what was written to an open file is on the disk itself."""
    if sys.platform != "win32":
        import fcntl

        # On macOS `fsync` stops at the drive's cache. Not every file system there takes this.
        if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
            with suppress(OSError):
                fcntl.fcntl(descriptor, full_sync)
                return
    os.fsync(descriptor)


def sync_folder(folder: Path) -> None:
    """Put a folder's names on the disk, so that a new file survives a power cut."""
    with suppress(OSError):  # Windows, for one, can't open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)


def make_private_folder(folder: Path) -> None:
    """Make a folder, and those above it, for this user alone.

    One that exists keeps its permissions, as the XDG rules ask.
    """
    missing = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    for path in reversed(missing):
        path.mkdir(0o700, exist_ok=True)
        sync_folder(path.parent)


def replace_file(path: Path, content: bytes) -> None:
    """Write so that a crash leaves the old file or the new, never half of one. Links stay."""
    make_private_folder(path.parent)
    target = Path(os.path.realpath(path))
    draft = target.with_name(f"{target.name}.{os.getpid()}.tmp")
    try:
        with open(draft, "wb") as file:
            with suppress(OSError):  # there may be no old file
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            file.write(content)
            file.flush()
            sync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
    sync_folder(target.parent)


def lock(file: FileIO) -> bool:
    """Lock an open file, unless another program holds it. The lock goes when its holder dies."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(2**30)  # past any log's end, since a locked byte can't be read
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # A Unix file system that has no locks is no reason not to save. SMB's "held" is EACCES.
        return sys.platform != "win32" and error.errno not in (errno.EAGAIN, errno.EACCES)
    return True


@contextmanager
def taking_turns(lock_file: Path) -> Iterator[None]:
    """Hold a lock that is never held for long. Raises OSError if it doesn't come free."""
    make_private_folder(lock_file.parent)
    with FileIO(lock_file, "a") as file:
        give_up_at = time.monotonic() + _LONGEST_WAIT
        while not lock(file):
            if time.monotonic() > give_up_at:
                raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
            time.sleep(0.005)
        yield


def write_fault(error: OSError) -> Message:
    """Why a file could not be made or written."""
    if not isinstance(error.filename, str | Path):
        return os_cause(error)
    path = Path(error.filename)
    if gone := working_folder_fault(str(path)):
        return gone
    folder = path.absolute().parent
    existing = next(
        (above for above in (folder, *folder.parents) if os.path.lexists(above)), folder
    )
    if os.path.isfile(existing):
        return Message("A file is where a folder should be: {file}", file=existing)
    if error.errno == errno.ENOENT:
        return Message("There is no such folder: {folder}", folder=folder)
    if error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS):
        return os_cause(error)
    if not os.path.lexists(path):
        return Message("The folder is read-only: {folder}", folder=existing)
    return os_cause(error) if os.access(path, os.W_OK) else Message("The file is read-only.")


@contextmanager
def signals_held() -> Iterator[None]:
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

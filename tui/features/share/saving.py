"""Putting a page into a new file."""

import os
from contextlib import suppress
from pathlib import Path

from core.rules.errors import GameError, located
from core.rules.game import AnyGame
from core.rules.messages import Message, sentences
from core.storage import disk, saves
from core.system import real_path


def named_after(log: Path | None, game: AnyGame) -> Path:
    """A name that is free in the current folder, like the log's if the game has one."""
    return saves.first_free(Path(f"{log.stem if log else game.name}.html"))


@disk.signals_held()
def save(page: str, path: Path) -> str:
    """Write all of a page or none, and never over a file. Gives its path, or raises GameError."""
    is_ours = False
    try:
        with open(path, "xb") as file:
            is_ours = True
            file.write(page.encode())
    except OSError as error:
        if is_ours:
            with suppress(OSError):
                path.unlink()
        cause = sentences(Message("The page can't be written."), disk.write_fault(error))
        raise GameError(located(str(path), None, cause)) from None
    return real_path(os.path.abspath(path))

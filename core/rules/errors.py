"""Every fault that is the input's and not the program's. Each message is fit to show a user."""

import os


class GameError(Exception):
    """The base of them all."""


class DataError(GameError):
    """A card data file is missing or broken."""


class DataWarning(UserWarning):
    """A card data file holds something that is ignored."""


class SetupError(GameError):
    """These players or variants make no game."""


class MoveError(GameError):
    """A move was refused."""


class MalformedMove(MoveError):
    """The text is no move of this game."""


class IllegalMove(MoveError):
    """The move exists, but can't be made now."""


class LogError(GameError):
    """A log can't be read. `line` counts from 1, and is None when no line is at fault."""

    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = file, line, cause

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.cause}"


def os_cause(error: OSError) -> str:
    """The system's reason, to go inside a sentence."""
    return (error.strerror or str(error)).lower()


def working_folder_fault(path: str = "") -> str | None:
    """Why nothing can be found at a relative path, if it is that the folder itself has gone."""
    try:
        os.path.abspath(path)
    except FileNotFoundError:
        return "the working folder has been deleted; go to another with cd"
    return None

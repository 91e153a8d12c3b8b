"""Every fault that is the input's and not the program's. Each has a message fit to show a user."""

from core.rules.messages import DataText, Message, Template

_AT_FILE = Template("{file}: {sentence}")
_AT_LINE = Template("{file}:{line}: {sentence}")


def located(file: object, line: int | None, sentence: Message | str) -> Message:
    """A sentence about a file, after the file's name and the line if there is one."""
    if line is None:
        return _AT_FILE(file=file, sentence=sentence)
    return _AT_LINE(file=file, line=line, sentence=sentence)


def warning(file: object, line: int | None, sentence: Message) -> Message:
    """Like `located`, for something that stops nothing."""
    return located(file, line, Message("warning: {sentence}", sentence=sentence))


class Fault(Exception):
    """An exception that keeps its message, to be worded where it is shown. `str` is English."""

    _given: Message | None = None

    def __init__(self, *args: object) -> None:
        super().__init__(*(str(arg) if isinstance(arg, Message) else arg for arg in args))
        self._given = next((arg for arg in args if isinstance(arg, Message)), None)


def message_of(fault: Fault) -> Message:
    """What to tell a person. It is no attribute, so that the library's errors promise no more."""
    if isinstance(fault, LogError):
        return located(fault.file, fault.line, cause_of(fault))
    return fault._given or DataText(str(fault))


def cause_of(error: "LogError") -> Message:
    """What is wrong with a log, without its file and line."""
    return error._given or DataText(error.cause)


class GameError(Fault):
    """The base of every error that input causes."""


class DataError(GameError):
    """A card data file is missing or broken."""


class DataWarning(Fault, UserWarning):
    """A card data file holds something that is ignored."""


class SetupError(GameError):
    """These players, variants or house rules make no game."""


class MoveError(GameError):
    """A move was refused."""


class MalformedMove(MoveError):
    """The text is no move of this game."""


class IllegalMove(MoveError):
    """The move exists, but can't be made now."""


class LogError(GameError):
    """A log can't be read. `line` counts from 1, and is None when no line is at fault."""

    def __init__(self, file: str, line: int | None, cause: Message | str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = file, line, str(cause)

    def __str__(self) -> str:
        return str(located(self.file, self.line, self.cause))

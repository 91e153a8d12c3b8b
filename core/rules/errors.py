"""Every fault that is the input's and not the program's. Each has a message fit to show a user."""

from core.rules.messages import Message, Template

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
    """An exception whose `message` is worded where it is shown. `str` gives it in English."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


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
    """A log can't be read. `line` counts from 1, and is None when no line is at fault.

    `reason` is the message without the file and line, and `cause` is its English.
    """

    def __init__(self, file: str, line: int | None, reason: Message) -> None:
        super().__init__(located(file, line, reason))
        self.file, self.line, self.reason, self.cause = file, line, reason, str(reason)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.file, self.line, self.reason)

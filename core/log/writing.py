"""The text of a log: a new one, and one kept in step with its game."""

from array import array
from collections.abc import Mapping

from core.log.decoding import LogText
from core.log.headers import CARDS, HOUSE_FORMAT, PLAIN_FORMAT, read_header
from core.log.replay import Log
from core.play.match import AnyMatch
from core.rules.game import AnyGame
from core.rules.setup import Setup


def header_lines(game: AnyGame, setup: Setup[object], notes: Mapping[str, str]) -> list[str]:
    """The headers that a new log begins with."""
    # Players come last, so that a log cut short in its headers can't lose a rule unnoticed.
    return [
        f"game: {game.name}",
        f"format: {HOUSE_FORMAT if setup.house_rules else PLAIN_FORMAT}",
        *(f"{key}: {value}" for key, value in notes.items()),
        *(f"variant: {variant}" for variant in setup.variants),
        *(f"rule: {rule}" for rule in setup.house_rules),
        *(f"player: {player.name}" for player in setup.players),
    ]


def new_notes(game: AnyGame, seed: int) -> dict[str, str]:
    """The extra headers of a new log: its seed and the card data's fingerprint."""
    notes = {"seed": str(seed), CARDS: game.fingerprint}
    return {key: value for key, value in notes.items() if value}


def with_header(source: LogText, key: str, value: str) -> LogText:
    """The log with this header under its `game` line, in place of any other. "" takes it out."""
    text = source.text
    for line in reversed(list(source.lines())):
        header, end = read_header(line.number, line.text.lstrip("> ")), line.start + len(line.text)
        if header and header.key == key:
            text = text[: line.start] + text[end:].removeprefix("\r").removeprefix("\n")
        elif header and header.key == "game" and value:
            margin = "> " if line.text.startswith(">") else ""
            text = f"{text[:end]}{source.line_end()}{margin}{key}: {value}{text[end:]}"
    return source._replace(text=text)


def log_text(match: AnyMatch, notes: Mapping[str, str]) -> str:
    """A match's log, as a file holds it."""
    moves = (step.line() for step in match.steps.without_effects())
    return "\n".join([*header_lines(match.game, match.setup, notes), "", *moves]) + "\n"


class Journal:
    """A log's opening text, and then the moves made since, with its line ends."""

    def __init__(self, opening: LogText, moves_in_it: int) -> None:
        self._opening, self._moves_in_opening = opening, moves_in_it
        self._line_end = opening.line_end()
        self._moves = bytearray()
        self._sizes = array("q", [0])
        """Of `_moves`, at first and after each move."""

    @classmethod
    def new(cls, match: AnyMatch, notes: Mapping[str, str]) -> "Journal":
        """For a game that has no log yet."""
        headers = header_lines(match.game, match.setup, notes)
        return cls(LogText("", "\n".join([*headers, "\n"])), 0)

    @classmethod
    def resumed(cls, source: LogText, log: Log) -> "Journal":
        """For a log that has been replayed. A torn last line stays, as a comment."""
        text, end = source.unpadded().text, source.line_end()
        if torn := log.torn:  # it may be a shuffle, wrapped over several lines
            comments = (f"# {line}{end}" for line in text[torn.start :].splitlines())
            text = text[: torn.start] + "".join(comments)
        elif not text.endswith(("\n", "\r")):
            text += end
        return cls(source._replace(text=text), len(log.match.steps))

    def note(self, key: str, value: str) -> None:
        """Set a header that the rules ignore."""
        self._opening = with_header(self._opening, key, value)

    def content(self, match: AnyMatch) -> bytes:
        """The whole log. Ask after every undo, since it goes by the number of moves."""
        del self._sizes[len(match.steps) - self._moves_in_opening + 1 :]
        del self._moves[self._sizes[-1] :]
        for step in match.steps.without_effects(self._moves_in_opening + len(self._sizes) - 1):
            self._moves += (step.line() + self._line_end).encode()
            self._sizes.append(len(self._moves))
        return self._opening.text.encode() + self._moves

"""The bytes that a game's log should hold, kept in step with the game."""

from array import array
from collections.abc import Mapping

from core.log.decoding import LogText
from core.log.replay import Log
from core.log.writing import header_lines, with_header
from core.play.match import AnyMatch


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

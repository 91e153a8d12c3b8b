"""The text of a new log. docs/log-format.md is the contract."""

from collections.abc import Mapping

from core.log.decoding import LogText
from core.log.headers import CARDS, HOUSE_FORMAT, PLAIN_FORMAT, read_header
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
            margin = "> " * line.text.startswith(">")
            text = f"{text[:end]}{source.line_end()}{margin}{key}: {value}{text[end:]}"
    return source._replace(text=text)


def log_text(match: AnyMatch, notes: Mapping[str, str]) -> str:
    """A match's log, as a file holds it."""
    moves = (step.line() for step in match.steps.without_effects())
    return "\n".join([*header_lines(match.game, match.setup, notes), "", *moves]) + "\n"

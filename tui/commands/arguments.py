"""The command line's grammar."""

import argparse
import os
from collections.abc import Sequence
from typing import NoReturn

from core.rules.setup import LEVELS
from core.rules.words import listed, quoted
from tui.plain.streams import complain
from tui.presentation.presentation import Presentation
from tui.presentation.voice import LANGUAGES


class UsageError(Exception):
    """Exit status 2."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{self.prog}: {message}")
        complain(f"For the options, run: {self.prog} --help")
        raise SystemExit(2)


def _positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < len(text) < 10 and int(text)):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 up")
    return int(text)


def expanded(files: Sequence[str]) -> list[str]:
    """With `*` and `?` expanded, which a Windows shell leaves to the program."""
    names: list[str] = []
    for file in files:
        found = []
        if ("*" in file or "?" in file) and not os.path.lexists(file):
            import glob

            found = sorted(glob.glob(file.replace("[", "[[]")))
        names += found or [file]
    return names


def parse(presentation: Presentation, program: str, argv: list[str] | None) -> argparse.Namespace:
    parser = _Parser(
        prog=program,
        description=f"{presentation.title}: {presentation.tagline} With no arguments, opens the start screen.",
        allow_abbrev=False,
    )
    _add_new_game(parser, presentation, "start at once; bot:LEVEL is a computer", required=False)
    parser.add_argument("--log", metavar="FILE", help="save the game in this new file")
    _add_table(parser, presentation)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str) -> argparse.ArgumentParser:
        # An option given before the command's name must survive the command's own defaults.
        return commands.add_parser(
            name,
            help=does,
            description=does,
            allow_abbrev=False,
            argument_default=argparse.SUPPRESS,
        )

    resume = command("resume", "go on with a log; by default the latest unfinished one")
    resume.add_argument("file", metavar="FILE", nargs="?", default=None)
    resume.add_argument("--seed", metavar="N", type=int, help="for a log that has no seed")
    _add_table(resume, presentation)

    replay = command("replay", "watch a log; piped, print it as a commentary")
    replay.add_argument("files", metavar="FILE", nargs="+", help="- is standard input")
    replay.add_argument(
        "--json", action="store_true", default=False, help="one line of JSON a file"
    )
    replay.add_argument("--view", metavar="WHO", default=None, help="room, all, or a seat's number")
    replay.add_argument("--plain", action="store_true", help="the commentary, even at a terminal")
    _add_display(replay, presentation)

    simulate = command("simulate", "have computers play each other")
    _add_new_game(simulate, presentation, f"bot:LEVEL, of {listed(LEVELS, 'or')}", required=True)
    simulate.add_argument("--games", metavar="N", type=_positive, required=True)
    simulate.add_argument(
        "--jobs", metavar="N", type=_positive, default=None, help="default: every core"
    )
    simulate.add_argument("--logs", metavar="DIR", default=None, help="save each game's log here")
    simulate.add_argument("--json", action="store_true", default=False, help="the totals as JSON")

    hint = command("hint", "print the move that a computer would make at the end of each log")
    hint.add_argument("files", metavar="FILE", nargs="+")
    hint.add_argument("--level", choices=LEVELS, type=str.lower, default="hard")
    hint.add_argument("--seed", metavar="N", type=int, help="default: 0")

    _add_display(command("rules", "print the rules"), presentation)
    for extra in presentation.commands:
        extra.add_arguments(command(extra.name, extra.help))
    return parser.parse_args(argv)


def _add_new_game(
    parser: argparse.ArgumentParser, presentation: Presentation, players: str, required: bool
) -> None:
    variants = listed(presentation.game.variants, "or") or "none"
    parser.add_argument("--players", metavar="NAME", nargs="+", required=required, help=players)
    parser.add_argument("--variant", metavar="V", action="append", help=f"{variants}; may repeat")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed deals the same cards")


def _add_table(parser: argparse.ArgumentParser, presentation: Presentation) -> None:
    parser.add_argument("--plain", action="store_true", help="play in lines of text")
    parser.add_argument("--open-hands", action="store_true", help="no curtain and no peeking")
    parser.add_argument("--no-motion", action="store_true", help="no animation")
    _add_display(parser, presentation)


def _add_display(parser: argparse.ArgumentParser, presentation: Presentation) -> None:
    parser.add_argument("--ascii", action="store_true", help="use nothing but ASCII")
    captions = (
        "captions: English, pinyin or kana" if presentation.has_captions else argparse.SUPPRESS
    )
    parser.add_argument("--lang", choices=LANGUAGES, type=str.lower, help=captions)

"""The command line's grammar."""

import argparse
import os
import re
from collections.abc import Sequence
from functools import partial

from core.log.summary import read_date
from core.rules.errors import Fault
from core.rules.messages import Message, Template, one_of
from core.rules.setup import LEVELS
from core.rules.words import quoted, unknown
from core.version import VERSION
from tui.commands.parser import Parser, add_flag
from tui.commands.program import Program
from tui.kit.settings import PICTURES
from tui.language import gettext, labelled, one_after_another, worded
from tui.language.locales import LOCALES, Locale, locale_named
from tui.presentation.presentation import AnyPresentation
from tui.terminal.support import TEXT

_WHICH_LOG = Message("The default is the latest finished game. For standard input, give -.")


class UsageError(Fault):
    """The arguments make no sense together. The exit status is 2."""


def look_ahead(argv: list[str] | None) -> argparse.Namespace:
    """Only `--locale` and `--ascii`, which decide the language that the rest is refused in."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--locale", nargs="?", type=locale_named)
    parser.add_argument("--ascii", nargs="?", const=True)
    return parser.parse_known_args(argv)[0]


def _locale(text: str) -> Locale:
    if not (locale := locale_named(text)):
        refusal = unknown(Template("{word} is not a language of this program."), text, [*LOCALES])
        raise argparse.ArgumentTypeError(worded(refusal))
    return locale


def _whole_number(least: int, most_digits: int, text: str) -> int:
    digits = text.lstrip("0")
    if not (text.isascii() and text.isdigit()) or (least and not digits):
        refusal = gettext(
            "{text} is not a whole number from {least} up.", text=quoted(text), least=least
        )
    elif len(digits) > most_digits:
        refusal = gettext(
            "{text} is too large; it may have {most} digits.", text=quoted(text), most=most_digits
        )
    else:
        return int(digits or 0)
    raise argparse.ArgumentTypeError(refusal)


_positive, _count = partial(_whole_number, 1, 9), partial(_whole_number, 0, 100)


def _pictures(text: str) -> str:
    return TEXT if text.lower() == "off" else text.lower()


def _day(text: str) -> str:
    if not (re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text) and read_date(text)):
        raise argparse.ArgumentTypeError(
            gettext("{text} is not a date; write one as 2026-01-31.", text=quoted(text))
        )
    return text


def expanded(files: Sequence[str]) -> list[str]:
    """The files' names with `*` and `?` expanded, which a Windows shell leaves to the program."""
    names: list[str] = []
    for file in files:
        found = []
        if ("*" in file or "?" in file) and not os.path.lexists(file):
            import glob

            found = sorted(glob.glob(file.replace("[", "[[]")))
        names += found or [file]
    return names


def parse(program: Program, typed_as: str, argv: list[str] | None) -> argparse.Namespace:
    """Read the arguments. After `--help` or a mistake, it exits."""
    presentation = program.presentation
    about = one_after_another(
        presentation.tagline, gettext("With no arguments, it opens the start screen.")
    )
    parser = Parser(typed_as, labelled(presentation.title, about))
    version = gettext("Print the version.")
    parser.add_argument("--version", action="version", version=VERSION, help=version)
    at_once = gettext("Start at once. bot:LEVEL is a computer.")
    _add_new_game(parser, presentation, at_once, of_command=False)
    parser.add_argument("--log", metavar="FILE", help=gettext("Save the game in this new file."))
    _add_table(parser, presentation)
    _add_locale(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str) -> argparse.ArgumentParser:
        # An option given before the command's name must survive the command's own defaults.
        return commands.add_parser(
            name, help=does, description=does, argument_default=argparse.SUPPRESS
        )

    resume = command("resume", gettext("Go on with a log, by default the latest unfinished one."))
    resume.add_argument("file", metavar="FILE", nargs="?", default=None)
    resume.add_argument(
        "--seed", metavar="N", type=int, help=gettext("Use this if the log has no seed.")
    )
    _add_table(resume, presentation)

    replay = command("replay", gettext("Watch a log. Through a pipe, print it as a commentary."))
    _add_replay(replay)
    _add_table(replay, presentation, gettext("Print the commentary, even at a terminal."))

    if presentation.game.review:
        review = command("review", gettext("Say where each player of a log went wrong, and why."))
        _add_logs(review)
        one_seat = gettext("Review this seat alone.")
        review.add_argument("--seat", metavar="N", type=_positive, default=None, help=one_seat)
        unfinished = gettext("Review a game that is not over, which shows its secrets.")
        add_flag(review, "--unfinished", unfinished)
        _add_display(review, presentation)

    export = command("export", gettext("Write a game as one web page, to send to anybody."))
    export.add_argument("file", metavar="FILE", nargs="?", default=None, help=worded(_WHICH_LOG))
    new_file = gettext("Write this new file. By default it is named after the log, in this folder.")
    export.add_argument("-o", "--output", metavar="PAGE", default=None, help=new_file)
    _add_display(export, presentation)

    stats = command("stats", gettext("Print the record of the saved games, or of these logs."))
    _add_stats(stats)
    if presentation.game.opening_chance:
        growth = gettext("Review the games too, and give each person's progress.")
        add_flag(stats, "--progress", growth)
    _add_display(stats, presentation)

    simulate = command("simulate", gettext("Have computers play each other."))
    levels = gettext("Each is bot:LEVEL, where LEVEL is {levels}.", levels=one_of(LEVELS))
    _add_new_game(simulate, presentation, levels, of_command=True)
    _add_simulate(simulate)

    hint = command(
        "hint", gettext("Print the move that a computer would make at the end of each log.")
    )
    hint.add_argument("files", metavar="FILE", nargs="+")
    hint.add_argument("--level", choices=LEVELS, type=str.lower, default="hard")
    hint.add_argument("--seed", metavar="N", type=int, help=gettext("The default is 0."))

    _add_display(command("rules", gettext("Print the rules.")), presentation)
    for own in program.subcommands:
        own.add_arguments(command(own.name, worded(own.help)))
    for one in commands.choices.values():
        _add_locale(one)
    args = parser.parse_args(argv)
    args.variant += getattr(args, "later_variant", [])
    args.rule += getattr(args, "later_rule", [])
    return args


def _add_logs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="*", default=[], help=worded(_WHICH_LOG))
    add_flag(parser, "--json", gettext("Print one line of JSON for each file."))


def _add_replay(parser: argparse.ArgumentParser) -> None:
    _add_logs(parser)
    add = parser.add_argument
    at = gettext("Stop after this many moves, counting those of chance.")
    add("--at", metavar="N", type=_count, default=None, help=at)
    add_flag(parser, "--moves", gettext("Print one line of JSON for each move."))
    add("--view", metavar="WHO", default=None, help=gettext("Give room, all, or a seat's number."))


def _add_stats(parser: argparse.ArgumentParser) -> None:
    add, since = parser.add_argument, gettext("Count from this day on, given as YYYY-MM-DD.")
    add("files", metavar="FILE", nargs="*", default=[], help=gettext("For standard input, give -."))
    add("--since", metavar="DATE", type=_day, default=None, help=since)
    add_flag(parser, "--json", gettext("Print the record as JSON."))


def _add_simulate(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", metavar="N", type=_positive, required=True)
    add(
        "--jobs",
        metavar="N",
        type=_positive,
        default=None,
        help=gettext("The default is one for each core."),
    )
    add("--logs", metavar="DIR", default=None, help=gettext("Save each game's log here."))
    add_flag(parser, "--json", gettext("Print the totals as JSON."))


def _add_new_game(
    parser: argparse.ArgumentParser, presentation: AnyPresentation, players: str, of_command: bool
) -> None:
    add, variants = parser.add_argument, presentation.game.variants
    choose = gettext("Play with {variants}. It may be repeated.", variants=one_of(variants))
    adjustable, none = presentation.game.adjustable, gettext("This game has none.")
    house_rule = gettext(
        "Play by a house rule: {names}. NAME.SEAT=VALUE is a handicap. It may be repeated.",
        names=one_of(one.name for one in adjustable),
    )
    add("--players", metavar="NAME", nargs="+", required=of_command, help=players)
    for name, metavar, does in (
        ("variant", "V", choose if variants else none),
        ("rule", "NAME=VALUE", house_rule if adjustable else none),
    ):
        add(
            f"--{name}",
            metavar=metavar,
            action="append",
            default=[],
            # Under one name, a command's list would replace those given before the command.
            dest=f"later_{name}" if of_command else name,
            help=does,
        )
    add("--seed", metavar="N", type=int, help=gettext("The same seed deals the same cards."))


def _add_table(
    parser: argparse.ArgumentParser, presentation: AnyPresentation, plain: str = ""
) -> None:
    add = parser.add_argument
    add("--plain", action="store_true", help=plain or gettext("Play in lines of text."))
    add("--open-hands", action="store_true", help=gettext("Do without the curtain and peeking."))
    add("--no-motion", action="store_true", help=gettext("Animate nothing."))
    pictures = gettext("Draw the cards in pixels or in text. By default the terminal is asked.")
    add("--pictures", choices=PICTURES.values, type=_pictures, help=pictures)
    _add_display(parser, presentation)


def _add_locale(parser: argparse.ArgumentParser) -> None:
    names = one_of(LOCALES)
    speak = gettext("Speak {languages}. A pipe gets English without it.", languages=names)
    parser.add_argument("--locale", metavar="TAG", type=_locale, help=speak)


def _add_display(parser: argparse.ArgumentParser, presentation: AnyPresentation) -> None:
    add = parser.add_argument
    add("--ascii", action="store_true", help=gettext("Use nothing but ASCII."))
    for own in presentation.settings:
        if own.option_help:
            add(f"--{own.name}", choices=own.values, type=str.lower, help=worded(own.option_help))

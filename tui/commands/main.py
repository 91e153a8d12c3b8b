"""The way in from a game's `__main__`, and every way out."""

import errno
import gc
import os
import sys
import warnings
from argparse import Namespace
from importlib import import_module
from typing import TypeVar

from core.rules.errors import DataWarning, GameError
from core.rules.messages import Message, sentences
from core.system import os_cause
from tui.commands import advice, arguments, export, play, replay, rules, stats
from tui.commands.program import Program
from tui.features.start.screen import Start
from tui.kit.settings import Preferences
from tui.kit.stack import App
from tui.kit.streams import complain, prepare_streams
from tui.language.locales import ENGLISH, users_locale
from tui.terminal.support import has_chinese_font, is_terminal, speaks_utf8

_INTERRUPTED = 130

Fitted = TypeVar("Fitted", bound=Preferences)


def main(game_module: str, argv: list[str] | None = None) -> int:
    """Run the module's `PROGRAM`. Importing it here catches a fault in its card data."""
    keywords: dict[int, str] = {}
    try:
        if sys.stdout is None:
            raise GameError(Message("Standard output is closed."))
        prepare_streams()
        early = _fitted(Preferences(), arguments.look_ahead(argv))
        program, notices = _load(game_module)
        gc.freeze()  # or going over all that has been loaded would hold up a frame, and the exit
        keywords.update(program.presentation.keywords)
        args = arguments.parse(program, play.program_name(program.presentation), argv)
        if args.locale not in (None, early.locale):
            complain(Message("That language can't be shown in ASCII, so English is used."))
        if early.language_fault:
            complain(early.language_fault)
        status = _run(program, args, notices)
        sys.stdout.flush()
    except arguments.UsageError as error:
        complain(error)
        return 2
    except GameError as error:
        complain(error, keywords)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_a_closed_pipe(error):
            return 0
        complain(sentences(Message("Reading or writing has failed."), os_cause(error)))
        return 1
    except Exception as error:
        if os.environ.get("PYTHONDEVMODE"):
            raise
        complain(
            Message(
                "There is a fault in the program itself: {fault}. The log holds every move made.",
                fault=repr(error),
            )
        )
        return 1
    return status


def _is_a_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None  # with a name, it is the name that is invalid
    return isinstance(error, BrokenPipeError)


def _load(game_module: str) -> tuple[Program, list[Message]]:
    """The game, and what its card data has drawn in warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", DataWarning)
        program: Program = import_module(game_module).PROGRAM
    given = [one.message for one in caught]
    return program, [fault.message for fault in given if isinstance(fault, DataWarning)]


def _run(program: Program, args: Namespace, notices: list[Message]) -> int:
    for notice in notices:
        complain(notice)
    of_a_new_game = args.players or args.variant or args.rule or args.log
    if args.command not in (None, "simulate") and of_a_new_game:
        raise arguments.UsageError(
            Message(
                "--players, --variant, --rule and --log don't go with {command}.",
                command=args.command,
            )
        )
    for own in program.subcommands:
        if args.command == own.name:
            return own.run(args)
    if args.command == "simulate":
        from tui.commands.simulate import simulate

        return simulate(program.presentation, args)
    commands = {
        None: play.new_game,
        "resume": play.resume,
        "replay": replay.replay,
        "review": advice.review,
        "export": export.export,
        "hint": advice.hint,
        "rules": rules.rules,
        "stats": stats.stats,
    }
    app = _fitted(App(program.presentation, Start, program.entries), args)
    app.data_notices = notices
    is_json = getattr(args, "json", False) or getattr(args, "moves", False)
    if args.command != "hint" and not is_json:  # no setting changes these
        for notice in app.settings.notices:
            complain(notice)
    return commands[args.command](app, args)


def _fitted(preferences: Fitted, args: Namespace) -> Fitted:
    """Fit the preferences to the terminal and the flags, and start speaking their language."""
    for_a_person, given = is_terminal(sys.stdout), vars(args)
    preferences.can_encode_chinese = speaks_utf8(sys.stdout)
    preferences.has_chinese_font = has_chinese_font() or not for_a_person
    preferences.users_locale = users_locale()
    flags = {
        "characters": args.ascii and "ascii",
        # Scripts read what is piped, so neither the system nor the settings may change it.
        "locale": args.locale.tag if args.locale else None if for_a_person else ENGLISH.tag,
        **{own.name: given.get(own.name) for own in preferences.games_own},
        "pictures": given.get("pictures"),
        "hands": given.get("open_hands") and "open",
        "motion": given.get("no_motion") and "off",
    }
    preferences.overrides = {name: value for name, value in flags.items() if value}
    preferences.speak()
    return preferences

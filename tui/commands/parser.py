"""An argument parser that gives its help in the reader's language."""

import argparse
from typing import Any, NoReturn

from core.rules.messages import Message
from tui.drawing.text import width, wrap
from tui.kit.streams import complain
from tui.language import gettext, is_english, labelled, worded

# Translators: this starts the help. It lines up best if it takes 7 columns.
_USAGE = Message("usage: ")
_HEADINGS = (Message("positional arguments:"), Message("options:"))


class _Formatter(argparse.HelpFormatter):
    """Wraps help by columns. argparse counts characters, and breaks only at spaces."""

    def _split_lines(self, text: str, width: int) -> list[str]:
        return super()._split_lines(text, width) if is_english() else wrap(text, width)

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        return "\n".join(indent + line for line in self._split_lines(text, width - len(indent)))


class Parser(argparse.ArgumentParser):
    """The command line's parser. It takes no abbreviations, which a new option could break."""

    def __init__(self, prog: str, description: str, **options: Any) -> None:
        super().__init__(
            prog,
            description=description,
            formatter_class=_Formatter,
            add_help=False,
            allow_abbrev=False,
            **options,
        )
        self.add_argument("-h", "--help", action="help", help=gettext("Show this help."))

    def format_help(self) -> str:
        usage = worded(_USAGE)
        text = super().format_help().replace(str(_USAGE), usage + " " * (7 - width(usage)), 1)
        for heading in _HEADINGS:
            text = text.replace(str(heading), worded(heading), 1)
        return text

    def error(self, message: str) -> NoReturn:
        refusal = gettext("This command line is not understood: {reason}", reason=message)
        complain(labelled(self.prog, refusal))
        complain(gettext("For the options, run: {command} --help", command=self.prog))
        raise SystemExit(2)


def add_flag(parser: argparse.ArgumentParser, name: str, does: str) -> None:
    """An option of one command that is off unless it is given."""
    parser.add_argument(name, action="store_true", default=False, help=does)

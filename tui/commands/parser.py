"""An argument parser that speaks the reader's language, in its help and in its errors."""

import argparse
import re
from typing import Any, NoReturn

from core.rules.messages import Message, Template, commas
from tui.drawing.text import width, wrap
from tui.language import gettext, is_english, labelled, worded
from tui.plain.streams import complain

# argparse has catalogues only in name, and some versions don't mark all of their messages.
# So what it says is recognised by its English, and said again.
# Translators: this starts the help. It lines up best if it takes 7 columns.
_USAGE = Message("usage: ")
_HEADINGS = (Message("positional arguments:"), Message("options:"))
_ERRORS = (
    Template("argument {name}: {error}"),
    Template("unrecognized arguments: {words}"),
    Template("the following arguments are required: {choices}"),
    Template("expected one argument"),
    Template("expected at least one argument"),
    Template("ignored explicit argument {value}"),
    Template("invalid int value: {value}"),
    Template("invalid choice: {value}, maybe you meant {closest}? (choose from {choices})"),
    Template("invalid choice: {value} (choose from {choices})"),
)


def _said_again(error: str) -> Message | str:
    for template in _ERRORS:
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.*?)", re.escape(template.text))
        if found := re.fullmatch(pattern, error, re.DOTALL):
            values: dict[str, object] = dict(found.groupdict())
            if "error" in values:
                values["error"] = _said_again(found["error"])
            if "choices" in values:
                values["choices"] = commas(found["choices"].split(", "))
            return template(**values)
    return error


class _Formatter(argparse.HelpFormatter):
    """argparse wraps by counting characters, and only at spaces."""

    def _split_lines(self, text: str, width: int) -> list[str]:
        return super()._split_lines(text, width) if is_english() else wrap(text, width)

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        return "\n".join(indent + line for line in self._split_lines(text, width - len(indent)))


class Parser(argparse.ArgumentParser):
    """It takes no abbreviations, since a new option could then break a script."""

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
        complain(labelled(self.prog, _said_again(message)))
        complain(gettext("For the options, run: {command} --help", command=self.prog))
        raise SystemExit(2)

"""A gettext catalogue, read from the translator's own .po file.

Python reads only compiled catalogues. Those would have to be built after cloning, or else be
kept in git, where they could fall behind.
"""

import json
import re
from collections.abc import Iterator
from functools import cache
from gettext import c2py
from pathlib import Path
from string import Formatter

from core.rules.errors import DataError, located
from core.rules.messages import ENGLISH, Message, sentences
from core.system import os_cause

_KEYWORDS = re.compile(r"msg(ctxt|id|id_plural|str|str\[[0-9]\])")
_UNREADABLE = Message("The translation can't be read, so English is used.")


class PoFile:
    """The translations in one file. Where one is missing, fuzzy or unusable, it gives English."""

    def __init__(self, file: Path) -> None:
        """Raises DataError."""
        try:
            lines = file.read_text(encoding="utf-8-sig").split("\n")
            self._entries = {
                (entry.get("msgctxt", ""), entry.get("msgid")): entry
                for entry in _entries_in(lines, file)
            }
            header = self._entries.pop(("", ""), {}).get("msgstr", "")
            rule = re.search(r"plural=([^;\n]+)", header)
            self._form_for = c2py(rule[1] if rule else "n != 1")
            self._form_for(0)  # a rule that divides by it fails here, and not in mid-game
        except OSError as error:
            raise DataError(located(file, None, sentences(_UNREADABLE, os_cause(error)))) from None
        except (ValueError, ArithmeticError):
            why = Message("It must be in UTF-8, and have a valid Plural-Forms header.")
            raise DataError(located(file, None, sentences(_UNREADABLE, why))) from None

    def gettext(self, message: str, /) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str, /) -> str:
        return self._usable(context, message, "msgstr", message) or message

    def ngettext(self, singular: str, plural: str, count: int, /) -> str:
        found = self._usable("", singular, f"msgstr[{self._form_for(count)}]", plural + "{count}")
        return found or ENGLISH.ngettext(singular, plural, count)

    def _usable(self, context: str, message: str, form: str, fields_from: str) -> str:
        text = self._entries.get((context, message), {}).get(form, "")
        return text if text and _can_be_filled(text, fields_from) else ""


def _entries_in(lines: list[str], file: Path) -> Iterator[dict[str, str]]:
    """Each entry that is not fuzzy, as its texts by their keywords."""
    entry: dict[str, str] = {}
    keyword, is_fuzzy = "", False
    for number, line in enumerate([*map(str.strip, lines), "#"], 1):
        if keyword.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
            if not is_fuzzy or not entry.get("msgid"):  # a fuzzy header still counts
                yield entry
            entry, keyword, is_fuzzy = {}, "", False
        if not line or line[0] == "#":
            is_fuzzy |= line.startswith("#,") and "fuzzy" in line
            continue
        if line[0] != '"':
            keyword, _, line = line.partition(" ")
        try:
            if not (_KEYWORDS.fullmatch(keyword) and line.lstrip().startswith('"')):
                raise ValueError(line)
            entry[keyword] = entry.get(keyword, "") + json.loads(line)
        except ValueError:
            why = Message("This line is not a keyword and its text in quotes.")
            raise DataError(located(file, number, sentences(_UNREADABLE, why))) from None


def fields_of(text: str) -> set[tuple[str, str | None, str | None]]:
    """The name, format and conversion of each field. Raises ValueError for a stray brace."""
    parts = Formatter().parse(text)
    return {(name, form, conversion) for _, name, form, conversion in parts if name is not None}


@cache
def _can_be_filled(translation: str, english: str) -> bool:
    try:
        return fields_of(translation) <= fields_of(english)
    except ValueError:
        return False

"""Finding the JSON card data, and reading it so that a fault names its file and entry."""

import json
import warnings
import zlib
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NoReturn

from core.rules.errors import DataError, DataWarning, located, warning
from core.rules.messages import Message, Template, one_of, sentences
from core.rules.words import did_you_mean, nearest, printable, quoted
from core.system import os_cause

FOLDER = Path(__file__).resolve().parent.parent / "data"


class Node:
    """One value in a data file, which knows where it stands."""

    def __init__(self, value: object, file: Path, path: str = "") -> None:
        self.value, self._file, self._path = value, file, path
        self._opened: dict[str, Node] = {}
        self._asked_for: set[str] = set()

    def refuse(self, cause: Template, then: Message | None = None, **values: object) -> NoReturn:
        """Raise DataError. The cause's field `entry` is filled with this entry's path."""
        sentence = cause(entry=self._path or Message("The file"), **values)
        raise DataError(located(self._file, None, sentences(sentence, then)))

    def _expected(self, cause: Template, **values: object) -> NoReturn:
        self.refuse(cause, None, value=quoted(json.dumps(self.value, ensure_ascii=False)), **values)

    def _member(self, key: str, value: object) -> "Node":
        key = printable(key)
        return Node(value, self._file, f"{self._path}.{key}" if self._path else key)

    def _members(self) -> dict[str, object]:
        if not isinstance(self.value, dict):
            self._expected(Template("{entry} must be an object in {{ }}, not {value}."))
        return self.value

    def __contains__(self, key: str) -> bool:
        self._asked_for.add(key)
        return key in self._members()

    def __getitem__(self, key: str) -> "Node":
        if key not in self:
            close = nearest(key, self._members().keys() - self._asked_for, 0.8)
            advice = Message("Is {key} meant to be it?", key=quoted(close)) if close else None
            self._member(key, None).refuse(Template("{entry} is missing."), advice)
        if key not in self._opened:
            self._opened[key] = self._member(key, self._members()[key])
        return self._opened[key]

    def warn_of_the_unread(self) -> None:
        """Warn of each entry that nobody has asked for, which is most likely a slip."""
        for notice in self._unread():
            warnings.warn(DataWarning(notice), stacklevel=2)

    def _unread(self) -> Iterator[Message]:
        for key in self.value if isinstance(self.value, dict) else ():
            if key in self._opened:
                yield from self._opened[key]._unread()
                continue
            ignored = (
                Message("The entry {key} in {entry} is ignored.", key=quoted(key), entry=self._path)
                if self._path
                else Message("The entry {key} is ignored.", key=quoted(key))
            )
            yield warning(self._file, None, sentences(ignored, did_you_mean(key, self._asked_for)))

    def keys(self) -> list[str]:
        """The names in this object."""
        return list(self._members())

    def members(self, known: Collection[str] | None = None) -> dict[str, "Node"]:
        """This object's entries by name. Any that is not among the `known` is refused."""
        members = {key: self[key] for key in self._members()}
        for key, member in members.items():
            if known is not None and key not in known:
                member.refuse(Template("{entry} is unknown; use {choices}."), choices=one_of(known))
        return members

    def items(self) -> list["Node"]:
        """The entries of this list, which must not be empty."""
        if not isinstance(self.value, list) or not self.value:
            self._expected(
                Template("{entry} must be a list in [ ] that is not empty, not {value}.")
            )
        return [Node(v, self._file, f"{self._path}[{n}]") for n, v in enumerate(self.value)]

    def number(self, least: int = 0, most: int = 999) -> int:
        """This value, which must be a whole number in the range."""
        if type(self.value) is not int or not least <= self.value <= most:
            self._expected(
                Template("{entry} must be a whole number from {least} to {most}, not {value}."),
                least=least,
                most=most,
            )
        return self.value

    def text(self) -> str:
        """This value, which must be printable text."""
        if not isinstance(self.value, str) or not self.value or not self.value.isprintable():
            self._expected(Template("{entry} must be printable text in quotes, not {value}."))
        return self.value

    def one_of(self, choices: Sequence[str]) -> str:
        """This text, which must be among the choices."""
        if self.text() not in choices:
            self._expected(
                Template("{entry} must be one of {choices}, not {value}."), choices=one_of(choices)
            )
        return self.text()

    def order_of(self, signs: Collection[str]) -> str:
        """This text, which must list each sign once.

        An order is spelt out, since an editor may sort the entries of an object.
        """
        order = self.text()
        self.check_listed(signs)
        for sign in signs:
            if order.count(sign) != 1:
                self.refuse(Template("{entry} must list {sign} once."), sign=sign)
        return order

    def check_listed(self, signs: Collection[str]) -> None:
        """Refuse this text if it has a character that is not among the signs."""
        for sign in self.text():
            if sign not in signs:
                self.refuse(Template("{entry} lists {sign}, which has no entry."), sign=sign)


def load(file: Path) -> Node:
    """The whole of a JSON file. Raises DataError if it can't be read."""

    def fault(cause: Message, line: int | None = None) -> DataError:
        return DataError(located(file, line, cause))

    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        members: dict[str, object] = {}
        for key, value in pairs:
            if key in members:
                raise fault(Message("The entry {key} is given twice.", key=quoted(key)))
            members[key] = value
        return members

    try:
        # Given bytes, json itself copes with a byte-order mark and with UTF-16.
        return Node(json.loads(file.read_bytes(), object_pairs_hook=without_repeats), file)
    except OSError as error:
        raise fault(sentences(Message("The card data can't be read."), os_cause(error))) from None
    except json.JSONDecodeError as error:
        cause = Message("This is not valid JSON: {reason}.", reason=error.msg)
        raise fault(cause, error.lineno) from None
    except UnicodeDecodeError:
        raise fault(Message("The card data is not UTF-8; save it as UTF-8.")) from None
    except (ValueError, RecursionError):
        raise fault(Message("A value is too long or too deeply nested.")) from None


def fingerprint(*facts: object) -> str:
    """A short mark of the facts that decide play, blind to layout and wording."""
    return f"{zlib.crc32(json.dumps(facts, sort_keys=True).encode()):08x}"


def is_game(name: str) -> bool:
    """Is there card data for a game of this name?"""
    return (
        name.isascii() and name.isalpha() and len(name) < 40 and (FOLDER / f"{name}.json").exists()
    )

"""Finding the JSON card data, and reading it so that a fault names its file and entry."""

import json
import warnings
import zlib
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NoReturn

from core.rules.errors import DataError, DataWarning, os_cause
from core.rules.words import listed, nearest, printable, quoted

_IN_WHEEL = Path(__file__).resolve().parent / "card_data"
FOLDER = _IN_WHEEL if _IN_WHEEL.is_dir() else _IN_WHEEL.parent.parent / "data"


class Entry:
    """One value in a data file, which knows where it stands."""

    def __init__(self, value: object, file: Path, path: str = "") -> None:
        self.value, self._file, self._path = value, file, path
        self._opened: dict[str, Entry] = {}
        self._asked_for: set[str] = set()

    def refuse(self, cause: str) -> NoReturn:
        raise DataError(printable(f"{self._file}: {self._path or 'the file'} {cause}"))

    def _expected(self, kind: str) -> NoReturn:
        self.refuse(f"must be {kind}, not {quoted(json.dumps(self.value, ensure_ascii=False))}")

    def _member(self, key: str, value: object) -> "Entry":
        return Entry(value, self._file, f"{self._path}.{key}" if self._path else key)

    def _members(self) -> dict[str, object]:
        if not isinstance(self.value, dict):
            self._expected("an object in { }")
        return self.value

    def __contains__(self, key: str) -> bool:
        self._asked_for.add(key)
        return key in self._members()

    def __getitem__(self, key: str) -> "Entry":
        if key not in self:
            close = nearest(key, self._members().keys() - self._asked_for, 0.8)
            advice = f"; is {quoted(close)} meant to be it?" if close else ""
            self._member(key, None).refuse(f"is missing{advice}")
        if key not in self._opened:
            self._opened[key] = self._member(key, self._members()[key])
        return self._opened[key]

    def warn_of_the_unread(self) -> None:
        """Once the file has been read: an entry that nobody asked for is most likely a slip."""
        for notice in self._unread():
            warnings.warn(DataWarning(printable(notice)), stacklevel=2)

    def _unread(self) -> Iterator[str]:
        for key in self.value if isinstance(self.value, dict) else ():
            if key in self._opened:
                yield from self._opened[key]._unread()
                continue
            meant = nearest(key, self._asked_for)
            place = f" in {self._path}" if self._path else ""
            advice = f"; did you mean {meant}?" if meant else ""
            yield f"{self._file}: warning: the entry {quoted(key)}{place} is ignored{advice}"

    def keys(self) -> list[str]:
        return list(self._members())

    def members(self, known: Collection[str] | None = None) -> dict[str, "Entry"]:
        members = {key: self[key] for key in self._members()}
        for key, member in members.items():
            if known is not None and key not in known:
                member.refuse(f"is unknown; use {listed(list(known), 'or')}")
        return members

    def items(self) -> list["Entry"]:
        if not isinstance(self.value, list) or not self.value:
            self._expected("a list in [ ] that is not empty")
        return [Entry(v, self._file, f"{self._path}[{n}]") for n, v in enumerate(self.value)]

    def number(self, least: int = 0, most: int = 999) -> int:
        if type(self.value) is not int or not least <= self.value <= most:
            self._expected(f"a whole number from {least} to {most}")
        return self.value

    def text(self) -> str:
        if not isinstance(self.value, str) or not self.value or not self.value.isprintable():
            self._expected("printable text in quotes")
        return self.value

    def one_of(self, choices: Sequence[str]) -> str:
        if self.text() not in choices:
            self._expected(f"one of {listed(choices, 'or')}")
        return self.text()

    def order_of(self, signs: Collection[str]) -> str:
        """An order is spelt out, since an editor may sort the entries of an object."""
        order = self.text()
        self.check_listed(signs)
        for sign in signs:
            if order.count(sign) != 1:
                self.refuse(f"must list {sign} once")
        return order

    def check_listed(self, signs: Collection[str]) -> None:
        for sign in self.text():
            if sign not in signs:
                self.refuse(f"lists {sign}, which has no entry")


def load(file: Path) -> Entry:
    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        members: dict[str, object] = {}
        for key, value in pairs:
            if key in members:
                raise DataError(f"{file}: the entry {quoted(key)} is given twice")
            members[key] = value
        return members

    try:
        # Given bytes, json itself copes with a byte-order mark and with UTF-16.
        return Entry(json.loads(file.read_bytes(), object_pairs_hook=without_repeats), file)
    except OSError as error:
        raise DataError(f"{file}: the card data can't be read: {os_cause(error)}") from None
    except json.JSONDecodeError as error:
        raise DataError(f"{file}:{error.lineno}: not valid JSON: {error.msg}") from None
    except UnicodeDecodeError:
        raise DataError(f"{file}: the card data is not UTF-8; save it as UTF-8") from None
    except (ValueError, RecursionError):
        raise DataError(f"{file}: a value is too long or too deeply nested") from None


def fingerprint(*facts: object) -> str:
    """A short mark of the facts that decide play, blind to layout and captions."""
    return f"{zlib.crc32(json.dumps(facts, sort_keys=True).encode()):08x}"


def is_game(name: str) -> bool:
    return (
        name.isascii() and name.isalpha() and len(name) < 40 and (FOLDER / f"{name}.json").exists()
    )

"""Our own JSON files, none of which is thrown away for being unreadable."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from core.rules.errors import Fault
from core.rules.messages import Message, sentences
from core.storage import disk, saves
from core.system import os_cause, real_path

Value = TypeVar("Value")

NO_OBJECT = Message("The file must hold an object in {{ }}.")


class Broken(Fault):
    """Nothing in the file can be used. The message says where the fault is."""


class Newer(Fault):
    """The file is in a format that this version must not write over."""


class JsonFile(Generic[Value]):
    """One file. A subclass says what it should hold."""

    unused: Message
    """What is not in use when none of it can be read."""

    def __init__(self, path: Path) -> None:
        self.path, self.first_copy = path, path.with_suffix(".broken")
        self.notice: Message | None = None
        """After a read or a change: what is not in use, why, and how to get it back."""

    def blank(self) -> Value:
        """The value when there is no file."""
        raise NotImplementedError

    def sifted(self, stored: Any) -> tuple[Value, Message | None]:
        """All that can be used, and what is left out. Raises Broken or Newer."""
        raise NotImplementedError

    def read(self) -> Value:
        """All that can be used. It never raises."""
        try:
            value, damage = self._read()
        except OSError as error:
            value, damage = self.blank(), sentences(self.unused, os_cause(error))
        except Newer as newer:
            self.notice = sentences(self.unused, newer.message, see(self.path))
            return self.blank()
        remedy = Message("To get it back, mend {name}.", name=self.path.name)
        self.notice = damage and sentences(damage, remedy, see(self.path))
        return value

    def change(self, changed: Callable[[Value], Value]) -> Value:
        """Change the file as it is now, since another program may share it.

        A damaged one is copied first. Raises OSError or Newer.
        """
        with disk.taking_turns(self.path.with_suffix(".lock")), disk.signals_held():
            value, damage = self._read()
            if self.path.exists():
                self.path.open("r+b").close()  # replacing it would not heed a read-only file
            self.notice = damage and sentences(damage, self._set_aside())
            text = json.dumps(value := changed(value), indent=2, ensure_ascii=False)
            disk.replace_file(self.path, f"{text}\n".encode(errors="backslashreplace"))
        return value

    def save_fault(self, error: OSError) -> Message:
        """Why a change failed."""
        return os_cause(error) if str(error.filename) == str(self.path) else disk.write_fault(error)

    def _read(self) -> tuple[Value, Message | None]:
        try:
            return self.sifted(_parsed(self.path.read_bytes()))
        except (FileNotFoundError, NotADirectoryError):
            return self.blank(), None
        except Broken as broken:
            return self.blank(), sentences(self.unused, broken.message)

    def _set_aside(self) -> Message:
        disk.replace_file(copy := saves.first_free(self.first_copy), self.path.read_bytes())
        remedy = Message(
            "To get it back, mend the kept copy {copy} and add its entries to {name}.",
            copy=copy.name,
            name=self.path.name,
        )
        return sentences(remedy, see(copy))


def refuse_newer(stored: dict[str, Any], known: int) -> None:
    """Raise Newer if a file's format is past the one that is known."""
    if type(number := stored.get("format")) is int and number > known:
        raise Newer(Message("A newer version wrote it; upgrade to use it."))


def see(path: Path) -> Message:
    """The end of a notice. The whole path comes last, since a screen may have no room for it."""
    return Message("See {file}", file=real_path(path))


def _parsed(content: bytes) -> Any:
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        raise Broken(Message("Line {line} is not valid JSON.", line=error.lineno)) from None
    except UnicodeDecodeError:
        raise Broken(Message("The file is not UTF-8.")) from None
    except (ValueError, RecursionError):
        raise Broken(Message("A value is too long or too deeply nested.")) from None

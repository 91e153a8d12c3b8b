"""A user's own JSON file, which is never thrown away for being unreadable."""

import json
from pathlib import Path
from typing import Any

from core.rules.errors import Fault
from core.rules.messages import Message
from core.storage import disk, saves
from core.system import os_cause


class Broken(Fault):
    """The file doesn't hold what it should. The message says why."""


def read_object(path: Path) -> dict[str, Any]:
    """What the file holds, or nothing if there is no file. Raises Broken or OSError."""
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except json.JSONDecodeError as error:
        raise Broken(Message("Line {line} is not valid JSON.", line=error.lineno)) from None
    except UnicodeDecodeError:
        raise Broken(Message("The file is not UTF-8.")) from None
    except (ValueError, RecursionError):
        raise Broken(Message("A value is too long or too deeply nested.")) from None
    if not isinstance(stored, dict):
        raise Broken(Message("The file must hold an object in {{ }}."))
    return stored


def set_aside(path: Path) -> Path:
    """Copy a broken file to a new one beside it, before it is written over. Raises OSError."""
    free = saves.first_free(path.with_suffix(".broken"))
    disk.replace_file(free, path.read_bytes())
    return free


def save_fault(path: Path, error: OSError) -> Message:
    """Why the file could not be read and written again."""
    return os_cause(error) if str(error.filename) == str(path) else disk.write_fault(error)

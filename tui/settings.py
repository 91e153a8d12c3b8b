"""What is remembered from one game to the next. docs/keys-and-options.md has the format."""

import json
from collections.abc import Sequence
from typing import Any

from core import saves
from core.errors import os_cause
from tui.drawing.text import CHARSETS
from tui.voice import LANGUAGES

FORMAT = 1
SECONDS_A_MOVE = {"slow": 1.5, "normal": 0.8, "fast": 0.3}

CHOICES: dict[str, Sequence[str]] = {
    # The first of each is the default.
    "characters": ("auto", *CHARSETS),
    "lang": LANGUAGES,
    "motion": ("on", "off"),
    "hands": ("secret", "open"),
    "pace": ("normal", "fast", "slow"),
    "mouse": ("on", "off"),
}


class Settings:
    """Entries that this version doesn't know are kept as they are."""

    def __init__(self) -> None:
        self._path = saves.app_folder() / "settings.json"
        self.notice = ""
        self._values = self._read()

    def __getitem__(self, name: str) -> str:
        value = self._values.get(name)
        return value if isinstance(value, str) and value in CHOICES[name] else CHOICES[name][0]

    def words(self, name: str) -> list[str]:
        value = self._values.get(name)
        return [word for word in value if isinstance(word, str)] if isinstance(value, list) else []

    def set(self, name: str, value: str | list[str]) -> None:
        self._values[name] = value
        # Read again, since the other game may be open too.
        stored = {"format": FORMAT, **self._read(), name: value}
        try:
            if self._path.exists() and self.notice:
                self._path.replace(self._path.with_suffix(".broken"))
            saves.replace_file(self._path, json.dumps(stored, indent=2) + "\n")
        except OSError as error:
            self.notice = f"Settings can't be saved: {os_cause(error)}."

    def _read(self) -> dict[str, Any]:
        self.notice = ""
        try:
            stored = json.loads(self._path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, ValueError, RecursionError):
            stored = None
        if isinstance(stored, dict):
            return stored
        self.notice = f"The settings can't be read, so the defaults are in use: {self._path}"
        return {}

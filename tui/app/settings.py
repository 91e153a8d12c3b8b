"""What is remembered from one game to the next. docs/saved-games.md has the format."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from core.rules.errors import message_of
from core.rules.messages import Message, one_of, sentences
from core.rules.words import narrow, nearest, quoted, visible
from core.storage import disk, json_file, saves
from core.storage.json_file import Broken
from core.system import os_cause
from tui.drawing.text import CHARSETS
from tui.locales import LOCALES, locale_named
from tui.presentation.voice import CAPTIONS

FORMAT = 1
SECONDS_A_MOVE = {"slow": 1.0, "normal": 0.35, "fast": 0.15}

CHOICES: dict[str, Sequence[str]] = {
    # The first of each is the default.
    "characters": ("auto", *CHARSETS),
    "lang": CAPTIONS,
    "motion": ("on", "off"),
    "hands": ("secret", "open"),
    "pace": ("normal", "fast", "slow"),
    "mouse": ("on", "off"),
    "help": ("on", "off"),
    "locale": ("auto", *LOCALES),
}
GAMES_OWN = ("lang", "help")
"""The settings that a game offers only if it says so."""
_ON_AND_OFF = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}
_LISTS = (" players", " variants", " rules")


class Settings:
    """The settings file. Entries that this version doesn't know are kept as they are."""

    def __init__(self) -> None:
        self._path = saves.app_folder() / "settings.json"
        self._values: dict[str, Any] = {}
        self._unreadable: Message | None = None
        self.fault: Message | None = None
        """Why the last change could not be saved."""
        try:
            self._values = json_file.read_object(self._path)
        except (OSError, Broken) as error:
            self._unreadable = os_cause(error) if isinstance(error, OSError) else message_of(error)

    def __getitem__(self, name: str) -> str:
        return self.chosen(name) or CHOICES[name][0]

    def chosen(self, name: str) -> str | None:
        """The value in the file, if it has one that can be read."""
        return _as_meant(name, self._values.get(name))

    def words(self, name: str) -> list[str]:
        """A remembered list, such as the last game's players. It is empty if there is none."""
        value = self._values.get(name)
        return [word for word in value if isinstance(word, str)] if isinstance(value, list) else []

    @property
    def notices(self) -> list[Message]:
        """What is wrong in the file. The last of them says where it is."""
        faults = list(self._faults_in_entries())
        if self._unreadable:
            unused = Message("The settings can't be read, so the defaults are used.")
            faults = [sentences(unused, self._unreadable)]
        where = Message("See {file}", file=self._path)
        return [*faults[:-1], *(sentences(last, where) for last in faults[-1:])]

    def _faults_in_entries(self) -> Iterator[Message]:
        for name, value in self._values.items():
            if name in CHOICES:
                if not _as_meant(name, value):
                    yield Message(
                        "The setting {name} takes {choices}, not {given}, so it is {default}.",
                        name=name,
                        choices=one_of(CHOICES[name]),
                        given=quoted(value if isinstance(value, str) else json.dumps(value)),
                        default=self[name],
                    )
            elif name.endswith(_LISTS):
                if value != self.words(name):
                    yield Message(
                        "The setting {name} must be a list of words in quotes.", name=quoted(name)
                    )
            elif name != "format" and (meant := nearest(name.lower(), CHOICES, 0.8)):
                yield Message(
                    "The setting {name} is ignored, since it is not spelt {meant}.",
                    name=quoted(name),
                    meant=meant,
                )

    def set(self, name: str, value: str | list[str] | None) -> None:
        """Change a setting, or with None forget it, and save. If that fails, `fault` says why."""
        _put(self._values, name, value)
        try:
            # Read again, since the other game may be open too.
            stored = {"format": FORMAT, **self._read_or_set_aside()}
            _put(stored, name, value)
            disk.replace_file(self._path, f"{json.dumps(stored, indent=2)}\n".encode())
            self.fault = self._unreadable = None
        except OSError as error:
            cause = json_file.save_fault(self._path, error)
            self.fault = sentences(Message("Settings can't be saved."), cause)

    def _read_or_set_aside(self) -> dict[str, Any]:
        try:
            return json_file.read_object(self._path)
        except Broken:
            json_file.set_aside(self._path)
            return {}


def _put(values: dict[str, Any], name: str, value: object) -> None:
    if value is None:
        values.pop(name, None)
    else:
        values[name] = value


def _as_meant(name: str, value: object) -> str | None:
    """
    >>> _as_meant("hands", " Open"), _as_meant("motion", False), _as_meant("pace", "brisk")
    ('open', 'off', None)
    """
    word = narrow(visible(str(value))).strip().lower() if isinstance(value, str | int) else ""
    word = _ON_AND_OFF.get(word, word)
    if name == "locale" and (locale := locale_named(word)):
        return locale.tag
    return word if word in CHOICES[name] else None

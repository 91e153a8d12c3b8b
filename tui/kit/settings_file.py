"""What is remembered from one game to the next. docs/saved-games.md has the format."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from core.rules.messages import Message, one_of, sentences
from core.rules.words import narrow, nearest, quoted, visible
from core.storage import saves
from core.storage.json_file import NO_OBJECT, Broken, JsonFile, see
from tui.language.locales import locale_named
from tui.presentation.offers import Setting

FORMAT = 1
_ON_AND_OFF = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}
_LISTS = (" players", " variants", " rules")


class _SettingsFile(JsonFile[dict[str, Any]]):
    unused = Message("The settings can't be read, so the defaults are used.")

    def blank(self) -> dict[str, Any]:
        return {}

    def sifted(self, stored: Any) -> tuple[dict[str, Any], None]:
        """An entry that can't be read stays in the file, so it needs no copy."""
        if not isinstance(stored, dict):
            raise Broken(NO_OBJECT)
        return stored, None


class Settings:
    """The settings file. Entries that this version doesn't know are kept as they are."""

    def __init__(self, known: Iterable[Setting]) -> None:
        self.known = {setting.name: setting for setting in known}
        self._file = _SettingsFile(saves.app_folder() / "settings.json")
        self._values = self._file.read()
        self.fault: Message | None = None
        """Why the last change could not be saved."""
        self.kept: Message | None = None
        """Where a file that could not be read has been kept, once it has been replaced."""

    def __getitem__(self, name: str) -> str:
        return self.chosen(name) or self.known[name].default

    def chosen(self, name: str) -> str | None:
        """The value in the file, if it has one that can be read."""
        return _as_meant(self.known[name], self._values.get(name))

    def words(self, name: str) -> list[str]:
        """A remembered list, such as the last game's players. It is empty if there is none."""
        value = self._values.get(name)
        return [word for word in value if isinstance(word, str)] if isinstance(value, list) else []

    @property
    def notices(self) -> list[Message]:
        """What is wrong in the file. The last of them says where it is."""
        if whole_file := self.kept or self._file.notice:
            return [whole_file]
        faults = list(self._faults_in_entries())
        return [*faults[:-1], *(sentences(last, see(self._file.path)) for last in faults[-1:])]

    def _faults_in_entries(self) -> Iterator[Message]:
        for name, value in self._values.items():
            if name in self.known:
                if not self.chosen(name):
                    yield Message(
                        "The setting {name} takes {choices}, not {given}, so it is {default}.",
                        name=name,
                        choices=one_of(self.known[name].values),
                        given=quoted(value if isinstance(value, str) else json.dumps(value)),
                        default=self[name],
                    )
            elif name.endswith(_LISTS):
                if value != self.words(name):
                    yield Message(
                        "The setting {name} must be a list of words in quotes.", name=quoted(name)
                    )
            elif name != "format" and (meant := nearest(name.lower(), self.known, 0.8)):
                yield Message(
                    "The setting {name} is ignored, since it is not spelt {meant}.",
                    name=quoted(name),
                    meant=meant,
                )

    def set(self, name: str, value: str | list[str] | None) -> None:
        """Change a setting, or with None forget it, and save. If that fails, `fault` says why."""

        def changed(values: dict[str, Any]) -> dict[str, Any]:
            values = {"format": FORMAT, **values, name: value}
            if value is None:
                del values[name]
            return values

        self._values = changed(self._values)
        try:
            self._file.change(changed)
            self.fault, self.kept = None, self._file.notice or self.kept
        except OSError as error:
            cause = self._file.save_fault(error)
            self.fault = sentences(Message("Settings can't be saved."), cause)


def _as_meant(setting: Setting, value: object) -> str | None:
    """Read as people type it: " Open" is open, and false is off."""
    word = narrow(visible(str(value))).strip().lower() if isinstance(value, str | int) else ""
    word = _ON_AND_OFF.get(word, word)
    if setting.name == "locale" and (locale := locale_named(word)):
        return locale.tag
    return word if word in setting.values else None

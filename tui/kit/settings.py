"""The settings: their file, and how it combines with the command line and the terminal."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from core.rules.errors import DataError
from core.rules.messages import DataText, Message, one_of, sentences
from core.rules.words import narrow, nearest, quoted, visible
from core.storage import saves
from core.storage.json_file import NO_OBJECT, Broken, JsonFile, see
from tui import language
from tui.drawing.text import ASCII, BLOCKS, BORDERS, FULL
from tui.language.locales import ENGLISH, LOCALES, Locale, locale_named
from tui.presentation.offers import ON_OR_OFF, Setting
from tui.presentation.voice import Look
from tui.terminal.support import AUTOMATIC, KITTY, SIXEL, TEXT

FORMAT = 1
_ON_AND_OFF = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}
_LISTS = (" players", " variants", " rules")
SECONDS_A_MOVE = {"normal": 0.35, "fast": 0.15, "slow": 1.0}

_DISPLAY = Setting(
    "characters",
    Message("Display"),
    {
        "auto": Message("automatic"),
        FULL: Message("everything"),
        BLOCKS: Message("block drawings"),
        BORDERS: Message("ASCII borders"),
        ASCII: Message("pure ASCII"),
    },
    Message(
        "Does the box below line up, with no gaps or question marks? If its right edge is "
        "ragged, choose ASCII borders. If its dots are missing, choose block drawings. "
        "If its Chinese is missing, choose pure ASCII."
    ),
)
PICTURES = Setting(
    "pictures",
    Message("Pictures"),
    {
        AUTOMATIC: Message("automatic"),
        TEXT: Message("in text"),
        KITTY: DataText("kitty"),
        SIXEL: DataText("sixel"),
    },
    Message(
        "Automatic draws the cards in pixels if the terminal says that it can. "
        "If pictures are missing or are left behind, choose text."
    ),
    is_for_screens=True,
)
_OTHERS = (
    Setting(
        "hands",
        Message("Hands"),
        {"secret": Message("secret"), "open": Message("open")},
        Message(
            "With open hands there is no curtain and no peeking: people see each other's cards."
        ),
    ),
    Setting(
        "motion",
        Message("Motion"),
        ON_OR_OFF,
        Message("Flips and wins are animated. Any key skips that."),
        is_for_screens=True,
    ),
    Setting(
        "pace",
        Message("Computer's pace"),
        {"normal": Message("normal"), "fast": Message("fast"), "slow": Message("slow")},
        Message("This is how long a computer waits between moves. Any key hurries it along."),
        is_for_screens=True,
    ),
    Setting(
        "mouse",
        Message("Mouse"),
        ON_OR_OFF,
        Message("Turn it off to select and copy text in the terminal. Keys do all that clicks do."),
        is_for_screens=True,
    ),
    Setting(
        "locale",
        Message("Language"),
        {"auto": Message("automatic"), **{tag: DataText(one.name) for tag, one in LOCALES.items()}},
        Message("Automatic follows your system. In pure ASCII everything is in English."),
    ),
)


class _SettingsFile(JsonFile[dict[str, Any]]):
    unused = Message("The settings can't be read, so the defaults are used.")

    def blank(self) -> dict[str, Any]:
        return {}

    def sifted(self, stored: Any) -> tuple[dict[str, Any], None]:
        """Keep every entry. One that can't be read stays in the file, so it needs no copy."""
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
        """A list that an earlier version kept, such as its last game's players, or an empty one."""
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

    def set(self, name: str, value: str | None) -> None:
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


class Preferences:
    """What the user has asked for, as far as this terminal can give it."""

    def __init__(self, games_own: Sequence[Setting] = ()) -> None:
        self.games_own = games_own
        self.settings = Settings([_DISPLAY, PICTURES, *games_own, *_OTHERS])
        self.overrides: dict[str, str] = {}
        """Settings from the command line, which last for this run."""
        self.can_encode_chinese = self.has_chinese_font = True
        self.users_locale = ENGLISH
        self.language_fault: Message | None = None
        """Why the language's catalogue is not in use."""

    def setting(self, name: str) -> str:
        """A setting's value, which the command line may have overridden."""
        return self.overrides.get(name) or self.settings[name]

    def change(self, name: str, value: str) -> None:
        """Change a setting for this run and the next."""
        self.overrides.pop(name, None)
        follows_the_language = self.settings.known[name].by_language.get(self.locale.tag) == value
        self.settings.set(name, None if follows_the_language else value)
        self.speak()

    @property
    def _charset(self) -> str:
        charset = self.setting("characters")
        if charset == "auto":
            charset = FULL if self.has_chinese_font else ASCII
        return charset if self.can_encode_chinese else ASCII

    @property
    def locale(self) -> Locale:
        """The language to speak. It is English where nothing but ASCII can be shown."""
        wanted = LOCALES.get(self.setting("locale"), self.users_locale)
        return ENGLISH if self._charset == ASCII else wanted

    def speak(self) -> None:
        """Word everything in that language from now on."""
        try:
            language.speak(self.locale)
            self.language_fault = None
        except DataError as error:
            self.language_fault = error.message

    @property
    def look(self) -> Look:
        """The characters that this terminal is to show, and the game's own settings."""
        own = tuple((setting.name, self.setting(setting.name)) for setting in self.games_own)
        return Look(self._charset, own)

    @property
    def pictures(self) -> str:
        """How pictures are to be drawn. Whoever has nothing but ASCII gets no pixels either."""
        return TEXT if self._charset == ASCII else self.setting(PICTURES.name)

    @property
    def uses_mouse(self) -> bool:
        """Do clicks and the wheel count?"""
        return self.setting("mouse") == "on"

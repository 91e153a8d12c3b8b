"""The settings of every game, and how the file, the command line and the terminal combine."""

from collections.abc import Sequence

from core.rules.errors import DataError
from core.rules.messages import DataText, Message
from tui import language
from tui.drawing.text import ASCII, BLOCKS, BORDERS, FULL
from tui.kit.settings_file import Settings
from tui.language.locales import ENGLISH, LOCALES, Locale
from tui.presentation.offers import ON_OR_OFF, Setting
from tui.presentation.voice import Look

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


class Preferences:
    """What the user has asked for, as far as this terminal can give it."""

    def __init__(self, games_own: Sequence[Setting] = ()) -> None:
        self.games_own = games_own
        self.settings = Settings([_DISPLAY, *games_own, *_OTHERS])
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
    def uses_mouse(self) -> bool:
        """Do clicks and the wheel count?"""
        return self.setting("mouse") == "on"

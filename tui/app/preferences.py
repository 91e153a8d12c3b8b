"""How this run looks and speaks: the settings, the command line and the terminal together."""

from core.rules.errors import DataError
from core.rules.messages import Message
from tui import language
from tui.app.settings import Settings
from tui.drawing.text import ASCII, FULL
from tui.locales import ENGLISH, LOCALES, Locale
from tui.presentation.voice import Look


class Preferences:
    """What the user has asked for, as far as this terminal can give it."""

    def __init__(self) -> None:
        self.settings = Settings()
        self.overrides: dict[str, str] = {}
        """Settings from the command line, which last for this run."""
        self.can_encode_chinese = self.has_chinese_font = True
        self.users_locale = ENGLISH
        self.language_fault: Message | None = None
        """Why the language's catalogue is not in use."""

    def setting(self, name: str) -> str:
        """A setting's value, which the command line may have overridden."""
        chosen = self.overrides.get(name) or self.settings.chosen(name)
        return chosen or (self.locale.captions if name == "lang" else self.settings[name])

    def change(self, name: str, value: str) -> None:
        """Change a setting for this run and the next."""
        self.overrides.pop(name, None)
        follows_the_language = name == "lang" and value == self.locale.captions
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
        """The characters and captions that this terminal is to show."""
        return Look(self._charset, self.setting("lang"), self.setting("help") == "on")

    @property
    def uses_mouse(self) -> bool:
        """Do clicks and the wheel count?"""
        return self.setting("mouse") == "on"

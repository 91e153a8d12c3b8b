"""The settings in plain mode."""

from tui.app.setting_words import SETTING_WORDS, settings_of, turned, value_of
from tui.app.settings import CHOICES
from tui.app.stack import App
from tui.language import gettext, worded
from tui.locales import LOCALES
from tui.plain.console import Console
from tui.plain.streams import complain

_OF_THE_SCREENS = ("motion", "pace", "mouse")


def change_settings(app: App, console: Console) -> None:
    """Turn each setting that is picked to its next value, until an empty line."""
    names = [name for name in settings_of(app) if name not in _OF_THE_SCREENS]
    while True:
        rows = [(worded(SETTING_WORDS[name][0]), value_of(app, name)) for name in names]
        question = gettext("Change a setting by its number, or press Enter to go back.")
        if (picked := console.pick(question, rows)) is None:
            return
        name = names[picked]
        _change(app, console, name, turned(CHOICES[name], app.setting(name), 1))


def choose_language(app: App, console: Console) -> None:
    """Offer the languages, each in its own words."""
    names = [(locale.name, "") for locale in LOCALES.values()]
    question = gettext("Which language? An empty line goes back.")
    if (picked := console.pick(question, names)) is not None:
        _change(app, console, "locale", list(LOCALES)[picked])


def _change(app: App, console: Console, name: str, value: str) -> None:
    app.change(name, value)
    console.look = app.look
    for fault in filter(None, [app.settings.fault or app.settings.kept, app.language_fault]):
        complain(fault)

"""What the settings and their values are called."""

from collections.abc import Sequence
from typing import TypeVar

from core.rules.messages import DataText, Message
from tui.app.settings import GAMES_OWN
from tui.app.stack import App
from tui.language import worded
from tui.locales import LOCALES
from tui.presentation.offers import ON_OR_OFF

Value = TypeVar("Value")

SETTING_WORDS: dict[str, tuple[Message, dict[str, Message], Message]] = {
    "characters": (
        Message("Display"),
        {
            "auto": Message("automatic"),
            "full": Message("everything"),
            "blocks": Message("block drawings"),
            "borders": Message("ASCII borders"),
            "ascii": Message("pure ASCII"),
        },
        Message(
            "Does the box below line up, with no gaps or question marks? If its right edge is "
            "ragged, choose ASCII borders. If its dots are missing, choose block drawings. "
            "If its Chinese is missing, choose pure ASCII."
        ),
    ),
    "lang": (
        Message("Captions"),
        {
            "en": Message("English meaning"),
            "zh": Message("Chinese pinyin"),
            "ja": Message("Japanese kana"),
            "en+zh": Message("meaning and pinyin"),
            "zhuyin": Message("Chinese zhuyin"),
            "none": Message("none"),
        },
        Message("Each character on a card has this written beside it."),
    ),
    "help": (
        Message("Card help"),
        ON_OR_OFF,
        Message("The table says what your hand waits for, and which patterns are still open."),
    ),
    "hands": (
        Message("Hands"),
        {"secret": Message("secret"), "open": Message("open")},
        Message(
            "With open hands there is no curtain and no peeking: people see each other's cards."
        ),
    ),
    "motion": (
        Message("Motion"),
        ON_OR_OFF,
        Message("Flips and wins are animated. Any key skips that."),
    ),
    "pace": (
        Message("Computer's pace"),
        {"normal": Message("normal"), "fast": Message("fast"), "slow": Message("slow")},
        Message("This is how long a computer waits between moves. Any key hurries it along."),
    ),
    "mouse": (
        Message("Mouse"),
        ON_OR_OFF,
        Message("Turn it off to select and copy text in the terminal. Keys do all that clicks do."),
    ),
    "locale": (
        Message("Language"),
        {"auto": Message("automatic"), **{tag: DataText(one.name) for tag, one in LOCALES.items()}},
        Message("Automatic follows your system. In pure ASCII everything is in English."),
    ),
}
"""For each setting: its label, those of its values, and a note."""


def settings_of(app: App) -> list[str]:
    """The settings that mean something in this game."""
    return [n for n in SETTING_WORDS if n not in GAMES_OWN or n in app.presentation.own_settings]


def value_of(app: App, name: str) -> str:
    """What a setting's present value is called."""
    value = app.setting(name)
    called = worded(SETTING_WORDS[name][1][value])
    return called if app.look.chinese or called.isascii() else value


def turned(values: Sequence[Value], value: Value, by: int) -> Value:
    """The value so many places further on, coming round at the ends."""
    return values[(values.index(value) + by) % len(values)]

"""The languages that the games speak, and which of them the user's system asks for."""

import os
import re
import sys
from typing import NamedTuple


class Locale(NamedTuple):
    """A language. Each but English has a catalogue, data/locale/TAG.mo."""

    tag: str
    name: str
    """In the language itself."""


ENGLISH = Locale("en", "English")
LOCALES = {
    locale.tag: locale
    for locale in (
        ENGLISH,
        Locale("zh-Hant", "繁體中文"),
        Locale("zh-Hans", "简体中文"),
        Locale("ja", "日本語"),
    )
}
_TRADITIONAL = {"hant", "tw", "hk", "mo", "yue", "cht"}
_BY_NAME = 0x8
"""Windows' MUI_LANGUAGE_NAME."""


def locale_named(name: str) -> Locale | None:
    """The language of a tag or of a system's locale, if the games speak it.

    >>> [locale_named(name).tag for name in ("zh_HK.UTF-8", "zh-Hans-HK", "zh", "JA-jp")]
    ['zh-Hant', 'zh-Hans', 'zh-Hans', 'ja']
    """
    parts = re.split("[-_.@]", name.strip().lower())
    if parts[0] in ("zh", "cmn", "yue"):
        is_traditional = "hans" not in parts and not _TRADITIONAL.isdisjoint(parts)
        return LOCALES["zh-Hant" if is_traditional else "zh-Hans"]
    return LOCALES.get(parts[0])


def users_locale() -> Locale:
    """The first language that the user's system asks for and the games speak, or English."""
    named = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    for_messages = next(named, "" if sys.platform == "win32" else "C")
    if for_messages in ("C", "POSIX"):  # where GNU gettext ignores LANGUAGE
        return ENGLISH
    wishes = [*os.environ.get("LANGUAGE", "").split(":"), for_messages]
    spoken = map(locale_named, [*wishes, *_display_languages()])
    return next(filter(None, spoken), ENGLISH)


def _display_languages() -> list[str]:
    """The user's languages on Windows, which sets no variable for them."""
    if sys.platform != "win32":
        return []
    import ctypes

    names = ctypes.create_unicode_buffer(512)
    count, size = ctypes.c_ulong(), ctypes.c_ulong(len(names))
    ctypes.windll.kernel32.GetUserPreferredUILanguages(
        _BY_NAME, ctypes.byref(count), names, ctypes.byref(size)
    )
    return "".join(names[:]).split("\0")

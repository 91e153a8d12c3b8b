import ctypes
from types import SimpleNamespace

import pytest

from tui.language.locales import locale_named, users_locale


@pytest.fixture(autouse=True)
def no_variables(monkeypatch, in_english):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("names", "tag"),
    [
        ("zh_TW.UTF-8 zh_HK zh_MO.utf8 zh-Hant zh-hant-CN cmn_TW yue_HK zh_TW@radical", "zh-Hant"),
        ("zh zh_CN.UTF-8 zh_SG zh-Hans zh-Hans-TW ZH-cn", "zh-Hans"),
        ("ja ja_JP.UTF-8 ja-JP", "ja"),
        ("en en_HK en-US", "en"),
    ],
)
def test_names_of_a_language(names, tag):
    assert {locale_named(name).tag for name in names.split()} == {tag}


@pytest.mark.parametrize("name", ["", "C", "C.UTF-8", "fr_FR", "jam", "../ja", "hk"])
def test_names_of_none(name):
    assert locale_named(name) is None


@pytest.mark.parametrize(
    ("variables", "tag"),
    [
        ({"LANG": "zh_HK.UTF-8"}, "zh-Hant"),
        ({"LANG": "en_GB", "LC_MESSAGES": "ja_JP"}, "ja"),
        ({"LC_MESSAGES": "ja_JP", "LC_ALL": "zh_CN"}, "zh-Hans"),
        ({"LANG": "ja_JP", "LC_ALL": "fr_FR"}, "en"),
        ({"LANG": "ja_JP", "LC_ALL": "", "LANGUAGE": ""}, "ja"),
        ({"LC_ALL": "zh_CN", "LANGUAGE": "fr:ja:en"}, "ja"),
        ({"LANG": "ja_JP", "LANGUAGE": "en:ja"}, "en"),
        ({"LANGUAGE": "ja", "LANG": "C"}, "en"),
        ({"LANGUAGE": "ja", "LANG": "ja_JP", "LC_ALL": "POSIX"}, "en"),
        ({"LANGUAGE": "ja", "LANG": "C.UTF-8"}, "ja"),
        ({}, "en"),
    ],
)
def test_the_variables_count_in_gettexts_order(variables, tag, monkeypatch):
    monkeypatch.setattr("tui.language.locales._display_languages", list)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert users_locale().tag == tag


def test_windows_is_asked_for_its_display_languages(monkeypatch):
    def answer(flags, count, names, size):
        listed = "de-DE\0zh-HK\0en-US\0\0" if flags == 8 else ""
        names[: len(listed)] = listed

    windows = SimpleNamespace(kernel32=SimpleNamespace(GetUserPreferredUILanguages=answer))
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr("tui.language.locales.sys", SimpleNamespace(platform="win32"))
    assert users_locale().tag == "zh-Hant"
    monkeypatch.setenv("LANG", "ja_JP.UTF-8")
    assert users_locale().tag == "ja"

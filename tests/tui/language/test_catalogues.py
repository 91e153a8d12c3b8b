"""The catalogues, their compiled forms, and the check that keeps them complete."""

import re
import runpy
from gettext import GNUTranslations
from io import BytesIO
from types import SimpleNamespace

import pytest
from babel.messages.pofile import read_po

from core.rules.errors import DataError
from core.rules.messages import TITLE, DataText
from tests.reading import TRANSLATED, english
from tests.sitting import HANZI, ROOT, TIENZIQUE, at_start
from tui import language
from tui.language.locales import LOCALES

KEEPER = SimpleNamespace(**runpy.run_path(str(ROOT / ".ci" / "catalogues")))
RUSSIAN = r"""
msgid ""
msgstr ""
"Language: ru\n"
"Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n"

msgid "a card"
msgid_plural "{count} cards"
msgstr[0] "{count} карта"
msgstr[1] "{count} карты"
msgstr[2] "{count} карт"

msgctxt "card"
msgid "new"
msgstr "новая"

#, fuzzy, python-brace-format
#| msgid "old"
msgid "new"
msgstr "новый"

msgid "Say "
  "\"{word}\"."
msgstr ""
"Скажи "
"\"{word}\"."

msgid "{name} wins."
msgstr "{name.__class__} победил."

msgid "{name} loses."
msgstr "{name проиграл."

#, fuzzy
#~ msgid "gone"
#~ msgstr "нет"

msgid "Pass"
msgstr "Пас"
"""


def compiled(catalogue):
    return GNUTranslations(BytesIO(KEEPER.compiled(catalogue)))


@pytest.fixture(scope="module")
def wanted():
    return KEEPER.template()


@pytest.mark.parametrize("tag", TRANSLATED)
def test_no_entry_is_missing_stale_or_fuzzy_or_has_other_fields(tag, wanted):
    """If this fails, run .ci/catalogues, and translate what it lists."""
    assert len(wanted) > 1500 and list(KEEPER.faults(KEEPER.read(tag), wanted)) == []


def test_the_check_finds_each_kind_of_fault(wanted):
    catalogue = KEEPER.read("ja")
    del catalogue["Rules"]
    catalogue["Hint"].string = ""
    catalogue["Pass"].flags.add("fuzzy")
    catalogue["{name} passes."].string = "{player}はパス"
    catalogue["{name} wins!"].string = "{name の勝ち"
    catalogue["{count} point"].string = ("点",)
    catalogue.add("No longer said.", "古い")
    assert sorted(KEEPER.faults(catalogue, wanted)) == [
        "fuzzy: Pass",
        "its fields differ: ('{count} point', '{count} points')",
        "its fields differ: {name} passes.",
        "its fields differ: {name} wins!",
        "missing: Hint",
        "missing: Rules",
        "stale: No longer said.",
    ]


@pytest.mark.parametrize("tag", TRANSLATED)
def test_a_compiled_catalogue_is_that_of_its_source(tag):
    """If this fails, run .ci/catalogues."""
    ours = language._catalogue_of(LOCALES[tag])
    assert ours._catalog.keys() == compiled(KEEPER.read(tag))._catalog.keys()
    for entry in filter(lambda entry: entry.id, KEEPER.read(tag)):
        if entry.pluralizable:
            assert ours.ngettext(*entry.id, 1) == ours.ngettext(*entry.id, 7) == entry.string[0]
        else:
            assert DataText(entry.id, entry.context).worded(ours) == entry.string


@pytest.mark.parametrize("tag", TRANSLATED)
def test_an_entry_has_no_latin_word_but_those_that_its_english_has_too(tag):
    """And few of those, so that a sentence left in English is found, even on a rare screen."""
    for entry in filter(lambda entry: entry.id, KEEPER.read(tag)):
        texts = (entry.id[1], entry.string[0]) if entry.pluralizable else (entry.id, entry.string)
        before, after = (english(re.sub(r"\{.*?\}", "", text)) for text in texts)
        assert after <= before and (not before or after != before or len(before) < 2), entry.id


@pytest.mark.parametrize("tag", TRANSLATED)
@pytest.mark.parametrize("presentation", [HANZI, TIENZIQUE], ids=["hanzi", "tienzique"])
def test_an_id_is_translated_as_its_title_is(presentation, tag):
    catalogue, game = language._catalogue_of(LOCALES[tag]), presentation.game
    titles = {variant: presentation.variant(variant).title for variant in game.variants}
    for name, title in {game.name: presentation.title, **titles}.items():
        assert catalogue.pgettext(TITLE, name) == title.worded(catalogue)


@pytest.mark.parametrize("tag", TRANSLATED)
def test_the_glossary_is_the_catalogues(tag):
    page = (ROOT / "docs/design/translating.md").read_text(encoding="utf-8")
    rows = [line.strip("| ").split(" | ") for line in page.split("## Glossary")[1].splitlines()]
    rows = [row for row in rows if len(row) == 4 and row[0] != "English"]
    entries = [entry for entry in KEEPER.read(tag) if entry.id]
    assert len(rows) > 40
    for term, *translations in rows:
        forms = translations[TRANSLATED.index(tag)].split(", ")
        forms = [re.sub("[るすぶ]$", "", form) for form in forms]  # a Japanese verb's stem
        using = [
            e
            for e in entries
            if re.search(rf"(?<!\{{)\b{term}(s|ed|d)?\b", str(e.id), re.IGNORECASE)
        ]
        keeping = [e for e in using if any(form in str(e.string) for form in forms)]
        # A good sentence often leaves a term unsaid.
        assert len(keeping) > len(using) / 2, (term, [e.id for e in using if e not in keeping])


def test_plurals_contexts_and_long_entries_are_compiled_and_the_unusable_is_english():
    catalogue = compiled(read_po(BytesIO(RUSSIAN.encode())))
    assert [catalogue.ngettext("a card", "{count} cards", n) for n in (21, 3, 5)] == [
        "{count} карта",
        "{count} карты",
        "{count} карт",
    ]
    assert catalogue.pgettext("card", "new") == "новая"
    assert catalogue.gettext('Say "{word}".') == 'Скажи "{word}".'
    assert catalogue.gettext("Pass") == "Пас"
    for unusable in ("new", "{name} wins.", "{name} loses.", "gone"):
        assert catalogue.gettext(unusable) == unusable


@pytest.mark.parametrize("size", [0, 3, 30, 30_000])
def test_a_damaged_catalogue_is_refused_by_its_name(size, monkeypatch, tmp_path):
    (tmp_path / "ja.mo").write_bytes((language.CATALOGUES / "ja.mo").read_bytes()[:size])
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    with pytest.raises(DataError, match=r"ja\.mo: The translation can't be read"):
        language._catalogue_of.__wrapped__(LOCALES["ja"])


def test_without_its_catalogue_the_game_says_so_and_goes_on_in_english(monkeypatch, tmp_path):
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    monkeypatch.setattr(language, "_catalogue_of", language._catalogue_of.__wrapped__)
    sitter = at_start(HANZI, locale="ja", size=(200, 24))
    assert "New game" in sitter.text and "English is used" in sitter.prose
    assert "English is used" not in sitter.press("l").prose

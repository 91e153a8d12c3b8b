"""A game that supplies only its rules gets everything else."""

import json
from gettext import GNUTranslations
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tests.fixtures.bluff import CARDS, PROGRAM
from tests.pages import Page
from tests.playing import read
from tests.reading import english
from tests.sitting import ROOT, at_start, at_table, new_match, run
from tui import language
from tui.features.table.hotseat import Stage

BLUFF, PRESENTATION = "tests.fixtures.bluff", PROGRAM.presentation


def test_it_gets_the_table_the_curtain_saving_and_the_viewer(tmp_path):
    log = tmp_path / "a.log"
    sitter = at_table(new_match(PRESENTATION, "Ann Bo"), log=log, presentation=PRESENTATION)
    mine, theirs = sitter.match.state.cards
    assert "Pass the keyboard to Ann" in sitter.text
    assert not any(card in sitter.text for card in CARDS)
    sitter.press("Space")
    assert mine in sitter.text and theirs not in sitter.text
    while sitter.stage is not Stage.OVER:
        sitter.go_on() if sitter.stage is Stage.CURTAIN else sitter.press("1")
    assert "wins with 4 points" in sitter.text
    assert read(log.read_bytes(), PRESENTATION.game).match.state == sitter.match.state
    assert "Move 2 of" in sitter.press("2 Right").text


def test_it_gets_the_start_screen():
    sitter = at_start(PRESENTATION).press("Enter")
    assert "Player 1, Duck (easy)" in sitter.text and "lesson" not in sitter.text
    assert "Player 1: Choose a move." in sitter.press("Enter").text


def test_it_gets_plain_mode_resume_replay_and_the_record(tmp_path):
    log = tmp_path / "a.log"
    run(BLUFF, "--plain", "--players", "Ann", "Bo", "--log", log, stdin="fold\n")
    run(BLUFF, "resume", "--plain", log, stdin="raise\nfold\n" * 9)
    result = json.loads(run(BLUFF, "replay", "--json", log).stdout)
    assert (result["scores"], result["winners"]) == ([2, 4], [2])
    assert run(BLUFF, "replay", log).stdout.endswith("Bo wins with 4 points!\n")
    assert json.loads(run(BLUFF, "stats", "--json").stdout)["players"]["Bo"]["wins"] == 1


def test_it_gets_the_series_and_the_records_screen(tmp_path):
    sitter = at_table(
        new_match(PRESENTATION, "Ann Bo"), log=tmp_path / "a.log", presentation=PRESENTATION
    )
    while sitter.stage is not Stage.OVER:
        sitter.go_on() if sitter.stage is Stage.CURTAIN else sitter.press("2")
    assert "Wins this month: Bo 1, Ann 0." in sitter.text
    assert "Won 1 of 1 game" in sitter.press("4").enter("Record").text


def test_it_speaks_each_language_and_its_own_sentences_need_only_entries(tmp_path, monkeypatch):
    catalogue = (language.CATALOGUES / "ja.po").read_text(encoding="utf-8")
    own = {"Seat {seat} raises.": "席{seat}のレイズ。", "Scores": "とくてん"}
    catalogue += "".join(f'\nmsgid "{text}"\nmsgstr "{own[text]}"\n' for text in own)
    write_mo(compiled := BytesIO(), read_po(BytesIO(catalogue.encode())))
    translations = GNUTranslations(BytesIO(compiled.getvalue()))
    monkeypatch.setattr(language, "_catalogue_of", lambda locale: translations)
    sitter = at_start(PRESENTATION, locale="ja")
    assert english(sitter.text) == {"Bluff"} == english(sitter.press("Enter").text)
    shown = sitter.press("Home Down Left End Enter Space 1").text
    assert "席1のレイズ。" in shown and "とくてん：" in shown and "プレイヤー2" in shown


def test_it_gets_export(tmp_path):
    log, page = tmp_path / "a.log", tmp_path / "a.html"
    run(BLUFF, "--plain", "--players", "Ann", "Bo", "--log", log, stdin="raise\nfold\n" * 9)
    assert run(BLUFF, "export", log, "-o", page).stdout == f"{page}\n"
    read_page = Page(page.read_text(encoding="utf-8"))
    assert "Ann wins with 4 points!" in read_page.text
    assert "Raised: True" in read_page.words_at(2) and "Seat 1 raises." in read_page.words_at(2)


def test_it_gets_simulate():
    arguments = "simulate --players bot:random bot:hard --games 20 --jobs 2 --json"
    assert sum(json.loads(run(BLUFF, *arguments.split()).stdout)["wins"]) == 20


def test_the_lower_floors_name_no_game():
    for source in [*ROOT.glob("core/**/*.py"), *ROOT.glob("tui/**/*.py")]:
        text = source.read_text(encoding="utf-8").lower()
        assert not any(name in text for name in ("hanzi", "hànzì", "tien", "bluff")), source

"""Which language is spoken, and the lines of text in each. The screens have their own test."""

import errno
import io
import json
import os
import re
import shutil

import pytest

from hanzi.card_data import STANDARD
from hanzi.screens.names import Names
from tests.playing import FIXTURES
from tests.reading import CLOSING, FLAGS, TRANSLATED, TYPED, english
from tests.sitting import HANZI, TIENZIQUE, at_start, command, run
from tui import language
from tui.commands.main import main
from tui.drawing.text import width
from tui.language.locales import LOCALES
from tui.presentation.voice import LEVEL_NAMES, NAME_COLUMNS, Look, computer_name, date_in_words

COMMANDS = ["resume", "replay", "review", "export", "stats", "simulate", "hint", "rules"]
PLAIN_WORDS = "board moves hand history rules hint undo save quit help stop"
PLAIN_WORDS += " pile scoring abilities album FILE bot easy normal hard random"
NEW_GAME = {"en": "New game", "zh-Hant": "新遊戲", "zh-Hans": "新游戏", "ja": "新しいゲーム"}
GAMES = pytest.mark.parametrize("game", ["hanzi", "tienzique"])
on_unix = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")


@pytest.fixture(params=TRANSLATED)
def locale(request):
    return request.param


def log_of(game):
    return FIXTURES / ("hanzi-two.log" if game == "hanzi" else "tienzique.log")


def english_in(said):
    """Leaving out the command lines and the options that it gives."""
    said = re.sub(r"python3? -m \w+|(?<![a-z])--?[a-z][-a-z]*|\b[A-Z]+\b", "", said, flags=re.ASCII)
    said = said.replace(os.strerror(errno.ENOTDIR), "")  # the system's own words, after ours
    return english(said, [*FLAGS, *TYPED, *COMMANDS, *PLAIN_WORDS.split()])


def said_by(game, arguments, capsys):
    try:
        main(f"{game}.commands.program", [w.format(log=log_of(game)) for w in arguments.split()])
    except SystemExit as stop:
        assert stop.code in (0, 2)
    return "".join(capsys.readouterr())


@GAMES
def test_through_a_pipe(game, locale, monkeypatch, capsys):
    typed = "help\nboard\nmoves\nhint\n99\nflip a1\ndiscard Q\n1\nundo\nhistory\nrules\nquit\n"
    for arguments in [
        "--plain --players Ann bot:easy --seed 1",
        "--plain --players bot:easy bot:easy --seed 1",
        "--players Ann Bo",
        "--plain --players Ann",
        "--plain --players Ann Bo --log /",
        "simulate --players bot:easy bot:easy --games 2 --jobs 1",
        "replay --view all {log}",
        "replay none.log",
        "replay {log}/a.log",
        "review --seat 1 {log}",
        "review --seat 9 {log}",
        "resume --plain",
        "rules",
        "stats {log}",
    ]:
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        said = said_by(game, f"{arguments} --locale {locale}", capsys)
        assert not said.isascii() and not english_in(said) and "…" not in said, said


@GAMES
def test_help_and_the_parsers_own_errors(game, locale, monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "80")
    for name in ["", *COMMANDS, *["score"] * (game == "tienzique")]:
        said = said_by(game, f"{name} --help --locale {locale}", capsys)
        values = r"\{\S*\}|\b(room|all|score|en|ja|zh-Han[st])\b"
        assert not english_in(re.sub(values, "", said, flags=re.ASCII)), said
        prose = [line for line in said.split("\n\n", 1)[1].splitlines() if not line.isascii()]
        assert all(width(line) <= 80 and line.strip()[0] not in CLOSING for line in prose), said
    mistakes = ["--seed 壹", "--seed", "--players", "壹", "--plain=1", "--壹", "simulate"]
    for mistake in [*mistakes, "hint --level 壹 -", "stats --since 1", "replay --at 壹 -"]:
        said = said_by(game, f"--locale={locale} {mistake}", capsys)
        ours = re.sub(r"(?<=：)(argument|unrecognized|the following) .*", "", said)
        assert "--help" in ours and ours != said and not english_in(ours), said


@GAMES
def test_plain_mode_at_a_terminal(game, locale, typist, app_data, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # where Share writes
    (app_data / game).mkdir(parents=True)
    shutil.copy(log_of(game), app_data / game)
    at_the_table = ["help", "hint", "board", "壹", "history", "abilities", "pile", "1", "1", "undo"]
    for entry in range(1, 16):
        lines = {1: ["", "Ann", "bot:easy", "", "", *at_the_table]}.get(entry, ["1", "1", "1"])
        lines = [line for line in lines if line != ("pile" if game == "hanzi" else "abilities")]
        said = typist.run(game, ["--locale", locale, "--seed", 1], str(entry), *lines)
        (app_data / "settings.json").unlink(missing_ok=True)
        if "Hànzì:" in said or "Tien Zi Que:" in said:  # it has chosen English, from the list
            assert entry == {"hanzi": 14, "tienzique": 12}[game]
        else:
            assert not english_in(said), said


@pytest.mark.parametrize("presentation", [HANZI, TIENZIQUE], ids=["hanzi", "tienzique"])
def test_what_the_plain_coach_says_to_type_plays_the_lesson(presentation, locale, typist):
    moves = [beat.move for beat in presentation.lesson.beats if beat.keys or beat.before]
    first = presentation.game.notation.parse(next(m for m in moves if m[0] != "*"))
    said = typist.run(presentation.game.name, ["--locale", locale], "2", str(first), "history")
    assert f"：{first} " in said
    assert language.gettext("Not this time. For now, follow the lesson.") not in said


def test_a_choice_can_be_typed_in_the_languages_words_or_in_english(typist, app_data):
    for number, line in enumerate(["赤1を捨てる", "discard 赤1", "discard red 1", "discard r1"]):
        log = app_data.parent.parent / f"{number}.log"
        arguments = ["--locale", "ja", "--players", "Ann", "Bo", "--seed", 1, "--log", log]
        typist.run("tienzique", [*arguments, "--open-hands"], line)
        assert "1 discard r1" in log.read_text(encoding="utf-8")


def test_a_japanese_input_methods_character_is_read_as_the_printed_one():
    assert str(HANZI.game.notation.parse("take 毎")) == "take 每"


def test_a_refused_number_of_players_names_the_game_and_variant_by_their_titles(capsys):
    said = said_by("hanzi", "--plain --variant showdown --players 1 2 3 4 5 --locale ja", capsys)
    assert "漢字伝説" in said and "対決" in said and not re.search("[a-z]", said)


def test_the_longest_name_leaves_the_quizs_tally_whole():
    sitter = at_start(HANZI, "Quiz", locale="ja").press("End").type("Yamada-Hanako-chan")
    assert re.search(r"まだ\d+字", sitter.press("1 Space " * 23).text)


def test_logs_and_json_stay_english(locale, capsys):
    main("hanzi.commands.program", ["replay", "--json", "none.log", "--locale", locale])
    printed = capsys.readouterr()
    assert json.loads(printed.out)["error"] == "There is no such file."
    assert not english_in(printed.err)
    for game in ("hanzi", "tienzique"):
        for arguments in ("review --json --seat 1 {log}", "stats --json {log}", "hint {log}"):
            as_ever = said_by(game, arguments, capsys)
            assert said_by(game, f"{arguments} --locale {locale}", capsys) == as_ever


def test_the_library_stays_english(locale):
    import hanzi

    language.speak(LOCALES[locale])
    with pytest.raises(hanzi.MoveError, match="First choose a mission"):
        hanzi.new_game(["Ann", "Bo"]).play("flip a1")


def test_a_name_that_the_program_gives_is_logged_in_english(app_data):
    sitter = at_start(HANZI, locale="ja").press("1 End Enter 1 a1")
    assert "プレイヤー1" in sitter.text and "Player" not in sitter.text
    (log,) = app_data.glob("hanzi/*.log")
    assert "player: Player 1\nplayer: bot:easy\n" in log.read_text(encoding="utf-8")
    pupil = at_start(HANZI, locale="ja").press("2")
    assert "せいと" in pupil.text and pupil.match.setup.players[0].name == "Pupil"


def test_a_pipe_follows_neither_the_system_nor_the_settings(app_data):
    in_english = run("hanzi", "rules").stdout
    app_data.mkdir(parents=True)
    (app_data / "settings.json").write_text('{"format": 1, "locale": "ja"}')
    assert run("hanzi", "rules", env={"LANGUAGE": "zh_TW"}).stdout == in_english
    assert "【遊戲目標】" in run("hanzi", "--locale", "zh_hk", "rules").stdout


@on_unix
@pytest.mark.parametrize(
    ("system", "saved", "flags", "spoken"),
    [
        ({"LANGUAGE": "zh_HK"}, None, "", "zh-Hant"),
        ({"LANGUAGE": "zh_HK"}, "ja", "", "ja"),
        ({"LANGUAGE": "zh_HK"}, "ja", "--locale zh-Hans", "zh-Hans"),
        ({"LANGUAGE": "ja", "TERM": "linux"}, None, "", "en"),
        ({"LANGUAGE": "ja", "LC_ALL": "C"}, "ja", "", "en"),
        ({"LANGUAGE": "ja"}, None, "--ascii", "en"),
    ],
)
def test_a_terminal_takes_the_flag_the_settings_or_the_system(
    system, saved, flags, spoken, app_data
):
    from tests.terminals import Terminal

    app_data.mkdir(parents=True)
    (app_data / "settings.json").write_text(json.dumps({"locale": saved or "auto"}))
    with Terminal(command("hanzi", *flags.split()), env=system) as terminal:
        assert terminal.shows(NEW_GAME[spoken]).send("q").exit_status() == 0


def test_a_language_that_can_not_be_had_is_explained():
    done = run("hanzi", "rules", "--locale", "ja", "--ascii")
    assert done.stdout.isascii() and "can't be shown in ASCII" in done.stderr
    done = run("hanzi", "rules", "--locale", "fr")
    assert done.returncode == 2 and "'fr' is not a language" in done.stderr
    assert "en, zh-Hant, zh-Hans or ja" in done.stderr


def test_the_first_screen_names_each_language_in_itself_and_remembers_the_choice(app_data):
    sitter = at_start(TIENZIQUE)
    assert "English  繁體中文  简体中文  日本語" in sitter.text
    for tag in [*TRANSLATED, "en"]:
        assert NEW_GAME[tag] in sitter.press("l").text
    assert NEW_GAME["ja"] in sitter.click("ja").text
    assert json.loads((app_data / "settings.json").read_text())["locale"] == "ja"
    assert NEW_GAME["ja"] in at_start(HANZI).text
    in_ascii = at_start(HANZI, characters="ascii")
    assert "'l' does nothing" in in_ascii.press("l").text and "language" not in in_ascii.text


def test_the_settings_change_the_language_at_once_and_ascii_brings_english_back():
    sitter = at_start(HANZI, "Settings").press("Up Up Right Right")
    assert "語言" in sitter.text and "‹ 繁體中文 ›" in sitter.text
    assert "zh-Hant" in sitter.press("Home Left").text and "Language" in sitter.text


def test_captions_follow_the_language_until_others_are_chosen():
    sitter = at_start(HANZI)
    for caption in ("ㄌㄧˋ", "lì", "たつ", "stand"):
        assert f"立 {caption}" in sitter.press("l").text
    assert "立 lì" in sitter.enter("Settings").press("Down Down Right Esc l l l").text
    assert (
        "立 たつ" in sitter.enter("Settings").press("Down Down Right Esc").text
    )  # Japanese's own again
    assert "立 stand" in sitter.press("l").text


def test_a_japanese_caption_is_no_bare_syllable():
    assert [c for c, facts in STANDARD.characters.items() if len(facts.kana) < 2] == ["手"]


def test_meanings_differ_and_fit_and_no_clue_has_any_of_the_characters(locale):
    language.speak(LOCALES[locale])
    names = Names(STANDARD, Look())
    characters = STANDARD.characters
    signs = {*characters, *(facts.simplified for facts in characters.values())}
    for word, columns in ((names.meaning, 12), (names.clue, 14)):
        assert len(set(map(word, characters))) == len(characters)
        assert all(word(c) != names.reading(c) and width(word(c)) <= columns for c in characters)
    assert not signs & set("".join(map(names.clue, characters)))


def test_every_computers_name_fits_a_board(locale):
    language.speak(LOCALES[locale])
    names = [computer_name(level, [level] * n) for level in LEVEL_NAMES for n in range(5)]
    assert max(map(width, names)) <= NAME_COLUMNS and len(set(names)) == len(names)


def test_lists_numbers_and_dates_take_the_languages_forms(capsys):
    said = said_by("hanzi", "replay --view all {log} --locale zh-Hant", capsys)
    assert said.startswith("《漢字傳說》：Ann和Bo。") and re.search(r"以\d+分獲勝！", said)
    assert (date_in_words("2026-01-05"), date_in_words("2026-11")) == ("2026年1月5日", "2026年11月")
    assert not re.search("[,;.!?] |[,;.!?]$", said, re.MULTILINE)

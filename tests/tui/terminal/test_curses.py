"""The real program, under real curses."""

import json
import os
import re
import shlex
import signal
import subprocess
import time
from functools import partial

import pytest

from tests.playing import FIXTURES, read
from tests.saving import filed
from tests.sitting import HANZI, TIENZIQUE, at_table, command, new_match, played_out, run
from tui.features.table.hotseat import Stage

pytest.importorskip("termios", reason="pseudo-terminals are for Unix")
from tests.terminals import Terminal
from tui.features.table.cancel_window import CancelWindow

RUN_HANZI = "import runpy; runpy.run_module('hanzi', run_name='__main__')"
TWO = command("hanzi", "--players", "Ann", "Bo", "--seed", 1, "--no-motion")


@pytest.mark.parametrize(
    ("presentation", "players", "variants"),
    [
        (HANZI, "Ann 小明 Cy", ()),
        pytest.param(HANZI, "Ann", ("showdown",), marks=pytest.mark.slow),
        pytest.param(TIENZIQUE, "Ann Bo", (), marks=pytest.mark.slow),
    ],
    ids=["hanzi", "showdown", "tienzique"],
)
def test_a_whole_game_by_keys_shows_each_screen_as_it_was_drawn(
    presentation, players, variants, tmp_path, monkeypatch
):
    game, log = played_out(presentation, players, *variants), tmp_path / "a.log"
    flags = ["--seed", 1, "--log", log, "--no-motion", *(f"--variant={v}" for v in variants)]
    with Terminal(
        command(presentation.game.name, "--players", *players.split(), *flags)
    ) as terminal:
        # The twin has saved games of its own, so that its ending has the same series.
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "twin"))
        twin = at_table(new_match(presentation, players, *variants), 1, tmp_path / "twin.log")

        def catch_up():
            terminal.until(lambda: terminal.text == twin.text)

        twin.relay = partial(terminal.press_for, twin)
        twin.follow(game.steps, catch_up).go_on()
        catch_up()
        assert twin.stage is Stage.OVER and "Rematch" in terminal.text
        assert "this month" in terminal.text
        assert terminal.send("q").exit_status() == 0 and b"replay" in terminal.raw[-200:]
    assert read(log.read_bytes(), presentation.game).match.steps == game.steps


@pytest.mark.parametrize(
    "kill_at",
    [*range(1, 32, 8), *(pytest.param(n, marks=pytest.mark.slow) for n in range(33, 60, 8))],
)
def test_a_killed_game_holds_every_move_that_was_shown(kill_at, tmp_path):
    game, log = played_out(TIENZIQUE, "Ann Bo"), tmp_path / "a.log"
    twin = at_table(new_match(TIENZIQUE, "Ann Bo"), seed=1)
    argv = command("tienzique", "--players", "Ann", "Bo", "--seed", 1, "--log", log, "--no-motion")
    with Terminal(argv) as terminal:
        twin.relay = partial(terminal.press_for, twin)
        twin.follow(game.steps[:kill_at])
        terminal.until(lambda: terminal.text == twin.text)
    assert read(log.read_bytes(), TIENZIQUE.game).match.steps == twin.match.steps
    with Terminal(command("tienzique", "resume")) as terminal:
        terminal.until(lambda: "Pass the keyboard" in terminal.text or "Mahjong!" in terminal.text)


@pytest.mark.parametrize(
    ("ending", "status"), [("q", 0), ("\x03", 130), (signal.SIGTERM, 143), (signal.SIGQUIT, 131)]
)
def test_however_it_ends_the_terminal_is_as_it_was_and_it_says_how_to_resume(ending, status):
    with Terminal(TWO, term="xterm-256color") as terminal:
        terminal.shows("Choose a mission").send("1").shows("Flip 1 of 2")
        assert terminal.modes() != terminal.modes_before
        terminal.send(ending) if isinstance(ending, str) else terminal.process.send_signal(ending)
        assert terminal.exit_status() == status and terminal.modes() == terminal.modes_before
        leaving = terminal.raw[terminal.raw.rindex(b"quit") :]
        for undone in (
            b"\x1b[?1049l",
            b"\x1b[?25h",
            b"1000l",
            b"1006l",
            b"2004l",
            b"To go on with it, choose Resume",
        ):
            assert undone in leaving


@pytest.mark.parametrize("told", [True, False])
def test_it_exits_when_the_terminal_goes_away(told):
    unheard = "import signal; signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP]); "
    argv = TWO if told else [TWO[0], "-c", unheard + RUN_HANZI, *TWO[3:]]
    with Terminal(argv) as terminal:
        terminal.shows("Choose a mission").hang_up()
        assert terminal.process.wait(30) in (0, 1, 120, 129)


def test_resizing_down_to_nothing_and_back_loses_nothing():
    with Terminal(TWO) as terminal:
        terminal.shows("q quit").send("1", "a", "1").shows("Flip 2 of 2").shows("q quit")
        while terminal.read(0.2):
            pass
        before = terminal.text
        terminal.resize(1, 1)
        terminal.read(1)
        terminal.resize(40, 10)
        terminal.shows("It is 40×10").resize(80, 24)
        terminal.until(lambda: terminal.text == before)


def test_ctrl_z_and_fg_redraw():
    with Terminal(["bash", "--norc", "-i"], env={"PS1": "shell> ", "HISTFILE": ""}) as terminal:
        terminal.shows("shell>").send(shlex.join(TWO), "Enter").shows("Choose a mission")
        terminal.send("\x1a").shows("Stopped").send("clear", "Enter")
        terminal.until(lambda: terminal.text.strip() == "shell>").send("fg", "Enter").shows(
            "q quit"
        )
        terminal.send("1").shows("Flip 1 of 2").send("q").shows("To go on with it")


def test_clicks_typed_chinese_and_unknown_sequences():
    with Terminal(TWO, term="xterm-256color") as terminal:
        terminal.shows("q quit").press(":", "create 女", "Enter").shows("Find both tablets of 女")
        terminal.send("\x1b[<0;4;4M\x1b[<0;4;4m").shows("shé")
        terminal.send("\x1b[99;5q\x1b[B").shows("Enter for a2")
        terminal.send("\x1b[<65;4;4M").shows("Enter for a3")


@pytest.mark.parametrize(
    ("term", "env", "colours", "chinese"),
    [
        ("screen-256color", {"NO_COLOR": "1"}, False, True),
        ("screen", {}, True, True),
        ("vt100", {}, False, True),
        ("xterm-never-heard-of", {}, True, True),
        ("linux", {}, True, False),
        ("screen", {"LC_ALL": "C"}, True, False),
    ],
)
def test_any_terminal(term, env, colours, chinese):
    with Terminal(TWO, term=term, env=env) as terminal:
        terminal.shows("q quit").send("1", "a", "1").shows("steal a marker").shows("Flip 2 of 2")
        inks = {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()}
        assert (inks != {"default"}, not terminal.raw.isascii()) == (colours, chinese)
        assert terminal.send("q").exit_status() == 0


def test_a_dumb_terminal_is_pointed_to_plain_mode():
    with Terminal(TWO, term="dumb") as terminal:
        assert terminal.exit_status() == 1
        assert terminal.raw.count(b"\n") == 1 and b"--plain" in terminal.raw


def test_a_python_without_curses_is_pointed_to_plain_mode():
    script = f"import sys; sys.modules['curses'] = None; {RUN_HANZI}"
    with Terminal([TWO[0], "-c", script]) as terminal:
        assert terminal.exit_status() == 1 and b"no curses. Add --plain" in terminal.raw


def test_the_viewer_reads_a_log_from_a_pipe_and_keys_from_the_terminal():
    pipeline = ["sh", "-c", 'cat "$0" | "$@"', FIXTURES / "hanzi-two.log"]
    with Terminal([*pipeline, *command("hanzi", "replay", "-")]) as terminal:
        assert (
            terminal.shows("Move 4 of").send("Right").shows("Move 5 of").send("q").exit_status()
            == 0
        )


def go_on(terminal, prompt):
    """With an Enter late enough to be no slip."""
    terminal.shows(prompt)
    time.sleep(0.8)
    return terminal.send("Enter")


def test_plain_mode_clears_screen_and_scrollback_at_a_curtain_that_a_doubled_enter_leaves_down():
    argv = command("tienzique", "--plain", "--players", "Ann", "Bo", "--seed", 1)
    with Terminal(argv) as terminal:
        assert "holds" not in terminal.shows("Pass the keyboard to Ann").text
        go_on(terminal, "to Ann").shows("Ann>").send("r1", "Enter").shows("to Bo")
        terminal.send("Enter").shows("once more")
        since = terminal.raw[terminal.raw.rindex(b"\x1b[3J") :].decode()
        assert "Ann discards red 1" in since and "holds" not in since and "Dragon" not in since
        go_on(terminal, "once more").shows("Bo holds")


def test_plain_mode_forgets_flips_and_asks_one_cancel_question(tmp_path):
    log = tmp_path / "a.log"
    log.write_text(
        "game: hanzi\nplayer: Ann\nplayer: Bo\n* grid\n* tablets\n"
        "* missions1 fruit mother tell white\n* missions2\n"
        "1 create fruit\n1 flip c4\n1 flip d4\n1 take nose\n"
        "2 create white\n2 flip c3\n2 flip d3\n2 take bone\n"
    )
    with Terminal(command("hanzi", "resume", "--plain", log), size=(100, 60)) as terminal:
        assert "holds" not in terminal.shows("Ann>").text
        terminal.send("play fruit\r").shows("is private").send("hand\r").shows("1. 果 fruit")
        terminal.send("play fruit\r").shows("Enter for nobody")
        assert "1. 果" not in terminal.send("\r").shows("once more").text
        terminal.send("hand 2\r").shows("1. Cancel with 白").send("1\r")
        terminal.until(lambda: "holds" not in terminal.text)
        assert CancelWindow.how_to_answer("Enter") in terminal.shows("Bo, who will cancel.").text
        terminal.send("2\r").shows("Bo cancels with 白").send("1\r").shows("Flip 1 of 2")
        terminal.send("a5\r").shows("Flip 2 of 2").send("c5\r").shows("c5 is 眉")
        go_on(terminal, "Press Enter to go on").shows("Bo>")
        assert "c5" not in terminal.send("history\r").shows("Ann looks for 果").text


def test_ctrl_c_prints_what_a_simulation_has(tmp_path):
    argv = command(
        "tienzique",
        *[
            "simulate",
            "--players",
            "bot:easy",
            "bot:easy",
            "--games",
            "999999",
            "--json",
            "--jobs",
            "2",
        ],
    )
    with Terminal(argv, size=(400, 24)) as terminal:
        assert terminal.shows("of 999,999 games").send("\x03").exit_status() == 130
        assert 0 < json.loads(terminal.raw[terminal.raw.index(b'{"') :])["games"] < 999999


def test_a_game_being_played_is_closed_to_a_second_program(tmp_path):
    with Terminal([*TWO, "--log", os.fspath(tmp_path / "a.log")]) as terminal:
        terminal.shows("q quit")
        assert (
            "Another program is playing"
            in run("hanzi", "resume", "--plain", tmp_path / "a.log").stderr
        )


@pytest.mark.parametrize(("version", "repeats"), [((5, 9), False), ((6, 1), True)])
def test_an_old_ncurses_is_given_no_entry_that_repeats_characters(version, repeats, tmp_path):
    entry = r"repeating|like kitty, rep=%p1%c\E[%p2%{1}%-%db, use=xterm-256color,"
    subprocess.run(["tic", "-o", tmp_path, "-"], input=entry + "\n", text=True, check=True)
    pretend = f"import curses; curses.ncurses_version = {version}; "
    argv = [TWO[0], "-c", pretend + RUN_HANZI, *TWO[3:]]
    env = {"TERMINFO": str(tmp_path), "LC_ALL": "C"}  # where today's ncurses repeats too
    with Terminal(argv, term="repeating", env=env) as terminal:
        terminal.shows("q quit").send(":").shows("Move: _").send("x" * 30).shows("x" * 30)
        assert bool(re.search(rb"\x1b\[\d+b", terminal.raw)) is repeats
        assert b"38;5;" in terminal.raw


def test_with_eight_colours_black_is_never_bold():
    with Terminal(TWO, term="screen") as terminal:
        terminal.shows("q quit").send("1", "a", "1").shows("Flip 2 of 2").shows("q quit")
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        assert {cell.bold for cell in cells if cell.fg == "black"} == {False}
        assert any(cell.bold for cell in cells)


def test_the_cursor_shows_on_the_caret_of_a_field_and_nowhere_else():
    with Terminal(TWO) as terminal:
        cursor = terminal.shows("q quit").until(lambda: terminal.screen.cursor.hidden).screen.cursor
        x, y = terminal.send(":").shows("Move: _").send("女").shows("女_").place_of("_")
        terminal.until(lambda: (cursor.x, cursor.y, cursor.hidden) == (x - 1, y - 1, False))
        terminal.send("Esc").until(lambda: cursor.hidden)


@pytest.mark.parametrize("words", ["resume --plain", "replay --plain", "stats"])
def test_a_log_that_is_passed_over_is_told_of_in_keywords_in_an_ascii_terminal(words):
    deal = "* grid\n* tablets\n* missions1\n* missions2\n"
    filed("a.log", f"game: hanzi\nplayer: Ann\nplayer: Bo\n{deal}1 create 立\n")
    with Terminal(command("hanzi", *words.split()), env={"LC_ALL": "C"}) as terminal:
        terminal.exit_status()
        assert b"stand is not one of your missions" in terminal.raw

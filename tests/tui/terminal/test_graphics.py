"""The real program's bytes, on a terminal that answers as one with pixels does."""

import re
import select
import shlex
import signal
import time
from functools import lru_cache, partial

import pytest

from tests.sitting import HANZI, TIENZIQUE, at_table, command, new_match, played_out
from tui.drawing.raster import rasterise
from tui.terminal.protocols import Sixel, png

pytest.importorskip("termios", reason="pseudo-terminals are for Unix")
from tests.terminals import ANSWERS, CELL, Terminal

BOTH = pytest.mark.parametrize("has", ["kitty", "sixel"])
TWO = command("tienzique", "--players", "Ann", "Bo", "--seed", 1, "--no-motion")
Pixels = partial(Terminal, term="xterm-256color")


@lru_cache(maxsize=2048)
def image_of(piece, has):
    raster = rasterise(piece.picture, CELL).cut(piece.part, CELL)
    return png(raster) if has == "kitty" else Sixel(CELL).encode(raster, 0)


def catch_up(terminal, twin, has):
    """Wait until it shows the twin's text, all of its pictures unspoilt, and no other."""
    pieces = twin.app.canvas.pieces((990 // CELL[0], 990 // CELL[1]))
    wanted = {place: image_of(piece, has) for place, piece in pieces.items()}
    terminal.until(lambda: terminal.text == twin.text and terminal.screen.pictures == wanted)


def twin_of(terminal, presentation=TIENZIQUE, players="Ann Bo", *variants, **options):
    twin = at_table(new_match(presentation, players, *variants), 1, pixels=True, **options)
    table = twin.screen.hotseat
    twin.relay = partial(terminal.press_for, table)
    return twin


@BOTH
@pytest.mark.parametrize(
    ("presentation", "players", "variants", "moves"),
    [
        (HANZI, "Ann Bo", ("ancient-fronts",), 16),
        (TIENZIQUE, "Ann Bo", (), 7),
        pytest.param(HANZI, "Ann 小明", ("showdown",), 70, marks=pytest.mark.slow),
    ],
    ids=["hanzi", "tienzique", "showdown"],
)
def test_each_frame_has_just_its_own_pictures_and_curses_spoils_none(
    has, presentation, players, variants, moves
):
    game = played_out(presentation, players, *variants)
    flags = ["--seed", 1, "--no-motion", *(f"--variant={v}" for v in variants)]
    argv = command(presentation.game.name, "--players", *players.split(), *flags)
    with Pixels(argv, (120, 36), has=has) as terminal:
        twin = twin_of(terminal, presentation, players, *variants, size=(120, 36))
        twin.follow(game.steps[:moves], partial(catch_up, terminal, twin, has))
        assert twin.app.canvas.pictures
        for key in "?", "Right", "Esc", "h", "h":
            catch_up(terminal, twin.press(key), has)


@BOTH
def test_a_key_that_brings_no_new_picture_sends_none_again(has):
    with Pixels(TWO, has=has) as terminal:
        twin = twin_of(terminal)
        catch_up(terminal, twin.press("Space"), has)
        sent = terminal.screen.transmissions
        for key in ":", "x", "Backspace", "Esc", "u":
            catch_up(terminal, twin.press(key), has)
        assert terminal.screen.transmissions == sent > 0


def test_kitty_is_sent_a_picture_once_however_often_it_comes_back():
    with Pixels(TWO, has="kitty") as terminal:
        twin = twin_of(terminal)
        catch_up(terminal, twin.press("Space"), "kitty")
        sent = terminal.screen.transmissions
        for key in "l", "Esc":
            catch_up(terminal, twin.press(key), "kitty")
        assert terminal.screen.transmissions == sent


@BOTH
def test_after_any_resize_or_repaint_only_the_new_frame_is_there(has):
    with Pixels(TWO, has=has) as terminal:
        twin = twin_of(terminal)
        catch_up(terminal, twin.press("Space"), has)
        twin.relay = lambda key: None
        for twin.size in (200, 55), (60, 20), (100, 30), (80, 24):
            terminal.resize(*twin.size)
            catch_up(terminal, twin.send("Nothing"), has)
            assert len(terminal.screen.images) <= len(terminal.screen.pictures)
        sent = terminal.screen.transmissions
        terminal.send("\x0c").until(lambda: terminal.screen.transmissions > sent)
        catch_up(terminal, twin, has)


def test_sixel_is_sent_again_when_the_window_gets_the_focus_back():
    with Pixels(TWO, has="sixel") as terminal:
        twin = twin_of(terminal)
        catch_up(terminal, twin, "sixel")
        terminal.screen.sixels.clear()
        catch_up(terminal.send("\x1b[O\x1b[I"), twin, "sixel")
        terminal.send("q").exit_status()
        assert terminal.raw.rindex(b"?1004l") > terminal.raw.rindex(b"?1004h")


def test_a_new_font_in_the_same_window_gets_pictures_of_its_own_size():
    def widths():
        images = terminal.screen.pictures.items()
        return {int.from_bytes(image[16:20], "big") / place[2] for place, image in images}

    with Pixels(TWO, has="kitty") as terminal:
        terminal.until(lambda: widths() == {CELL[0]})
        terminal.answer = terminal.answer.replace(b"6;12;6t", b"6;18;9t")
        terminal.process.send_signal(signal.SIGWINCH)
        terminal.until(lambda: widths() == {9})


@BOTH
@pytest.mark.parametrize("ending", ["q", "\x03", signal.SIGTERM])
def test_however_it_ends_no_picture_is_left(has, ending):
    with Pixels(TWO, has=has) as terminal:
        catch_up(terminal, twin_of(terminal).press("Space"), has)
        terminal.send(ending) if isinstance(ending, str) else terminal.process.send_signal(ending)
        terminal.exit_status()
        assert not terminal.screen.pictures and not terminal.screen.images
        assert terminal.modes() == terminal.modes_before
        assert b"\x1b_" not in terminal.raw[terminal.raw.rindex(b"\x1b[?1049l") :]


@BOTH
def test_ctrl_z_takes_the_pictures_down_and_fg_leaves_the_shells_screen_alone(has):
    env = {"PS1": "shell> ", "HISTFILE": ""}
    with Pixels(["bash", "--norc", "-i"], env=env, has=has) as terminal:
        twin = twin_of(terminal.shows("shell>").send(shlex.join(TWO), "Enter"))
        catch_up(terminal, twin.press("Space"), has)
        assert not terminal.send("\x1a").shows("Stopped").screen.pictures
        stopped = len(terminal.raw)
        catch_up(terminal.send("fg", "Enter"), twin, has)
        assert b"\x1b_" not in terminal.raw[stopped : terminal.raw.rindex(b"\x1b[?1049h")]
        terminal.send("q").shows("To go on with it")


@pytest.mark.parametrize(
    ("has", "options", "env", "used"),
    [
        ("both", [], {}, "kitty"),
        ("sixel", [], {}, "sixel"),
        ("text", [], {}, None),
        ("none", [], {}, None),
        ("both", ["--pictures", "sixel"], {}, "sixel"),
        ("both", ["--pictures", "text"], {}, None),
        ("both", ["--pictures", "off"], {}, None),
        ("text", ["--pictures", "kitty"], {}, "kitty"),
        ("both", ["--ascii"], {}, None),
        ("both", [], {"NO_COLOR": "1"}, None),
        ("both", [], {"TMUX": "/tmp/socket,1,0"}, None),
        ("both", [], {"STY": "1.pts-0"}, None),
        ("both", [], {"TERM": "screen-256color"}, None),
    ],
)
def test_the_terminal_is_asked_unless_something_says_otherwise(has, options, env, used):
    with Pixels([*TWO, *options], env=env, has=has) as terminal:
        terminal.at_the_curtain().send("Space").shows("card to discard").shows("quit")
        signs = {"kitty": b"a=p,", "sixel": b"\x1bP"}
        assert [name for name in signs if signs[name] in terminal.raw] == [used] * bool(used)
        assert terminal.times_asked == bool(used or has != "both")


def test_the_setting_takes_effect_at_once_and_is_kept():
    with Pixels(command("hanzi"), has="kitty") as terminal:
        terminal.until(lambda: terminal.screen.pictures).press("0", "Down", "Right", "Esc")
        assert not terminal.shows("▀").screen.pictures
    with Pixels(command("hanzi"), has="kitty") as terminal:
        assert terminal.shows("▀").times_asked == 0


def test_a_late_answer_in_crumbs_is_no_key_and_brings_the_pictures():
    with Pixels(TWO, has="none") as terminal:
        twin = twin_of(terminal)
        twin.press("Space :")
        terminal.shows("Move: _")
        for crumb in re.split(b"(?<=[\x1b_;])", ANSWERS["kitty"]):
            terminal.write(crumb).read(0.06)
        catch_up(terminal, twin, "kitty")


@pytest.mark.parametrize("ending", ["q", "\x03"])
def test_an_answer_that_is_still_to_come_is_not_left_to_the_shell(ending):
    with Pixels(TWO, has="none") as terminal:
        terminal.shows("Pass the keyboard").send(ending).until(lambda: not terminal.text.strip())
        time.sleep(0.3)
        terminal.write(ANSWERS["kitty"]).exit_status()
        assert b"Gi=31;OK" not in terminal.raw  # as it would be echoed
        assert not select.select([terminal.write(b"")._theirs], [], [], 0)[0]


def test_a_terminal_that_never_answers_is_not_waited_for_without_end():
    with Pixels(TWO, has="none") as terminal:
        assert terminal.shows("Pass the keyboard").send("q").exit_status() == 0


def test_keys_work_while_pictures_are_being_made():
    slowly = (
        "import runpy, time; from tui.terminal import easel; make = easel.rasterise;"
        "easel.rasterise = lambda *given: time.sleep(0.2) or make(*given);"
        "runpy.run_module('hanzi', run_name='__main__')"
    )
    argv = [TWO[0], "-c", slowly, *TWO[3:], "--variant", "ancient-fronts"]
    with Pixels(argv, has="kitty") as terminal:
        terminal.shows("Choose a mission").send("1").shows("Flip 1 of 2")
        assert len(terminal.screen.pictures) < 30


def test_the_mouse_is_followed_only_over_ancient_fronts():
    argv = command("hanzi", *TWO[3:], "--variant", "ancient-fronts")
    with Pixels(argv) as terminal:
        terminal.shows("Point at a tablet").send("\x1b[<35;5;4M").shows("a1, Age 1")
        terminal.send("\x1b[<35;12;4M\x1b[<35;19;7M").shows("c2, Age 1").send("?").shows("Rulings")
        assert terminal.raw.rindex(b"?1003l") > terminal.raw.rindex(b"?1003h")
        assert terminal.raw.rindex(b"?1000h") > terminal.raw.rindex(b"?1003l")

"""Windows' Python with windows-curses, under Wine in tmux. Run by .ci/wine."""

import json
import os
import shlex
import struct
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.playing import FIXTURES, read
from tests.sitting import HANZI, ROOT, TIENZIQUE, at_start, at_table, new_match, played_out
from tui.features.table.hotseat import Stage

WINE = ["wine", os.environ.get("WINDOWS_PYTHON", "")]
KEY, MOUSE, RESIZE = 1, 2, 4
pytestmark = pytest.mark.skipif(not WINE[1], reason="run .ci/wine")


class Console:
    def __init__(self, folder):
        self._socket = folder / "tmux"

    def tmux(self, *args):
        tmux = ["tmux", "-u", "-S", self._socket, *args]
        return subprocess.run(tmux, capture_output=True, encoding="utf-8", cwd=ROOT).stdout

    def row_of(self, text):
        rows = self.tmux("capture-pane", "-p").split("\n")
        return next(y for y, row in enumerate(rows) if text in row)

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition(text := self.tmux("capture-pane", "-p").removesuffix("\n")):
            assert time.monotonic() < deadline, f"still waiting, with this on screen:\n{text}"
            time.sleep(0.02)


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def running(folder, *args):
    console = Console(folder)
    env = ["env", "LC_ALL=C.UTF-8", f"EVENT_FILE={windows_path(folder / 'events')}"]
    program = shlex.join([*env, *WINE, "-m", *map(str, args)])
    console.tmux(
        "new-session", "-d", "-x", "80", "-y", "24", f"trap : INT; {program}; echo status $?; cat"
    )
    try:
        yield console
    finally:
        console.tmux("kill-server")


@pytest.mark.parametrize(
    ("presentation", "players", "variants"),
    [
        (HANZI, "Ann 小明", ()),
        (HANZI, "Ann", ("showdown", "ancient-fronts")),
        (TIENZIQUE, "Ann Bo", ()),
    ],
    ids=["hanzi", "showdown", "tienzique"],
)
def test_a_whole_game_looks_as_it_does_on_linux_column_for_column(
    presentation, players, variants, tmp_path, monkeypatch
):
    game, log = played_out(presentation, players, *variants), tmp_path / "a.log"
    flags = [
        "--seed",
        1,
        "--log",
        windows_path(log),
        "--no-motion",
        *(f"--variant={v}" for v in variants),
    ]
    with running(
        tmp_path, presentation.game.name, "--players", *players.split(), *flags
    ) as console:
        # The twin has saved games of its own, so that its ending has the same series.
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "twin"))
        twin = at_table(new_match(presentation, players, *variants), 1, tmp_path / "twin.log")
        seen = [""]

        def relay(key):
            console.until(twin.text.__eq__)
            # Where the last key changed nothing, only time keeps this one out of a burst with it.
            seen.append(twin.text)
            if twin.stage is Stage.CURTAIN or (key == "Enter" and seen[-1] == seen[-2]):
                time.sleep(0.8)
            console.tmux("send-keys", key)

        twin.relay = relay
        twin.follow(game.steps).go_on()
        console.until(twin.text.__eq__)
        console.tmux("send-keys", "q")
        console.until(lambda text: "status 0" in text)
    assert read(log.read_bytes(), presentation.game).match.steps == game.steps


def inject(folder, *records):
    (folder / "order").write_bytes(b"".join(records))
    (folder / "order").rename(folder / "events")


def wheel(notches):
    wheeled = 4
    return struct.pack("<HxxhhiII", MOUSE, 9, 9, 120 * notches << 16, 0, wheeled)


def key(virtual, char):
    return b"".join(
        struct.pack("<HxxiHHHHI", KEY, down, 1, virtual, 0, ord(char), 0) for down in (1, 0)
    )


def test_the_wheel_and_the_keypads_plus_and_minus(tmp_path):
    add, subtract = 0x6B, 0x6D
    with running(tmp_path, "hanzi", "replay", windows_path(FIXTURES / "hanzi-two.log")) as console:
        console.until(lambda text: "turn 1," in text)
        for record, presentation in [
            (wheel(-1), "turn 2,"),
            (wheel(1), "turn 1,"),
            (key(add, "+"), "Speed: 120 moves"),
            (key(subtract, "-"), "Speed: 60 moves"),
        ]:
            inject(tmp_path, record)
            console.until(lambda text, presentation=presentation: presentation in text)


def test_a_paste_and_a_drag_play_nothing_and_an_edited_log_is_left_alone(tmp_path):
    log = tmp_path / "a.log"
    flags = ["--seed", 1, "--log", windows_path(log)]
    with running(tmp_path, "hanzi", "--players", "Ann", "Bo", *flags) as console:
        console.until(lambda text: "Choose a mission" in text)
        button = console.row_of("»1")
        drag = (struct.pack("<HxxhhI8x", MOUSE, *at) for at in ((1, 1, 1), (5, button, 0)))
        inject(tmp_path, *(key(ord(char.upper()), char) for char in "1 a1 b2 c3 see you"))
        time.sleep(1)
        inject(tmp_path, *drag)
        time.sleep(1)
        log.write_bytes(theirs := log.read_bytes().replace(b"Ann", b"Annabel"))
        console.tmux("send-keys", "2")
        console.until(lambda text: "a.log was changed by another program" in text)
        console.tmux("send-keys", "w")
        console.until(lambda text: "Save to the file" in text)
        console.tmux("send-keys", windows_path(tmp_path / "b.log"), "Enter")
        console.until(lambda text: "now saved in" in text)
    assert log.read_bytes() == theirs
    for name in ("a-2.log", "b.log"):
        assert len(read((tmp_path / name).read_bytes()).match.steps) == 5


def test_the_cursor_is_on_a_fields_caret(tmp_path):
    with running(tmp_path, "hanzi", "--players", "Ann", "Bo") as console:
        console.until(lambda text: "Choose a mission" in text)
        console.tmux("send-keys", ":")
        console.until(lambda text: "Move: _" in text)
        y = console.tmux("capture-pane", "-p").partition("Move: _")[0].count("\n")
        console.until(
            lambda _: console.tmux("display", "-p", "#{cursor_x} #{cursor_y}") == f"7 {y}\n"
        )


def test_plain_mode_ignores_a_paste_and_clears_a_hand(tmp_path):
    with running(
        tmp_path, "tienzique", "--plain", "--players", "Ann", "Bo", "--seed", 1
    ) as console:
        console.until(lambda text: "Pass the keyboard to Ann" in text)
        time.sleep(0.8)
        console.tmux("send-keys", "Enter", "555")
        console.until(lambda text: "together are ignored" in text and "holds" not in text)
        console.tmux("send-keys", "Enter")
        console.until(lambda text: "Ann holds" in text and "Ann>" in text)
        console.tmux("send-keys", "r1", "Enter")
        console.until(lambda text: "Pass the keyboard to Bo" in text and "Dragon" not in text)


def test_a_closed_pipe_ends_it_quietly():
    logs = windows_path(FIXTURES / "hanzi-*.log")
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*WINE, "-m", "hanzi", "replay", logs], cwd=ROOT, **pipes) as program:
        program.stdout.close()
        assert (program.stderr.read(), program.wait()) == (b"", 0)


def piped(*args):
    return subprocess.run(
        [*WINE, "-m", *args], input="", capture_output=True, encoding="utf-8", cwd=ROOT
    )


def test_a_resize_event_clicks_escape_the_lock_and_ctrl_c(tmp_path):
    log = windows_path(tmp_path / "a.log")
    with running(tmp_path, "hanzi", "--players", "Ann", "Bo", "--seed", 1, "--log", log) as console:
        console.until(lambda text: "Choose a mission" in text)
        button = console.row_of("»1")
        records = [(RESIZE, 80, 24, 0), (MOUSE, 5, button, 1), (MOUSE, 5, button, 0)]
        inject(tmp_path, *(struct.pack("<HxxhhI8x", *record) for record in records))
        console.until(lambda text: "Flip 1 of 2" in text)
        console.tmux("send-keys", "?")
        console.until(lambda text: "Rulings" in text)
        console.tmux("send-keys", "Escape")
        console.until(lambda text: "Flip 1 of 2" in text)
        assert "Another program is playing" in piped("hanzi", "resume", "--plain", log).stderr
        assert len(json.loads(piped("hanzi", "replay", "--json", log).stdout)["legal"]) == 30
        console.tmux("send-keys", "C-c")
        console.until(lambda text: "To go on with it" in text and "status 130" in text)


def test_the_language_is_windows_own():
    """Wine takes it from LC_ALL, which the program must not see."""
    ask = (
        "import os; [os.environ.pop(name, 0) for name in ('LANGUAGE', 'LC_ALL', 'LANG')]; "
        "from tui.language.locales import users_locale; print(users_locale().tag)"
    )
    env = {**os.environ, "LC_ALL": "zh_HK.UTF-8", "LANGUAGE": ""}
    done = subprocess.run([*WINE, "-c", ask], capture_output=True, text=True, env=env, cwd=ROOT)
    assert done.stdout.strip() == "zh-Hant", done.stderr


def test_a_lesson_in_japanese_looks_as_it_does_on_linux(tmp_path):
    twin = at_start(HANZI, locale="ja")
    with running(tmp_path, "hanzi", "--locale", "ja", "--no-motion") as console:
        for key in "21c1a1":
            console.until(twin.text.__eq__)
            console.tmux("send-keys", key)
            twin.press(key)
        console.until(twin.text.__eq__)


def test_pipes_and_several_processes():
    assert "母" in piped("hanzi", "replay", windows_path(FIXTURES / "hanzi-five.log")).stdout
    every_log = piped("hanzi", "replay", "--json", windows_path(FIXTURES / "hanzi-*.log"))
    assert every_log.stdout.count('"over": true') == 3
    simulate = [
        "tienzique",
        "simulate",
        "--players",
        "bot:easy",
        "bot:normal",
        "--games",
        "12",
        "--json",
        "--jobs",
    ]
    assert json.loads(piped(*simulate, "2").stdout) == json.loads(piped(*simulate, "1").stdout)

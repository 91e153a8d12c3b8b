"""In real terminals, two games that differ only in what is hidden look the same, to the pixel."""

import re
import sys
import time
from contextlib import contextmanager

import pytest

from tests.camera import Window, at_rest, missing

pytestmark = [
    pytest.mark.slow,
    pytest.mark.parametrize(
        ("emulator", "option"),
        [
            pytest.param(name, option, marks=pytest.mark.skipif(bool(lacks), reason=f"no {lacks}"))
            for name, option in (
                ("kitty", ""),
                ("xterm", ""),
                ("konsole", ""),
                ("konsole", "--pictures=sixel"),
            )
            for lacks in [missing(name)]
        ],
    ),
]
TIENZIQUE = "game: tienzique\nplayer: Ann\nplayer: Bo\n* deck r1 {}\n"
HANZI = """game: hanzi\nplayer: Ann\nplayer: Bo
* grid 相/p 相/a {}\n* tablets\n* missions1 相 母 告 手 有 舌 骨 白 古 鼻 甘 {}\n* missions2
1 create 相\n1 flip a1\n1 flip b1\n1 take 骨\n2 create 手\n"""
GILT = re.compile(b"(?:[\xf0-\xf4][\xbf-\xc3][\x4c-\x50]){4}")
"""The sun behind the sparrow. No text has this colour."""


class Twins:
    """Does everything in both windows, and compares them."""

    def __init__(self, windows):
        self.windows = windows
        self.last = at_rest(windows, bytes.__eq__, "two shells that look alike")

    def _then(self, act, alike, what):
        for window in self.windows:
            act(window)

        def is_as_wanted(one, other):
            return one != self.last[0] and other != self.last[1] and (one == other) is alike

        self.last = at_rest(self.windows, is_as_wanted, f"{what}, with alike={alike}")

    def press(self, key, *, alike):
        time.sleep(0.4)  # or it would come too soon for a curtain
        self._then(lambda window: window.press(key), alike, key)

    def enter(self, line, *, alike):
        self._then(lambda window: window.enter(line), alike, line)

    def resize(self, width, height, *, alike):
        self._then(lambda window: window.resize(width, height), alike, f"{width}×{height}")

    def play(self, game, option, *, alike):
        self.enter(f"{sys.executable} -m {game} resume --no-motion {option} g.log", alike=True)
        # The table has more colours than a shell that is still starting it.
        self.last = at_rest(
            self.windows,
            lambda one, other: b"\x00\x87\xd7" in one and (one == other) is alike,
            "the table",
        )


@contextmanager
def twins(emulator, folder, logs):
    homes = [folder / "a", folder / "b"]
    for home, log in zip(homes, logs, strict=True):
        home.mkdir()
        (home / "g.log").write_text(log, encoding="utf-8")
    with Window(emulator, (84, 26), homes[0]) as one, Window(emulator, (84, 26), homes[1]) as other:
        try:
            yield Twins([one, other])
        finally:
            for home, window in zip(homes, (one, other), strict=True):
                (home / "last.png").write_bytes(window.photograph("png"))


def test_a_hand_of_cards_leaves_no_trace(emulator, option, tmp_path):
    hands = ("g4 b7 w6 Q g2 b5 w9 rS bD gN", "r5 w8 bE gS b2 g6 r9 gW rD b3")
    with twins(emulator, tmp_path, map(TIENZIQUE.format, hands)) as both:
        both.play("tienzique", option, alike=True)
        both.press("space", alike=False)
        assert GILT.search(both.last[0]) and not GILT.search(both.last[1])
        both.press("question", alike=True)
        both.press("Escape", alike=False)
        both.resize(400, 460, alike=True)
        both.resize(1100, 760, alike=False)
        both.press("ctrl+z", alike=True)
        both.enter("fg", alike=False)
        both.resize(900, 600, alike=False)
        both.press("colon", alike=False)
        both.enter("discard r1", alike=True)
        both.press("space", alike=False)
        both.press("ctrl+c", alike=True)
        both.play("tienzique", option, alike=True)
        both.press("space", alike=False)
        both.press("q", alike=True)


def test_a_flipped_tablet_and_a_peek_leave_no_trace(emulator, option, tmp_path):
    logs = [HANZI.format("果/p 眉/p", "果 眉"), HANZI.format("女/a 鬼/p", "女 鬼")]
    with twins(emulator, tmp_path, logs) as both:
        both.play("hanzi", option, alike=True)
        for cell in "c1", "d1":
            for window in both.windows:
                window.press(cell[0])
            both.press(cell[1], alike=False)
        both.press("space", alike=True)
        both.press("h", alike=True)
        both.press("1", alike=False)
        both.press("h", alike=True)

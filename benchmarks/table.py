"""How quickly the real program answers in a pseudo-terminal. Linux only; needs nothing installed.

python benchmarks/table.py
"""

import fcntl
import os
import random
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FRAME_BUDGET = 0.016
KEYS_PRESSED, STARTS = 1500, 21
KEYS = [b"\x1bOA", b"\x1bOB", b"\x1bOC", b"\x1bOD", b"\r", b"\r", b"\r", b" ", b" "]

GAMES = (
    "hanzi --players A B C D E",
    "hanzi --players A B --variant ancient-fronts",
    "tienzique --players A B",
)
QUESTION = b"\x1b[c"
ANSWERS = {
    "text": b"\x1b[?62c",
    "kitty": b"\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?62c",
    "sixel": b"\x1b[6;20;10t\x1b[?62;4c",
}

# The program as it is, except that it reports on a pipe when a frame has been written out,
# and that no key is dropped for coming too soon.
REPORTING = """
import os, runpy, sys
from tui.terminal import inbox
from tui.terminal.graphics import GraphicsTerminal as Terminal
inbox._REPEAT_STARTS_WITHIN = inbox._REPEATING_WITHIN = 0
show, pipe = Terminal.show, int(sys.argv.pop(1))
Terminal.show = lambda *args: (show(*args), os.write(pipe, b"."))
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


def resize(terminal: int, size: tuple[int, int]) -> None:
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))


def read(terminal: int, kind: str = "text") -> bytes:
    """What the program has written, with its question answered as such a terminal would."""
    written = os.read(terminal, 65536)
    if QUESTION in written:
        os.write(terminal, ANSWERS[kind])
    return written


def launch(
    arguments: list[str], size: tuple[int, int], pass_fds: tuple[int, ...] = ()
) -> tuple["subprocess.Popen[bytes]", int]:
    ours, theirs = os.openpty()
    resize(ours, size)
    process = subprocess.Popen(
        [sys.executable, *arguments],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        cwd=ROOT,
        pass_fds=pass_fds,
    )
    os.close(theirs)
    return process, ours


def stop(process: "subprocess.Popen[bytes]", terminal: int) -> None:
    process.kill()
    process.wait()
    os.close(terminal)


def seconds_until(arguments: list[str], text: bytes) -> float:
    began, shown = time.perf_counter(), b""
    process, terminal = launch(arguments, (80, 24))
    if not text:
        process.wait()
    while text not in shown:
        shown += read(terminal)
    took = time.perf_counter() - began
    stop(process, terminal)
    return took


def start_up(game: str) -> str:
    pairs = [
        (seconds_until(["-m", game], b"quit"), seconds_until(["-c", "import curses"], b""))
        for _ in range(STARTS)
    ]
    ours, bare = map(statistics.median, zip(*pairs, strict=True))
    return f"{game}: first screen in {ours * 1000:.0f} ms, {ours / bare:.1f} × import curses"


def start_up_in_languages() -> str:
    """Each in turn, so that a busy moment slows them all alike."""
    times: dict[str, list[float]] = {tag: [] for tag in ("en", "zh-Hant", "zh-Hans", "ja")}
    for tag in [*times] * STARTS:
        times[tag].append(seconds_until(["-m", "hanzi", "--locale", tag], b"EmperorS4"))
    english = statistics.median(times.pop("en"))
    ratios = (f"{tag} {statistics.median(own) / english:.2f}" for tag, own in times.items())
    return f"first screen, × English: {', '.join(ratios)}"


def cpu_nanoseconds(process: "subprocess.Popen[bytes]") -> int:
    return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0])


class Program:
    """A game that has drawn its first frame."""

    def __init__(self, game: list[str], size: tuple[int, int], kind: str = "text") -> None:
        self._frames, report = os.pipe()
        self._kind, self.written, self.written_at = kind, b"", 0.0
        self.process, self.terminal = launch(
            ["-c", REPORTING, str(report), *game, "--seed", "1", "--no-motion"], size, (report,)
        )
        os.close(report)
        self.seconds_to_frame(b"")

    def _read(self) -> None:
        self.written += read(self.terminal, self._kind)
        self.written_at = time.perf_counter()

    def settle(self, quiet_for: float) -> None:
        """Pass over frames that no key asked for, such as those of a review being made."""
        while ready := select.select([self.terminal, self._frames], [], [], quiet_for)[0]:
            self._read() if ready[0] == self.terminal else os.read(self._frames, 65536)

    def seconds_to_frame(self, sent: bytes) -> float:
        self.written = b""
        began, watched = time.perf_counter(), [self.terminal, self._frames]
        os.write(self.terminal, sent)
        while self.terminal in select.select(watched, [], [])[0]:
            self._read()
        os.read(self._frames, 1)
        return time.perf_counter() - began


def paste_to_frame() -> str:
    program, pairs = Program(["tienzique", "--players", "A", "B"], (80, 24)), []
    for number in range(STARTS):
        program.seconds_to_frame(b":")
        text = b"\x1b[200~" + b"%03d" % number * 1000 + b"\x1b[201~"
        pairs.append((program.seconds_to_frame(b"x"), program.seconds_to_frame(text)))
        program.seconds_to_frame(b"\x1b")
    stop(program.process, program.terminal)
    key, paste = map(statistics.median, zip(*pairs, strict=True))
    return f"3,000 characters pasted into a field: {paste * 1000:.1f} ms, {paste / key:.1f} × a key"


def keys_to_frames(game: list[str], size: tuple[int, int]) -> str:
    program = Program(game, size)
    process, terminal = program.process, program.terminal
    rng = random.Random(0)
    waits = []
    for _ in range(KEYS_PRESSED):
        program.settle(0)
        waits.append(program.seconds_to_frame(rng.choice(KEYS)))
    program.settle(0.5)
    before = cpu_nanoseconds(process)
    time.sleep(2)
    idle = cpu_nanoseconds(process) - before
    stop(process, terminal)
    p99 = statistics.quantiles(waits, n=100)[98]
    return (
        f"{' '.join(game)} at {size[0]}×{size[1]}:\n"
        f"  median {statistics.median(waits) * 1000:.1f} ms, "
        f"99th percentile {p99 * 1000:.1f} ms ({p99 / FRAME_BUDGET:.2f} × 16 ms); "
        f"{idle} ns of CPU in 2 s idle"
    )


@contextmanager
def surroundings() -> Iterator[None]:
    # Beside the code and not in /tmp, which may be memory: each move waits for the disk.
    with tempfile.TemporaryDirectory(prefix=".benchmark-", dir=ROOT) as saves:
        os.environ.update(XDG_DATA_HOME=saves, TERM="xterm-256color", LC_ALL="C.UTF-8")
        os.environ["LANGUAGE"] = "en"
        for name in ("PYTHONDONTWRITEBYTECODE", "TMUX", "STY", "NO_COLOR"):
            os.environ.pop(name, None)
        yield


def main() -> None:
    with surroundings():
        for game in ("hanzi", "tienzique"):
            print(start_up(game))
        print(start_up_in_languages())
        print(paste_to_frame())
        for size in ((80, 24), (200, 55)):
            for command in GAMES:
                print(keys_to_frames(command.split(), size))


if __name__ == "__main__":
    main()

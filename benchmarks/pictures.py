"""What pixels cost beside text, in a pseudo-terminal with cells of 10×20. Linux only.

python benchmarks/pictures.py
"""

import random
import re
import signal
import statistics
import time
from pathlib import Path
from typing import NamedTuple

from table import ANSWERS, GAMES, KEYS, Program, resize, stop, surroundings

LARGE = (200, 55)
KEYS_PRESSED, STARTS, RESIZES = 600, 9, 200
HOLD, RELEASE = b"?2026h", b"?2026l"
IDLE_KEYS = [b":", b"x", b"\x7f", b"\r"]
"""Typing a move and thinking better of it."""


def first_table(game: list[str]) -> str:
    times: dict[str, list[tuple[float, float]]] = {kind: [] for kind in ANSWERS}
    for kind in [*ANSWERS] * STARTS:
        began = time.perf_counter()
        program = Program(game, LARGE, kind)
        first_frame = time.perf_counter() - began
        program.settle(0.3)
        times[kind].append((first_frame, program.written_at - began))
        stop(program.process, program.terminal)
    medians = {k: [*map(statistics.median, zip(*own, strict=True))] for k, own in times.items()}
    return "  first table, then its last picture: " + "; ".join(
        f"{kind} {first:.2f} s, {last:.2f} s ({last / medians['text'][1]:.2f} × text)"
        for kind, (first, last) in medians.items()
    )


class Press(NamedTuple):
    """Seconds from a key to its frame and to its last picture, and all that was written."""

    frame: float
    whole: float
    written: bytes


def press(program: Program, key: bytes) -> Press:
    program.settle(0)
    began = time.perf_counter()
    frame = program.seconds_to_frame(key)
    if program.written.rfind(HOLD) > program.written.rfind(RELEASE):  # new pictures follow
        program.settle(0.1)
    return Press(frame, max(frame, program.written_at - began), program.written)


def keys(game: list[str], size: tuple[int, int]) -> str:
    """The same keys in three programs, in turn, so that a busy moment slows them all alike."""
    programs, rng = {kind: Program(game, size, kind) for kind in ANSWERS}, random.Random(0)
    for program in programs.values():
        program.settle(0.3)
    presses: list[dict[str, Press]] = []
    while len(presses) < KEYS_PRESSED:
        for key in IDLE_KEYS if rng.random() < 0.05 else [rng.choice(KEYS)]:
            presses.append({kind: press(programs[kind], key) for kind in rng.sample([*ANSWERS], 3)})
    for program in programs.values():
        stop(program.process, program.terminal)
    unchanged = [one for one in presses if b"\x1b_G" not in one["kitty"].written]
    known = [one for one in presses if b"a=t" not in one["kitty"].written]

    def ratios(among: list[dict[str, Press]]) -> str:
        return ", ".join(
            f"{kind} {statistics.median(one[kind].whole / one['text'].whole for one in among):.2f}"
            for kind in ("kitty", "sixel")
        )

    def slowest(part: str) -> str:
        waits = {kind: [getattr(one[kind], part) for one in presses] for kind in ANSWERS}
        return ", ".join(
            f"{kind} {statistics.quantiles(own, n=100)[98] * 1000:.1f}"
            for kind, own in waits.items()
        )

    resent = sum(b"\x1bP" in one["sixel"].written for one in unchanged)
    return (
        f"  at {size[0]}×{size[1]}:\n"
        f"    {len(unchanged)} keys that change no picture, × text: {ratios(unchanged)}; "
        f"{resent} sent a sixel\n"
        f"    {len(known)} that need no new one, × text: {ratios(known)}\n"
        f"    99th percentile in ms, to the frame: {slowest('frame')}; "
        f"to the last picture: {slowest('whole')}"
    )


def memory(kind: str) -> str:
    program, rng, megabytes = Program(GAMES[1].split(), LARGE, kind), random.Random(0), []
    for _ in range(RESIZES):
        resize(program.terminal, (rng.randint(80, 200), rng.randint(24, 55)))
        program.process.send_signal(signal.SIGWINCH)
        program.seconds_to_frame(b"")
        program.settle(0.04)
        status = Path(f"/proc/{program.process.pid}/status").read_text()
        megabytes.append(int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024)
    stop(program.process, program.terminal)
    half, whole = max(megabytes[: RESIZES // 2]), max(megabytes)
    return (
        f"{kind}: at most {half:.0f} MB through {RESIZES // 2} resizes, "
        f"and {whole / half:.2f} × that through {RESIZES}"
    )


def main() -> None:
    with surroundings():
        for game in GAMES:
            print(game, first_table(game.split()), sep="\n")
            for size in ((80, 24), LARGE):
                print(keys(game.split(), size))
        for kind in ANSWERS:
            print(memory(kind))


if __name__ == "__main__":
    main()

"""What pixels cost beside text, in a pseudo-terminal with cells of 10×20. Linux only.

python benchmarks/pictures.py
"""

import random
import re
import signal
import statistics
import time
from pathlib import Path

from table import ANSWERS, GAMES, KEYS, Program, resize, stop, surroundings

LARGE = (200, 55)
KEYS_PRESSED, STARTS, RESIZES = 600, 9, 400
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


def keys(game: list[str], size: tuple[int, int]) -> str:
    """The same keys in three programs, in turn, so that a busy moment slows them all alike."""
    programs, rng = {kind: Program(game, size, kind) for kind in ANSWERS}, random.Random(0)
    presses: list[dict[str, tuple[float, bytes]]] = []
    while len(presses) < KEYS_PRESSED:
        for key in IDLE_KEYS if rng.random() < 0.05 else [rng.choice(KEYS)]:
            presses.append({})
            for kind, program in rng.sample([*programs.items()], len(programs)):
                program.settle(0)
                seconds = program.seconds_to_frame(key)
                program.settle(0.04 if seconds > 0.025 else 0)
                presses[-1][kind] = seconds, program.written
    for program in programs.values():
        stop(program.process, program.terminal)
    unchanged = [press for press in presses if b"a=p" not in press["kitty"][1]]
    seen_before = [press for press in presses if b"a=t" not in press["kitty"][1]]

    def ratio(kind: str, among: list[dict[str, tuple[float, bytes]]]) -> str:
        return f"{statistics.median(press[kind][0] / press['text'][0] for press in among):.2f}"

    def slowest(kind: str) -> str:
        waits = [press[kind][0] for press in presses]
        return f"{kind} {statistics.quantiles(waits, n=100)[98] * 1000:.1f} ms"

    resent = sum(b"\x1bP" in press["sixel"][1] for press in unchanged)
    return (
        f"  at {size[0]}×{size[1]}, × text: {len(unchanged)} keys that change no picture, "
        f"kitty {ratio('kitty', unchanged)}, sixel {ratio('sixel', unchanged)} "
        f"({resent} sent one); {len(seen_before)} that need no new one, "
        f"kitty {ratio('kitty', seen_before)}, sixel {ratio('sixel', seen_before)}; "
        "99th percentile of all keys: " + ", ".join(map(slowest, ANSWERS))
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

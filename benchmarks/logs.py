"""Time and memory to read a log as it grows, and the time to refuse one that is too large. Linux.

python benchmarks/logs.py
"""

import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from core.log.decoding import LARGEST_LOG, LONGEST_LINE, read_file
from core.log.replay import read_log
from core.rules.errors import LogError
from hanzi.game import GAME

USUAL_MOVES = 300
START = "game: hanzi\nplayer: Ann\nplayer: Bo\n* grid\n* tablets\n* missions1\n* missions2\n"
# Each turn a boost that misses, which pays for the next: it can go on for ever.
FIRST_MISSES = "1 create 母\n1 flip a5\n1 flip c5\n2 create 有\n2 flip a5\n2 flip c5\n"
TWO_TURNS = "".join(
    f"{seat} boost\n{seat} create {mission}\n{seat} flip a5\n{seat} flip c5\n{seat} flip e5\n"
    for seat, mission in ((1, "母"), (2, "有"))
)
REPORTING = """
from hanzi.__main__ import main
status = main()
print(open("/proc/self/status").read())
raise SystemExit(status)
"""


def log_of(moves: int) -> str:
    return START + FIRST_MISSES + TWO_TURNS * (moves // 10 - 1)


def replay(file: Path) -> None:
    read_log(GAME, read_file(str(file)), print)


def cost(file: Path) -> tuple[float, int]:
    seconds = []
    for _ in range(5):
        began = time.process_time()
        replay(file)
        seconds.append(time.process_time() - began)
    source = read_file(str(file))  # which reserves the whole limit, and touches little of it
    tracemalloc.start()
    read_log(GAME, source, print)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak


def resident_bytes(file: Path) -> int:
    """The most memory that the whole of `replay --json` holds."""
    done = subprocess.run(
        [sys.executable, "-c", REPORTING, "replay", "--json", file],
        capture_output=True,
        check=True,
        cwd=sys.path[0],
    )
    return int(done.stdout.partition(b"VmHWM:")[2].split()[0]) * 1024


def largest_log(file: Path) -> None:
    file.write_text(START, encoding="utf-8")
    bare = resident_bytes(file)
    text = log_of((LARGEST_LOG - 999) // len(TWO_TURNS.encode()) * 10)
    file.write_text(text, encoding="utf-8")
    size, lines, used = file.stat().st_size, text.count("\n"), resident_bytes(file) - bare
    print(
        f"{size / 2**20:.1f} MB, {lines:,} lines: {used / 2**20:.0f} MB more than a short log, "
        f"{used / size:.1f} × the file, {used / lines:.0f} bytes a line"
    )


def refusal(file: Path) -> str:
    began = time.perf_counter()
    try:
        replay(file)
    except LogError as error:
        return f"{(time.perf_counter() - began) * 1000:7.1f} ms  {error.cause}"
    raise SystemExit("a log over the limit was accepted")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        file, costs = Path(folder, "a.log"), []
        for times in (1, 10, 100):
            file.write_text(log_of(USUAL_MOVES * times), encoding="utf-8")
            costs.append(cost(file))
            (seconds, peak), (usual_seconds, usual_peak) = costs[-1], costs[0]
            print(
                f"{USUAL_MOVES * times:6,} moves: "
                f"{seconds * 1000:6.1f} ms ({seconds / usual_seconds:5.1f} ×), "
                f"{peak / 1024:7,.0f} kB ({peak / usual_peak:5.1f} ×)"
            )
        largest_log(file)
        for text in (
            log_of(LARGEST_LOG // 9),
            log_of(LARGEST_LOG // 12) + "#" * (LONGEST_LINE + 1),
        ):
            file.write_text(text, encoding="utf-8")
            print(refusal(file))


if __name__ == "__main__":
    main()

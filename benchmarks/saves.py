"""How long `resume` takes to find one unfinished game that is older than many finished ones.

python benchmarks/saves.py
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FINISHED = (ROOT / "tests" / "fixtures" / "format1" / "tienzique.log").read_bytes()
UNFINISHED = b"game: tienzique\nplayer: Ann\nplayer: Bo\n* deck\n"
RUNS = 9


def seconds_to_resume(data_home: str) -> float:
    began = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "tienzique", "resume", "--plain"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        cwd=ROOT,
        env={**os.environ, "XDG_DATA_HOME": data_home, "PYTHONDONTWRITEBYTECODE": ""},
    )
    if b"unfinished.log" not in done.stderr:
        raise SystemExit(f"the unfinished game was not found: {done.stderr.decode()}")
    return time.perf_counter() - began


def main() -> None:
    with_none = 0.0
    for games in (0, 1_000, 10_000):
        with tempfile.TemporaryDirectory() as data_home:
            folder = Path(data_home, "hotseat-cards", "tienzique")
            folder.mkdir(parents=True)
            (folder / "unfinished.log").write_bytes(UNFINISHED)
            os.utime(folder / "unfinished.log", (1, 1))
            for number in range(games):
                (folder / f"{number}.log").write_bytes(FINISHED)
            first = seconds_to_resume(data_home)
            usual = statistics.median(seconds_to_resume(data_home) for _ in range(RUNS))
        with_none = with_none or usual
        print(
            f"{games:6,} finished games: {usual * 1000:4.0f} ms ({usual / with_none:.2f} ×), "
            f"and {first:.1f} s once, to build the index"
        )


if __name__ == "__main__":
    main()

"""How long `resume`, the record and the new game form take with many finished games.

python benchmarks/saves.py
"""

import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FINISHED = [log.read_text("utf-8") for log in ROOT.glob("tests/fixtures/format1/tienzique*.log")]
UNFINISHED = b"game: tienzique\nplayer: Ann\nplayer: Bo\n* deck\n"
NAMES = [f"Player {number}" for number in range(51)]
RUNS = 9
OPEN_THE_RECORD = """
import time
from tienzique.screens.presentation import PRESENTATION
from tui.kit.stack import App
from tui.features.record.screen import RecordScreen, open_record
from tui.features.start.screen import Start

app, began = App(PRESENTATION, Start), time.perf_counter()
app.open(open_record(app))
while not isinstance(app.screens[-1], RecordScreen):
    app.frame(80, 24)
    time.sleep(app.timeout())
    app.handle(None)
app.frame(80, 24)
print(time.perf_counter() - began, app.canvas.text().splitlines()[0])
"""
OPEN_THE_FORM = """
import time
from tienzique.screens.presentation import PRESENTATION
from tui.kit.stack import App
from tui.features.new_game import NEW_GAME
from tui.features.start.screen import Start

app, began = App(PRESENTATION, Start), time.perf_counter()
app.open(NEW_GAME.open(app))
app.frame(80, 24)
print(time.perf_counter() - began)
"""


def python(data_home: str, *arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [sys.executable, *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        env={**os.environ, "XDG_DATA_HOME": data_home, "PYTHONDONTWRITEBYTECODE": ""},
    )


def seconds_to_resume(data_home: str) -> float:
    began = time.perf_counter()
    done = python(data_home, "-m", "tienzique", "resume", "--plain")
    if "unfinished.log" not in done.stderr:
        raise SystemExit(f"the unfinished game was not found: {done.stderr}")
    return time.perf_counter() - began


def seconds_to_the_record(data_home: str, games: int) -> float:
    done = python(data_home, "-c", OPEN_THE_RECORD)
    if f" {games} games" not in done.stdout.replace(",", ""):
        raise SystemExit(f"not every game was counted: {done.stdout}{done.stderr}")
    return float(done.stdout.split()[0])


def fill(folder: Path, games: int) -> None:
    """No two logs have the same players and moves, so the record counts them all."""
    folder.mkdir(parents=True)
    (folder / "unfinished.log").write_bytes(UNFINISHED)
    os.utime(folder / "unfinished.log", (1, 1))
    tables = itertools.product(itertools.permutations(NAMES, 2), FINISHED)
    for number, ((first, second), log) in enumerate(itertools.islice(tables, games)):
        text = log.replace(": Ann", f": {first}").replace(": Bo", f": {second}")
        (folder / f"{number}.log").write_text(text, "utf-8")


def main() -> None:
    with_none = 0.0
    for games in (0, 1_000, 10_000):
        with tempfile.TemporaryDirectory() as data_home:
            fill(Path(data_home, "hotseat-cards", "tienzique"), games)
            first = seconds_to_the_record(data_home, games)
            record = statistics.median(seconds_to_the_record(data_home, games) for _ in range(RUNS))
            resume = statistics.median(seconds_to_resume(data_home) for _ in range(RUNS))
            form = statistics.median(
                float(python(data_home, "-c", OPEN_THE_FORM).stdout) for _ in range(RUNS)
            )
        with_none = with_none or resume
        print(
            f"{games:6,} finished games: resume {resume * 1000:4.0f} ms "
            f"({resume / with_none:.2f} ×), the record {record * 1000:4.0f} ms "
            f"({record / with_none:.2f} ×), and {first:.1f} s once, to build the index; "
            f"the new game form {form * 1000:4.0f} ms ({form / with_none:.2f} ×)"
        )


if __name__ == "__main__":
    main()

"""The size of an exported page, and its time beside a Tien Zi Que review. Unix only.

python benchmarks/pages.py [GAMES]
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
TABLES = [
    ("tienzique", 2, []),
    ("hanzi", 2, []),
    ("hanzi", 5, []),
    ("hanzi", 5, ["--variant=ancient-fronts"]),
    ("hanzi", 4, ["--variant=showdown"]),
]


def run(*arguments: object) -> tuple[float, int]:
    """The CPU seconds of a whole command, with every cache cold, and the bytes that it prints."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    printed = subprocess.check_output([sys.executable, "-m", *map(str, arguments)], cwd=ROOT)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, len(printed)


def main() -> None:
    games, review = int(sys.argv[1]) if sys.argv[1:] else 10, 0.0
    for game, seats, variants in TABLES:
        with tempfile.TemporaryDirectory() as folder:
            players = ["--players", *["bot:easy"] * seats, *variants]
            run(game, "simulate", *players, "--games", games, "--seed", 1, "--logs", folder)
            logs = sorted(Path(folder).glob("*.log"))
            review = review or median(run(game, "review", log)[0] for log in logs)
            times, sizes = zip(*(run(game, "export", log, "-o", "-") for log in logs), strict=True)
        print(
            f"{game} for {seats} {' '.join(variants)}: {median(sizes) / 1000:.0f} kB, at most "
            f"{max(sizes) / 1000:.0f}; {median(times) / review:.1f} reviews of {review:.2f} s, "
            f"at most {max(times) / review:.1f}"
        )


if __name__ == "__main__":
    main()

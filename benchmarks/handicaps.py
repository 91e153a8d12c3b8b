"""How often a computer beats the next level up, with each handicap on offer. It takes a while.

python benchmarks/handicaps.py [GAMES]
"""

import sys

from bots import HANZI, TIENZIQUE, contest

HANDICAPS = {
    HANZI: (
        "flips.1=3",
        "flips.1=4",
        "winning_score.1=8",
        "winning_score.1=6",
        "winning_score.1=6 flips.1=3",
        "winning_score.1=6 flips.1=3 winning_score.2=12",
        "winning_score.1=4",
    ),
    TIENZIQUE: [f"head_start.1={points}" for points in (5, 10, 15, 20)],
}


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    for game, handicaps in HANDICAPS.items():
        for rules in handicaps:
            for levels in ("easy normal", "normal hard"):
                contest(game, levels, games, rules=rules)


if __name__ == "__main__":
    main()

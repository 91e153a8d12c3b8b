"""How long a person waits for three computers in Hànzì, by the table's own clock.

python benchmarks/pace.py
"""

import os
import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from core.play.computer import Computer
from core.play.match import Match
from core.storage.session import Session
from hanzi.screens.presentation import PRESENTATION as HANZI
from tui.features.start.screen import Start
from tui.features.table.hotseat import Stage
from tui.features.table.screen import Table
from tui.kit.stack import App
from tui.presentation.narrator import ROUND
from tui.presentation.story import Timeline

GAMES = 40


def seconds_a_round(seed: int) -> float:
    """The person moves, and goes on from each flip, in no time and without hurrying anybody."""
    now = 0.0
    match = Match(HANZI.game, HANZI.game.new_setup(["Ann", *["bot:normal"] * 3]))
    app, person = App(HANZI, Start, clock=lambda: now), Computer(match, 1, seed, "normal")
    table = Table(app, Session(match, seed))
    while not match.over:
        if table.hotseat.stage is Stage.COMPUTER:
            table._thinking.result()
            now = table._advice_due()
            table.tick()
        elif table.hotseat.stage is Stage.PAUSE:
            table.click("go-on")
        else:
            table.hotseat.play(person.advise().move)
            table._moved_on()
    return now / len(Timeline(match, HANZI).starts[ROUND])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        waits = [seconds_a_round(seed) for seed in range(GAMES)]
    print(f"{statistics.mean(waits):.1f} s a round, from {min(waits):.1f} to {max(waits):.1f}")

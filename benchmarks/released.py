"""The computer players of an earlier commit, to measure today's against. It needs a git clone."""

import io
import subprocess
import sys
import zipfile
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from core.play.match import AnyMatch  # noqa: E402
from core.rules.bots import Advice  # noqa: E402
from core.rules.moves import Move, Seat  # noqa: E402

COMMIT = "5ac5ef3"
_PACKAGES = ("core", "tui", "hanzi", "tienzique")
_NEEDED = ("core.computer", "hanzi.game", "hanzi.bots", "tienzique.game", "tienzique.bots")


class ReleasedComputer:
    """Stands in for a `Computer`, by copying the match into that commit's own engine.

    That engine has no house rules.
    """

    def __init__(self, match: AnyMatch, seat: Seat, seed: int, level: str) -> None:
        assert not match.setup.house_rules
        self._match, old, name = match, _modules(), match.game.name
        players = tuple(old["core.setup"].Player(player.name) for player in match.setup.players)
        setup = old["core.setup"].Setup(players, match.setup.variants)
        self._copy = old["core.match"].Match(old[f"{name}.game"].GAME, setup)
        memory = old["core.dice"].Dice(seed, f"memory {seat}")
        bot = old[f"{name}.bots"].make_bot(level, seat, setup, memory)
        self._computer = old["core.computer"].Computer(self._copy, seat, seed, bot)

    def advise(self) -> Advice:
        """Its move in the position as it stands."""
        for seat, move, _ in self._match.steps[len(self._copy.steps) :]:
            self._copy.play(seat, _modules()["core.moves"].Move(*move))
        return Advice(Move(*self._computer.advise().move))


@cache
def _checkout() -> TemporaryDirectory[str]:
    archive = subprocess.check_output(["git", "archive", "--format=zip", COMMIT], cwd=ROOT)
    folder = TemporaryDirectory()
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder.name)
    return folder


@cache
def _modules() -> dict[str, ModuleType]:
    """That commit's modules. They have the same names as today's, which step aside meanwhile."""
    sys.path.insert(0, _checkout().name)
    todays = _unload()
    try:
        for name in _NEEDED:
            import_module(name)
    finally:
        released = _unload()
        sys.modules.update(todays)
        del sys.path[0]
    return released


def _unload() -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] in _PACKAGES]
    return {name: sys.modules.pop(name) for name in names}

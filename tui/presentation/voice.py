"""How things are named for the people at this terminal."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.rules.moves import Seat
from core.rules.setup import Setup
from core.rules.words import listed
from tui.drawing.text import ASCII, FULL, clip, in_charset

LANGUAGES = ("en", "zh", "ja")
NAME_COLUMNS = 14
"""The most that a name takes on a board."""


class Look(NamedTuple):
    charset: str = FULL
    lang: str = "en"
    """Of the captions on cards."""

    @property
    def chinese(self) -> bool:
        return self.charset != ASCII


class Voice(NamedTuple):
    look: Look
    names: Mapping[Seat, str] = {}

    def name(self, seat: Seat) -> str:
        return self.names[seat]

    def all_of(self, seats: Sequence[Seat], joint: str = "and") -> str:
        return listed([self.names[seat] for seat in seats], joint)


def voice_for(setup: Setup, look: Look, longest: int = 60) -> Voice:
    """Names that this terminal can show, and tell apart."""
    names = {}
    for seat, player in zip(setup.seats, setup.players, strict=True):
        name = in_charset(player.name, look.charset)
        lost = look.charset == ASCII and name.count("?") > player.name.count("?")
        names[seat] = f"Player {seat}" if lost or not name.strip() else clip(name, longest)
    shared = [name for name in names.values() if list(names.values()).count(name) > 1]
    return Voice(
        look,
        {
            seat: f"{clip(name, longest - 2)} {seat}" if name in shared else name
            for seat, name in names.items()
        },
    )

"""How things are named for the people at this terminal."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.rules.messages import all_of
from core.rules.moves import Seat
from core.rules.setup import Setup
from tui.drawing.text import ASCII, FULL, clip, in_charset
from tui.language import gettext, ngettext, worded

LANGUAGES = ("en", "zh", "ja")
NAME_COLUMNS = 14
"""The most that a name takes on a board."""


class Look(NamedTuple):
    """What this terminal can show, and how its players like the cards captioned."""

    charset: str = FULL
    lang: str = "en"
    """Of the captions on cards."""

    @property
    def chinese(self) -> bool:
        """Can Chinese characters be shown?"""
        return self.charset != ASCII


class Voice(NamedTuple):
    """What a narrator needs to speak to these players: their names, and their terminal's look."""

    look: Look
    names: Mapping[Seat, str] = {}

    def name(self, seat: Seat) -> str:
        """What the player in a seat is called on screen."""
        return self.names[seat]

    def all_of(self, seats: Sequence[Seat]) -> str:
        """Several names as a list."""
        return worded(all_of(map(self.name, seats)))


def voice_for(setup: Setup[object], look: Look, longest: int = 60) -> Voice:
    """The voice for a game, with names that this terminal can show and tell apart."""
    names = {}
    for seat, player in zip(setup.seats, setup.players, strict=True):
        name = in_charset(player.name, look.charset)
        lost = look.charset == ASCII and name.count("?") > player.name.count("?")
        names[seat] = unnamed_player(seat) if lost or not name.strip() else clip(name, longest)
    shared = [name for name in names.values() if list(names.values()).count(name) > 1]
    return Voice(
        look,
        {
            seat: f"{clip(name, longest - 2)} {seat}" if name in shared else name
            for seat, name in names.items()
        },
    )


def unnamed_player(seat: Seat) -> str:
    """What to call somebody who has no name that can be used."""
    return gettext("Player {seat}", seat=seat)


def points_in_words(points: int) -> str:
    """A score, such as "3 points"."""
    return ngettext("{count} point", "{count} points", points)

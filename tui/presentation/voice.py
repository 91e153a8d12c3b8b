"""How players, dates, chances and points are put to the people at this terminal."""

import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from core.rules.messages import Message, Template, all_of
from core.rules.moves import Seat
from core.rules.setup import Setup, name_key
from tui.drawing.text import ASCII, FULL, clip, in_charset, width
from tui.language import gettext, is_english, ngettext, with_detail, worded

NAME_COLUMNS = 14
"""The most that a name takes on a board."""
LEVEL_NAMES = {
    "easy": Message("easy"),
    "normal": Message("normal"),
    "hard": Message("hard"),
    "random": Message("random"),
}
PUPIL = Message("Pupil")
"""The player of a lesson."""
_PLAYER = Template("Player {seat}")
_COMPUTERS = {
    # Translators: names of computer players. With its level, each should fit in 14 columns.
    "easy": (Message("Duck"), Message("Lamb"), Message("Puppy"), Message("Chick"), Message("Pony")),
    "normal": (
        Message("Fox"),
        Message("Otter"),
        Message("Panda"),
        Message("Deer"),
        Message("Crow"),
    ),
    "hard": (Message("Crane"), Message("Tiger"), Message("Eagle"), Message("Wolf"), Message("Owl")),
    "random": (Message("Moth"), Message("Frog"), Message("Gnat"), Message("Carp"), Message("Bee")),
}


class Look(NamedTuple):
    """What this terminal can show, and how its players like a game to be shown."""

    charset: str = FULL
    settings: tuple[tuple[str, str], ...] = ()
    """The values that have been chosen for the game's own settings, by name."""
    is_coached: bool = False
    """Is a lesson's coach speaking? Then the table gives no other help."""

    @property
    def chinese(self) -> bool:
        """Can Chinese characters be shown?"""
        return self.charset != ASCII


class Voice(NamedTuple):
    """What a narrator needs to speak to these players: their names, and their terminal's look."""

    look: Look
    names: Mapping[Seat, str] = {}
    with_codes: bool = False
    """Cards are given with the codes that a move takes, for a script that must type them."""
    people: Mapping[Seat, str] = {}
    """Their names as the log has them, to find what is theirs. These are not for showing."""

    def name(self, seat: Seat) -> str:
        """What the player in a seat is called on screen."""
        return self.names[seat]

    def all_of(self, seats: Sequence[Seat]) -> str:
        """Several names as a list."""
        return worded(all_of(map(self.name, seats)))


def voice_for(
    setup: Setup[object], look: Look, longest: int = 60, *, with_levels: bool = True
) -> Voice:
    """The voice for a game, with names that this terminal can show and tell apart."""
    names = {}
    levels = [player.level for player in setup.players]
    for seat, player in zip(setup.seats, setup.players, strict=True):
        given = player.name
        if player.level:
            given = computer_name(player.level, levels[: seat - 1], with_level=with_levels)
        name = _if_legible(given, look.charset)
        names[seat] = clip(name, longest) if name else unnamed_player(seat)
    shared = [name for name in names.values() if list(names.values()).count(name) > 1]
    return Voice(
        look,
        {
            seat: f"{clip(name, longest - 2)} {seat}" if name in shared else name
            for seat, name in names.items()
        },
        people={seat: setup.players[seat - 1].name for seat in setup.people},
    )


def name_without_a_seat(name: str, charset: str) -> str:
    """A name for a list. One that can't be shown gets a number, the same on every screen."""
    number = zlib.crc32(name_key(name).encode(errors="replace")) % 9000 + 1000
    return _if_legible(name, charset) or unnamed_player(number)


def _if_legible(name: str, charset: str) -> str:
    shown = in_charset(name_as_shown(name), charset)
    is_lost = charset == ASCII and shown.count("?") > name.count("?")
    return "" if is_lost or not shown.strip() else shown


def fitted(word: Callable[[Voice], str], setup: Setup[object], look: Look, columns: int) -> str:
    """A line with the players' names in it, which are cut only as far as they must be."""
    for longest in range(20, 3, -1):
        if width(line := word(voice_for(setup, look, longest))) <= columns:
            break
    return line


def computer_name(
    level: str, earlier_levels: Sequence[str | None], *, with_level: bool = True
) -> str:
    """Such as "Crane (hard)". It goes by the level, so that a rematch changes no name."""
    name = _COMPUTERS[level][earlier_levels.count(level) % len(_COMPUTERS[level])]
    return with_detail(name, LEVEL_NAMES[level]) if with_level else worded(name)


def unnamed_player(seat: Seat) -> str:
    """What to call somebody who has no name that can be used."""
    return worded(_PLAYER(seat=seat))


def name_on_offer(seat: Seat) -> str:
    """The name of a player who types none. It is kept in English, as logs are."""
    return str(_PLAYER(seat=seat))


def _as_ours(name: str) -> Message | None:
    number = re.search("[0-9]{1,4}$", name)
    ours = _PLAYER(seat=number[0]) if number else PUPIL
    return ours if name == str(ours) else None


def is_borrowed(name: str) -> bool:
    """Is it a name that the program gave?"""
    return _as_ours(name) is not None


def name_as_shown(name: str) -> str:
    """Such a name is in the reader's language, and any other as it is."""
    return worded(ours) if (ours := _as_ours(name)) else name


def before_a_number(name: str) -> str:
    """A name that a figure is to follow, which must not run on from the name's own.

    >>> before_a_number("Ann"), before_a_number("Player 2")
    ('Ann', 'Player 2:')
    """
    return f"{name}:" if name[-1:].isdigit() else name


def points_by_name(points: Mapping[Seat, int], voice: Voice) -> list[str]:
    """Each player's score, such as "Ann 4"."""
    return [
        gettext("{name} {points}", name=before_a_number(voice.name(seat)), points=score)
        for seat, score in points.items()
    ]


def date_in_words(date: str) -> str:
    """A day or a month, given as 2026-01-31 or 2026-01."""
    if is_english() or not re.fullmatch("[0-9]{4}(-[0-9]{2}){1,2}", date):
        return date
    year, month, *day = map(int, date.split("-"))
    if day:
        return gettext("{year}-{month}-{day}", year=year, month=month, day=day[0])
    return gettext("{year}-{month}", year=year, month=month)


def percent(chance: float, places: int = 1) -> str:
    """A chance, such as "41.3%"."""
    return gettext("{number}%", number=f"{100 * chance:.{places}f}")


def points_in_words(points: int) -> str:
    """A score, such as "3 points"."""
    return ngettext("{count} point", "{count} points", points)


def short_points(points: int) -> str:
    """A score where there is little room, such as "4 pts"."""
    return ngettext("{count} pt", "{count} pts", points)

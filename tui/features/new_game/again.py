"""Earlier tables, to be dealt again in one choice."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from core.learning.household import Household
from core.rules.errors import SetupError
from core.rules.messages import commas
from core.rules.setup import Setup
from core.storage.people import Seating, most_wanted
from tui.features.new_game.next_game import NextGame
from tui.kit.stack import App
from tui.language import gettext, one_after_another, worded
from tui.presentation.voice import NAME_COLUMNS, Voice, fitted, voice_for

_OFFERED, _LOOKED_AT = 3, 16


def tables_in_sight(household: Household) -> Iterator[Seating]:
    """This game's tables, but for those with somebody who is hidden."""
    return (table for table in household.tables if not table.company & household.people.hidden)


class Again(NamedTuple):
    """A table that can still be played."""

    app: App
    game: NextGame
    setup: Setup[Any]

    def line(self, columns: int) -> str:
        """Who played, and which game."""

        def word(voice: Voice) -> str:
            names = worded(commas(map(voice.name, self.setup.seats)))
            return " · ".join(filter(None, [self.game.title, names]))

        return fitted(word, self.setup, self.app.look, columns)

    def note(self) -> str:
        """What Enter does, with the handicaps."""
        setup, narrator = self.setup, self.app.presentation.narrator
        voice = voice_for(setup, self.app.look, NAME_COLUMNS)
        handicaps = narrator.handicaps(setup.rules, setup.seats, voice)
        return one_after_another(gettext("Press Enter to deal this table again."), *handicaps)


def earlier_tables(app: App, household: Household, last: Seating) -> list[Again]:
    """A few that differ in play from the last and from each other."""
    as_played: dict[Seating, Again] = {}
    for table in most_wanted(tables_in_sight(household), _LOOKED_AT):
        if one := _again(app, table):  # a log lacks the rules that its variants set aside
            rules = tuple(map(str, one.setup.house_rules))
            as_played.setdefault(Seating(table.players, one.setup.variants, rules), one)
    tables = map(as_played.__getitem__, most_wanted(as_played, _OFFERED + 1))
    return [one for one in tables if one.game.began_as != last][:_OFFERED]


def _again(app: App, table: Seating) -> Again | None:
    """None for a table that the rules refuse, as one from a faulty log may be."""
    game = NextGame(app, table)
    try:
        return Again(app, game, game.setup(table.players))
    except SetupError:
        return None

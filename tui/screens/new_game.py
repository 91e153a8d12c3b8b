"""Asking for the players and variants."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from core.play.match import Match
from core.rules.errors import GameError
from core.rules.setup import LEVELS
from tui.app.setting_words import ON_OR_OFF, turned
from tui.app.stack import App
from tui.app.start_menu import NEW_GAME
from tui.drawing.style import BOLD, MUTED
from tui.language import gettext, labelled, worded
from tui.presentation.voice import LEVEL_NAMES, computer_name, unnamed_player
from tui.screens.options import setting_row
from tui.screens.table import Table
from tui.widgets.field import extended, tail
from tui.widgets.form import Form, Row

_PERSON = "person"
_KINDS = (_PERSON, *LEVELS[1:], LEVELS[0])


class NewGame(Form):
    """The form that seats the players and picks the variants. It remembers the last game."""

    title = NEW_GAME.label

    def __init__(self, app: App, variants: Sequence[str] = ()) -> None:
        super().__init__(app)
        game = self._game = app.presentation.game
        self._counts = sorted({n for v in ([], game.variants) for n in game.counts_under(v)})
        remembered = variants or app.settings.words(f"{game.name} variants")
        self._wanted = [variant for variant in game.variants if variant in remembered]
        """The variants that were asked for. The number of players may rule one in or out."""
        players = app.settings.words(f"{game.name} players")
        self._count = len(players) if len(players) in self._counts else game.counts_under(())[0]
        self._names = [unnamed_player(seat) for seat in range(1, self._counts[-1] + 1)]
        self._kinds = [_PERSON] * len(self._names)
        for index, player in enumerate(players[: len(self._names)]):
            if player.removeprefix("bot:") in LEVELS and player.startswith("bot:"):
                self._kinds[index] = player.removeprefix("bot:")
            else:
                self._names[index] = player
        self._just_arrived = True
        self.cursor = len(self.rows()) - 1 if players else 0

    def rows(self) -> list[Row]:
        rows = []
        if len(self._counts) > 1:
            note = gettext("People and computers together.")
            rows.append(
                Row(gettext("Players"), str(self._count), note, self._recount, self._next_seat)
            )
        for index in range(self._count):
            rows.append(self._seat_row(index, under_cursor=len(rows) == self.cursor))
        for number, variant in enumerate(self._game.variants):
            offer = self.app.presentation.variants.get(variant)
            rows.append(
                Row(
                    worded(offer.title) if offer else variant,
                    worded(ON_OR_OFF["on" if variant in self._variants else "off"]),
                    turn=partial(self._toggle, variant),
                    aside=offer.note(self._count) if offer else "",
                    gap_above=number == 0,
                )
            )
        if "lang" in self.app.presentation.own_settings:
            rows.append(setting_row(self.app, "lang"))
        return [*rows, Row(gettext("Start"), enter=self._start, gap_above=True)]

    def _seat_row(self, index: int, under_cursor: bool) -> Row:
        label, turn = gettext("Seat {seat}", seat=index + 1), partial(self._change_kind, index)
        enter = self._next_seat if index + 1 < self._count else partial(self.move_to, -1)
        kind = self._kinds[index]
        levels = [
            (labelled(LEVEL_NAMES[level], habit), BOLD if level == kind else MUTED)
            for level, habit in self.app.presentation.levels.items()
        ]
        if kind != _PERSON:
            note = gettext("This is a computer. Left and right change its level.")
            name = computer_name(kind, self._kinds[:index])
            return Row(label, name, note, turn, enter, options=levels)
        name = tail(self._names[index], 44) if under_cursor else self._names[index] or " "
        type_in, erase = partial(self._type, index), partial(self._erase, index)
        note = gettext("Type a name, or press left or right to seat a computer.")
        return Row(label, name, note, turn, enter, type_in, erase, options=levels)

    def _next_seat(self) -> None:
        self.move_to(self.cursor + 1)

    def move_to(self, row: int) -> None:
        super().move_to(row)
        self._just_arrived = True

    def _type(self, index: int, text: str) -> None:
        # The first letter replaces the name that was offered.
        self._names[index] = extended("" if self._just_arrived else self._names[index], text)
        self._just_arrived = False

    def _erase(self, index: int) -> None:
        self._names[index], self._just_arrived = self._names[index][:-1], False

    def _change_kind(self, index: int, by: int) -> None:
        self._kinds[index] = turned(_KINDS, self._kinds[index], by)

    def _recount(self, by: int) -> None:
        self._count = self._counts[(self._counts.index(self._count) + by) % len(self._counts)]

    def _fits(self, variants: Sequence[str]) -> bool:
        return self._count in self._game.counts_under(variants)

    @property
    def _variants(self) -> list[str]:
        """Those that were asked for, with one turned on or off if so many players need that."""
        toggles = (self._toggled(self._wanted, variant) for variant in self._game.variants)
        return next(filter(self._fits, chain([self._wanted], toggles)), self._wanted)

    def _toggled(self, variants: Sequence[str], variant: str) -> list[str]:
        return [v for v in self._game.variants if (v in variants) != (v == variant)]

    def _toggle(self, variant: str, by: int) -> None:
        try:
            self._game.check_count(self._count, self._toggled(self._variants, variant))
            self._wanted = self._toggled(self._wanted, variant)
        except GameError as error:
            self.complaint = error

    def _start(self) -> None:
        seats = list(zip(self._names, self._kinds, strict=True))[: self._count]
        players = [name if kind == _PERSON else f"bot:{kind}" for name, kind in seats]
        try:
            session = self.app.begin(
                Match(self._game, self._game.new_setup(players, self._variants))
            )
        except GameError as error:
            self.complaint = error
            return
        self.app.settings.set(f"{self._game.name} players", players)
        self.app.settings.set(f"{self._game.name} variants", self._wanted)
        self.app.replace(Table(self.app, session))

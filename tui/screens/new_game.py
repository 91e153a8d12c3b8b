"""Asking which game it is to be, and who plays."""

from functools import partial
from typing import Any

from core.rules.errors import GameError
from core.rules.messages import commas
from core.rules.moves import Seat
from core.rules.setup import LEVELS, is_computer
from tui.app.next_game import NO_WISHES, NextGame, Wishes
from tui.app.setting_words import turned
from tui.app.stack import App
from tui.app.start_menu import HANDICAP, NEW_GAME, SINGLE_RULES
from tui.drawing.style import BOLD, MUTED
from tui.language import gettext, labelled, one_after_another, worded
from tui.presentation.offers import ReadyMade
from tui.presentation.voice import LEVEL_NAMES, computer_name, name_as_shown, name_on_offer
from tui.screens.options import setting_row
from tui.screens.single_rules import SingleRules, variant_row
from tui.screens.table import Table
from tui.widgets.field import extended, tail
from tui.widgets.form import Form, Row

_PERSON = "person"
_KINDS = (_PERSON, *LEVELS[1:], LEVELS[0])


class NewGame(Form):
    """The form of ready-made games, players and handicaps. It remembers the last game."""

    title = NEW_GAME.label

    def __init__(self, app: App, wishes: Wishes = NO_WISHES) -> None:
        super().__init__(app)
        self._next, self._offers = NextGame(app, wishes), app.presentation.ready_made
        self.complaint, players = self._next.fault, self._next.last_players
        self._names = [name_on_offer(seat) for seat in range(1, self._next.counts[-1] + 1)]
        self._kinds = [_PERSON] * len(self._names)
        for index, player in enumerate(players[: len(self._names)]):
            if is_computer(player) and player.removeprefix("bot:") in LEVELS:
                self._kinds[index] = player.removeprefix("bot:")
            else:
                self._names[index] = player
        self._just_arrived = True
        self.move_to(-1)

    def rows(self) -> list[Row]:
        rows = list(map(self._ready_made_row, self._offers))
        if len(self._next.counts) > 1:
            note, onward = gettext("People and computers together."), self._going_to(len(rows) + 1)
            rows.append(Row(gettext("Players"), str(self._next.count), note, self._recount, onward))
        for index in range(self._next.count):
            handicap = self._handicap_rows(index + 1)
            is_last = index + 1 == self._next.count
            onward = self._going_to(-1 if is_last else len(rows) + 1 + len(handicap))
            seat = self._seat_row(index, under_cursor=len(rows) == self.cursor)
            rows += [row._replace(enter=onward) for row in (seat, *handicap)]
        rows[len(self._offers)] = rows[len(self._offers)]._replace(gap_above=bool(self._offers))
        further = self._further_rows()
        rows += [row._replace(gap_above=not number) for number, row in enumerate(further)]
        chosen = self._next.ready_made
        game = worded(chosen.title) if chosen else gettext("Your own rules") if self._offers else ""
        modes = (self.app.presentation.variant(mode).title for mode in self._next.modes_in_use)
        game = worded(commas(filter(None, [game, *modes])))
        note = gettext("Press Enter to start, or ↓ to choose another game or other players.")
        start = Row(gettext("Start"), note=note, enter=self._start, gap_above=True, detail=game)
        return [*rows, start]

    def _going_to(self, row: int) -> partial[None]:
        return partial(self.move_to, row)

    def _ready_made_row(self, offer: ReadyMade[Any]) -> Row:
        def choose() -> None:
            self._next.choose(offer)
            self.move_to(len(self._offers))

        return Row(
            worded(offer.title),
            note=gettext("Press Enter to choose this game. Change rules is further down."),
            enter=choose,
            is_chosen=offer is self._next.ready_made,
            detail=self._next.line_on(offer),
        )

    def _seat_row(self, index: int, under_cursor: bool) -> Row:
        label, turn = gettext("Seat {seat}", seat=index + 1), partial(self._change_kind, index)
        kind = self._kinds[index]
        levels = [
            (labelled(LEVEL_NAMES[level], habit), BOLD if level == kind else MUTED)
            for level, habit in self.app.presentation.levels.items()
        ]
        if kind != _PERSON:
            note = one_after_another(
                gettext("This is a computer. Left and right change its level."),
                gettext("This one moves at random.") if kind == "random" else None,
            )
            return Row(label, self._name(index), note, turn, options=levels)
        name = tail(name_as_shown(self._names[index]), 44) if under_cursor else self._name(index)
        type_in, erase = partial(self._type, index), partial(self._erase, index)
        note = gettext("Type a name, or press left or right to seat a computer.")
        return Row(label, name, note, turn, None, type_in, erase, options=levels)

    def _name(self, index: int) -> str:
        kind = self._kinds[index]
        if kind == _PERSON:
            return name_as_shown(self._names[index]) or " "
        return computer_name(kind, self._kinds[:index])

    def _handicap_rows(self, seat: Seat) -> list[Row]:
        """One row, or none in a game that has no handicaps."""
        handicap = self._next.handicap(seat)

        def turn(by: int) -> None:
            self._next.give(seat, turned(self._next.handicaps_for(seat), handicap, by))

        label, note = "  " + worded(HANDICAP.label), worded(handicap.note or HANDICAP.detail)
        row = Row(label, self._next.in_words(handicap), note, turn)
        return [row] if self.app.presentation.handicaps else []

    def _further_rows(self) -> list[Row]:
        rows = []
        for mode in self._next.modes:
            row = variant_row(self, self._next, mode)
            is_on = mode in self._next.modes_in_use
            rows.append(row if is_on else row._replace(note=row.aside, aside=""))
        if "lang" in self.app.presentation.own_settings:
            rows.append(setting_row(self.app, "lang"))
        if self._next.single_variants or self._next.adjustable:
            label, note = map(worded, SINGLE_RULES)
            rows.append(Row(label, note=note, enter=self._go_further, detail=self._next.changes))
        return rows

    def _go_further(self) -> None:
        names = list(map(self._name, range(self._next.count)))
        self.app.open(SingleRules(self.app, self._next, names))

    def move_to(self, row: int) -> None:
        super().move_to(row)
        self._just_arrived = True

    def _type(self, index: int, text: str) -> None:
        # The first letter replaces the name that was offered.
        self._names[index] = extended("" if self._just_arrived else self._names[index], text)
        self._just_arrived = False
        self._reseat(index)

    def _erase(self, index: int) -> None:
        self._names[index], self._just_arrived = name_as_shown(self._names[index])[:-1], False
        self._reseat(index)

    def _change_kind(self, index: int, by: int) -> None:
        self._kinds[index] = turned(_KINDS, self._kinds[index], by)
        self._reseat(index)

    def _player(self, index: int) -> str:
        return self._names[index] if self._kinds[index] == _PERSON else f"bot:{self._kinds[index]}"

    def _reseat(self, index: int) -> None:
        self._next.seat(index + 1, self._player(index))

    def _recount(self, by: int) -> None:
        self._next.count = turned(self._next.counts, self._next.count, by)

    def _start(self) -> None:
        players = list(map(self._player, range(self._next.count)))
        try:
            session, kept = self._next.begin(players), self.app.settings.kept
            self.app.replace(Table(self.app, session, [kept] if kept else []))
        except GameError as error:
            self.complaint = error

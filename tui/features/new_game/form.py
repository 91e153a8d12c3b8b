"""The forms that ask which game it is to be, who plays, and by what rules."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from core.rules.house_rules import OFF, ON, Adjustable, Value
from core.rules.messages import Message, commas
from core.rules.moves import Seat
from core.rules.setup import LEVELS, is_computer
from tui.drawing.style import BOLD, MUTED
from tui.features.new_game.next_game import NextGame
from tui.features.settings import setting_row
from tui.kit.form import Finished, Form, Row, Text, Values, done_row
from tui.kit.stack import App
from tui.language import gettext, labelled, one_after_another, worded
from tui.presentation.offers import ReadyMade, value_in_words
from tui.presentation.voice import LEVEL_NAMES, computer_name, name_as_shown, name_on_offer

_PERSON = "person"
_KINDS = (_PERSON, *LEVELS[1:], LEVELS[0])


class NewGame(Form):
    """Ready-made games, players and handicaps. It remembers the last game, and gives a session."""

    title, first_row = Message("New game"), -1
    question = Message("Change something by its number, press Enter to start, or type quit.")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._next, self._offers = NextGame(app), app.presentation.ready_made
        self.notice, players = self._next.fault, self._next.last_players
        self._names = [name_on_offer(seat) for seat in range(1, self._next.counts[-1] + 1)]
        self._kinds = [_PERSON] * len(self._names)
        for index, player in enumerate(players[: len(self._names)]):
            self._seat_by_name(index, player)

    def rows(self) -> list[Row]:
        next_game, rows = self._next, list(map(self._ready_made_row, self._offers))
        if len(next_game.counts) > 1:
            counts = Values(next_game.count, next_game.counts, partial(setattr, next_game, "count"))
            note = gettext("People and computers together.")
            rows.append(Row(gettext("Players"), note, counts, then=len(rows) + 1))
        for index in range(next_game.count):
            own = [self._seat_row(index), *self._handicap_rows(index + 1)]
            onward = len(rows) + len(own) if index + 1 < next_game.count else -1
            rows += [row._replace(then=onward) for row in own]
        rows[len(self._offers)] = rows[len(self._offers)]._replace(gap_above=bool(self._offers))
        further = self._further_rows()
        rows += [row._replace(gap_above=not number) for number, row in enumerate(further)]
        return [*rows, self._start_row()]

    def _ready_made_row(self, offer: ReadyMade[Any]) -> Row:
        return Row(
            worded(offer.title),
            one_after_another(
                gettext("Press Enter to choose this game. Change rules is further down."),
                _plea_for_room(self.app, offer.variants),
            ),
            press=partial(self._next.choose, offer),
            is_chosen=offer is self._next.ready_made,
            detail=self._next.line_on(offer),
            then=len(self._offers),
        )

    def _seat_row(self, index: int) -> Row:
        kind, habits = self._kinds[index], self.app.presentation.levels
        if kind == _PERSON:
            note = gettext("Type a name, or press left or right to seat a computer.")
        else:
            note = one_after_another(
                gettext("This is a computer. Left and right change its level."),
                gettext("This one moves at random.") if kind == "random" else None,
            )
        kinds = Values(
            kind,
            _KINDS,
            partial(self._seat, index),
            partial(self._name, index),
            lambda level: one_after_another(habits.get(level)),
        )
        name = self._name(index, kind) if kind == _PERSON else None
        levels = [
            (labelled(LEVEL_NAMES[level], habit), BOLD if level == kind else MUTED)
            for level, habit in habits.items()
        ]
        text = Text(name, partial(self._rename, index))
        return Row(gettext("Seat {seat}", seat=index + 1), note, kinds, text, options=levels)

    def _name(self, index: int, kind: str) -> str:
        if kind == _PERSON:
            return name_as_shown(self._names[index])
        return computer_name(kind, self._kinds[:index])

    def _player(self, index: int) -> str:
        return self._names[index] if self._kinds[index] == _PERSON else f"bot:{self._kinds[index]}"

    def _seat_by_name(self, index: int, name: str) -> None:
        if is_computer(name) and name.removeprefix("bot:") in LEVELS:
            self._kinds[index] = name.removeprefix("bot:")
        else:
            self._kinds[index], self._names[index] = _PERSON, name

    def _rename(self, index: int, name: str) -> None:
        self._seat_by_name(index, name)
        self._seat(index, self._kinds[index])

    def _seat(self, index: int, kind: str) -> None:
        self._kinds[index] = kind
        self._next.seat(index + 1, self._player(index))

    def _handicap_rows(self, seat: Seat) -> list[Row]:
        """One row, or none in a game that has no handicaps."""
        next_game, handicap = self._next, self._next.handicap(seat)
        handicaps = Values(
            handicap,
            next_game.handicaps_for(seat),
            partial(next_game.give, seat),
            next_game.in_words,
            lambda offer: one_after_another(offer.note),
        )
        note = handicap.note or Message("Help a younger player, or hold back a stronger one.")
        row = Row("  " + gettext("Handicap"), worded(note), handicaps)
        return [row] if self.app.presentation.handicaps else []

    def _further_rows(self) -> list[Row]:
        app, next_game, rows = self.app, self._next, []
        for mode in next_game.modes:
            row = _variant_row(app, next_game, mode)
            is_on = mode in next_game.modes_in_use
            rows.append(row if is_on else row._replace(note=row.aside, aside=""))
        rows += [setting_row(app, own) for own in app.presentation.settings if own.option_help]
        if next_game.single_variants or next_game.adjustable:
            names = list(map(self._name, range(next_game.count), self._kinds))
            further = partial(SingleRules, app, next_game, names)
            label, note = worded(SingleRules.title), gettext("Change the rules one by one.")
            rows.append(Row(label, note, press=further, detail=next_game.changes))
        return rows

    def _start_row(self) -> Row:
        def start() -> Finished:
            return Finished(self._next.begin(list(map(self._player, range(self._next.count)))))

        chosen = self._next.ready_made
        game = worded(chosen.title) if chosen else gettext("Your own rules") if self._offers else ""
        modes = (self.app.presentation.variant(mode).title for mode in self._next.modes_in_use)
        note = gettext("Press Enter to start, or ↓ to choose another game or other players.")
        note = one_after_another(note, _plea_for_room(self.app, self._next.variants))
        detail = worded(commas(filter(None, [game, *modes])))
        return Row(gettext("Start"), note, press=start, detail=detail, gap_above=True)


def _variant_row(app: App, next_game: NextGame, variant: str) -> Row:
    title, note, _ = app.presentation.variant(variant)
    now = ON if variant in next_game.variants else OFF
    switch = Values(now, (ON, OFF), lambda value: next_game.toggle(variant), value_in_words)
    return Row(worded(title), _plea_for_room(app, [variant]), switch, aside=note(next_game.count))


def _plea_for_room(app: App, variants: Iterable[str]) -> str:
    """A sentence, if a variant's drawings can't be read in this window."""
    window, draws_in_text = app.canvas.area, app.screens and not app.has_pixels
    for title, _, (columns, rows) in map(app.presentation.variant, variants):
        if draws_in_text and (window.width < columns or window.height < rows):
            return gettext(
                "{variant}: a larger window helps, from {columns}×{rows}.",
                variant=title,
                columns=columns,
                rows=rows,
            )
    return ""


class SingleRules(Form):
    """Changes the next game one rule at a time, for the table or for a player."""

    title = Message("Change rules")

    def __init__(self, app: App, next_game: NextGame, names: Sequence[str]) -> None:
        super().__init__(app)
        self._next, self._names = next_game, names

    def rows(self) -> list[Row]:
        rows = [_variant_row(self.app, self._next, name) for name in self._next.single_variants]
        is_apart = bool(rows)
        for one in self._next.adjustable:
            rows.append(self._table_row(one)._replace(gap_above=is_apart or one.by_seat))
            rows += [self._seat_row(one, s) for s in range(1, len(self._names) + 1) if one.by_seat]
            is_apart = one.by_seat
        rows = [
            row._replace(then=number) if row.values and row.values.numbers else row
            for number, row in enumerate(rows, 1)
        ]
        return [*rows, done_row()]

    def _table_row(self, one: Adjustable) -> Row:
        title, note = self.app.presentation.words_for(one.name)
        values = self._values(one, None, one.standard)
        usual = gettext("standard: {value}", value=value_in_words(one.standard))
        detail = usual if values.now != one.standard else ""
        return Row(worded(title), one_after_another(note), values, detail=detail)

    def _seat_row(self, one: Adjustable, seat: Seat) -> Row:
        usual = self._next.value(one.name)
        values = self._values(one, seat, usual)
        note = gettext("A value for this player alone is a handicap.")
        detail = gettext("handicap") if values.now != usual else ""
        return Row("  " + self._names[seat - 1], note, values, detail=detail)

    def _values(self, one: Adjustable, seat: Seat | None, usual: Value) -> Values[Value]:
        # Edited card data may have a standard that no house rule could give.
        every = list(dict.fromkeys([*one.values, usual]))
        change = partial(self._next.set, one.name, seat=seat)
        return Values(self._next.value(one.name, seat), every, change, value_in_words)

"""The form that changes the next game one rule at a time."""

from collections.abc import Iterable, Sequence
from functools import partial

from core.rules.house_rules import OFF, ON, Adjustable, Value
from core.rules.messages import Message
from core.rules.moves import Seat
from tui.features.new_game.next_game import NextGame
from tui.kit.form import Form, Row, Values, done_row
from tui.kit.stack import App
from tui.language import gettext, one_after_another, worded
from tui.presentation.offers import value_in_words


def variant_row(app: App, next_game: NextGame, variant: str) -> Row:
    """The switch of one variant."""
    title, note, _ = app.presentation.variant(variant)
    now = ON if variant in next_game.variants else OFF
    switch = Values(now, (ON, OFF), lambda value: next_game.toggle(variant), value_in_words)
    return Row(worded(title), plea_for_room(app, [variant]), switch, aside=note(next_game.count))


def plea_for_room(app: App, variants: Iterable[str]) -> str:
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
        rows = [variant_row(self.app, self._next, name) for name in self._next.single_variants]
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

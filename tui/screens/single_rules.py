"""The form behind the new game form, with a row for each variant and house rule."""

from collections.abc import Sequence
from functools import partial

from core.rules.errors import SetupError
from core.rules.house_rules import OFF, ON, Adjustable
from core.rules.moves import Seat
from tui.app.next_game import NextGame
from tui.app.setting_words import turned
from tui.app.stack import App
from tui.app.start_menu import SINGLE_RULES
from tui.language import gettext, one_after_another, worded
from tui.presentation.offers import value_in_words
from tui.widgets.form import Form, Row


def variant_row(form: Form, next_game: NextGame, variant: str) -> Row:
    """The row of a form that turns a variant on and off."""

    def toggle(by: int) -> None:
        try:
            next_game.toggle(variant)
        except SetupError as error:
            form.complaint = error

    title, note = form.app.presentation.variant(variant)
    value = value_in_words(ON if variant in next_game.variants else OFF)
    return Row(worded(title), value, turn=toggle, aside=note(next_game.count))


class SingleRules(Form):
    """Changes the next game one rule at a time, for the table or for a player."""

    title = SINGLE_RULES.label

    def __init__(self, app: App, next_game: NextGame, names: Sequence[str]) -> None:
        super().__init__(app)
        self._next, self._names = next_game, names

    def rows(self) -> list[Row]:
        rows = [variant_row(self, self._next, variant) for variant in self._next.single_variants]
        is_apart = bool(rows)
        for one in self._next.adjustable:
            rows.append(self._table_row(one)._replace(gap_above=is_apart or one.by_seat))
            rows += [self._seat_row(one, s) for s in range(1, len(self._names) + 1) if one.by_seat]
            is_apart = one.by_seat
        return [*rows, Row(gettext("Done"), enter=self.app.close, gap_above=True)]

    def _table_row(self, one: Adjustable) -> Row:
        title, note = self.app.presentation.words_for(one.name)
        value = self._next.value(one.name)
        usual = gettext("standard: {value}", value=value_in_words(one.standard))
        return Row(
            worded(title),
            value_in_words(value),
            one_after_another(note),
            partial(self._turn, one, None),
            self._go_on if isinstance(value, int) else None,
            detail=usual if value != one.standard else "",
        )

    def _seat_row(self, one: Adjustable, seat: Seat) -> Row:
        value = self._next.value(one.name, seat)
        return Row(
            "  " + self._names[seat - 1],
            value_in_words(value),
            gettext("A value for this player alone is a handicap."),
            partial(self._turn, one, seat),
            self._go_on,
            detail=gettext("handicap") if value != self._next.value(one.name) else "",
        )

    def _go_on(self) -> None:
        self.move_to(self.cursor + 1)

    def _turn(self, one: Adjustable, seat: Seat | None, by: int) -> None:
        # Edited card data may have a standard that no house rule could give.
        usual = self._next.value(one.name) if seat else one.standard
        values = list(dict.fromkeys([*one.values, usual]))
        self._next.set(one.name, turned(values, self._next.value(one.name, seat), by), seat)

"""The list of the people who play here, and mending a name on it."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import count

from core.learning.household import Household
from core.rules.messages import Message, commas
from core.rules.moves import Seat
from core.rules.setup import name_key
from core.storage.people import Seating
from tui.drawing.text import clip
from tui.kit.form import Finished, Form, Row, Text, done_row
from tui.kit.stack import App
from tui.language import gettext, worded
from tui.presentation.voice import name_on_offer, name_without_a_seat

_NAME_COLUMNS = 26


def household_of(app: App) -> Household:
    """Everybody whom the saved games, the progress and the settings know."""

    def in_settings(game: str) -> Seating:
        return Seating._make(tuple(app.settings.words(f"{game} {key}")) for key in Seating._fields)

    return Household(app.presentation.game, in_settings)


def name_to_borrow(household: Household, seat: Seat = 1, taken: Iterable[str] = ()) -> str:
    """Such as "Player 2", for somebody who types no name. It is never another's former one."""
    people = household.people
    used = {*map(name_key, [*taken, *people.renamed]), *people.hidden}
    return next(name for name in map(name_on_offer, count(seat)) if name_key(name) not in used)


def in_a_list(app: App, name: str) -> str:
    """A name as a form shows it."""
    return clip(name_without_a_seat(name, app.look.charset), _NAME_COLUMNS)


def people_row(app: App, household: Household) -> Row:
    """The button that leads to the list."""
    return Row(
        worded(PeopleForm.title),
        gettext("Rename somebody, join two names, or hide one."),
        press=partial(PeopleForm, app, household),
    )


class PeopleForm(Form):
    """Everybody, with those who are hidden last."""

    title = Message("People")

    def __init__(self, app: App, household: Household) -> None:
        super().__init__(app)
        self._household, self.notice = household, household.people.notice

    def rows(self) -> list[Row]:
        people, names = self._household.people, self._household.names(with_hidden=True)
        names.sort(key=lambda name: (name_key(name) in people.hidden, name_key(name)))
        nobody = "" if names else gettext("Nobody has played here yet.")
        return [*map(self._row, names), done_row()._replace(note=nobody)]

    def _row(self, name: str) -> Row:
        people = self._household.people
        former = [in_a_list(self.app, old) for old in people.former_names(name)]
        details = [
            gettext("hidden") if name_key(name) in people.hidden else "",
            gettext("also {names}", names=commas(former)) if former else "",
        ]
        return Row(
            in_a_list(self.app, name),
            gettext("Press Enter to rename, join or hide this name."),
            press=partial(_Person, self.app, self._household, name),
            detail=" · ".join(filter(None, details)),
        )


class _Person(Form):
    """What can be done with one name, and the way back from all that has been."""

    def __init__(self, app: App, household: Household, name: str) -> None:
        super().__init__(app)
        self._household, self._was, self._typed = household, name, ""

    @property
    def _name(self) -> str:
        return self._household.people.now(self._was)

    def heading(self) -> str:
        return " · ".join([worded(PeopleForm.title), in_a_list(self.app, self._name)])

    def rows(self) -> list[Row]:
        people, name = self._household.people, self._name
        rename = Row(
            gettext("New name"),
            gettext("Type it, and press Enter. The record, the album and all progress follow."),
            text=Text(self._typed, partial(setattr, self, "_typed")),
            press=lambda: self._rename(self._typed),
        )
        join = Row(
            worded(_Join.title),
            gettext("For one person under two names: this one's games become the other's."),
            press=partial(_Join, self.app, self._household, name, self._rename),
        )
        if name_key(name) in people.hidden:
            hide = Row(gettext("Show again"), press=self._show)
        else:
            note = gettext("It leaves the lists and the record. Its games still count for others.")
            hide = Row(gettext("Hide"), note, press=self._hide)
        # Changes are undone in turn, the latest first.
        latest = [old for old, new in people.renamed.items() if name_key(new) == name_key(name)]
        return [rename, join, hide, *map(self._undo_row, reversed(latest)), done_row()]

    def _rename(self, typed: str) -> None:
        old, before = self._name, len(self._household.names(with_hidden=True))
        self._household.rename(old, typed)
        self._typed, was, new = "", in_a_list(self.app, old), in_a_list(self.app, self._name)
        if len(self._household.names(with_hidden=True)) < before:
            self.done = gettext("{old} is now joined to {new}.", old=was, new=new)
        elif self._name != old:
            self.done = gettext("{old} is now called {new}.", old=was, new=new)

    def _hide(self) -> None:
        self._household.people.hide(self._name)
        self.done = gettext("{name} is hidden.", name=in_a_list(self.app, self._name))

    def _show(self) -> None:
        self._household.people.show(self._name)
        self._say_is_back(self._name)

    def _say_is_back(self, name: str) -> None:
        self.done = gettext("{name} is on the list again.", name=in_a_list(self.app, name))

    def _undo_row(self, old: str) -> Row:
        people = self._household.people

        def undo() -> None:
            people.undo(old)
            self._was = old
            self._say_is_back(old)

        was, new = (in_a_list(self.app, name) for name in (old, people.renamed[old]))
        return Row(
            gettext("Undo"),
            gettext("What was played as {name} goes back to that name.", name=was),
            press=undo,
            detail=gettext("{old} became {new}", old=was, new=new),
        )


class _Join(Form):
    """Those whom somebody might be."""

    title = Message("Join to another")

    def __init__(
        self, app: App, household: Household, name: str, join: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        ruled_out = {name_key(name), *household.met_by(name)}
        self._others = [other for other in household.names() if name_key(other) not in ruled_out]
        self._name, self._join = name, join

    def rows(self) -> list[Row]:
        why = gettext("Names that have sat at one table are different people, so are not offered.")
        last = done_row()._replace(aside=why)
        return [*map(self._row, sorted(self._others, key=name_key)), last]

    def _row(self, other: str) -> Row:
        def join() -> Finished:
            self._join(other)
            return Finished()

        old, new = (in_a_list(self.app, name) for name in (self._name, other))
        return Row(new, gettext("{old} will count as {new}.", old=old, new=new), press=join)

"""A form, described once. `form_screen` draws any form, and `form_plain` prints any."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from core.rules.errors import SetupError
from core.rules.messages import Message
from core.rules.words import narrow
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.style import Span
from tui.kit.stack import App
from tui.language import gettext, worded

Value = TypeVar("Value")


@dataclass
class Values(Generic[Value]):
    """What a row can be set to."""

    now: Value
    every: Sequence[Value]
    set: Callable[[Value], object]
    """It may raise GameError, which the form then shows."""
    called: Callable[[Value], str] = str
    about: Callable[[Value], str] = lambda value: ""

    def turn(self, by: int) -> None:
        """Take the value so many places further on, coming round at the ends."""
        self.set(self.every[(self.every.index(self.now) + by) % len(self.every)])

    @property
    def numbers(self) -> dict[str, Value]:
        """Its values by their digits, if they are numbers. Those can be typed."""
        return {str(value): value for value in self.every if isinstance(value, int)}

    @property
    def span(self) -> Message:
        """Such as "1 to 12"."""
        numbers = list(map(int, self.numbers))
        return Message("{fewest} to {most}", fewest=min(numbers), most=max(numbers))

    def set_number(self, typed: str) -> None:
        """Raises SetupError if it is not one of the numbers."""
        digits = narrow(typed).strip()
        if (number := self.numbers.get(digits.lstrip("0") or digits[:1])) is None:
            raise SetupError(Message("Type a number from {span}.", span=self.span))
        self.set(number)


class Text(NamedTuple):
    """What is typed into a row."""

    now: str | None
    """None while the row shows one of its values instead. Typing then begins a text."""
    set: Callable[[str], object]


class Finished(NamedTuple):
    """What a button gives to end its form. With no result, the form is just left."""

    result: Any = None


class Row(NamedTuple):
    """One line of a form: a value or a text that can be changed, or a button."""

    label: str
    note: str = ""
    values: Values[Any] | None = None
    text: Text | None = None
    press: Callable[[], "Form | Finished | None"] | None = None
    """It may give a form to go into. Like a setter, it may raise GameError."""
    is_chosen: bool | None = None
    """For one of a few buttons, of which one is chosen."""
    detail: str = ""
    """A few words at the end of the line."""
    aside: str = ""
    """Unlike the note, it shows wherever the cursor is."""
    options: Sequence[Span] = ()
    """Lines under the note, on the values that the row can have."""
    gap_above: bool = False
    then: int | None = None
    """The row that Enter takes the cursor to. Without one, Enter turns the value."""
    is_for_screens: bool = False

    @property
    def shown(self) -> str:
        """Its value or its text as it stands. A button has neither."""
        if self.text and self.text.now is not None:
            return self.text.now
        return self.values.called(self.values.now) if self.values else ""


class Form:
    """Rows that a person goes through. The last is the button that ends it."""

    title: Message
    question = Message("Change something by its number, or press Enter to go back.")
    """What plain mode asks."""
    first_row = 0
    """Where the cursor begins."""
    notice: Message | None = None
    """What is amiss as it opens."""
    done = ""
    """What a button has just done, to be said once."""

    def __init__(self, app: App) -> None:
        self.app = app

    def heading(self) -> str:
        """What its screen is called just now."""
        return worded(self.title)

    def come_back(self) -> None:
        """A form that was gone into from this one has been left."""

    def rows(self) -> list[Row]:
        """The rows as they stand now."""
        raise NotImplementedError

    def draw_below(self, canvas: Canvas, area: Rect) -> None:
        """Draw whatever else its screen shows, under the rows."""


def done_row() -> Row:
    """The last row of a form whose changes hold at once."""
    return Row(gettext("Done"), press=Finished, gap_above=True)

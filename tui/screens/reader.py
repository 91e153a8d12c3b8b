"""Pages of text to scroll through: help, rules, the history."""

from collections.abc import Sequence

from core.rules.setup import Setup
from tui.app.stack import App, Screen
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import key_line, stack
from tui.drawing.style import CURSOR, KEY, MUTED, PLAIN
from tui.language import gettext
from tui.play.house_rules import pages_of
from tui.presentation import bindings
from tui.presentation.commands import Axis, Command, Go
from tui.presentation.keymap import Keymap
from tui.presentation.pages import Page, keys_page, laid_out
from tui.presentation.voice import voice_for

_WIDEST = 100
_FAR = 10**9
"""Lines to scroll by, to be sure of reaching the end."""


class Reader(Screen):
    """The screen that scrolls through a page, with a tab for each of the others."""

    def __init__(
        self, app: App, pages: Sequence[Page], page: int = 0, *, at_end: bool = False
    ) -> None:
        super().__init__(app)
        self._pages, self._page = pages, page % len(pages)
        self._top = _FAR if at_end else 0
        self._rows = 1

    def draw(self, canvas: Canvas) -> None:
        x = 1
        for number, page in enumerate(self._pages):
            end = canvas.write(x, 0, f" {page.title} ", CURSOR if number == self._page else PLAIN)
            canvas.spots[str(number)] = Rect(x, 0, end - x, 1)
            x = end + 1
        canvas.write(0, 1, "─" * canvas.area.width, MUTED)
        page, area = self._pages[self._page], canvas.area.inset(2, 2)
        area = area._replace(width=min(area.width, _WIDEST))
        area = area.below(stack(canvas, area, filter(None, [page.picture])) - area.y)
        lines, self._rows = laid_out(page.text, area.width), area.height
        self._top = max(0, min(self._top, len(lines) - self._rows))
        for y, (line, is_heading) in enumerate(lines[self._top : self._top + self._rows], area.y):
            canvas.spans(area.x, y, page.colouring.spans(line, KEY if is_heading else PLAIN))
        canvas.write(0, canvas.area.height - 2, "─" * canvas.area.width, MUTED)
        if self._top + self._rows < len(lines):
            canvas.right(
                canvas.area.width - 2, canvas.area.height - 2, " ↓ " + gettext("more") + " ", KEY
            )
        idle = [] if len(self._pages) > 1 else [Go(Axis.ACROSS, 1)]
        if len(lines) <= self._rows:
            idle += [Go(Axis.DOWN, 1), Go(Axis.PAGE, 1)]
        key_line(canvas, bindings.READER.key_line(idle))

    def press(self, key: str) -> None:
        match bindings.READER.action(key):
            case Go(Axis.ACROSS, by):
                self.click(str((self._page + by) % len(self._pages)))
            case Go(axis, by):
                self._top += by * {Axis.DOWN: 1, Axis.PAGE: self._rows - 1, Axis.WHOLE: _FAR}[axis]
            case Command.BACK:
                self.app.close()

    def click(self, spot: str) -> None:
        self._page, self._top = int(spot), 0


def help_reader(app: App, keymap: Keymap, setup: Setup[object], opened_at: int) -> Reader:
    """A screen's keys, and after them the rules of the game on it."""
    rules = pages_of(app.presentation, setup, voice_for(setup, app.look))
    return Reader(app, [keys_page(keymap), *rules], opened_at)

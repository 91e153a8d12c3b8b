"""Pages of text to scroll through: help, rules, the history."""

from collections.abc import Sequence
from typing import Any

from core.rules.messages import Message
from core.rules.setup import Setup
from tui.drawing.canvas import Canvas
from tui.drawing.parts import key_line, stack, tabs
from tui.drawing.style import KEY, MUTED, PLAIN
from tui.kit.stack import App, Screen
from tui.language import gettext
from tui.presentation import bindings
from tui.presentation.board import Scene
from tui.presentation.house_rules import pages_of
from tui.presentation.keymap import Action, Axis, Binding, Command, Go, Keymap
from tui.presentation.pages import Page, keys_page, laid_out
from tui.presentation.voice import voice_for
from tui.terminal import keys

_WIDEST = 100
_FAR = 10**9
"""Lines to scroll by, to be sure of reaching the end."""


_KEYS = Keymap(
    Binding(
        {**bindings.ACROSS, keys.TAB: Go(Axis.ACROSS, 1)}, short=Message("other pages"), sign="←→"
    ),
    Binding(bindings.DOWN, short=Message("scroll"), sign="↑↓"),
    Binding(
        {keys.SPACE: Go(Axis.PAGE, 1), **bindings.PAGES, **bindings.ENDS}, short=Message("read on")
    ),
    bindings.LEAVE,
    Binding({keys.ENTER: Command.BACK}),
)
_OPENERS = (Command.HELP, Command.SHEET, Command.LISTING, Command.HISTORY, Command.HINT)
"""The key that opened a page closes it too, be it the table's or another screen's."""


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
        titles = {str(number): page.title for number, page in enumerate(self._pages)}
        tabs(canvas, 1, 0, titles, str(self._page))
        canvas.write(0, 1, "─" * canvas.area.width, MUTED)
        page, area = self._pages[self._page], canvas.area.inset(2, 2)
        area = area._replace(width=min(area.width, _WIDEST))
        area = stack(canvas, area, filter(None, [page.picture]))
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
        key_line(canvas, _KEYS.key_line(idle))

    def press(self, key: str) -> None:
        match _KEYS.action(key):
            case Go(Axis.ACROSS, by):
                self.click(str((self._page + by) % len(self._pages)))
            case Go(axis, by):
                self._top += by * {Axis.DOWN: 1, Axis.PAGE: self._rows - 1, Axis.WHOLE: _FAR}[axis]
            case Command.BACK:
                self.app.close()
            case None if self._opens_a_page(key):
                self.app.close()
            case None:
                self.app.no_use_for(key)

    def _opens_a_page(self, key: str) -> bool:
        keymaps = self.app.presentation.keymap, bindings.TABLE
        return any(keymap.action(key) in _OPENERS for keymap in keymaps)

    def click(self, spot: str) -> None:
        self._page, self._top = int(spot), 0


def look_up(
    app: App, what: Action, keymap: Keymap, setup: Setup[object], scene: Scene[Any]
) -> None:
    """Open a board's listing, or else a screen's keys with the rules of its game after them."""
    if what is Command.LISTING:
        app.open(Reader(app, [app.presentation.board.listing(scene)]))
        return
    rules = pages_of(app.presentation, setup, voice_for(setup, app.look))
    app.open(Reader(app, [keys_page(keymap), *rules], -1 if what is Command.SHEET else 0))


def explain_reviews(app: App, keymap: Keymap) -> None:
    """Open what a review means, with a screen's keys after it."""
    app.open(Reader(app, [app.presentation.critic.about(), keys_page(keymap)]))

"""Pages of text to scroll through: help, rules, the history."""

from collections.abc import Sequence

from tui.app.stack import App, Screen
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import key_line
from tui.drawing.style import CURSOR, KEY, MUTED, PLAIN
from tui.input import keys
from tui.presentation.pages import keys_page, laid_out
from tui.presentation.presentation import Page

_WIDEST = 100


class Reader(Screen):
    def __init__(
        self, app: App, pages: Sequence[Page], page: int = 0, *, at_end: bool = False
    ) -> None:
        super().__init__(app)
        self._pages, self._page = pages, page % len(pages)
        self._top = 10**9 if at_end else 0
        self._rows = 1

    def draw(self, canvas: Canvas) -> None:
        x = 1
        for number, page in enumerate(self._pages):
            end = canvas.write(x, 0, f" {page.title} ", CURSOR if number == self._page else PLAIN)
            canvas.spots[str(number)] = Rect(x, 0, end - x, 1)
            x = end + 1
        canvas.write(0, 1, "─" * canvas.area.width, MUTED)
        lines = laid_out(self._pages[self._page].text, min(canvas.area.width - 4, _WIDEST))
        self._rows = canvas.area.height - 4
        self._top = max(0, min(self._top, len(lines) - self._rows))
        for y, (line, is_heading) in enumerate(lines[self._top : self._top + self._rows], 2):
            canvas.write(2, y, line, KEY if is_heading else PLAIN)
        canvas.write(0, canvas.area.height - 2, "─" * canvas.area.width, MUTED)
        if self._top + self._rows < len(lines):
            canvas.right(canvas.area.width - 2, canvas.area.height - 2, " ↓ more ", KEY)
        key_line(
            canvas,
            [
                *([("←→", "other pages")] if len(self._pages) > 1 else []),
                *([("↑↓", "scroll"), (keys.SPACE, "read on")] if len(lines) > self._rows else []),
                (keys.ESC, "back"),
            ],
        )

    def press(self, key: str) -> None:
        page = self._rows - 1
        scroll = {
            keys.UP: -1, keys.DOWN: 1, keys.HOME: -(10**9), keys.END: 10**9,
            keys.PAGE_UP: -page, keys.PAGE_DOWN: page, keys.SPACE: page,
        }  # fmt: skip
        if key in scroll:
            self._top += scroll[key]
        elif key in (keys.LEFT, keys.RIGHT, keys.TAB):
            self.click(str((self._page + (-1 if key == keys.LEFT else 1)) % len(self._pages)))
        elif key in (
            keys.ESC,
            keys.ENTER,
            keys.QUIT,
            keys.HELP,
            keys.SHEET,
            keys.LOOK,
            keys.HISTORY,
        ):
            self.app.close()

    def click(self, spot: str) -> None:
        self._page, self._top = int(spot), 0


def help_reader(app: App, key_rows: Sequence[tuple[str, str]], page: int) -> Reader:
    return Reader(app, [keys_page(key_rows), *app.presentation.pages(app.look)], page)

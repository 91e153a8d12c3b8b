"""The screen that makes a game's page, and then says where it is."""

from pathlib import Path

from core.log.replay import Log
from core.rules.errors import GameError
from tui.drawing.canvas import Canvas
from tui.drawing.parts import centred_lines, key_line, progress_bar
from tui.drawing.style import BOLD, GOLD, MUTED, PLAIN, WARNING, Span
from tui.drawing.text import wrap
from tui.features.share.making import page_maker
from tui.features.share.saving import named_after, save
from tui.features.share.words import SHARE_TITLE, under_way, what_it_is
from tui.kit.stack import App, Screen
from tui.kit.waiting import SECONDS_A_FRAME, Task
from tui.language import gettext, worded
from tui.presentation import bindings
from tui.presentation.keymap import Binding, Command, Keymap
from tui.terminal import keys

_KEYS = Keymap(Binding({keys.ENTER: Command.CHOOSE}), bindings.LEAVE)


class Sharing(Screen):
    """Whoever leaves before the page is ready leaves no file."""

    def __init__(self, app: App, log: Log, file: Path | None) -> None:
        """`file` is the log's. Raises GameError if the game is too long."""
        super().__init__(app)
        self._match, self._file = log.match, file
        self._task = Task(app, page_maker(app, log))
        self._outcome: list[Span] = []

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, worded(SHARE_TITLE))
        if self._outcome:
            area = canvas.area.inset(2, 1)
            lines = (
                (line, style)
                for text, style in self._outcome
                for line in wrap(text, area.width) or [""]
            )
            centred_lines(canvas, area, [*lines])
        else:
            progress_bar(canvas, under_way(self._task.share_done), self._task.share_done)
        key_line(canvas, _KEYS.key_line())

    def next_tick(self) -> float | None:
        return None if self._outcome else self.app.clock() + SECONDS_A_FRAME

    def tick(self) -> None:
        if self._outcome or not self._task.future.done():
            return
        try:
            path = save(self._task.future.result(), named_after(self._file, self._match.game))
        except GameError as error:
            self._outcome = [(worded(error), WARNING)]
        else:
            self._outcome = [
                (gettext("The page is ready:"), BOLD),
                (Path(path).name, GOLD),
                *((line, PLAIN) for line in ("", *what_it_is(is_over=self._match.over), "")),
                (path, MUTED),
            ]

    def press(self, key: str) -> None:
        action = _KEYS.action(key)
        if action is Command.BACK or (action and self._outcome):
            self._task.stop()
            self.app.close()
        elif not action:
            self.app.no_use_for(key)

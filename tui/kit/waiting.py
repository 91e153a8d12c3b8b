"""Slow work in the background, and the screen that stands in while a search goes on."""

from collections.abc import Callable, Iterable
from concurrent.futures import wait
from typing import Generic, TypeVar

from core.rules.errors import GameError
from core.rules.messages import Message
from core.storage.listing import Progress
from tui.drawing.canvas import Canvas
from tui.drawing.parts import key_line, paragraph, progress_bar
from tui.drawing.style import WARNING
from tui.kit.stack import App, Screen
from tui.language import gettext, worded
from tui.presentation import bindings
from tui.presentation.keymap import Command, Keymap

Found = TypeVar("Found")

SECONDS_A_FRAME = 0.05
"""Between two looks at a search that a screen is waiting for."""
_UNNOTICED = 0.15
"""Seconds for which it is better to wait than to flash a screen."""
_KEYS = Keymap(bindings.CHOOSE._replace(short=Message("start with these")), bindings.LEAVE)


class _Abandoned(Exception):
    """Nobody waits for the work any more."""


class Task(Generic[Found]):
    """Work that says what share of it is done, and can be stopped whenever it does."""

    def __init__(self, app: App, work: Callable[[Callable[[float], None]], Found]) -> None:
        self.share_done, self._is_wanted = 0.0, True
        self.future = app.in_background(lambda: work(self._progress))

    def _progress(self, share: float) -> None:
        if not self._is_wanted:
            raise _Abandoned
        self.share_done = share

    def stop(self) -> None:
        """Give it up."""
        self._is_wanted = False


class Search(Generic[Found]):
    """A search in the background, with what it has found and how far it has got."""

    def __init__(self, app: App, finding: Iterable[Found | Progress]) -> None:
        self.progress: Progress | None = None
        self._found: list[Found] = []
        self.fault: GameError | None = None
        """Why it has failed, if it has."""
        self._is_wanted = True
        self.future = app.in_background(lambda: self._run(finding))

    def _run(self, finding: Iterable[Found | Progress]) -> None:
        try:
            for one in finding:
                if not self._is_wanted:
                    return
                if isinstance(one, Progress):
                    self.progress = one
                else:
                    self._found.append(one)
        except GameError as error:
            self.fault = error

    @property
    def found(self) -> list[Found]:
        """So far."""
        return list(self._found)

    def stop(self) -> list[Found]:
        """End it, and give what it has found. A fault in the program is raised here."""
        self._is_wanted = False
        if self.future.done():
            self.future.result()
        return self.found


def after_search(
    app: App,
    title: Message,
    finding: Iterable[Found | Progress],
    then: Callable[[list[Found]], Screen],
    *,
    may_cut_short: bool = False,
) -> Screen:
    """The screen that `then` makes of what is found, or one that waits and turns into it.

    If the search fails, that one stays and says why.
    """
    search = Search(app, finding)
    if wait([search.future], _UNNOTICED).done and not search.fault:
        return then(search.stop())
    return _Waiting(app, title, search, then, may_cut_short)


class _Waiting(Screen, Generic[Found]):
    def __init__(
        self,
        app: App,
        title: Message,
        search: Search[Found],
        then: Callable[[list[Found]], Screen],
        may_cut_short: bool,
    ) -> None:
        super().__init__(app)
        self._title, self._search, self._then = title, search, then
        self._may_cut_short = may_cut_short
        self._fault: GameError | None = None
        """The search's, once it has been drawn."""

    @property
    def _keymap(self) -> Keymap:
        may_go_on = self._may_cut_short and self._search.progress and not self._search.fault
        return _KEYS if may_go_on else _KEYS.without(Command.CHOOSE)

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, worded(self._title))
        self._fault = self._search.fault
        if self._fault:
            paragraph(canvas, canvas.area.inset(2, 2), worded(self._fault), WARNING)
        elif progress := self._search.progress:
            progress_bar(canvas, worded(progress.message()), progress.done / progress.total)
        else:
            canvas.centre(canvas.area, canvas.area.middle_row, gettext("One moment…"))
        key_line(canvas, self._keymap.key_line())

    def next_tick(self) -> float | None:
        return None if self._fault else self.app.clock() + SECONDS_A_FRAME

    def tick(self) -> None:
        if self._search.future.done() and not self._search.fault:
            self.app.replace(self._then(self._search.stop()))

    def press(self, key: str) -> None:
        match self._keymap.action(key):
            case Command.CHOOSE:
                self.app.replace(self._then(self._search.stop()))
            case Command.BACK:
                self._search.stop()
                self.app.close()
            case _:
                self.tick()

"""A stack of screens, driven by keys and a clock. It runs with or without a terminal."""

import time
from collections.abc import Callable
from pathlib import Path

from core.play.match import Match
from core.rules.words import narrow, one_line
from core.storage.session import Session
from tui.app.settings import Settings
from tui.drawing.canvas import Canvas
from tui.drawing.parts import KEY_SPOT
from tui.drawing.text import ASCII, FULL, wrap
from tui.input import keys
from tui.input.repeat import DOUBLED_WITHIN
from tui.presentation.presentation import Presentation
from tui.presentation.voice import Look

SMALLEST = (80, 24)


class Screen:
    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def takes_text(self) -> bool:
        """Is a line being typed? Then keys arrive as they are, not in lower case."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """Text for the line being typed. It comes only while the screen `takes_text`."""

    def click(self, spot: str) -> None:
        """A click on one of the spots that `draw` left on the canvas."""

    def next_tick(self) -> float | None:
        """When, by the app's clock, to call `tick`. None to sleep until a key."""
        return None

    def tick(self) -> None:
        """Time has passed."""


class App:
    def __init__(
        self, presentation: Presentation, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.presentation, self.clock = presentation, clock
        self.settings = Settings()
        self.overrides: dict[str, str] = {}
        """Settings from the command line, which last for this run."""
        self.data_notices: list[str] = []
        self.can_encode_chinese = self.has_chinese_font = True
        self.seed: int | None = None
        self.log: Path | None = None
        """These two are for the first new game."""
        self.session: Session | None = None
        """The last game at the table, for the farewell."""
        self.screens: list[Screen] = []
        self.canvas = Canvas(*SMALLEST)
        self._last_click = (keys.Click(-1, -1), 0.0)

    def setting(self, name: str) -> str:
        return self.overrides.get(name) or self.settings[name]

    def change(self, name: str, value: str) -> None:
        self.overrides.pop(name, None)
        self.settings.set(name, value)

    @property
    def notices(self) -> list[str]:
        """What is amiss in the settings and the card data, for the first screen to say."""
        return [*self.settings.notices, *self.data_notices]

    @property
    def look(self) -> Look:
        charset = self.setting("characters")
        if charset == "auto":
            charset = FULL if self.has_chinese_font else ASCII
        return Look(charset if self.can_encode_chinese else ASCII, self.setting("lang"))

    @property
    def uses_mouse(self) -> bool:
        return self.setting("mouse") == "on"

    def begin(self, match: Match) -> Session:
        session = Session(match, self.seed)
        session.save_as(self.log)
        self.seed = self.log = None
        return session

    def sit_down(self, session: Session) -> None:
        if self.session and self.session is not session:
            self.session.close()
        self.session = session

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)

    def close(self) -> None:
        self.screens.pop()

    def replace(self, screen: Screen) -> None:
        self.screens[-1] = screen

    def quit(self) -> None:
        self.screens.clear()

    @property
    def _cramped(self) -> bool:
        return self.canvas.area.width < SMALLEST[0] or self.canvas.area.height < SMALLEST[1]

    def frame(self, width: int, height: int) -> Canvas:
        self.canvas = Canvas(width, height, self.look.charset)
        if self._cramped:
            plea = (
                f"Please make this window at least 80×24. It is {width}×{height}. Nothing is lost."
            )
            for y, line in enumerate(wrap(plea, width)):
                self.canvas.write(0, y, line)
        else:
            self.screens[-1].draw(self.canvas)
        return self.canvas

    def timeout(self) -> float | None:
        due = None if self._cramped else self.screens[-1].next_tick()
        return None if due is None else max(0.0, due - self.clock())

    def handle(self, event: keys.Event | None) -> None:
        """None means that the timeout has run out."""
        screen = self.screens[-1]
        if event == keys.NOTHING or (self._cramped and event != keys.QUIT):
            return
        if event is None:
            screen.tick()
        elif isinstance(event, str):
            self._press(event)
        elif isinstance(event, keys.Paste):
            if screen.takes_text and (line := one_line(event.text)):
                screen.paste(line)
        elif self.uses_mouse and isinstance(event, keys.Wheel):
            self._press(keys.DOWN if event.down else keys.UP)
        elif self.uses_mouse and isinstance(event, keys.Click):
            self._click(event)

    def _click(self, click: keys.Click) -> None:
        """A double click is one click: its second half would land on the next screen's button."""
        spot = self.canvas.spot_at(click.x, click.y)
        if click.dragged_from and self.canvas.spot_at(*click.dragged_from) != spot:
            return
        (last, then), now = self._last_click, self.clock()
        self._last_click = (click, now)
        if spot is None or (
            click.y == last.y and abs(click.x - last.x) <= 1 and now - then < DOUBLED_WITHIN
        ):
            return
        if spot.startswith(KEY_SPOT):
            self._press(spot.removeprefix(KEY_SPOT), clicked=True)
        else:
            self.screens[-1].click(spot)

    def _press(self, key: str, *, clicked: bool = False) -> None:
        screen = self.screens[-1]
        if not screen.takes_text:
            key = narrow(key).lower() if keys.is_character(key) else key
            key = {" ": keys.SPACE, keys.F1: keys.HELP}.get(key, key)
        if not clicked or key.isascii():  # the sign for "arrows" is no one key
            screen.press(key)

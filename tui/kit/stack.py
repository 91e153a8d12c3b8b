"""A stack of screens, driven by keys and a clock. It runs with or without a terminal."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple, TypeVar

from core.play.match import AnyMatch, fresh_seed
from core.rules.messages import Message, sentences
from core.rules.words import narrow, one_line
from core.storage.session import Session
from tui.drawing.canvas import Canvas
from tui.drawing.parts import KEY_SPOT, TWIN_SPOT, title_bar
from tui.drawing.style import LIT
from tui.drawing.text import pad, wrap
from tui.kit.console import Console
from tui.kit.settings import Preferences
from tui.language import gettext, worded
from tui.presentation import bindings
from tui.presentation.keymap import Command
from tui.presentation.offers import Wishes
from tui.presentation.presentation import AnyPresentation
from tui.terminal import keys
from tui.terminal.inbox import DOUBLED_WITHIN

SMALLEST = (80, 24)
_STRAY_TEXT = Message("Those keys came all at once, as a paste does, so they were ignored.")
_TOO_SOON = Message("That key came too soon, so it was ignored. If you meant it, press it again.")
_IN_A_BURST = Message("Keys that come together never show a hand. Press that key by itself.")
_THOSE_BELOW = Message("Try a key from the bottom row.")
Result = TypeVar("Result")


class Screen:
    """Whatever fills the window: it draws itself on a canvas, and takes keys as strings."""

    clicks_repeat = False
    """Does a second click, hard behind one on the same screen, count too?"""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def takes_text(self) -> bool:
        """Is a line being typed? Then keys arrive as they are, not in lower case."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Draw the whole screen, and leave a spot on the canvas for whatever takes a click."""
        raise NotImplementedError

    def draw_title(self, canvas: Canvas, about: str) -> None:
        """Draw the top row: the game's title, and what this screen is."""
        title_bar(canvas, self.app.presentation.full_title(self.app.look), about)

    def press(self, key: str) -> None:
        """Act on a key."""
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """Text for the line being typed. It comes only while the screen `takes_text`."""

    def click(self, spot: str) -> None:
        """A click on one of the spots that `draw` left on the canvas."""

    def come_back(self) -> None:
        """The screen that was over this one has closed, and may have changed what it shows."""

    def next_tick(self) -> float | None:
        """When, by the app's clock, to call `tick`. None to sleep until a key."""
        return None

    def tick(self) -> None:
        """Do what has come due, now that the time of `next_tick` has come."""


class Entry(NamedTuple):
    """What a feature, or a game, puts on the start menu."""

    label: Message
    detail: Message
    open: Callable[["App"], Screen] | None
    """None for an entry that only plain mode needs, since the screens have a key for it."""
    in_words: Callable[["App", Console], object]
    """What plain mode does for it. It raises EOFError to end the program."""
    is_basic: bool = False
    """Is it one of the few that a newcomer needs to notice?"""


class App(Preferences):
    """The open screens, of which the top one is drawn and gets the keys, and what they share."""

    def __init__(
        self,
        presentation: AnyPresentation,
        start_screen: Callable[["App"], Screen],
        own_entries: Sequence[Entry] = (),
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__(presentation.settings)
        self.presentation, self.own_entries, self.clock = presentation, own_entries, clock
        self._start_screen = start_screen
        self.data_notices: list[Message] = []
        self.has_colour, self.has_pixels = True, False
        self.hovered: str | None = None
        """The spot that the mouse has moved to since the last key or click."""
        self.seed: int | None = None
        self.log: Path | None = None
        self.wishes = Wishes()
        """These three are from the command line, for the first new game."""
        self.session: Session | None = None
        """The last game at the table, for the farewell."""
        self.screens: list[Screen] = []
        self.canvas = Canvas(*SMALLEST)
        self._last_click: tuple[keys.Click, float, Screen | None] = (keys.Click(-1, -1), 0.0, None)
        self._burst: float | None = None
        """When the key in hand was read, if it came with others."""
        self._dropped_burst: float | None = None
        self._why_dropped: Message | None = None

    @property
    def notices(self) -> list[Message]:
        """What is amiss in the settings and the data, for the first screen to say."""
        return [*self.settings.notices, *self.data_notices, *filter(None, [self.language_fault])]

    def begin(self, match: AnyMatch) -> Session:
        """Start saving a new game."""
        session = Session(match, self.seed)
        session.save_as(self.log)
        self.seed, self.log, self.wishes = None, None, Wishes()
        return session

    def take_seed(self) -> int:
        """The seed from the command line if it is still unused, or else a new one."""
        seed, self.seed = self.seed, None
        return fresh_seed() if seed is None else seed

    def sit_down(self, session: Session) -> None:
        """Make this the game at the table, and close the one before it."""
        if self.session and self.session is not session:
            self.session.close()
        self.session = session

    def in_background(self, work: Callable[[], Result]) -> Future[Result]:
        """Start slow work, so that keys are heard meanwhile. It must share nothing with screens."""
        future = Future[Result]()

        def run() -> None:
            try:
                future.set_result(work())
            except Exception as fault:
                future.set_exception(fault)

        threading.Thread(target=run, daemon=True).start()  # an executor would delay quitting
        return future

    def open(self, screen: Screen) -> None:
        """Put a screen over the present one."""
        self.screens.append(screen)

    def close(self) -> None:
        """Go back to the screen under the present one, or end if there is none."""
        self.screens.pop()
        if self.screens:
            self.screens[-1].come_back()

    def replace(self, screen: Screen) -> None:
        """Put a screen in the present one's place."""
        self.screens[-1] = screen

    def start_over(self) -> None:
        """Close every screen, and show the start screen."""
        self.screens[:] = [self._start_screen(self)]

    def quit(self) -> None:
        """End the program."""
        self.screens.clear()

    @property
    def _cramped(self) -> bool:
        return self.canvas.area.width < SMALLEST[0] or self.canvas.area.height < SMALLEST[1]

    def frame(self, width: int, height: int) -> Canvas:
        """Draw the top screen, or a plea for room if the window is too small."""
        self.canvas = Canvas(width, height, self.look.charset, self.has_colour, self.has_pixels)
        if self._cramped:
            plea = gettext(
                "Please make this window at least 80×24. It is {width}×{height}. Nothing is lost.",
                width=width,
                height=height,
            )
            for y, line in enumerate(wrap(plea, width)):
                self.canvas.write(0, y, line)
        else:
            self.screens[-1].draw(self.canvas)
            if self._why_dropped:
                bar = pad(f" {worded(self._why_dropped)}", width)
                self.canvas.write(0, height - 2, bar, LIT)
        return self.canvas

    def timeout(self) -> float | None:
        """How many seconds to wait for a key before the screen has work to do; None for ever."""
        due = None if self._cramped else self.screens[-1].next_tick()
        return None if due is None else max(0.0, due - self.clock())

    def handle(self, event: keys.Event | None) -> None:
        """Pass an event to the top screen. None means that the timeout has run out."""
        screen, self._burst = self.screens[-1], None
        if isinstance(event, keys.InBurst):
            event, self._burst = event
            if self._burst == self._dropped_burst:
                return
        if event == keys.NOTHING or (self._cramped and event != bindings.TABLE.key(Command.QUIT)):
            return
        if event is None:
            screen.tick()
            return
        if isinstance(event, keys.Hover):
            self.hovered = self.canvas.spot_at(*event) or self.hovered
            return
        self._why_dropped = self.hovered = None
        if event == keys.STRAY_TEXT:
            self.drop_key(_STRAY_TEXT)
        elif isinstance(event, str):
            self._press(event)
        elif isinstance(event, keys.Paste):
            if screen.takes_text and (line := one_line(event.text)):
                screen.paste(line)
        elif self.uses_mouse and isinstance(event, keys.Wheel):
            self._press(keys.DOWN if event.down else keys.UP)
        elif self.uses_mouse and isinstance(event, keys.Click):
            self._click(event)

    def drop_key(self, why: Message = _TOO_SOON) -> None:
        """Say that the key in hand does nothing. The rest of its burst counted on it, and goes."""
        self._why_dropped, self._dropped_burst = why, self._burst

    def no_use_for(self, key: str, instead: Message = _THOSE_BELOW) -> None:
        """Say that a key does nothing here, and what would."""
        self._why_dropped = sentences(bindings.does_nothing(key), instead)

    def admits_to_a_hand(self) -> bool:
        """May the key in hand lift a curtain or open a peek? If not, it is dropped."""
        if self._burst is not None:
            self.drop_key(_IN_A_BURST)
        return self._burst is None

    def _click(self, click: keys.Click) -> None:
        """Pass a click on. A double one counts once, or it would press the next screen too."""
        spot = self.canvas.spot_at(click.x, click.y)
        if click.dragged_from and self.canvas.spot_at(*click.dragged_from) != spot:
            return
        (last, then, was_on), now, screen = self._last_click, self.clock(), self.screens[-1]
        self._last_click = (click, now, screen)
        is_double = click.y == last.y and abs(click.x - last.x) <= 1 and now - then < DOUBLED_WITHIN
        if spot is None or (is_double and not (screen.clicks_repeat and screen is was_on)):
            return
        if spot.startswith(KEY_SPOT):
            self._press(spot.removeprefix(KEY_SPOT), clicked=True)
        else:
            self.screens[-1].click(spot.removeprefix(TWIN_SPOT))

    def _press(self, key: str, *, clicked: bool = False) -> None:
        screen = self.screens[-1]
        if keys.is_character(key) and not screen.takes_text:
            key = narrow(key).lower()
            key = keys.SPACE if key == " " else key
        if not clicked or key.isascii():  # the sign for "arrows" is no one key
            screen.press(key)

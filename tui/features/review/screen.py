"""The review of a finished game: what keys, clicks and time do to it."""

from enum import Enum, auto

from core.play.match import AnyMatch
from core.play.review import Review
from core.rules.messages import Message
from core.rules.moves import Seat
from core.rules.remarks import Remark
from tui.drawing.canvas import Canvas
from tui.drawing.parts import key_line, progress_bar, title_bar
from tui.features.review.face import ROW_SPOT, SEAT_SPOT, Cursor, ReviewFace
from tui.features.review.retry import Retry
from tui.features.review.words import ReviewWords, check_reviewable, under_way
from tui.kit.reader import explain_reviews
from tui.kit.stack import App, Screen
from tui.language import gettext
from tui.presentation import bindings
from tui.presentation.keymap import Action, Axis, Binding, Command, Go, Keymap
from tui.presentation.voice import NAME_COLUMNS, voice_for
from tui.terminal import keys

_SECONDS_A_FRAME = 0.1


class _Request(Enum):
    RETRY = auto()
    HIDE_ANSWERS = auto()


KEYS = Keymap(
    Binding(
        {**bindings.ACROSS, keys.TAB: Go(Axis.ACROSS, 1)},
        Message("Go to another player."),
        Message("player"),
        "←→",
    ),
    Binding(bindings.DOWN, Message("Go up or down the list. A click works too."), sign="↑↓"),
    Binding(
        dict.fromkeys(("n", keys.SPACE), Command.NEXT),
        Message("Go to the next entry, and at last to the next player's."),
        Message("next"),
    ),
    Binding(
        {keys.ENTER: Command.CHOOSE},
        Message("See the table as it was, or the overview again."),
        Message("table"),
    ),
    Binding(
        {"t": _Request.RETRY},
        Message("Try the decision again, where moves have chances."),
        Message("try again"),
    ),
    Binding(
        {"h": _Request.HIDE_ANSWERS},
        Message("Hide the best moves, to find them yourself; or show them."),
        Message("hide best"),
    ),
    bindings.HELP,
    bindings.LEAVE._replace(help=Message("Go back.")),
)


class _Abandoned(Exception):
    """Nobody waits for the review any more."""


class ReviewScreen(Screen):
    """The screen of a review: a progress bar while it is made, and then its remarks."""

    def __init__(self, app: App, match: AnyMatch) -> None:
        """Raises GameError if the game can't be reviewed."""
        check_reviewable(match)
        super().__init__(app)
        self._voice = voice_for(match.setup, app.look, NAME_COLUMNS)
        self._share_done, self._is_wanted = 0.0, True
        self._face: ReviewFace | None = None
        self._cursor, self._is_at_the_table, self._note = Cursor(_most_curious(match)), False, ""
        copy = match.copy()
        self._future = app.in_background(lambda: Review(copy, copy.setup.seats, self._progress))
        self.tick()

    def _progress(self, share: float) -> None:
        if not self._is_wanted:
            raise _Abandoned
        self._share_done = share

    def next_tick(self) -> float | None:
        return None if self._face else self.app.clock() + _SECONDS_A_FRAME

    def tick(self) -> None:
        if self._future.done() and not self._face:
            words = ReviewWords(self._future.result(), self.app.presentation, self._voice)
            self._face = ReviewFace(words, self.app.presentation)

    def on_move(self, number: int) -> str:
        """What was wrong with a move, if the review is ready and anything was."""
        return self._face.words.on_move(number) if self._face else ""

    @property
    def _remark(self) -> Remark | None:
        pointed = self._face.pointed(self._cursor) if self._face else None
        return pointed.remark if pointed else None

    def draw(self, canvas: Canvas) -> None:
        keymap = KEYS
        if self._face and self._face.hides_answers:
            keymap = keymap.reworded(_Request.HIDE_ANSWERS, short=Message("show best"))
        if not self._face:
            title_bar(canvas, gettext("Review"))
            progress_bar(canvas, under_way(self._share_done), self._share_done)
        elif self._is_at_the_table:
            self._face.draw_on_the_table(canvas, self._cursor, self._note)
            keymap = keymap.reworded(Command.CHOOSE, short=Message("overview"))
        else:
            self._face.draw_overview(canvas, self._cursor, self._note)
        key_line(canvas, keymap.key_line(self._idle_keys()))

    def _idle_keys(self) -> list[Action]:
        idle: list[Action] = []
        if not (self._face and len(self._face.highlights) > 1):
            idle.append(Go(Axis.ACROSS, 1))
        if not self._remark:
            idle += [Command.NEXT, Command.CHOOSE]
        if not (self._remark and self._remark.chances):
            idle += [_Request.RETRY, _Request.HIDE_ANSWERS]
        return idle

    def press(self, key: str) -> None:
        self.tick()
        self._note = ""
        match KEYS.action(key):
            case Command.BACK if self._is_at_the_table:
                self._is_at_the_table = False
            case Command.BACK:
                self._is_wanted = False
                self.app.close()
            case Command.HELP:
                explain_reviews(self.app, KEYS)
            case action if self._face:
                self._obey(action, self._face)

    def _obey(self, action: Action | None, face: ReviewFace) -> None:
        (seat, row), listed = self._cursor, face.highlights
        match action:
            case Go(Axis.ACROSS, by):
                self._go_to(Cursor((seat - 1 + by) % len(listed) + 1))
            case Go(_, by):
                self._go_to(Cursor(seat, max(0, min(row + by, len(listed[seat]) - 1))))
            case Command.NEXT:
                every = [Cursor(s, r) for s in listed for r in range(len(listed[s]))]
                self._go_to(next((c for c in every if c > self._cursor), [*every, self._cursor][0]))
            case Command.CHOOSE if self._remark:
                self._is_at_the_table = not self._is_at_the_table
            case _Request.HIDE_ANSWERS:
                face.hides_answers = not face.hides_answers
            case _Request.RETRY if self._remark and self._remark.chances:
                self.app.open(Retry(self.app, face.words, self._remark, self._come_back))

    def _go_to(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._is_at_the_table &= self._remark is not None

    def _come_back(self, praise: str) -> None:
        self._note = f"★ {praise}"

    def click(self, spot: str) -> None:
        kind, _, number = spot.rpartition(" ")
        self._note = ""
        if f"{kind} " == SEAT_SPOT:
            self._go_to(Cursor(int(number)))
        elif not self._is_at_the_table:
            cursor = self._cursor._replace(row=int(number))
            self._is_at_the_table = f"{kind} " == ROW_SPOT and cursor == self._cursor
            self._cursor = cursor


def _most_curious(match: AnyMatch) -> Seat:
    """A person who lost, if there is one."""
    people, winners = match.setup.people, match.outcome().winners
    return min(match.setup.seats, key=lambda seat: (seat not in people, seat in winners))

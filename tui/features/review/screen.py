"""The review of a finished game: what keys, clicks and time do to it."""

from enum import Enum, auto

from core.play.match import AnyMatch
from core.rules.messages import Message
from core.rules.moves import Seat
from core.rules.remarks import Grade, Remark
from tui.drawing.canvas import Canvas
from tui.drawing.parts import key_line, progress_bar, title_bar
from tui.features.review.face import ROW_SPOT, SEAT_SPOT, Cursor, ReviewFace
from tui.features.review.making import Making
from tui.features.review.retry import Retry
from tui.features.review.words import under_way
from tui.kit.reader import Reader, explain_reviews
from tui.kit.stack import App, Screen
from tui.language import gettext
from tui.presentation import bindings
from tui.presentation.keymap import Action, Axis, Binding, Command, Go, Keymap
from tui.terminal import keys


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
        Message("Go to the next marked entry, and at last to the next player's."),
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
    bindings.EVERY_MOVE,
    bindings.HELP,
    bindings.LEAVE._replace(help=Message("Go back.")),
)


class ReviewScreen(Screen):
    """The screen of a review: a progress bar while it is made, and then its remarks."""

    def __init__(self, app: App, making: Making) -> None:
        """Raises GameError if the game can't be reviewed."""
        making.start()
        super().__init__(app)
        self._making = making
        self._face: ReviewFace | None = None
        self._cursor, self._is_at_the_table = Cursor(_most_curious(making.match)), False
        self.tick()

    def next_tick(self) -> float | None:
        return self._making.next_look()

    def tick(self) -> None:
        self._making.look()
        if self._making.words and not self._face:
            self._face = ReviewFace(self._making.words)

    @property
    def _remark(self) -> Remark | None:
        return self._face.pointed(self._cursor) if self._face else None

    def draw(self, canvas: Canvas) -> None:
        keymap = KEYS
        if self._face and self._face.hides_answers:
            keymap = keymap.reworded(_Request.HIDE_ANSWERS, short=Message("show best"))
        if not self._face:
            title_bar(canvas, gettext("Review"))
            progress_bar(canvas, under_way(self._making.share_done), self._making.share_done)
        elif self._is_at_the_table:
            self._face.draw_on_the_table(canvas, self._cursor)
            keymap = keymap.reworded(Command.CHOOSE, short=Message("overview"))
        else:
            self._face.draw_overview(canvas, self._cursor)
        key_line(canvas, keymap.key_line(self._idle_keys()))

    def _idle_keys(self) -> list[Action]:
        if not self._face:
            return [Go(Axis.ACROSS, 1), Command.NEXT, Command.CHOOSE, *_Request]
        idle: list[Action] = [] if len(self._face.rows) > 1 else [Go(Axis.ACROSS, 1)]
        if not self._remark:
            idle.append(Command.CHOOSE)
        if not (self._remark and self._remark.chances):
            idle.append(_Request.RETRY)
        if not self._face.words.review.curve(self._cursor.seat):
            idle.append(_Request.HIDE_ANSWERS)
        return idle

    def press(self, key: str) -> None:
        self.tick()
        action = KEYS.action(key)
        if self._face and action not in (Command.HINT, Command.CHOOSE):
            self._face.solved = None
        match action:
            case Command.BACK if self._is_at_the_table:
                self._is_at_the_table = False
            case Command.BACK:
                self._making.stop()
                self.app.close()
            case Command.HELP:
                explain_reviews(self.app, KEYS)
            case None:
                self.app.no_use_for(key)
            case _ if self._face:
                self._obey(action, self._face)

    def _obey(self, action: Action | None, face: ReviewFace) -> None:
        (seat, row), listed, shown = self._cursor, face.rows, face.shown(self._cursor)
        match action:
            case Go(Axis.ACROSS, by):
                self._go_to(Cursor((seat - 1 + by) % len(listed) + 1))
            case Go(_, by):
                self._go_to(Cursor(seat, max(0, min(row + by, len(listed[seat]) - 1))))
            case Command.NEXT:
                stops = [
                    Cursor(seat, row)
                    for seat, rows in listed.items()
                    for row, remark in enumerate(rows)
                    if not (remark and remark.grade is Grade.GOOD)
                ]
                self._go_to(next((stop for stop in stops if stop > self._cursor), stops[0]))
            case Command.CHOOSE if shown:
                self._is_at_the_table = not self._is_at_the_table
            case Command.CHOOSE:
                self._obey(Command.NEXT, face)
            case Command.HINT if shown and shown.remark.chances:
                self.app.open(Reader(self.app, [face.ranking(shown).page()]))
            case _Request.HIDE_ANSWERS:
                face.hides_answers = not face.hides_answers
            case _Request.RETRY if shown and shown.remark.chances:
                self.app.open(Retry(self.app, face, shown.remark))

    def _go_to(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._is_at_the_table &= self._remark is not None

    def click(self, spot: str) -> None:
        kind, _, number = spot.rpartition(" ")
        if self._face:
            self._face.solved = None
        if f"{kind} " == SEAT_SPOT:
            self._go_to(Cursor(int(number)))
        elif not self._is_at_the_table:
            cursor = self._cursor._replace(row=int(number))
            self._is_at_the_table = f"{kind} " == ROW_SPOT and cursor == self._cursor
            self._go_to(cursor)


def _most_curious(match: AnyMatch) -> Seat:
    """A person who lost, if there is one."""
    people, winners = match.setup.people, match.outcome().winners
    return min(match.setup.seats, key=lambda seat: (seat not in people, seat in winners))

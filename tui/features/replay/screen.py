"""The replay viewer."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any

from core.play.match import AnyMatch
from core.rules.errors import GameError
from core.rules.messages import Message
from core.rules.moves import CHANCE, Viewpoint
from core.rules.remarks import Remark
from core.storage.session import Session
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip, key_line
from tui.drawing.style import GOLD, KEY, MUTED, PLAIN, WARNING, Span
from tui.drawing.text import width
from tui.features.replay.moment import Moment
from tui.features.review.making import Making
from tui.features.review.ranking import rows_in
from tui.features.review.screen import ReviewScreen
from tui.features.review.words import under_way
from tui.kit.prompt import Field, Prompt, ScreenWithField
from tui.kit.reader import Reader, look_up
from tui.kit.stack import App, Screen
from tui.kit.tabletop import draw_tabletop
from tui.language import gettext, labelled, ngettext, one_after_another, worded
from tui.presentation import bindings
from tui.presentation.board import Scene
from tui.presentation.keymap import Action, Axis, Binding, Command, Go, Keymap
from tui.presentation.menu import Choice
from tui.presentation.narrator import ROUND, TURN
from tui.presentation.story import Timeline, headlines, opening_viewpoint, viewpoints
from tui.presentation.voice import NAME_COLUMNS, voice_for
from tui.terminal import keys

_MOVES_A_SECOND = (0.5, 1, 2, 4, 8, 16)
_MORE_PROMPT_ROWS = 2
_ROWS_FOR_BOTH = 34
"""From so many on, a window has room for the buttons and a ranking, and starts with both."""
_SPOT = "position "


class _Request(Enum):
    AUTOPLAY = auto()
    FASTER = auto()
    SLOWER = auto()
    VIEWPOINT = auto()
    JUMP = auto()
    PLAY_ON = auto()
    COMMENT = auto()


KEYS = Keymap(
    # Translators: on the bottom row of a replay: one move of the game.
    Binding(bindings.ACROSS, Message("Go one move back or on."), Message("a move"), "←→"),
    Binding(bindings.DOWN, Message("Go one turn back or on."), Message("a turn"), "↑↓"),
    Binding(
        {keys.PAGE_UP: bindings.PAGES[keys.PAGE_UP]},
        Message("Go one round back."),
        Message("round back"),
    ),
    Binding(
        {keys.PAGE_DOWN: bindings.PAGES[keys.PAGE_DOWN]},
        Message("Go one round on."),
        Message("round on"),
    ),
    Binding(bindings.ENDS, Message("Go to the start or the end."), sign=", ".join(bindings.ENDS)),
    Binding(
        dict.fromkeys(("j", ":"), _Request.JUMP),
        # Translators: what is in quotes is typed as it stands, in every language.
        Message("Jump to a move's number, 'turn 5', 'round 2', 'start' or 'end'."),
    ),
    Binding({keys.SPACE: _Request.AUTOPLAY}, Message("Let it play by itself, or stop it.")),
    Binding(
        {"+": _Request.FASTER, "=": _Request.FASTER, "-": _Request.SLOWER},
        Message("Play faster or slower."),
        sign="+, -",
    ),
    Binding(
        {"v": _Request.VIEWPOINT},
        Message("See it as the room did, as one seat did, or all face up."),
    ),
    Binding(
        {"k": _Request.PLAY_ON},
        Message("Keep playing from here, in a new log. Quitting comes back."),
    ),
    Binding({"r": Command.REVIEW}, Message("Review a finished game.")),
    Binding(
        {"c": _Request.COMMENT},
        Message("Show or hide the review of each move of a finished game."),
        Message("coach"),
    ),
    bindings.EVERY_MOVE,
    bindings.SHEET,
    bindings.LISTING,
    bindings.HELP,
    Binding(
        dict.fromkeys(("q", keys.ESC), Command.BACK), Message("Close the replay."), Message("close")
    ),
)


class Viewer(ScreenWithField):
    """The screen that steps through a played game. `table` opens one to play on from there."""

    clicks_repeat = True

    def __init__(
        self,
        app: App,
        table: Callable[[App, Session], Screen],
        match: AnyMatch,
        seed: int | None,
        notices: Sequence[Message] = (),
        viewpoint: Viewpoint | None = None,
        file: str = "-",
    ) -> None:
        """`file` names the log, which a game played on from it notes as its parent."""
        super().__init__(app)
        self._match, self._seed, self._presentation = match, seed, app.presentation
        own = app.presentation.keymap
        self._keymap = KEYS.rebound(Command.SHEET, own.key(Command.SHEET)).worded_as(
            own, Command.SHEET, Command.LISTING
        )
        self._voice = voice_for(match.setup, app.look, NAME_COLUMNS)
        self._timeline = Timeline(match, app.presentation)
        self.position = self._timeline.dealt
        self._viewpoint = opening_viewpoint(match) if viewpoint is None else viewpoint
        self._speed = 1
        self._next_move_at: float | None = None
        self._table, self._file = table, file
        self._review, self._has_review = Making(app, match), match.over and bool(match.game.review)
        self._comments: bool | None = None
        """Does the review remark on each move? At first that goes by the window."""
        self._note: Span = (one_after_another(*notices), WARNING)

    def comment_from(self, review: Making) -> None:
        """Have this review remark on the moves as they go by."""
        review.start()
        self._review, self._comments = review, True

    def _remark(self) -> Remark | None:
        """On the last move, unless it would tell what the viewpoint hides."""
        words = self._review.words
        remark = words.on_move(self.position) if words else None
        return remark if remark and remark.seat in self._viewpoint else None

    def _scene(self) -> Scene[Any]:
        return self._moment().scene(self._viewpoint)

    def _moment(self) -> Moment:
        return Moment(self._match, self._presentation, self._voice, self.position)

    def _seen_as(self) -> str:
        if CHANCE in self._viewpoint:
            return gettext("The cards are all face up.")
        if self._viewpoint:
            return gettext(
                "This is the table as {name} saw it.",
                name=self._voice.all_of(sorted(self._viewpoint)),
            )
        spoiler = gettext(
            "It is unfinished, and {key} shows its secrets.",
            key=KEYS.key(_Request.VIEWPOINT),
        )
        return one_after_another(
            gettext("This is the table as the room saw it."), None if self._match.over else spoiler
        )

    def _what_happened(self) -> str:
        """The last move in full or, at the end, how the game came out."""
        match, at = self._match, self.position
        if at == self._timeline.end and match.over:
            return self._presentation.narrator.verdict(match.outcome(), self._voice)
        if at == self._timeline.end:
            return gettext("The game stops here, unfinished.")
        moment = self._moment()
        return one_after_another(*moment.told(self._viewpoint)[:2]) or moment.in_passing()

    def _buttons(self) -> list[Choice]:
        """The viewer's buttons. Each one's id is the key that a click on it presses."""
        key = KEYS.key

        def step(label: str, axis: Axis, by: int) -> Choice:
            return Choice(key(Go(axis, by)), label, "", Go(axis, by))

        def command(label: str, does: Enum) -> Choice:
            return Choice(key(does), label, key(does), does)

        playing = self._next_move_at is not None
        advice = [
            command(gettext("Coach"), _Request.COMMENT),
            command(gettext("Review"), Command.REVIEW),
        ]
        return [
            step("|«", Axis.WHOLE, -1),
            step(" « ", Axis.DOWN, -1),
            step(" ‹ ", Axis.ACROSS, -1),
            command(gettext("Stop") if playing else gettext("Play"), _Request.AUTOPLAY),
            step(" › ", Axis.ACROSS, 1),
            step(" » ", Axis.DOWN, 1),
            step("»|", Axis.WHOLE, 1),
            command(gettext("Slower"), _Request.SLOWER),
            command(gettext("Faster"), _Request.FASTER),
            command(gettext("View"), _Request.VIEWPOINT),
            command(gettext("Jump"), _Request.JUMP),
            command(gettext("Play from here"), _Request.PLAY_ON),
            *(advice if self._has_review else []),
        ]

    def draw(self, canvas: Canvas) -> None:
        scene, presentation = self._scene(), self._presentation
        self.draw_title(canvas, presentation.board.status(scene))
        is_roomy = canvas.area.height >= _ROWS_FOR_BOTH
        if self._comments is None:
            self._comments = self._has_review and is_roomy
        opinion, moves = self._opinion(canvas.area.height)
        note = next(n for n in (self._note, (opinion, GOLD), (self._seen_as(), MUTED)) if n[0])
        ranks = bool(self._comments and self._match.game.opening_chance)
        ranks_alone = ranks and not is_roomy
        prompt = Prompt(
            "" if ranks_alone and moves else self._what_happened(),
            [] if ranks_alone else self._buttons(),
            note=self.field.line() if self.field else note,
            bar=scrubber(self._timeline, self.position, self._timeline.whereabouts(self.position)),
            moves=moves,
        )
        turns = headlines(self._match, presentation, self._voice.look, self.position)
        more_rows = 0 if ranks_alone else _MORE_PROMPT_ROWS + ranks
        if ranks:  # the board keeps its size from move to move
            more_rows += rows_in(canvas.area.height) - (moves.rows if moves else 0)
        draw_tabletop(canvas, presentation.board, scene, prompt, turns, more_rows)
        idle: list[Action] = [] if ranks_alone else [_Request.COMMENT]
        idle += [*bindings.PAGES.values()] if ranks_alone else []
        key_line(canvas, (bindings.FIELD if self.field else KEYS).key_line(idle))

    def _opinion(self, height: int) -> tuple[str, Strip | None]:
        """What the review says of the last move, and the moves that it ranks."""
        if not self._comments:
            return "", None
        self._review.start()
        words, remark = self._review.words, self._remark()
        if not (words and remark):
            return "" if words else under_way(self._review.share_done), None
        if not remark.chances:
            return words.graded_and_why(remark), None
        moves = words.ranking(remark).in_a_window(height)
        return labelled(self._voice.name(remark.seat), words.graded_and_why(remark)), moves

    def next_tick(self) -> float | None:
        times = self._next_move_at, self._review.next_look()
        return min((time for time in times if time is not None), default=None)

    def tick(self) -> None:
        self._review.look()
        if self._next_move_at is not None and self.app.clock() >= self._next_move_at:
            self.position = min(self.position + 1, self._timeline.end)
            self._play_by_itself(self.position < self._timeline.end)

    def _play_by_itself(self, playing: bool) -> None:
        wait = 1 / _MOVES_A_SECOND[self._speed]
        self._next_move_at = self.app.clock() + wait if playing else None

    def click(self, spot: str) -> None:
        self.field = None
        if (position := position_at(spot)) is None:
            self.press(spot)
        else:
            self.position, self._next_move_at, self._note = position, None, ("", PLAIN)

    def press(self, key: str) -> None:
        self._note = ("", PLAIN)
        try:
            if self.field:
                self.type_in_field(key)
            elif action := self._keymap.action(key):
                self._obey(action)
            else:
                self.app.no_use_for(key)
        except GameError as error:
            self._note = (worded(error), WARNING)

    def _obey(self, action: Action) -> None:
        match action:
            case Go(axis, by):
                self.position, self._next_move_at = self._place(axis, by), None
            case _Request.AUTOPLAY:
                self._play_by_itself(self._next_move_at is None)
            case _Request.FASTER | _Request.SLOWER:
                self._change_speed(1 if action is _Request.FASTER else -1)
            case _Request.VIEWPOINT:
                each = [*viewpoints(self._match).values()]
                self._viewpoint = each[(each.index(self._viewpoint) + 1) % len(each)]
            case _Request.JUMP:
                # Translators: the examples are typed as they stand, in every language.
                self.field = Field(gettext("Jump to (120, turn 5, round 2, end):"), self._jump)
                self._next_move_at = None
            case _Request.PLAY_ON:
                self._play_from_here()
            case Command.REVIEW:
                self.app.open(ReviewScreen(self.app, self._review))
                self._next_move_at = None
            case _Request.COMMENT if self._comments:
                self._comments = False
            case _Request.COMMENT:
                self.comment_from(self._review)
            case Command.HINT:
                self._list_every_move()
            case Command.HELP | Command.SHEET | Command.LISTING:
                look_up(self.app, action, self._keymap, self._match.setup, self._scene())
            case Command.BACK:
                self._review.stop()
                self.app.close()

    def _list_every_move(self) -> None:
        words, remark = self._review.words, self._remark()
        if self._comments and words and remark and remark.chances:
            self.app.open(Reader(self.app, [words.ranking(remark).page()]))
        else:
            self.comment_from(self._review)

    def _place(self, axis: Axis, by: int) -> int:
        timeline, at = self._timeline, self.position
        if axis is Axis.ACROSS:
            return max(0, min(at + by, timeline.end))
        if axis is Axis.WHOLE:
            return timeline.end if by > 0 else timeline.dealt
        unit = TURN if axis is Axis.DOWN else ROUND
        return timeline.after(unit, at) if by > 0 else timeline.before(unit, at)

    def _change_speed(self, by: int) -> None:
        self._speed = max(0, min(self._speed + by, len(_MOVES_A_SECOND) - 1))
        moves = round(_MOVES_A_SECOND[self._speed] * 60)
        self._note = (
            ngettext("Speed: {count} move a minute.", "Speed: {count} moves a minute.", moves),
            PLAIN,
        )

    def _jump(self, text: str) -> None:
        self.position = self._timeline.find(text)

    def _play_from_here(self) -> None:
        match = self._match.first(self.position)
        if match.over:
            raise GameError(
                Message("The game is over here; step back to play on from an earlier move.")
            )
        session = Session(match, self._seed, parent=self._file)
        session.save_as()
        self._next_move_at = None
        self._note = (gettext("Any moves that you made are saved, as a branch of this game."), GOLD)
        self.app.open(self._table(self.app, session))


def scrubber(timeline: Timeline, position: int, label: str) -> Strip:
    """The bar, with a notch at each round while they are few, and after it the label."""

    def draw(canvas: Canvas, rect: Rect) -> None:
        # The bar keeps its length as the label's numbers grow.
        columns = rect.width - 2 - max(width(label), rect.width // 3 + 8)
        last = max(1, timeline.end)

        def column_of(place: int) -> int:
            return round(place * (columns - 1) / last)

        here = column_of(position)
        canvas.spans(rect.x, rect.y, [("━" * here, KEY), ("─" * (columns - here), MUTED)])
        rounds = timeline.starts[ROUND][1:]
        for column in map(column_of, rounds if 3 * len(rounds) < columns else ()):
            canvas.write(rect.x + column, rect.y, "┬", KEY if column < here else MUTED)
        canvas.write(rect.x + here, rect.y, "●", GOLD)
        canvas.write(rect.x + columns + 2, rect.y, label, PLAIN)
        for column in reversed(range(columns)):
            name = f"{_SPOT}{round(column * timeline.end / max(1, columns - 1))}"
            later = canvas.spots.get(name, Rect(0, 0, 0, 0))
            canvas.spots[name] = Rect(rect.x + column, rect.y, 1 + later.width, 1)

    return Strip(1, draw)


def position_at(spot: str) -> int | None:
    """The position that a spot of the bar stands for. None for any other spot."""
    return int(spot.removeprefix(_SPOT)) if spot.startswith(_SPOT) else None

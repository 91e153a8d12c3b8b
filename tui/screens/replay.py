"""The replay viewer."""

from collections.abc import Sequence
from typing import Any

from core.play.match import Match
from core.rules.errors import GameError
from core.rules.moves import CHANCE, ROOM, Viewpoint, everything, eyes_of
from core.rules.words import sentence
from core.storage.session import Session
from tui.app.stack import App, Screen
from tui.drawing.canvas import Canvas
from tui.drawing.parts import title_bar
from tui.drawing.style import PLAIN, WARNING, Span
from tui.input import keys
from tui.play.story import Story
from tui.play.timeline import Timeline, opening_viewpoint
from tui.presentation.menu import Choice, Press
from tui.presentation.pages import VIEWER_KEYS
from tui.presentation.presentation import ROUND, TURN, Scene
from tui.presentation.voice import NAME_COLUMNS, voice_for
from tui.screens.reader import Reader, help_reader
from tui.screens.table import Table
from tui.widgets.field import FIELD_KEYS, Field
from tui.widgets.footer import Footer, board_area

_MOVES_A_SECOND = (0.5, 1, 2, 4, 8, 16)
_MOVES_IN_THE_NEWS = 8


class Viewer(Screen):
    def __init__(
        self,
        app: App,
        match: Match,
        seed: int | None,
        notices: Sequence[str] = (),
        viewpoint: Viewpoint | None = None,
    ) -> None:
        super().__init__(app)
        self._match, self._seed, self._presentation = match, seed, app.presentation
        self._voice = voice_for(match.setup, app.look, NAME_COLUMNS)
        self._timeline = Timeline(match, app.presentation)
        self.position = self._timeline.dealt
        self._viewpoint = opening_viewpoint(match) if viewpoint is None else viewpoint
        self._speed = 1
        self._next_move_at: float | None = None
        self._field: Field | None = None
        self._note: Span = (" ".join(map(sentence, notices)), WARNING)

    @property
    def takes_text(self) -> bool:
        return self._field is not None

    def paste(self, text: str) -> None:
        if self._field:
            self._field.paste(text)

    def _scene(self) -> Scene[Any]:
        game, state = self._match.game, self._match.state_after(self.position)
        return Scene(
            view=game.view(state, self._viewpoint),
            voice=self._voice,
            to_move=game.to_move(state),
            near=min(self._viewpoint - {CHANCE}, default=1),
            viewpoint=self._viewpoint,
            recent=self._match.seen(self._viewpoint, max(0, self.position - 1), self.position),
            paused=True,
        )

    def _seen_as(self) -> str:
        if CHANCE in self._viewpoint:
            return "all face up"
        return f"as {self._voice.all_of(sorted(self._viewpoint)) or 'the room'} saw it"

    def _prompt(self) -> str:
        timeline, at = self._timeline, self.position
        place = f"Move {at} of {timeline.end}"
        if at < timeline.end:
            return f"{place}, turn {timeline.number(TURN, at)}, round {timeline.number(ROUND, at)}"
        if self._match.over:
            return f"{place}. {self._presentation.narrator.verdict(self._match.outcome(), self._voice)}"
        return f"{place}. The game stops here, unfinished."

    def draw(self, canvas: Canvas) -> None:
        scene, look = self._scene(), self._voice.look
        title_bar(
            canvas, self._presentation.full_title(look), self._presentation.board.status(scene)
        )
        self._presentation.board.draw(canvas, board_area(canvas), scene)
        news = self._match.seen(
            self._viewpoint, max(0, self.position - _MOVES_IN_THE_NEWS), self.position
        )
        playing = "Play" if self._next_move_at is None else "Stop"
        buttons = {
            keys.SPACE: playing, "-": "Slower", "+": "Faster", keys.VIEWPOINT: "View",
            keys.JUMP: "Jump", keys.PLAY_ON: "Play from here",
        }  # fmt: skip
        moving = [
            ("←→", "move"),
            ("↑↓", "turn"),
            (keys.PAGE_UP, "round back"),
            (keys.PAGE_DOWN, "round on"),
        ]
        shown_as = f"Shown {self._seen_as()}."
        if self._viewpoint == ROOM and not self._match.over:
            shown_as += f" The game is unfinished: {keys.VIEWPOINT} gives away its secrets."
        note = self._note if self._note[0] else (shown_as, PLAIN)
        Footer(
            story=Story(self._presentation.narrator, self._voice).add(news).paragraphs,
            prompt=self._prompt(),
            keys=FIELD_KEYS
            if self._field
            else [*moving, (keys.HELP, "help"), (keys.QUIT, "close")],
            choices=[Choice(key, label, key, Press(key)) for key, label in buttons.items()],
            note=(self._field.line(canvas.area.width - 2), PLAIN) if self._field else note,
        ).draw(canvas)

    def next_tick(self) -> float | None:
        return self._next_move_at

    def tick(self) -> None:
        self.position = min(self.position + 1, self._timeline.end)
        self._play_by_itself(self.position < self._timeline.end)

    def _play_by_itself(self, playing: bool) -> None:
        wait = 1 / _MOVES_A_SECOND[self._speed]
        self._next_move_at = self.app.clock() + wait if playing else None

    def click(self, spot: str) -> None:
        self._field = None
        self.press(spot)

    def press(self, key: str) -> None:
        self._note = ("", PLAIN)
        field, self._field = self._field, None
        try:
            if field:
                self._field = field if field.press(key) else None
            else:
                self._act_on(key)
        except GameError as error:
            self._note = (sentence(str(error)), WARNING)

    def _act_on(self, key: str) -> None:
        timeline, at = self._timeline, self.position
        places = {
            keys.LEFT: max(0, at - 1), keys.RIGHT: min(timeline.end, at + 1),
            keys.UP: timeline.before(TURN, at), keys.DOWN: timeline.after(TURN, at),
            keys.PAGE_UP: timeline.before(ROUND, at), keys.PAGE_DOWN: timeline.after(ROUND, at),
            keys.HOME: timeline.dealt, keys.END: timeline.end,
        }  # fmt: skip
        if key in places:
            self.position, self._next_move_at = places[key], None
        elif key == keys.SPACE:
            self._play_by_itself(self._next_move_at is None)
        elif key in ("+", "=", "-"):
            self._speed = max(
                0, min(self._speed + (-1 if key == "-" else 1), len(_MOVES_A_SECOND) - 1)
            )
            self._note = (f"Speed: {_MOVES_A_SECOND[self._speed] * 60:.0f} moves a minute.", PLAIN)
        elif key == keys.VIEWPOINT:
            seats = self._match.setup.seats
            viewpoints = [ROOM, *map(eyes_of, seats), everything(len(seats))]
            self._viewpoint = viewpoints[(viewpoints.index(self._viewpoint) + 1) % len(viewpoints)]
        elif key in (keys.JUMP, keys.TYPE):
            self._field = Field("Jump to (120, turn 5, round 2):", self._jump)
            self._next_move_at = None
        elif key == keys.PLAY_ON:
            self._play_from_here()
        elif key in (keys.HELP, keys.SHEET):
            self.app.open(help_reader(self.app, VIEWER_KEYS, 0 if key == keys.HELP else -1))
        elif key == keys.LOOK:
            self.app.open(
                Reader(
                    self.app, [self._presentation.narrator.listing(self._scene().view, self._voice)]
                )
            )
        elif key in (keys.QUIT, keys.ESC):
            self.app.close()

    def _jump(self, text: str) -> None:
        self.position = self._timeline.find(text)

    def _play_from_here(self) -> None:
        match = self._match.first(self.position)
        if match.over:
            raise GameError("the game is over here; step back to play on from an earlier move")
        session = Session(match, self._seed)
        session.save_as()
        self.app.replace(Table(self.app, session))

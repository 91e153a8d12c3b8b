"""The table: what keys, clicks and time do to a game being played."""

from collections.abc import Callable, Sequence
from functools import partial

from core.play.match import Match
from core.rules.errors import GameError, IllegalMove
from core.rules.moves import Move, Seat
from core.rules.words import sentence
from core.storage.session import Session
from tui.app.settings import SECONDS_A_MOVE
from tui.app.stack import App, Screen
from tui.drawing.canvas import Canvas
from tui.drawing.style import GOLD, MUTED, PLAIN, WARNING, Span
from tui.input import keys
from tui.input.repeat import KeyGuard
from tui.play.coach import Coach
from tui.play.hotseat import Hotseat, Stage
from tui.presentation.menu import Press, Refusal
from tui.presentation.pages import TABLE_KEYS
from tui.presentation.presentation import Page
from tui.presentation.voice import NAME_COLUMNS, voice_for
from tui.screens.reader import Reader, help_reader
from tui.screens.table_face import CONFIRM, GO_ON, MARK, PEEK, REMATCH, WATCH, TableFace
from tui.widgets.chooser import Chooser
from tui.widgets.field import Field
from tui.widgets.motion import Motion
from tui.widgets.score_sheet import CELEBRATION

_NO_NOTE: Span = ("", PLAIN)
_NOTICE_STAYS = 8.0
"""Seconds for which keys don't dismiss news of the log."""


class Table(Screen):
    def __init__(
        self, app: App, session: Session, notices: Sequence[str] = (), coach: Coach | None = None
    ) -> None:
        super().__init__(app)
        app.sit_down(session)
        self._presentation, self._coach = app.presentation, coach
        self._voice = voice_for(session.match.setup, app.look, NAME_COLUMNS)
        open_hands, script = app.setting("hands") == "open", coach.script if coach else ()
        self.hotseat = Hotseat(session, app.presentation, open_hands=open_hands, script=script)
        self._face = TableFace(self.hotseat, app.presentation, self._voice)
        self._guard, self._motion = KeyGuard(), Motion(app)
        self._field: Field | None = None
        self._key: str | None = None
        """The key being acted on."""
        self._warned_of_loss = False
        self._notice, self._notice_until, self._notices_seen = "", 0.0, 0
        self._moved_on()
        if session.fault:
            notices = [*notices, f"the game can't be saved: {session.fault}"]
        self._note: Span = (" ".join(map(sentence, notices)), WARNING)

    def draw(self, canvas: Canvas) -> None:
        look, coach = self._voice.look, ""
        if self._coach:
            coach = self._coach.says(
                len(self.hotseat.match.steps), self.hotseat.stage is Stage.PAUSE, look
            )
        if self._field:
            note = self._field.line(canvas.area.width - 2), PLAIN
        else:
            text, style = self._note_to_show()
            note = self._presentation.spell(text, look), style
        self._face.draw(
            canvas, self._chooser, self._motion.progress(), note, coach, typing=self.takes_text
        )

    def _note_to_show(self) -> Span:
        (text, style), notice = self._note, self._notice_of_saving()
        if text:
            return f"{text} {notice}", style
        return (notice, GOLD) if notice else self._cursor_note()

    def _notice_of_saving(self) -> str:
        notices = self.hotseat.session.notices
        if len(notices) > self._notices_seen:
            self._notice, self._notices_seen = notices[-1], len(notices)
            self._notice_until = self.app.clock() + _NOTICE_STAYS
        return self._notice

    def _cursor_note(self) -> Span:
        chooser = self._chooser
        if chooser.typed:
            return f"Column {chooser.typed}: now type the row.", PLAIN
        pointed = chooser.choices.get(chooser.cursor or chooser.menu.start or "")
        if pointed and isinstance(pointed.then, Refusal):
            return sentence(pointed.then.reason), MUTED
        return (pointed.detail, PLAIN) if pointed else _NO_NOTE

    def next_tick(self) -> float | None:
        return self._motion.next_frame() or self._computer_due()

    def tick(self) -> None:
        due = self._computer_due()
        if due is not None and self.app.clock() >= due:
            self._key = None
            self.hotseat.play_computer()
            self._moved_on(animate=True)

    def _computer_due(self) -> float | None:
        if self.hotseat.stage is not Stage.COMPUTER or self._field:
            return None
        return self._moved_at + SECONDS_A_MOVE[self.app.setting("pace")]

    def _moved_on(self, *, animate: bool = False) -> None:
        """Start afresh on whatever the table waits for now."""
        hotseat, stage = self.hotseat, self.hotseat.stage
        if stage in (Stage.CHOICE, Stage.CURTAIN) and hotseat.match.to_move:
            self._face.near = hotseat.match.to_move
        if self._coach and self._coach.is_done(hotseat.session.last_choice):
            self._coach = None
            hotseat.session.save_as()
        self._guard.moved_on(self._key)
        if stage is Stage.LINGER:
            self._guard.expect_echo()
        # The Enter that brought up a question must find no cursor on it.
        answering = stage is Stage.QUESTION and (bool(hotseat.looking) or self._key == keys.SPACE)
        pointing = answering or stage in (Stage.CHOICE, Stage.OVER)
        menu, columns = self._face.menu(self._guard.go_on_key), self._presentation.board.columns
        self._chooser = Chooser(menu, columns, pointing=pointing)
        self._note, self._moved_at = _NO_NOTE, self.app.clock()
        seconds = (
            max(map(self._presentation.board.motion, hotseat.recent()), default=0) if animate else 0
        )
        self._motion.start(CELEBRATION if stage is Stage.OVER else seconds)

    @property
    def takes_text(self) -> bool:
        return self._field is not None

    def paste(self, text: str) -> None:
        if self._field:
            self._field.paste(text)

    def press(self, key: str) -> None:
        self._motion.stop()
        go_on_key = self._guard.go_on_key
        if self._field:
            self._key = None
            self._attempt(partial(self._type, self._field, key))
        elif self._guard.admits(key, self.app.clock()):
            # Once Enter may be on a seat's mark, the button that confirms must name Space.
            if self._guard.go_on_key != go_on_key and self.hotseat.stage is Stage.QUESTION:
                self._chooser.root = self._face.menu(self._guard.go_on_key)
            self._key = key
            self._attempt(partial(self._act_on, key))
        elif key == keys.SPACE and any(c.key == keys.ENTER for c in self._chooser.menu.choices):
            self._note = ("Press Enter this time: a second Space might be a slip.", GOLD)

    def click(self, spot: str) -> None:
        self._motion.stop()
        self._key = self._field = None
        self._attempt(lambda: self._follow(self._chooser.choose(spot)))

    def _attempt(self, action: Callable[[], None]) -> None:
        self._note = _NO_NOTE
        if self.app.clock() >= self._notice_until:
            self._notice = ""
        try:
            action()
        except GameError as error:
            self._note = (sentence(str(error)), WARNING)

    def _type(self, field: Field, key: str) -> None:
        self._field = None
        if field.press(key):
            self._field = field

    def _act_on(self, key: str) -> None:
        stage, offered = self.hotseat.stage, [c.key for c in self._chooser.menu.choices]
        if key == keys.SPACE and GO_ON in self._chooser.choices:
            self._go_on()
        elif key == keys.ENTER and keys.SPACE in offered and not self._chooser.cursor:
            self._note = ("Press Space to go on: Enter is for choosing.", GOLD)
        elif key == keys.HAND and stage is Stage.QUESTION and not self.hotseat.looking:
            self._follow(self._chooser.choose(PEEK))
        elif command := self._commands().get(key):
            command()
        else:
            self._follow(self._chooser.press(key, self.app.canvas.spots))

    def _follow(self, chosen: Move | Refusal | Press | None) -> None:
        if isinstance(chosen, Move):
            self._play(chosen)
        elif isinstance(chosen, Refusal):
            self._note = (sentence(chosen.reason), WARNING)
        elif isinstance(chosen, Press):
            self._commands()[chosen.key]()

    def _commands(self) -> dict[str, Callable[[], None]]:
        seats = self.hotseat.match.setup.seats
        return {
            GO_ON: self._go_on,
            CONFIRM: self._confirm,
            REMATCH: self._rematch,
            WATCH: self._watch,
            **{f"{MARK} {seat}": partial(self._toggle_mark, seat) for seat in seats},
            **{f"{PEEK} {seat}": partial(self._look, seat) for seat in seats},
            keys.ESC: self._back,
            keys.BACKSPACE: self._back,
            keys.HAND: self._toggle_hand,
            keys.UNDO: self._undo,
            keys.HINT: self._hint,
            keys.TYPE: partial(
                self._ask, "Move:", lambda text: self._play(self.hotseat.read(text))
            ),
            keys.SAVE: partial(self._ask, "Save to the file:", self._save_as),
            keys.HELP: partial(self._help, 0),
            keys.SHEET: partial(self._help, -1),
            keys.LOOK: self._listing,
            keys.HISTORY: self._history,
            keys.QUIT: self._quit,
        }

    def _play(self, move: Move) -> None:
        hotseat = self.hotseat
        if hotseat.stage is Stage.QUESTION and hotseat.looking:
            if move not in hotseat.objections(hotseat.looking):
                raise IllegalMove("pick a card that cancels, or put the cards down")
            self._face.marked[hotseat.looking] = move
            self._look(None)
        else:
            hotseat.play(move)
            self._face.marked.clear()
            self._moved_on(animate=True)

    def _go_on(self) -> None:
        self.hotseat.go_on()
        self._moved_on()
        if self._key == keys.ENTER:
            self._guard.expect_echo()

    def _confirm(self) -> None:
        in_vain = not self.hotseat.answer(self._face.marked) and bool(self._face.marked)
        self._face.marked.clear()
        self._moved_on(animate=True)
        if in_vain:
            self._note = ("Nobody who was marked had a cancel card.", GOLD)

    def _toggle_mark(self, seat: Seat) -> None:
        marked = self._face.marked
        if seat in marked:
            del marked[seat]
        else:
            marked[seat] = None
        self._chooser.root = self._face.menu(self._guard.go_on_key)
        if self._chooser.cursor and self._key != keys.ENTER:
            self._chooser.cursor = CONFIRM  # or an Enter meant to confirm would undo the mark
        self.hotseat.seal_answers()

    def _look(self, seat: Seat | None) -> None:
        self.hotseat.look(seat)
        self._moved_on()

    def _toggle_hand(self) -> None:
        hotseat = self.hotseat
        if hotseat.stage is Stage.LINGER:
            self._go_on()
        elif hotseat.stage in (Stage.CHOICE, Stage.QUESTION):
            self._look(None if hotseat.looking else hotseat.match.to_move)
            if not hotseat.looking:  # the others are looking back
                self._guard.expect_echo()
        else:
            raise GameError("a hand can be looked at only on its owner's move")

    def _back(self) -> None:
        if (
            not self._chooser.back()
            and self.hotseat.looking
            and not self._presentation.etiquette.curtain
        ):
            self._look(None)

    def _undo(self) -> None:
        self.hotseat.undo()
        self._face.marked.clear()
        self._moved_on()
        self._note = ("Taken back.", GOLD)

    def _hint(self) -> None:
        move, reason = self.hotseat.advice()
        self._chooser.point_at(move)
        hint = f"Hint: {self._presentation.narrator.say_move(move, self._voice)}: {reason}."
        if self.hotseat.looking and move not in self._chooser.root.moves():
            hint += f" First put the cards down, with {keys.HAND}."
        self._note = (hint, GOLD)

    def _ask(self, prompt: str, submit: Callable[[str], None]) -> None:
        self._field = Field(prompt, submit)

    def _save_as(self, path: str) -> None:
        self.hotseat.session.save_as_typed(path)
        self._note = (f"The game is now saved in {path}", GOLD)

    def _help(self, page: int) -> None:
        self.app.open(help_reader(self.app, [*self._presentation.own_keys, *TABLE_KEYS], page))

    def _listing(self) -> None:
        page = self._presentation.narrator.listing(self.hotseat.view(), self._voice)
        self.app.open(Reader(self.app, [page]))

    def _history(self) -> None:
        turns = [f"- {' '.join(turn)}" for turn in self.hotseat.story(self._voice).paragraphs]
        page = Page("History", "\n".join(turns) or "Nothing has happened yet.")
        self.app.open(Reader(self.app, [page], at_end=True))

    def _rematch(self) -> None:
        setup = self.hotseat.match.setup
        rotated = setup._replace(players=(*setup.players[1:], setup.players[0]))
        self._check_nothing_is_lost()
        self.app.replace(Table(self.app, self.app.begin(Match(self._presentation.game, rotated))))

    def _watch(self) -> None:
        from tui.screens.replay import Viewer  # which opens tables in its turn

        self.app.open(Viewer(self.app, self.hotseat.match, self.hotseat.session.seed))

    def _quit(self) -> None:
        self._check_nothing_is_lost()
        if self._coach:
            self.app.close()
        else:
            self.app.quit()

    def _check_nothing_is_lost(self) -> None:
        if self.hotseat.session.fault and not self._warned_of_loss:
            self._warned_of_loss = True
            raise GameError(
                f"this game is not saved: {keys.SAVE} saves it, the same key again leaves"
            )

"""The table: what keys, clicks and time do to a game being played."""

from collections.abc import Callable, Sequence
from functools import partial

from core.play.match import Match
from core.rules.bots import Advice
from core.rules.errors import GameError
from core.rules.messages import Message
from core.rules.moves import Move, Seat
from core.storage.session import Session
from tui.app.errand import LOOK_AGAIN_IN, Errand
from tui.app.settings import SECONDS_A_MOVE
from tui.app.stack import App
from tui.drawing.canvas import Canvas
from tui.drawing.style import PLAIN
from tui.input import keys
from tui.input.repeat import KeyGuard
from tui.language import gettext, one_after_another, worded
from tui.play.coach import Coach
from tui.play.hotseat import Hotseat, Stage
from tui.presentation.commands import Action, Command, Mark, Offer, Peek
from tui.presentation.menu import Refusal
from tui.presentation.pages import page, point
from tui.presentation.voice import NAME_COLUMNS, voice_for
from tui.screens.reader import Reader, help_reader
from tui.screens.replay import Viewer
from tui.screens.table_face import CONFIRM_ID, GO_ON_ID, PEEK_ID, TableFace
from tui.widgets.chooser import Chooser
from tui.widgets.field import Field, ScreenWithField
from tui.widgets.motion import Motion
from tui.widgets.note_line import NoteLine
from tui.widgets.score_sheet import CELEBRATION


class Table(ScreenWithField):
    """The screen that a game is played on. `Hotseat` decides; `TableFace` draws."""

    def __init__(
        self,
        app: App,
        session: Session,
        notices: Sequence[Message] = (),
        coach: Coach | None = None,
    ) -> None:
        super().__init__(app)
        app.sit_down(session)
        self._presentation, self._coach = app.presentation, coach
        self._keymap = app.presentation.keymap
        self._voice = voice_for(session.match.setup, app.look, NAME_COLUMNS)
        open_hands, script = app.setting("hands") == "open", coach.script if coach else ()
        self.hotseat = Hotseat(session, app.presentation, open_hands=open_hands, script=script)
        self._face = TableFace(self.hotseat, app.presentation, self._voice)
        self._guard, self._motion, self._notes = (
            KeyGuard(),
            Motion(app),
            NoteLine(session, app.clock),
        )
        self._key: str | None = None
        """The key being acted on."""
        self._thinking: Errand[Advice] | None = None
        """For a computer's move while it is to move, and otherwise for a hint."""
        self._after_hint: list[str] = []
        """An Enter that is meant for the move a hint will point at, and any keys behind it."""
        self._warned_of_loss = False
        self._moved_on()
        if session.fault:
            notices = [*notices, Message("The game can't be saved."), session.fault]
        self._notes.warn(one_after_another(*notices))

    def draw(self, canvas: Canvas) -> None:
        look, coach = self._voice.look, ""
        if self._coach:
            coach = self._coach.says(
                len(self.hotseat.match.steps), self.hotseat.stage is Stage.PAUSE, look
            )
        if self.field:
            note = self.field.line(canvas.area.width - 2), PLAIN
        else:
            text, style = self._notes.line(self._chooser)
            note = self._presentation.spell(text, look), style
        self._face.draw(
            canvas, self._chooser, self._motion.progress(), note, coach, typing=self.takes_text
        )

    def next_tick(self) -> float | None:
        return self._motion.next_frame() or self._advice_due()

    def tick(self) -> None:
        due, thinking = self._advice_due(), self._thinking
        if due is None or self.app.clock() < due or not (thinking and thinking.is_done):
            return
        self._thinking = self._key = None
        if self.hotseat.stage is Stage.COMPUTER:
            self.hotseat.play_computer(thinking.result())
            self._moved_on(animate=True)
        else:
            self._show_hint(thinking.result())

    def _advice_due(self) -> float | None:
        """A computer thinks while the last move is on show, and then waits for its pace."""
        if not self._thinking or self.field:
            return None
        due = self._moved_at
        if self.hotseat.stage is Stage.COMPUTER:
            due += SECONDS_A_MOVE[self.app.setting("pace")]
        return due if self._thinking.is_done else max(due, self.app.clock() + LOOK_AGAIN_IN)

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
        self._notes.clear()
        self._moved_at = self.app.clock()
        is_computer = stage is Stage.COMPUTER
        self._thinking = self.app.send_off(hotseat.computer_thinking()) if is_computer else None
        motions = map(self._presentation.board.motion, hotseat.recent() if animate else ())
        self._motion.start(CELEBRATION if stage is Stage.OVER else max(motions, default=0))

    def press(self, key: str) -> None:
        self._motion.stop()
        if self._awaits_hint and (self._after_hint or self._keymap.action(key) is Command.CHOOSE):
            self._after_hint.append(key)
            return
        go_on_key = self._guard.go_on_key
        if self.field:
            self._key = None
            self._attempt(partial(self.type_in_field, key))
        elif self._guard.admits(key, self.app.clock()):
            # Once Enter may be on a seat's mark, the button that confirms must name Space.
            if self._guard.go_on_key != go_on_key and self.hotseat.stage is Stage.QUESTION:
                self._chooser.root = self._face.menu(self._guard.go_on_key)
            self._key = key
            self._attempt(partial(self._act_on, key))
        elif key == keys.SPACE and any(c.key == keys.ENTER for c in self._chooser.menu.choices):
            self._notes.tell(gettext("Press Enter this time: a second Space might be a slip."))

    def click(self, spot: str) -> None:
        self._motion.stop()
        self._key = self.field = None
        self._attempt(lambda: self._follow(self._chooser.choose(spot)))

    @property
    def _awaits_hint(self) -> bool:
        return self._thinking is not None and self.hotseat.stage is not Stage.COMPUTER

    def _attempt(self, action: Callable[[], None]) -> None:
        self._notes.key_pressed()
        if self._awaits_hint:  # the player has gone on without it
            self._thinking = None
        try:
            action()
        except GameError as error:
            self._notes.warn(worded(error))

    def _act_on(self, key: str) -> None:
        chooser = self._chooser
        match self._keymap.action(key):
            case Command.GO_ON if GO_ON_ID in chooser.choices:
                self._go_on()
            case Command.CHOOSE if not chooser.cursor and any(
                c.key == keys.SPACE for c in chooser.menu.choices
            ):
                self._notes.tell(gettext("Press Space to go on: Enter is for choosing."))
            case Command.HAND if self.hotseat.stage is Stage.QUESTION and not self.hotseat.looking:
                self._follow(chooser.choose(PEEK_ID))
            case Command.CHOOSE if chooser.cursor:
                self._follow(chooser.choose(chooser.cursor))
            case Command.CHOOSE | Command.GO_ON:  # one too many is common, and no cause to complain
                self._follow(chooser.press(key, quietly=True))
            case Command.POINT:
                chooser.point(key, self.app.canvas.spots)
            case Command.NUMBERED | Offer() | None:
                self._follow(chooser.press(key))
            case action:
                self._follow(action)

    def _follow(self, chosen: Move | Refusal | Action | None) -> None:
        match chosen:
            case Move():
                self._play(chosen)
            case Refusal(reason):
                self._notes.warn(worded(reason))
            case Mark(seat):
                self._mark(seat)
            case Peek(seat):
                self._look(seat)
            case Command():
                self._handlers()[chosen]()

    def _handlers(self) -> dict[Command, Callable[[], None]]:
        return {
            Command.GO_ON: self._go_on,
            Command.CONFIRM: self._confirm,
            Command.REMATCH: self._rematch,
            Command.WATCH: self._watch,
            Command.BACK: self._back,
            Command.HAND: self._toggle_hand,
            Command.UNDO: self._undo,
            Command.HINT: self._ask_for_hint,
            Command.TYPE_MOVE: partial(self._ask, gettext("Move:"), self._play_typed),
            Command.SAVE: partial(self._ask, gettext("Save to the file:"), self._save_as),
            Command.HELP: partial(self._help, 0),
            Command.SHEET: partial(self._help, -1),
            Command.LISTING: self._listing,
            Command.HISTORY: self._history,
            Command.QUIT: self._quit,
        }

    def _play(self, move: Move) -> None:
        made = len(self.hotseat.match.steps)
        (self.hotseat.answer if self.hotseat.stage is Stage.QUESTION else self.hotseat.play)(move)
        self._moved_on(animate=len(self.hotseat.match.steps) > made)

    def _play_typed(self, text: str) -> None:
        self._play(self.hotseat.read(text))

    def _go_on(self) -> None:
        self.hotseat.go_on()
        self._moved_on()
        if self._key == keys.ENTER:
            self._guard.expect_echo()

    def _confirm(self) -> None:
        in_vain = self.hotseat.confirm()
        self._moved_on(animate=True)
        if in_vain:
            self._notes.tell(worded(in_vain))

    def _mark(self, seat: Seat) -> None:
        self.hotseat.mark(seat)
        self._chooser.root = self._face.menu(self._guard.go_on_key)
        if self._chooser.cursor and self._key != keys.ENTER:
            self._chooser.cursor = CONFIRM_ID  # or an Enter meant to confirm would undo the mark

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
            raise GameError(Message("A hand can be looked at only on its owner's move."))

    def _back(self) -> None:
        is_peek = self.hotseat.looking and not self._presentation.etiquette.curtain
        if not self._chooser.back() and is_peek:
            self._look(None)

    def _undo(self) -> None:
        self.hotseat.undo()
        self._moved_on()
        self._notes.tell(gettext("Taken back."))

    def _ask_for_hint(self) -> None:
        self._thinking, self._after_hint = self.app.send_off(self.hotseat.hint_thinking()), []
        if self._thinking.is_done:
            self.tick()

    def _show_hint(self, advice: Advice) -> None:
        self._chooser.point_at(advice.move)
        hint = self.hotseat.hint(advice, self._voice)
        if self.hotseat.looking and advice.move not in self._chooser.root.moves():
            first = gettext(
                "First put the cards down, with {key}.", key=self._keymap.key(Command.HAND)
            )
            hint = one_after_another(hint, first)
        elif self.hotseat.stage is Stage.QUESTION and not self.hotseat.looking:
            hint = one_after_another(hint, self.hotseat.window.how_to_answer(keys.SPACE))
        self._notes.tell(hint)
        typed_ahead, self._after_hint = self._after_hint, []
        for key in typed_ahead:
            if self.app.screens:
                self.app.frame(self.app.canvas.area.width, self.app.canvas.area.height)
                self.app.handle(key)

    def _ask(self, prompt: str, submit: Callable[[str], None]) -> None:
        self.field = Field(prompt, submit)

    def _save_as(self, path: str) -> None:
        self.hotseat.session.save_as_typed(path)
        self._notes.tell(gettext("The game is now saved in {file}", file=path))

    def _help(self, opened_at: int) -> None:
        rules = self.hotseat.match.setup.rules
        self.app.open(help_reader(self.app, self._keymap, rules, opened_at))

    def _listing(self) -> None:
        listing = self._presentation.narrator.listing(self.hotseat.view(), self._voice)
        self.app.open(Reader(self.app, [listing]))

    def _history(self) -> None:
        turns = [
            point(one_after_another(*turn)) for turn in self.hotseat.story(self._voice).paragraphs
        ]
        history = page(gettext("History"), *turns or [gettext("Nothing has happened yet.")])
        self.app.open(Reader(self.app, [history], at_end=True))

    def _rematch(self) -> None:
        game, setup = self._presentation.game, self.hotseat.match.setup
        rotated = game.setup_of((*setup.players[1:], setup.players[0]), setup.variants)
        self._check_nothing_is_lost()
        self.app.replace(Table(self.app, self.app.begin(Match(game, rotated))))

    def _watch(self) -> None:
        self.app.open(Viewer(self.app, Table, self.hotseat.match, self.hotseat.session.seed))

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
                Message(
                    "This game is not saved: {key} saves it, the same key again leaves.",
                    key=self._keymap.key(Command.SAVE),
                )
            )

"""The table: what keys, clicks and time do to a game being played."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from core.rules.bots import Advice
from core.rules.errors import GameError
from core.rules.messages import Message
from core.rules.moves import Move, Seat
from core.storage.session import Session
from tui.drawing.canvas import Canvas
from tui.drawing.parts import key_line
from tui.drawing.text import width
from tui.features.table.coach import Coach
from tui.features.table.ending import CELEBRATION, Afterwards
from tui.features.table.face import CONFIRM_ID, GO_ON_ID, PEEK_ID, TableFace
from tui.features.table.hotseat import Hotseat, Stage
from tui.features.table.passing import Motion, NoteLine
from tui.kit.chooser import Chooser
from tui.kit.prompt import Field, ScreenWithField
from tui.kit.reader import Reader, look_up
from tui.kit.settings import SECONDS_A_MOVE
from tui.kit.stack import SMALLEST, App
from tui.language import gettext, one_after_another, worded
from tui.presentation import bindings
from tui.presentation.house_rules import announcement
from tui.presentation.keymap import Action, Command, Offer, Onward, Peek, ToggleCancel, Visit
from tui.presentation.menu import Refusal
from tui.presentation.pages import page, point
from tui.presentation.voice import NAME_COLUMNS, voice_for
from tui.terminal import keys
from tui.terminal.inbox import ENTER_MAY_FOLLOW, Echo, KeyGuard

_LOOK_AGAIN_IN = 0.01
"""Seconds between two looks at whether a computer has finished thinking."""
_LONG_ENOUGH = 1.0
"""Seconds for which a pause is seen before the next player's first key may end it."""
_GUARDED_STAGES = (Stage.PAUSE, Stage.CURTAIN, Stage.QUESTION)
"""The stages that a doubled or held key must not end."""


class Table(ScreenWithField):
    """The screen that a game is played on. `Hotseat` decides; `TableFace` draws."""

    def __init__(
        self,
        app: App,
        session: Session,
        notices: Sequence[Message] = (),
        coach: Coach | None = None,
        is_rematch: bool = False,
    ) -> None:
        super().__init__(app)
        app.sit_down(session)
        self._presentation, self._coach = app.presentation, coach
        self._keymap = app.presentation.keymap
        self._voice = voice_for(session.match.setup, app.look, NAME_COLUMNS)
        open_hands, script = app.setting("hands") == "open", coach.script if coach else ()
        self.hotseat = Hotseat(session, app.presentation, open_hands=open_hands, script=script)
        self._face = TableFace(self.hotseat, app.presentation, self._voice)
        self._guard, self._motion = KeyGuard(), Motion(app)
        self._curtain = Echo()
        """For a moment after the curtain has dropped, any key is the last player's."""
        self._enter_is_habit_until = 0.0
        self._notes = NoteLine(session, app.clock)
        self._key: str | None = None
        """The key being acted on."""
        self._thinking: Future[Advice] | None = None
        """For a computer's move while it is to move, and otherwise for a hint."""
        self._after_hint: list[str] = []
        """An Enter that is meant for the move a hint will point at, and any keys behind it."""
        self._hurried = False
        self._afterwards = Afterwards(app, session, Table)
        if is_rematch:
            self._afterwards.find_series()
        self._moved_on()
        if session.fault:
            notices = [*notices, Message("The game can't be saved."), session.fault]
        if notices:
            self._notes.warn(one_after_another(*notices))
        elif not session.match.over:
            self._announce_house_rules()
        self._announce_series()

    def _announce_series(self) -> None:
        series = self._afterwards.series
        if series and not series.is_final and series.next_look() is None:
            self._afterwards.series = None
            self._notes.announce(series.line)

    def _announce_house_rules(self) -> None:
        name, details = announcement(self._presentation, self.hotseat.match.setup, self._voice)
        if width(told := one_after_another(name, details)) >= SMALLEST[0] - 2:
            key = self._keymap.key(Command.HELP)
            told = one_after_another(
                name, gettext("For its rules, press {key} and then →.", key=key)
            )
        self._notes.tell(told)

    def draw(self, canvas: Canvas) -> None:
        look, coach = self._voice.look, None
        if self._coach:
            coach = self._coach.says(
                len(self.hotseat.match.steps), self.hotseat.stage is Stage.PAUSE, look
            )
        if self.field:
            note = self.field.line()
        else:
            text, style = self._notes.line(self._chooser)
            note = self._presentation.spell(text, look), style
        series = self._afterwards.series
        ranking, key = self._notes.ranking, self._keymap.key(Command.HINT)
        self._face.moves = ranking.in_a_window(canvas.area.height, key) if ranking else None
        self._face.draw(canvas, self._chooser, self._motion, note, coach, series, self.app.hovered)
        keymap = self._keymap
        if self._afterwards.returns_to_replay:
            keymap = keymap.reworded(Command.QUIT, short=Message("replay"))
        elif self._coach:
            keymap = keymap.reworded(Command.QUIT, short=Message("back"))
        idle = self._face.idle_keys()
        key_line(canvas, bindings.FIELD.key_line() if self.field else keymap.key_line(idle))

    def next_tick(self) -> float | None:
        series = self._afterwards.series
        looking = series.next_look() if series else None
        times = self._motion.next_frame(), self._advice_due(), looking
        return min((time for time in times if time is not None), default=None)

    def tick(self) -> None:
        if series := self._afterwards.series:
            series.look()
        self._announce_series()
        due, thinking = self._advice_due(), self._thinking
        if due is None or self.app.clock() < due or not (thinking and thinking.done()):
            return
        self._thinking = self._key = None
        if self.hotseat.stage is Stage.COMPUTER:
            self.hotseat.play_computer(thinking.result())
            self._moved_on(animate=True)
        else:
            self._show_hint(thinking.result())

    def _advice_due(self) -> float | None:
        """When a computer's move is due: once it has thought, and no sooner than the pace."""
        if not self._thinking or self.field:
            return None
        due = self._moved_at
        if self.hotseat.stage is Stage.COMPUTER and not self._hurried:
            due += max(SECONDS_A_MOVE[self.app.setting("pace")], self._moment)
        return due if self._thinking.done() else max(due, self.app.clock() + _LOOK_AGAIN_IN)

    def _moved_on(self, *, animate: bool = False) -> None:
        """Start afresh on whatever the table waits for now."""
        hotseat, stage = self.hotseat, self.hotseat.stage
        if stage in (Stage.CHOICE, Stage.CURTAIN) and hotseat.match.to_move:
            self._face.near = hotseat.match.to_move
        if self._coach and self._coach.is_done(hotseat.session.last_choice):
            self._coach, self._afterwards.lesson_is_done = None, True
            key = self._keymap.key(Command.SAVE)
            self._notes.announce(gettext("A lesson is not saved, unless you press {key}.", key=key))
        series = self._afterwards.series
        if hotseat.match.over and not (series and series.is_final):
            self._afterwards.find_series()
        is_computer = stage is Stage.COMPUTER
        if stage in _GUARDED_STAGES and (self._key or self._hurried):
            self._guard.expect_echo()
        if stage is Stage.CURTAIN:
            self._curtain.expect(self.app.clock())
        self._hurried &= is_computer
        pointing = stage in (Stage.CHOICE, Stage.QUESTION, Stage.OVER)
        columns = self._presentation.board.columns
        self._chooser = Chooser(self._face.menu(), columns, pointing=pointing)
        if move := hotseat.scripted():
            self._chooser.point_at(move)
        self._notes.clear()
        self._moved_at = self.app.clock()
        self._thinking = (
            self.app.in_background(hotseat.computer_thinking()) if is_computer else None
        )
        self._start_motion(animate=animate)

    def _start_motion(self, *, animate: bool) -> None:
        board, stage, scene = self._presentation.board, self.hotseat.stage, self._face.scene()
        self._moment = board.motion(scene) if animate else 0.0
        """Seconds for which the last move is seen before a computer's, even with motion off."""
        held_back = scene.recent if animate and stage is Stage.PAUSE else ()
        suspense = max(map(board.suspense, held_back), default=0)
        self._motion.start(CELEBRATION if stage is Stage.OVER else self._moment, suspense)

    def press(self, key: str) -> None:
        cuts_short = self._motion.in_suspense
        self._motion.stop()
        if self._awaits_hint and (self._after_hint or self._keymap.action(key) is Command.CHOOSE):
            self._after_hint.append(key)
            return
        if self.field:
            self._key = None
            self._attempt(partial(self.type_in_field, key))
        elif not self._guard.admits(key, self.app.clock()):
            self.app.drop_key()
        elif cuts_short and self._keymap.action(key) is not Command.QUIT:
            self._guard.expect_echo()  # the outcome has only now been shown
            self._moved_at = self.app.clock()
        elif self._notes.ranking and self._keymap.action(key) is Command.HINT:
            self.app.open(Reader(self.app, [self._notes.ranking.page()]))
        else:
            self._key = key
            self._hurried |= self.hotseat.stage is Stage.COMPUTER
            self._attempt(partial(self._act_on, key))

    def click(self, spot: str) -> None:
        self._motion.stop()
        self._key = self.field = None
        self._attempt(lambda: self._follow(self._chooser.click(spot)))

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
            self._refuse(error.message)

    def _refuse(self, reason: Message) -> None:
        rules = self.hotseat.match.setup.rules
        self._notes.warn(self._presentation.narrator.refusal(reason, rules))

    def _act_on(self, key: str) -> None:
        chooser = self._chooser
        match self._keymap.action(key):
            case Command.GO_ON | Command.CHOOSE if GO_ON_ID in chooser.choices:
                self._go_on()
            case Command.HAND if self.hotseat.stage is Stage.QUESTION and not self.hotseat.looking:
                self._follow(chooser.choose(PEEK_ID))
            case Command.HAND if self.hotseat.stage is Stage.PAUSE and chooser.with_key(key):
                self._follow(chooser.press(key))
            case Command.CHOOSE if chooser.cursor:
                self._follow(chooser.choose(chooser.cursor))
            case Command.CHOOSE | Command.GO_ON | Command.POINT if chooser.with_key(key):
                self._follow(chooser.press(key))
            case Command.POINT if chooser.cursor:
                chooser.point(key, self.app.canvas.spots)
            case Command.CHOOSE | Command.GO_ON | Command.POINT:
                self._say_what_would_work()
            case Command.NUMBERED | Offer() | None:
                self._follow(chooser.press(key, quietly=self._hurried))
            case action:
                self._follow(action)

    def _say_what_would_work(self) -> None:
        """One key too many is common, so this is no warning."""
        self._chooser.typed = ""
        if self._key and not self._hurried:
            self._notes.tell(worded(self._chooser.instead_of(self._key)))

    def _follow(self, chosen: Move | Refusal | Action | None) -> None:
        match chosen:
            case Move():
                self._play(chosen)
            case Refusal(reason):
                self._refuse(reason)
            case Onward(choice_id):
                self._go_on_with(choice_id)
            case ToggleCancel(seat):
                self._mark(seat)
            case Peek(seat):
                self._look(seat)
            case Visit(open_screen):
                self.app.open(open_screen(self.app, self._face.scene()))
            case Command() if chosen not in (Command.POINT, Command.LOOK):
                self._handlers()[chosen]()

    def _handlers(self) -> dict[Command, Callable[[], None]]:
        return {
            Command.GO_ON: self._go_on,
            Command.CONFIRM: self._confirm,
            Command.REMATCH: self._afterwards.rematch,
            Command.WATCH: self._afterwards.watch,
            Command.REVIEW: self._afterwards.review,
            Command.ALBUM: self._afterwards.open_albums,
            Command.SHARE: self._afterwards.share,
            Command.START_SCREEN: self._afterwards.start_over,
            Command.BACK: self._back,
            Command.HAND: self._toggle_hand,
            Command.UNDO: self._undo,
            Command.HINT: self._ask_for_hint,
            Command.TYPE_MOVE: partial(self._ask, gettext("Move:"), self._play_typed),
            Command.SAVE: partial(self._ask, gettext("Save to the file:"), self._save_as),
            Command.HELP: partial(self._look_up, Command.HELP),
            Command.SHEET: partial(self._look_up, Command.SHEET),
            Command.LISTING: partial(self._look_up, Command.LISTING),
            Command.HISTORY: self._history,
            Command.QUIT: partial(self._afterwards.quit, from_a_lesson=bool(self._coach)),
        }

    def _play(self, move: Move) -> None:
        made = len(self.hotseat.match.steps)
        (self.hotseat.answer if self.hotseat.stage is Stage.QUESTION else self.hotseat.play)(move)
        self._moved_on(animate=len(self.hotseat.match.steps) > made)
        if self._presentation.etiquette.curtain and self._key not in (None, keys.ENTER):
            self._enter_is_habit_until = self.app.clock() + ENTER_MAY_FOLLOW

    def _play_typed(self, text: str) -> None:
        self._play(self.hotseat.read_words(text, self._voice))

    def _go_on(self) -> None:
        stage = self.hotseat.stage
        self._guard.beware_of_holding()
        if stage is Stage.COMPUTER:
            self._hurried = True
            return
        if self._is_habit() or (stage is Stage.CURTAIN and self._curtain.heard(self.app.clock())):
            self.app.drop_key()
            return
        if stage is Stage.CURTAIN and not self.app.admits_to_a_hand():
            return
        self.hotseat.go_on()
        self._moved_on()
        if stage is Stage.CURTAIN:  # a doubled Enter would play the card under the cursor
            self._guard.expect_echo()

    def _is_habit(self) -> bool:
        """Is this the Enter that somebody adds to a key that has already played their card?"""
        is_habit = self._key == keys.ENTER and self.app.clock() < self._enter_is_habit_until
        self._enter_is_habit_until = 0.0
        if is_habit:
            self._guard.expect_echo()
        return is_habit

    def _go_on_with(self, choice_id: str) -> None:
        if self.app.clock() < self._moved_at + _LONG_ENOUGH:
            self.app.drop_key()
            return
        self._go_on()
        self._follow((self._chooser.choose if self._key else self._chooser.click)(choice_id))

    def _confirm(self) -> None:
        in_vain = self.hotseat.confirm()
        self._moved_on(animate=True)
        if in_vain:
            self._notes.tell(worded(in_vain))

    def _mark(self, seat: Seat) -> None:
        self.hotseat.mark(seat)
        self._chooser.root = self._face.menu()
        if self._key != keys.ENTER:
            self._chooser.cursor = CONFIRM_ID  # or an Enter meant to confirm would undo the mark

    def _look(self, seat: Seat | None) -> None:
        if seat and not self.app.admits_to_a_hand():
            return
        self.hotseat.look(seat)
        self._moved_on()

    def _toggle_hand(self) -> None:
        hotseat = self.hotseat
        if self._presentation.etiquette.curtain and not hotseat.keeps_secrets:
            self._say_what_would_work()
        elif hotseat.stage in (Stage.CHOICE, Stage.QUESTION):
            was_looking = hotseat.looking
            self._look(None if was_looking else hotseat.match.to_move)
            if was_looking:  # the others are looking back
                self._guard.expect_echo()
        else:
            raise GameError(Message("A hand can be looked at only on its owner's move."))

    def _back(self) -> None:
        if self._chooser.back():
            return
        if self.hotseat.looking and not self._presentation.etiquette.curtain:
            self._look(None)
        elif self.hotseat.is_tentative:
            self._undo()
        else:
            self._say_what_would_work()

    def _undo(self) -> None:
        self.hotseat.undo()
        self._moved_on()
        self._notes.tell(gettext("Taken back."))

    def _ask_for_hint(self) -> None:
        self._thinking, self._after_hint = self.app.in_background(self.hotseat.hint_thinking()), []
        if self._thinking.done():
            self.tick()

    def _show_hint(self, advice: Advice) -> None:
        self._chooser.point_at(advice.move)
        hint, ranking = self.hotseat.hint(advice, self._voice)
        if self.hotseat.looking and advice.move not in self._chooser.root.moves():
            first = gettext(
                "First put the cards down, with {key}.", key=self._keymap.key(Command.HAND)
            )
            hint = one_after_another(hint, first)
        elif self.hotseat.stage is Stage.QUESTION and not self.hotseat.looking:
            hint = one_after_another(hint, self.hotseat.window.how_to_answer(keys.SPACE))
        self._notes.tell(hint, ranking)
        typed_ahead, self._after_hint, now = self._after_hint, [], self.app.clock()
        for key in typed_ahead:
            if self.app.screens:
                self.app.frame(self.app.canvas.area.width, self.app.canvas.area.height)
                self.app.handle(keys.InBurst(key, now))

    def _ask(self, prompt: str, submit: Callable[[str], None]) -> None:
        self.field = Field(prompt, submit)

    def _save_as(self, path: str) -> None:
        self.hotseat.session.move_to(path)
        self._notes.tell(gettext("The game is now saved in {file}", file=path))

    def _look_up(self, what: Command) -> None:
        look_up(self.app, what, self._keymap, self.hotseat.match.setup, self._face.scene())

    def _history(self) -> None:
        turns = [
            point(one_after_another(*turn)) for turn in self.hotseat.story(self._voice).paragraphs
        ]
        history = page(gettext("History"), *turns or [gettext("Nothing has happened yet.")])
        colouring = self._presentation.board.colouring(self._face.scene())
        self.app.open(Reader(self.app, [history._replace(colouring=colouring)], at_end=True))

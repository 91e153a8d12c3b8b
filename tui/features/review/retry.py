"""Making one decision of a reviewed game again."""

from core.rules.errors import GameError, IllegalMove
from core.rules.messages import Message
from core.rules.moves import Move
from core.rules.remarks import Grade, Remark
from tui.drawing.canvas import Canvas
from tui.drawing.parts import key_line, title_bar
from tui.drawing.style import GOLD, PLAIN, WARNING, Span
from tui.features.review.face import ReviewFace, Shown
from tui.features.review.ranking import Ranking
from tui.features.review.words import ReviewWords
from tui.kit.chooser import Chooser
from tui.kit.prompt import Field, Prompt, ScreenWithField, addressed
from tui.kit.reader import Reader, look_up
from tui.kit.stack import App
from tui.kit.tabletop import draw_tabletop
from tui.language import gettext, worded
from tui.presentation import bindings
from tui.presentation.keymap import Action, Command
from tui.presentation.menu import Refusal
from tui.presentation.story import headlines
from tui.terminal import keys
from tui.terminal.inbox import DOUBLED_WITHIN, ENTER_MAY_FOLLOW

_OF_A_LIVE_GAME = (
    Command.GO_ON, Command.HAND, Command.UNDO, Command.HINT, Command.HISTORY, Command.SAVE,
)  # fmt: skip


class DecisionScreen(ScreenWithField):
    """The table as it was before a decision, with its usual keys. A move is judged, not played."""

    title: Message
    leaving: tuple[Message, Message]
    """What the key that quits does, in full and in brief."""

    def __init__(self, app: App, words: ReviewWords, remark: Remark) -> None:
        super().__init__(app)
        self._words, self._remark = words, remark
        self._board, self._scene = app.presentation.board, words.scene(remark)
        self._scene.legal = words.legal(remark)
        keymap = app.presentation.keymap.without(*_OF_A_LIVE_GAME)
        self._keymap = keymap.reworded(Command.QUIT, *self.leaving)
        self._chooser = self._afresh()
        self.note: Span = ("", PLAIN)
        self.ranking: Ranking | None = None
        """Each lasts until the next key."""
        self.stray_enter_until = 0.0
        """An Enter so soon after an answer is a doubled key or habit, and must not hide it."""

    def judge(self, move: Move) -> None:
        """Take the legal move that has been chosen."""
        raise NotImplementedError

    def leave(self) -> None:
        """Give up."""
        self.app.close()

    def _afresh(self) -> Chooser:
        return Chooser(self._board.menu(self._scene), self._board.columns)

    def draw(self, canvas: Canvas) -> None:
        chooser, scene, menu = self._chooser, self._scene, self._chooser.menu
        chooser.show_on(scene)
        title_bar(canvas, worded(self.title), self._board.status(scene))
        pointed = chooser.choices.get(chooser.cursor or "")
        note = self.note if self.note[0] else (pointed.detail if pointed else "", PLAIN)
        note = self.field.line() if self.field else note
        question = addressed(scene.voice.name(self._remark.seat), menu.prompt)
        moves = self.ranking.in_a_window(canvas.area.height) if self.ranking else None
        prompt = Prompt(question, menu.choices, chooser.cursor, note, menu.notice, moves=moves)
        match, made = self._words.review.match, self._remark.number - 1
        turns = headlines(match, self.app.presentation, scene.voice.look, made)
        draw_tabletop(canvas, self._board, scene, prompt, turns)
        key_line(canvas, (bindings.FIELD if self.field else self._keymap).key_line())

    def press(self, key: str) -> None:
        if self.ranking and key in bindings.EVERY_MOVE.actions:
            self.app.open(Reader(self.app, [self.ranking.page()]))
            return
        if self.ranking and key == keys.ENTER and self.app.clock() < self.stray_enter_until:
            self.stray_enter_until = 0.0
            return
        wait = DOUBLED_WITHIN if key == keys.ENTER else ENTER_MAY_FOLLOW
        self.stray_enter_until = self.app.clock() + wait
        self.note, self.ranking = ("", PLAIN), None
        try:
            (self.type_in_field if self.field else self._act_on)(key)
        except GameError as error:
            self._follow(Refusal(error.message))

    def _act_on(self, key: str) -> None:
        chooser, setup = self._chooser, self._words.review.match.setup
        match self._keymap.action(key):
            case Command.CHOOSE if chooser.cursor:
                self._follow(chooser.choose(chooser.cursor))
            case Command.POINT:
                chooser.point(key, self.app.canvas.spots)
            case Command.BACK:
                self._follow(Command.BACK)
            case Command.TYPE_MOVE:
                self.field = Field(gettext("Move:"), self._judge_typed)
            case Command.QUIT:
                self.leave()
            case Command.HELP | Command.SHEET | Command.LISTING as action:
                look_up(self.app, action, self._keymap, setup, self._scene)
            case _:
                self._follow(chooser.press(key))

    def click(self, spot: str) -> None:
        self.note, self.ranking, self.field = ("", PLAIN), None, None
        self._follow(self._chooser.click(spot))

    def _follow(self, chosen: Move | Refusal | Action | None) -> None:
        match chosen:
            case Move():
                self.judge(chosen)
            case Refusal(reason):
                rules = self._words.review.match.setup.rules
                self.note = (self.app.presentation.narrator.refusal(reason, rules), WARNING)
            case Command.BACK if not self._chooser.back():
                self.leave()

    def _judge_typed(self, text: str) -> None:
        then = self._words.review.match.first(self._remark.number - 1)
        in_codes = self.app.presentation.narrator.as_typed(
            text, self._scene.view, self._scene.voice
        )
        move = then.game.notation.parse(in_codes)
        if move not in self._scene.legal:
            raise IllegalMove(then.why_not(move))
        self.judge(move)


class Retry(DecisionScreen):
    """A decision of a reviewed game. A good move closes it, and any other gets another try."""

    title, leaving = Message("Try again"), (Message("Go back to the review."), Message("give up"))

    def __init__(self, app: App, face: ReviewFace, remark: Remark) -> None:
        super().__init__(app, face.words, remark)
        self._face = face

    def judge(self, move: Move) -> None:
        face, tried = self._face, self._words.review.instead(self._remark, move)
        if tried.grade is Grade.GOOD:
            face.solved = tried
            self.app.close()
        else:
            self._chooser = self._afresh()
            self.note = (self._words.on_a_try(tried, hides_best=face.hides_answers), GOLD)
            self.ranking = face.ranking(Shown(tried, is_a_try=True, hides_best=face.hides_answers))

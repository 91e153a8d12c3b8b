"""Practice: a position, one answer to it, the verdict, and the next."""

from collections.abc import Iterator, Sequence
from functools import partial

from core.learning.notebook import Notebook
from core.learning.practice import Exercise, Practice, Source, decisions_of
from core.play.review import Review
from core.record import Logged
from core.rules.errors import LogError
from core.rules.messages import Message
from core.rules.moves import Move
from core.rules.remarks import Grade, Remark
from core.storage.listing import summaries
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip, key_line
from tui.drawing.pictures import draw_tile
from tui.drawing.style import GOLD, LIT, MUTED, PLAIN, WARNING, Span, Style
from tui.features.practice.words import TITLE, origin, score, summary, verdict
from tui.features.review.face import ReviewFace, Shown
from tui.features.review.retry import DecisionScreen
from tui.features.review.words import ReviewWords
from tui.kit.form_screen import FormScreen
from tui.kit.reader import Reader, explain_reviews
from tui.kit.stack import App, Screen
from tui.kit.waiting import after_search
from tui.kit.who import Who
from tui.language import one_after_another, worded
from tui.presentation import bindings
from tui.presentation.keymap import Command
from tui.presentation.voice import NAME_COLUMNS, voice_for
from tui.terminal.inbox import DOUBLED_WITHIN

_TILE, _MISSED = 6, Style("white", "red", bold=True)


def open_practice(app: App) -> Screen:
    """Ask who it is, look through their games, and deal."""
    return after_search(app, TITLE, summaries(app.presentation.game), partial(_who, app))


def _who(app: App, found: Sequence[Logged | LogError]) -> Screen:
    game = app.presentation.game
    logs, notebook = [one for one in found if isinstance(one, Logged)], Notebook(game)

    def gather(name: str) -> Screen:
        def begin(own: list[Source]) -> Screen:
            return _deal(app, Practice(game, name, notebook, own, app.take_seed()))

        decisions = decisions_of(game, name, logs)
        return after_search(app, TITLE, decisions, begin, may_cut_short=True)

    return FormScreen(Who(app, notebook), gather)


def _deal(app: App, practice: Practice) -> Screen:
    def dealing() -> Iterator[Exercise]:
        yield practice.deal()

    def show(dealt: list[Exercise]) -> Screen:
        return _Question(app, practice, dealt[0])

    return after_search(app, TITLE, dealing(), show)


def _words(app: App, review: Review) -> ReviewWords:
    voice = voice_for(review.match.setup, app.look, NAME_COLUMNS)
    return ReviewWords(review, app.presentation, voice)


class _Question(DecisionScreen):
    title, leaving = TITLE, (Message("End the practice."), Message("stop"))

    def __init__(self, app: App, practice: Practice, position: Exercise) -> None:
        super().__init__(app, _words(app, position.review), position.remark)
        self._practice, self._position = practice, position
        self.note = (origin(position), GOLD if position.was_missed else MUTED)

    def judge(self, move: Move) -> None:
        remark = self._practice.answer(self._position, move)
        review, until = self._position.review, self.stray_enter_until
        self.app.replace(_Verdict(self.app, self._practice, review, remark, until))

    def leave(self) -> None:
        _end(self.app, self._practice)


class _Verdict(Screen):
    def __init__(
        self, app: App, practice: Practice, review: Review, remark: Remark, stray_enter_until: float
    ) -> None:
        super().__init__(app)
        self._practice, self._stray_enter_until = practice, stray_enter_until
        self._face = ReviewFace(_words(app, review))
        self._shown = Shown(remark, is_a_try=True)

    def draw(self, canvas: Canvas) -> None:
        remark = self._shown.remark
        said = verdict(self._face.words, remark)
        note: Span = (f"★ {said}", GOLD) if remark.grade is Grade.GOOD else (said, PLAIN)
        if notice := self._practice.notebook.notice:
            note = (one_after_another(notice, said), WARNING)
        so_far = score(self._practice)
        self._face.draw_decision(canvas, self._shown, worded(TITLE), so_far, note)
        key_line(canvas, bindings.VERDICT.key_line())

    def press(self, key: str) -> None:
        match bindings.VERDICT.action(key):
            case Command.CHOOSE if self.app.clock() < self._stray_enter_until:
                self._stray_enter_until = min(
                    self._stray_enter_until, self.app.clock() + DOUBLED_WITHIN
                )
                self.app.drop_key()
            case Command.CHOOSE | Command.NEXT:
                self.app.replace(_deal(self.app, self._practice))
            case Command.HELP:
                explain_reviews(self.app, bindings.VERDICT)
            case Command.HINT:
                self.app.open(Reader(self.app, [self._face.ranking(self._shown).page()]))
            case Command.BACK:
                _end(self.app, self._practice)
            case None:
                self.app.no_use_for(key)


def _end(app: App, practice: Practice) -> None:
    """Sum the sitting up, under a tile for each of its last answers."""
    if not practice.answers:
        app.close()
        return

    def draw(canvas: Canvas, rect: Rect) -> None:
        for number, (remark, *_) in enumerate(practice.answers[-(rect.width // _TILE) :]):
            tile = Rect(rect.x + number * _TILE, rect.y, _TILE - 1, rect.height - 1)
            sign, style = ("★", LIT) if remark.grade is Grade.GOOD else ("×", _MISSED)
            canvas.centre(tile, draw_tile(canvas, tile, style).middle_row, sign, style)

    told = summary(practice, app.presentation.critic.kinds)
    app.replace(Reader(app, [told._replace(picture=Strip(4, draw))]))
